"""Shards that share a host take their timings alone."""
import fcntl
import itertools
import signal

from fleet_support import FleetTest
from support import case, faults

WAITING = "waiting for"


def timed(name):
    return case(f"timed/{name}", budgets={"kernel_time": {"max": "20s"}})


class HostLock(FleetTest):
    def start_shard(self, shard, *args, **how):
        return self.start("run", "--shard", shard, "--out", self.new_folder(), "--samples", "3",
                          "--time-limit", "1ms", *args, **how)

    def hold(self, mode):
        lock = self.write("lock", "").open()
        self.addCleanup(lock.close)
        fcntl.flock(lock, mode)
        return lock

    def await_waiting(self, process):
        self.assertTrue(any(WAITING in line for line in iter(process.stderr.readline, "")))

    def test_nothing_is_launched_between_the_launches_of_a_timing(self):
        self.write_cases(timed("one"), timed("two"), timed("three"), "t/a", "t/b", "t/c")
        slow = faults("one=sleep:20 two=sleep:20 three=sleep:20 b=sleep:300 c=sleep:600")
        for process in [self.start_shard(f"{n}/3", env=slow) for n in (1, 2, 3)]:
            self.finish(process)
        stretches = [kernel for kernel, _ in itertools.groupby(self.kernels_launched())]
        for kernel in ("one", "two", "three"):
            self.assertGreaterEqual(self.kernels_launched().count(kernel), 1)
            self.assertEqual(stretches.count(kernel), 1, stretches)

    def test_checks_run_beside_another_run_and_timings_wait_for_it(self):
        self.write_cases(timed("one"), "t/a")
        lock = self.hold(fcntl.LOCK_SH)
        process = self.start_shard("1/1", "--lock", "lock")
        self.await_waiting(process)
        self.assertIn("a", self.kernels_launched())
        self.assertNotIn("one", self.kernels_launched())
        lock.close()
        self.finish(process)
        self.assertIn("one", self.kernels_launched())

    def test_a_run_waits_for_another_runs_timings_and_can_be_stopped_there(self):
        self.hold(fcntl.LOCK_EX)
        process = self.start("run", "--lock", "lock", "--out", "run")
        self.await_waiting(process)
        process.send_signal(signal.SIGTERM)
        self.finish(process, expect=3)
        self.assertEqual(self.launches(), [])

    def test_a_lock_that_cannot_be_opened_stops_a_run_only_if_it_was_asked_for(self):
        self.write("sysroot/tmp", "")
        self.assertIn("cannot lock", self.shard("two", expect=0).stderr)
        self.assertIn("no/lock", self.shard("one", "1/1", "--lock", "no/lock", expect=2).stderr)
