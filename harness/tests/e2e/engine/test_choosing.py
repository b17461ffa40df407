"""Runs of part of a suite: by tag, by waiver, by what failed, and without timings."""
from support import FAULTY, ClgateTest, bench, case, checks, faults

QUICK = ("--retries", "0", "--samples", "1", "--time-limit", "1ms")
BUDGETS = {"kernel_time": {"max": "20s"}}


class Choosing(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases(case("a/one", tags=["core"]), case("a/two", tags=["core", "new"]),
                         case("b/three", tier="nightly"), checks("b/many", "x", "y"))

    def listed(self, *args, expect=0):
        return self.clgate("list", "cases.yaml", *args, expect=expect).stdout.split()

    def test_by_tag(self):
        self.assertEqual(self.listed("--tag", "core"), ["a/one", "a/two"])
        self.assertEqual(self.listed("--tag", "core", "--filter", "*o"), ["a/two"])
        run = self.run_cases("--tag", "new", "--tag", "croe", expect=3)
        self.assertIn("no case has the tag 'croe'; did you mean 'core'?", run.output)

    def test_by_waiver(self):
        self.assertIn("no waivers", self.run_cases("--waived", expect=3).output)
        self.write("clgate.yaml", {"waivers": [
            {**scope, "reason": "r", "expires": "2001-01-01"}
            for scope in ({"case": "b/many/y", "driver": "0.1"}, {"area": "a", "tag": "new"})]})
        self.assertEqual(self.listed("--waived"), ["a/two", "b/many"])

    def test_what_failed_runs_again_at_its_tier_and_seed(self):
        red = self.run_cases(*QUICK, "--tier", "nightly", "--seed", "7", expect=1,
                             env=faults("three=wrong y=wrong"))
        again = self.clgate("run", "--failed-in", red.folder, "--driver", FAULTY,
                            *self.usual_options(()), expect=0)
        self.assertEqual(sorted(again.results), ["b/many/x", "b/many/y", "b/three"])
        self.assertEqual(again.report["run"]["selection"]["seed"], 7)
        self.assertIn("no case failed",
                      self.run_cases("--failed-in", again.folder, expect=3).output)
        self.write_cases(checks("b/many", "x", "y"))
        self.assertIn("b/three failed in run",
                      self.run_cases("--failed-in", red.folder, expect=3).output)

    def test_a_part_misses_nothing_and_accepting_it_drops_nothing(self):
        whole = self.run_cases(expect=0)
        self.accept(whole)
        part = self.run_cases("--tag", "new", expect=0)
        self.assertEqual(list(part.results), ["a/two"])
        self.assertIn("unchanged", self.accept(part).stdout)
        self.clgate("compare", whole.folder, part.folder, "--out", "compared", expect=0)
        self.assertIn("selection of cases has changed",
                      self.run_cases("--resume", "--out", part.folder, "--tag", "core",
                                     expect=2).stderr)

    def test_a_run_of_what_failed_resumes_with_its_own_files(self):
        red = self.run_cases(*QUICK, expect=1, env=faults("one=wrong"))
        self.write_cases("a/one", file="moved.yaml")
        again = self.run_cases("--failed-in", red.folder, cases="moved.yaml", expect=0)
        self.clgate("run", "--resume", "--out", again.folder, expect=0)

    def test_shards_of_different_choices_are_no_whole(self):
        self.run_cases("--shard", "1/2", "--out", "night/1", expect=0)
        self.run_cases("--shard", "2/2", "--out", "night/2", "--correctness-only", expect=0)
        self.assertIn("choice of cases", self.clgate("merge", "night", expect=3).output)


class CorrectnessOnly(ClgateTest):
    def setUp(self):
        super().setUp()
        self.env["COST"] = "1"
        unchecked = case("t/unchecked", budgets=BUDGETS, args=[{"buffer": "int", "count": 4}])
        self.write_cases("t/plain", case("t/budgeted", budgets=BUDGETS), unchecked, bench())

    def test_timed_cases_are_checked_and_not_timed(self):
        run = self.run_cases("--correctness-only", *QUICK, expect=1, env=faults("budgeted=wrong"))
        self.assertEqual(run.column("status"), {"t/plain": "pass", "t/budgeted": "fail",
                                                "t/unchecked": "pass", "app/bench": "pass"})
        self.assertFalse(any(run.column("metrics").values()))
        self.assertEqual(self.kernels_launched().count("budgeted"), 1)
        self.clgate("list", "@suite/perf/leaks.yaml", "--correctness-only", expect=3)

    def test_a_gate_still_compares_the_outputs_that_no_case_states(self):
        gate = self.gate_faults("", "unchecked=wrong", "--correctness-only", "--filter", "t/un*",
                                expect=1)
        self.assertEqual(gate.results["t/unchecked/same-outputs"]["status"], "fail")

    def test_recorded_timings_are_neither_missed_nor_lost(self):
        self.write_cases("t/plain", bench())
        timed = self.run_cases(*QUICK, expect=0)
        self.accept(timed)
        untimed = self.run_cases("--correctness-only", expect=0)
        self.assertIn("unchanged", self.accept(untimed).stdout)
        self.clgate("compare", timed.folder, untimed.folder, "--out", "compared", expect=0)
        self.write_cases(bench())
        self.assertEqual(self.run_cases("--correctness-only", expect=1).column("change")["t/plain"],
                         "missing")
