"""Budgets, slowdowns, and the conditions under which they are judged."""
import json
import os
import subprocess

from support import FAULTY, POCL
from timing_support import ONCE, SLOW, TimingTest, launches_taking, timed_kernel


class VerdictTest(TimingTest):
    def setUp(self):
        super().setUp()
        # These take hundreds of processes, and the planted delays need no real driver.
        self.env["SLOW_DRIVER"] = str(FAULTY)


class Budgets(VerdictTest):
    def test_a_kernel_over_its_budget_blocks_after_a_second_look(self):
        self.write_cases(timed_kernel(kernel_time={"max": "2ms"}))
        result = self.only(self.time_run("--env", launches_taking(0.005), expect=1))
        self.assertEqual(result["status"], "fail")
        self.assertIn("over its budget (max 2 ms)", result["message"])
        self.assertGreaterEqual(result["metrics"]["kernel_time"]["processes"], 15)

    def test_a_vendor_baseline_replaces_the_budget_of_the_case(self):
        self.write_cases(timed_kernel(kernel_time={"max": "2ms"}))
        self.write("baselines/faulty/budgets.yaml",
                   {"layers": [{"budgets": {"timed/*": {"kernel_time": {"max": "20s"}}}}]})
        outcome = self.time_run(*ONCE, "--env", launches_taking(0.005), expect=0)
        self.assertEqual(self.only(outcome)["metrics"]["kernel_time"]["budget"], "max 20 s")

    def test_a_budget_can_be_a_ratio_of_two_metrics(self):
        self.env["SLOW_DRIVER"] = POCL.read_text().strip()
        self.write_cases(timed_kernel(kernel_time={"max": 1, "per": "device_time"}))
        outcome = self.time_run(*ONCE, "--env", launches_taking(0.05), expect=1)
        self.assertIn("max 1 of device_time", self.only(outcome)["message"])

    def test_a_wrong_result_is_never_timed(self):
        wrong = timed_kernel()
        wrong["args"][0]["expect"][0] = 0
        self.write_cases(wrong)
        result = self.only(self.time_run(*ONCE, expect=1))
        self.assertEqual((result["status"], result["metrics"]), ("fail", {}))

    def test_compile_time_is_taken_with_a_cold_cache(self):
        self.write_cases(timed_kernel(compile_time={"max": "100ms"}))
        outcome = self.time_run(*ONCE, "--env", "SLOW_BY=build+0.2", expect=1)
        self.assertIn("compile_time is", self.only(outcome)["message"])


class Slowdowns(VerdictTest):
    def test_a_gate_blocks_a_slower_kernel_and_gives_its_figures(self):
        self.write_cases(timed_kernel())
        result = self.only(self.time_gate("--old-env", launches_taking(0.01),
                                          "--new-env", launches_taking(0.05), expect=1))
        metric = result["metrics"]["kernel_time"]
        self.assertEqual((result["change"], metric["speed"]), ("regressed", "slower"))
        self.assertTrue(1 < metric["ratio_low"] <= metric["ratio"] <= metric["ratio_high"], metric)
        self.assertEqual((metric["block_ratio"], metric["pass_ratio"]), (1.1, 1.25))
        self.assertLess(metric["processes"], 80, "sampling goes on after the decision")

    def test_a_budget_can_allow_a_slowdown(self):
        self.write_cases(timed_kernel(kernel_time={"max_slowdown": "2000%"}))
        outcome = self.time_gate("--old-env", launches_taking(0.01),
                                 "--new-env", launches_taking(0.02), expect=0)
        self.assertEqual(self.only(outcome)["metrics"]["kernel_time"]["speed"], "same")

    def test_a_gate_out_of_time_is_inconclusive_unless_the_metric_is_not_gated(self):
        self.write_cases(timed_kernel())
        self.assertIn("too noisy to tell", self.only(self.time_gate(*ONCE, expect=3))["message"])
        self.write_cases(timed_kernel(kernel_time={"gated": False}))
        metric = self.only(self.time_gate(*ONCE, expect=0))["metrics"]["kernel_time"]
        self.assertFalse(metric["gated"])

    def test_a_run_measures_a_suspect_again_before_it_blocks(self):
        self.write_cases(timed_kernel())
        self.accept(self.time_run("--env", launches_taking(0.01), expect=0))
        result = self.only(self.time_run("--env", launches_taking(0.06), expect=1))
        self.assertEqual(result["change"], "regressed")
        self.assertGreaterEqual(result["metrics"]["kernel_time"]["processes"], 15)

    def test_a_slowdown_that_the_host_could_explain_is_measured_in_stretches_apart(self):
        self.write_cases(timed_kernel(kernel_time={"limits": {"drift": "300%"}}))
        self.accept(self.time_run("--env", launches_taking(0.004), expect=0))
        outcome = self.run_cases("--cache", self.cache, "--env", launches_taking(0.04),
                                 "--samples", "5", "--time-limit", "24s", driver=SLOW)
        result = self.only(outcome)
        self.assertEqual(result["metrics"]["kernel_time"]["speed"], "slower", outcome.output)
        self.assertGreater(outcome.report["run"]["duration_s"] - result["duration_s"], 2)

    def test_timings_of_another_machine_are_not_compared(self):
        self.write_cases(timed_kernel())
        old = self.time_run(*ONCE, "--machine", "other", expect=0)
        new = self.time_run(*ONCE, "--env", launches_taking(0.05), expect=0)
        self.assertIn("another machine", self.only(self.compare(old, new, 0))["not_compared"])


