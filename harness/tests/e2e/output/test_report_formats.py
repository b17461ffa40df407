"""The report files say the same, in the form that their readers expect."""
import json
import re
import shlex

import jsonschema

from report_support import (CHARTED_CASES, DISTURBED_CASES, FILES, HOSTILE, SCHEMA, TIMED_CASES,
                            ReportTest, rows_of, text_of)
from support import LOST_FP64, POCL, ROOT, case


class Results(ReportTest):
    def test_every_sort_of_result_fits_the_schema(self):
        self.check_schema(self.mixed_gate().report)
        self.check_schema(self.made_up_gate({**TIMED_CASES, **CHARTED_CASES}, expect=1).report)
        self.check_schema(self.made_up_gate(DISTURBED_CASES, expect=3).report)

    def test_so_do_runs_comparisons_and_a_run_of_nothing(self):
        self.write_cases("t/fine", "t/wrong", "t/flaky")
        first = self.run_cases(expect=1)
        self.accept(first)
        second = self.run_cases()
        compared = self.clgate("compare", first.folder, second.folder, "--out", "compared")
        nothing = self.run_cases("--filter", "none", expect=3)
        for run in (first, second, compared, nothing):
            self.check_schema(run.report)
            self.junit(run)

    def test_the_example_fits_the_schema_and_a_damaged_one_does_not(self):
        example = json.loads((ROOT / "reports" / "example" / "results.json").read_text())
        self.check_schema(example)
        example["results"][0]["status"] = "green"
        with self.assertRaises(jsonschema.ValidationError):
            jsonschema.validate(example, SCHEMA)

    def test_the_totals_count_each_result_once(self):
        self.assertEqual(self.mixed_gate().report["summary"],
                         "5 regressed, 1 improved, 1 known failure (1 unreviewed), 1 passed, "
                         "1 skipped")

    def test_the_command_of_a_failure_runs_that_case_alone(self):
        for make_run, name in ((self.mixed_gate, "t/broke"), (self.hostile_run, f"t/{HOSTILE}")):
            command = shlex.split(make_run().results[name]["rerun"])
            again = self.clgate(*command[1:], "--out", self.new_folder(),
                                env={"FAULTY_PLATFORM": HOSTILE} if HOSTILE in name else {})
            self.assertEqual(again.column("status"), {name: "fail"})

    def test_the_command_of_a_slowdown_is_a_gate(self):
        result = self.made_up_gate(TIMED_CASES, expect=1).results["perf/slow"]
        self.assertEqual(result["rerun"], "clgate gate --filter perf/slow --old old.icd "
                                          "--new new.icd --device made-up/cpu/0")


class Junit(ReportTest):
    def test_only_what_blocks_is_red(self):
        tests = self.junit(self.mixed_gate())
        self.assertEqual({name: [child.tag for child in test] for name, test in tests.items()},
                         {"t/fine": [], "t/healed": [], "t/broke": ["failure"],
                          "t/dies": ["failure"], "t/doubles": ["failure"],
                          "other/wrong": ["skipped"], "other/absent": ["skipped"],
                          **dict.fromkeys(LOST_FP64, ["failure"])})
        self.assertIn("known failure", tests["other/wrong"][0].get("message"))
        self.assertEqual(tests["t/dies"][0].get("type"), "crash")
        # GitLab shows the text alone.
        self.assertRegex(tests["t/broke"][0].text,
                         r"(?s)^3 of 4 elements differ.*\[2\]: expected 31.*\nagain: .*t/broke")

    def test_twin_devices_are_suites_of_their_own(self):
        self.write_cases("t/fine")
        run = self.run_cases(expect=0, env={"FAULTY_DEVICES": "2", "FAULTY_TYPE": "gpu",
                                            "FAULTY_PCI": "3"})
        self.junit(run)
        classes = re.findall(r'classname="([^"]*)"', (run.folder / "junit.xml").read_text())
        self.assertEqual([name.rpartition(".")[0] for name in classes], ["bench", "bench"])

    def test_slowdowns_and_broken_budgets_fail(self):
        tests = self.junit(self.made_up_gate(TIMED_CASES, expect=1))
        slow = tests["perf/slow"].find("failure")
        self.assertEqual(slow.get("type"), "slower")
        self.assertRegex(slow.get("message"), r"round_trip: 10 us -> 20 us.*x2\.0")
        self.assertRegex(tests["perf/costly"].find("failure").text, r"load is 1.02 s.*max 1 s")
        self.assertIsNone(tests["perf/quick"].find("failure"))
        self.assertRegex(tests["perf/slow"].find("system-out").text, "noisy: .*not gated")

    def test_disturbed_timings_are_an_error_with_a_remedy(self):
        tests = self.junit(self.made_up_gate(DISTURBED_CASES, expect=3))
        self.assertRegex(tests["perf/slow"].find("error").text, "governor.*cpupower")


