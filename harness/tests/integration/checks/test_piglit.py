"""Debian's piglit: all of its files load, and a sample gets cl-program-tester's verdicts."""
import json
import re
import subprocess
from pathlib import Path

from releases import prefixes_of
from support import CLGATE, POCL, ROOT, ClgateTest

PIGLIT = next(Path("/usr/lib").glob("*/piglit"))
# Each uses a part of the format that few others do, or gets a verdict other than pass.
UNUSUAL = ("image-read-2d.cl", "image-write-2d.cl", "global-offset.cl", "warnings-as-errors.cl",
           "invalid-version-declaration.cl", "include-directories.cl", "fdiv-modifiers-f32.cl",
           "program-tester-check-local-size-test-should-skip.cl", "amdgcn-f32-inline-immediates.cl",
           "gegl-rgb-gamma-u8-to-ragabaf.cl")


class PiglitTest(ClgateTest):
    def test_every_file_of_the_package_loads(self):
        listed = self.clgate("list", PIGLIT, expect=0).stdout
        files = [file for folder in ("tests/cl/program", "generated_tests/cl")
                 for file in (PIGLIT / folder).rglob("*")
                 if file.suffix in (".cl", ".program_test")]
        self.assertGreater(len(files), 600)
        self.assertEqual([file for file in files if f"/{file.name}" not in listed], [])

    def assert_verdicts_agree(self, driver, every):
        subprocess.run([ROOT / "ci/bench", "checks/beside_piglit",
                        "--clgate", CLGATE, "--piglit", PIGLIT, "--driver", driver,
                        "--out", self.dir, "--every", str(every), "--also", *UNUSUAL],
                       env=self.env, check=True)
        verdicts = json.loads((self.dir / "verdicts.json").read_text())
        self.assertLessEqual({"pass", "fail", "skip"}, set(verdicts["piglit"].values()))
        named = re.findall(r"`([\w.-]+\.cl)`", (ROOT / "docs/piglit.md").read_text())
        for tool in verdicts.values():
            for name in named:
                tool.pop(name, None)
        self.assertEqual(verdicts["clgate"], verdicts["piglit"])

    def test_verdicts_on_pocl(self):
        self.assert_verdicts_agree(POCL, every=130)

    def test_verdicts_on_intel(self):
        self.assert_verdicts_agree(*prefixes_of("intel-2026.2.0"), every=70)
