"""Each measurement finds the fault that it is there for."""
import os
import unittest

from support import PLANTED, POCL
from timing_support import ONCE, TimingTest


class MeasureTest(TimingTest):
    def measure(self, name, budgets=None, **parameters):
        budgets = {"budgets": budgets} if budgets else {}
        self.write_cases({"name": "perf/it", "measure": name, "with": parameters, **budgets})


class WrongParameters(MeasureTest):
    def test_every_error_is_named_before_anything_runs(self):
        self.write_cases({"name": "a", "measure": "throughput"},
                         {"name": "b", "measure": "bandwidth", "with": {"paths": ["wirte"]},
                          "budgets": {"write": {"min": "4ms"}, "wrte": {"gated": False}}})
        said = self.clgate("check", "cases.yaml", expect=2).stderr
        for words in ("needs a 'source' or a 'file'", "missing key 'expect'", "found '4ms'",
                      "unknown value 'wirte'", "measures no 'wrte'; did you mean 'write'?"):
            self.assertIn(words, said)


class BinaryLoad(MeasureTest):
    def hand_over(self, reaction, expect):
        self.measure("binary-load", {"*": {"gated": False}}, kernels=1)
        return self.only(self.time_gate(*ONCE, "--retries", "0", "--new-env", "SLOW_VERSION=2",
                                        "--new-env", f"SLOW_FOREIGN={reaction}", expect=expect))

    def test_a_binary_that_is_compiled_again_shows_in_the_build_and_in_the_share(self):
        self.measure("binary-load", {"load_build": {"max": "400ms"}}, kernels=2)
        outcome = self.time_run(*ONCE, "--env", "SLOW_BY=load+0.5", expect=1)
        figures = self.medians(outcome)
        self.assertGreaterEqual(figures["load_build"], 0.5)
        self.assertAlmostEqual(figures["load_share"],
                               figures["load_total"] / figures["source_total"])
        (chart,) = self.only(outcome)["charts"]
        self.assertEqual([bar["name"] for bar in chart["bars"]],
                         ["source", "warm_source", "load", "warm_load"])

    def test_the_old_binary_may_load_or_be_refused(self):
        self.assertIn("loads and gives right results", self.hand_over("accept", 0)["message"])
        self.assertIn("cleanly refused: clCreateProgramWithBinary returned CL_INVALID_BINARY",
                      self.hand_over("refuse", 0)["message"])

    def test_the_old_binary_may_not_crash_or_go_wrong(self):
        for reaction, status in ("crash", "crash"), ("lie", "fail"):
            result = self.hand_over(reaction, 1)
            self.assertEqual((result["status"], result["change"]), (status, "regressed"))
            self.assertIn("given the old driver's binary", result["message"])


class Clocks(MeasureTest):
    def test_a_read_is_timed_with_and_without_work_queued_before_it(self):
        self.measure("readback", size="64KiB", kernels_ahead=4)
        figures = self.medians(self.time_run(*ONCE, expect=0))
        self.assertLessEqual({"read_time", "undrained_read_time"}, set(figures))

    def test_clocks_that_disagree_are_flagged(self):
        self.measure("readback", size="1MiB")
        outcome = self.time_run(*ONCE, "--env", "SLOW_EVENT_CLOCK=1000", expect=0)
        self.assertIn("the clocks disagree: the kernel took", self.only(outcome)["message"])

    def test_impossible_timestamps_are_rejected_with_the_reason(self):
        self.measure("launch")
        for speed, reason in (0, "its two timestamps are equal"), (-1, "its timestamps are out"):
            outcome = self.time_run(*ONCE, "--env", f"SLOW_EVENT_CLOCK={speed}", expect=0)
            self.assertIn(f"start_to_end rejected: {reason}", self.only(outcome)["message"])
            self.assertNotIn("start_to_end", self.medians(outcome))


class Bandwidth(MeasureTest):
    def test_a_new_cliff_is_located_and_blocks(self):
        self.measure("bandwidth", {"write": {"gated": False}},
                     **{"paths": ["write"], "from": "1MiB", "to": "2MiB"})
        bus = ("--env", "SLOW_WRITE_RATE=150e6")
        result = self.only(self.time_gate(*bus, "--samples", "4", "--time-limit", "1ms",
                                          "--new-env", "SLOW_CLIFF=1500000", expect=1))
        self.assertIn("a new cliff: write falls", result["message"])
        (mark,) = result["charts"][0]["marks"]
        self.assertAlmostEqual(mark["x"], 1500000, delta=200000)

    def test_a_zero_copy_map_has_no_bandwidth(self):
        self.measure("bandwidth", paths=["mapped_read"], to="16MiB")
        outcome = self.time_run("--samples", "3", "--time-limit", "1ms", expect=0)
        self.assertIn("mapped_read is zero-copy", self.only(outcome)["message"])


class Leaks(MeasureTest):
    @unittest.skipIf(os.environ.get("CLGATE_TEST_SANITIZED"), "ASan holds on to freed memory")
    def test_a_few_bytes_a_launch_are_found(self):
        self.measure("leaks", {"memory_each": {"max": "16B"}}, of="launches")
        self.time_run(*ONCE, expect=0)
        outcome = self.time_run(*ONCE, "--env", "SLOW_LEAK=48", expect=1)
        self.assertAlmostEqual(self.medians(outcome)["memory_each"], 64, delta=24)

    def test_a_descriptor_a_build_is_found(self):
        self.measure("leaks", {"descriptors_each": {"max": 0}}, of="builds", count=2)
        outcome = self.time_run(*ONCE, "--env", "SLOW_LEAK_FILES=1", expect=1)
        self.assertEqual(self.medians(outcome)["descriptors_each"], 1)


class HostCpu(MeasureTest):
    def test_a_thread_that_spins_shows_in_every_wait(self):
        self.measure("host-cpu")
        self.env["PLANTED_DRIVER"] = POCL.read_text().strip()
        quiet, spinning = (
            self.medians(self.run_cases(*ONCE, driver=PLANTED, env=fault, expect=0))
            for fault in ({}, {"PLANTED_FAULT": "thread-spins"}))
        for wait in ("idle", "pending", "finish", "events", "read"):
            self.assertLess(quiet[f"{wait}_cores"], spinning[f"{wait}_cores"], wait)
            self.assertAlmostEqual(spinning[wait], spinning[f"{wait}_cores"] + 0.2, places=3)