class Summary(ReportTest):
    def test_the_verdict_and_what_changed_come_first(self):
        page = self.summary(self.mixed_gate())
        self.assertEqual([text_of(part) for part in page if part.tag in ("h1", "h2")],
                         ["clgate: fail", "Blocking (5)", "Improved (1)", "Known failures (1)"])
        self.assertEqual([(row[0], *row[2:4]) for row in rows_of(page)],
                         [("t/broke", "fail", "regressed"), ("t/dies", "crash", "regressed"),
                          ("t/doubles", "skip", "regressed"),
                          ("capability/extension/cl_khr_fp64", "lost", "regressed"),
                          ("capability/feature/__opencl_c_fp64", "lost", "regressed"),
                          ("t/healed", "pass", "improved"), ("other/wrong", "fail", "same")])
        self.assertIn("extensions lost: cl_khr_fp64", text_of(page))
        self.assertIn("--filter t/broke", text_of(page.find("pre")))

    def test_metrics_that_are_news_have_a_table(self):
        page = self.summary(self.made_up_gate(TIMED_CASES, expect=1))
        rows = {row[2]: row[3:] for row in rows_of(page.findall("table")[-1])}
        self.assertEqual({name: row[:3] for name, row in rows.items()},
                         {"round_trip": ["slower", "10 us", "20 us"],
                          "load": ["over budget", "990 ms", "1.02 s"],
                          "read": ["faster", "2 GB/s", "4 GB/s"]})
        self.assertRegex(" | ".join(rows["round_trip"][3:]),
                         r"^x2\.0\d \(1\.\d+ to 2\.\d+\) \| x1\.10 \| 20 ")
        self.assertEqual(rows["load"][-1], "max 1 s")

    def test_it_stays_short_and_counts_what_it_leaves_out(self):
        checks = {f"check{i}": "fail" for i in range(30)}
        fine = {f"t/fine{i}": {"checks": dict.fromkeys(checks, "pass")} for i in range(200)}
        run = self.made_up_gate({**fine, **{f"t/{i}": {"checks": checks} for i in range(200)}},
                                expect=1)
        page = self.summary(run)
        self.assertEqual(rows_of(page)[1][0], "t/1/check0 and 29 more")
        self.assertIn(f"{6000 - 30 * len(rows_of(page))} more are in report.html", text_of(page))
        # The most that a comment on GitHub holds.
        self.assertLess((run.folder / "summary.md").stat().st_size, 65536)


class Text(ReportTest):
    def check_stays_text(self, run, name):
        self.check_schema(run.report)
        self.assertIn(HOSTILE, self.junit(run)[name].find("failure").text)
        page = self.summary(run)
        self.assertEqual({part.tag for part in page.iter()} - {"strong", "h1", "h2", "h3"},
                         {"body", "p", "ul", "li", "table", "thead", "tbody", "tr", "th", "td",
                          "pre", "code"})
        self.assertEqual([len(page.findall(f".//{tag}")) for tag in ("h1", "pre")], [1, 1])
        self.assertEqual(rows_of(page)[0][0], name)
        self.assertIn(HOSTILE, text_of(page.find("pre")))
        html = (run.folder / "report.html").read_text()
        self.assertNotIn("<img", html)
        data = re.search(r'id="data">(.*?)</script>', html, re.DOTALL)[1]
        self.assertEqual(json.loads(data), run.report)
        self.assertNotRegex(run.output, r"[\x00-\x08\x0b-\x1f\ufffd]|(?m:^\s*PASS)")

    def test_names_of_cases_and_devices_stay_text(self):
        run = self.hostile_run()
        self.check_stays_text(run, f"t/{HOSTILE}")
        self.assertEqual(run.report["devices"][0]["name"],
                         f"\\x1b[2J\\x0d\\xff\nPASS: http://h.invalid {HOSTILE}")

    def test_a_real_build_log_stays_text(self):
        self.write_cases(case("t/log", source=f"#error first\n#error {HOSTILE}\n"))
        run = self.run_cases("--retries", "0", driver=POCL, expect=1)
        self.check_stays_text(run, "t/log")
        self.assertIn(HOSTILE, run.results["t/log"]["evidence"]["build_log"])
        self.assertIn("CL_BUILD_PROGRAM_FAILURE", run.stdout)


class Remaking(ReportTest):
    def test_the_journal_alone_gives_the_same_reports(self):
        run = self.mixed_gate()
        before = {name: (run.folder / name).read_text() for name in FILES}
        for path in (self.dir / "cases.yaml", *(run.folder / name for name in FILES)):
            path.unlink()
        again = self.clgate("report", run.folder.name, expect=1)
        self.assertEqual({name: (run.folder / name).read_text() for name in FILES}, before)
        self.assertEqual(again.stdout, run.stdout)

    def test_a_file_that_cannot_be_written_is_named_and_costs_no_other(self):
        self.write_cases("t/fine")
        folder = self.run_cases(expect=0).folder
        for name in FILES:
            (folder / name).unlink()
        (folder / "junit.xml").mkdir()
        again = self.clgate("report", folder, expect=4)
        self.assertRegex(again.stderr, "cannot write .*junit.xml: Is a directory")
        self.assertEqual([name for name in FILES if not (folder / name).is_file()], ["junit.xml"])