class Conditions(VerdictTest):
    def test_another_governor_makes_a_slowdown_inconclusive(self):
        self.write_cases(timed_kernel())
        self.set_governor("performance")
        self.accept(self.time_run(*ONCE, expect=0))
        self.set_governor("ondemand")
        result = self.only(self.time_run(*ONCE, "--env", launches_taking(0.05), expect=3))
        self.assertEqual(result["change"], "inconclusive")
        self.assertIn("governor is 'ondemand' but was 'performance'", result["message"])
        self.assertIn("cpupower", result["message"])

    def test_a_slower_host_excuses_a_modest_slowdown_but_not_a_gross_one(self):
        self.write_cases(timed_kernel())
        old, new = self.time_run(*ONCE, expect=0), self.time_run(*ONCE, expect=0)

        def set_figures(run, seconds, calibration):
            journal = run.folder / "journal.jsonl"
            records = [json.loads(line) for line in journal.read_text().splitlines()]
            for record in (record for record in records if "metrics" in record):
                record["metrics"]["kernel_time"]["samples"] = [seconds] * 5
                record["conditions"] = {"calibration_s": calibration}
            journal.write_text("".join(json.dumps(record) + "\n" for record in records))

        set_figures(old, 1.0, 1.0)
        for seconds, calibration, code in (1, 1.1, 0), (2, 1, 1), (5, 1.1, 1), (2, 1.1, 3):
            set_figures(new, seconds, calibration)
            outcome = self.compare(old, new, code)
        self.assertIn("so is the host's calibration loop, by 10%", self.only(outcome)["message"])

    def test_a_failure_still_blocks_under_another_governor(self):
        wrong = timed_kernel()
        wrong.update(name="wrong", args=[{"buffer": "int", "data": [1] * 4, "expect": [1] * 4}])
        self.write_cases(timed_kernel())
        self.set_governor("performance")
        self.accept(self.time_run(*ONCE, expect=0))
        self.set_governor("ondemand")
        self.write_cases(timed_kernel(), wrong)
        self.assertEqual(self.time_run(*ONCE, expect=1).column("change")["timed/add"],
                         "inconclusive")

    def test_a_governor_that_changes_during_the_run_is_named(self):
        self.write_cases(timed_kernel())
        self.set_governor("performance")
        process = self.start("run", "cases.yaml", "--driver", SLOW, "--cache", self.cache,
                             "--samples", "12", "--baselines", "baselines", "--out", "run")
        journal = self.dir / "run" / "journal.jsonl"
        self.wait_until(lambda: journal.exists() and '"abandon"' in journal.read_text())
        self.set_governor("powersave")
        self.assertIn("governor changed during the run (performance -> powersave)",
                      self.only(self.finish(process, 3))["message"])

    def test_a_budget_broken_under_real_load_is_inconclusive(self):
        for _ in range(os.cpu_count()):
            spinner = subprocess.Popen(["sh", "-c", "while :; do :; done"])
            self.addCleanup(spinner.wait)
            self.addCleanup(spinner.kill)
        del self.env["CLGATE_SYSROOT"]
        self.write_cases(timed_kernel(kernel_time={"max": "2ms"}))
        outcome = self.time_run("--time-limit", "1ms", "--env", launches_taking(0.05), expect=3)
        self.assertIn("background load", self.only(outcome)["message"])
        self.assertGreater(self.only(outcome)["conditions"]["load"], 0.2)
