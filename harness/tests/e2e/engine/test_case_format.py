"""The case format on PoCL: what should pass does, and every check can fail."""
import re
import shutil
import tempfile
from pathlib import Path

import yaml

from support import POCL, ROOT, ClgateTest, case

FORMAT = Path(__file__).resolve().parents[1] / "format"


class CaseFormat(ClgateTest):
    @classmethod
    def setUpClass(cls):
        cls.cache = tempfile.mkdtemp(prefix="clgate-cache-")
        cls.addClassCleanup(shutil.rmtree, cls.cache)

    def on_pocl(self, cases, *args, expect):
        return self.run_cases("--cache", self.cache, "--retries", "0", *args, driver=POCL,
                              cases=cases, expect=expect)

    def test_every_part_of_the_format_runs(self):
        run = self.on_pocl(FORMAT / "passing.yaml", expect=0)
        names = self.clgate("list", FORMAT / "passing.yaml", "--tier", "smoke").stdout.split()
        self.assertEqual(run.column("status"), dict.fromkeys(names, "pass"))
        self.assertLessEqual({"matrix/short3", "values/any-nan", "image/2d_array"}, set(names))
        self.assertNotIn("tier/nightly-only", names)

    def test_the_manuals_examples_pass(self):
        manual = (ROOT / "docs" / "cases.md").read_text()
        examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
        run = self.on_pocl(self.write("manual.yaml", "---\n".join(examples)), expect=0)
        self.assertEqual(set(run.column("status").values()), {"pass"})

    def test_a_higher_tier_adds_cases_and_changes_sizes(self):
        run = self.on_pocl(FORMAT / "passing.yaml", "--tier", "nightly", "--filter", "tier/*",
                           expect=0)
        self.assertEqual(run.column("status"), {"tier/sized": "pass", "tier/nightly-only": "pass"})

    def test_every_check_can_fail_and_says_why(self):
        run = self.on_pocl(FORMAT / "failing.yaml", expect=1)
        for written in yaml.safe_load((FORMAT / "failing.yaml").read_text())["cases"]:
            name = written["name"]
            status, message = written["description"].split(": ", 1)
            values = written.get("matrix", {}).get("value", [])
            for expanded in [f"{name}/{value}" for value in values] or [name]:
                with self.subTest(expanded):
                    self.assertIn(message, run.results[expanded]["message"])
                    self.assertEqual(run.results[expanded]["status"], status)
        self.assertIn("not today", run.results["build/broken"]["evidence"]["build_log"])

    def test_a_saved_case_runs_without_its_files(self):
        shutil.copytree(FORMAT, self.dir / "mine")
        cases = self.dir / "mine" / "passing.yaml"
        cases.write_text(cases.read_text().replace("[97, 98, 99, 10]", "[97, 98, 0, 10]"))
        first = self.on_pocl(cases, "--filter", "generated/file", expect=1)
        shutil.rmtree(self.dir / "mine")
        again = self.on_pocl(first.folder / "cases", expect=1)
        self.assertEqual(again.column("message"), first.column("message"))

    def test_the_seed_chooses_random_data(self):
        self.write_cases(case("random", args=[
            {"buffer": "int", "count": 4, "data": {"random": {}}, "expect": {"fill": 0}}]))
        first, same, other = (self.run_cases("--seed", seed, expect=1).column("message")
                              for seed in "112")
        self.assertEqual(first, same)
        self.assertNotEqual(first, other)

    def test_repeat_launches_again_from_the_same_data(self):
        self.write_cases(case("again", repeat=5))
        self.run_cases(expect=0)
        self.assertEqual([kernel for _, kernel in self.launches()].count("again"), 5)

    def test_a_kernel_file_is_found_under_kernels_and_may_come_from_windows(self):
        written = case("windows")
        text = f'#include "one.h"\r\n// caf\xe9\r\n\f{written.pop("source")}\r\n'
        self.write("include/one.h", "#define ONE 1\n")
        self.write("kernels/area/k.cl", "").write_bytes(
            b"\xef\xbb\xbf" + text.replace("+= 1", "+= ONE").encode("latin-1"))
        self.write_cases({**written, "file": "area/k.cl", "options": "-I include"},
                         file="cases/area/mine.yml")
        self.on_pocl("cases", expect=0)
