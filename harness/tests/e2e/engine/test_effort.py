"""How many workers a run takes, and which failures it tries again."""
import os

from support import FAULTY, ClgateTest, bench, checks, faults


class Retries(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write("baselines/faulty/known.yaml", {"layers": [
            {"known_failures": [{"case": "t/known", "symptoms": "values", "reason": "seen"}]}]})
        self.write_cases("t/known")

    def test_a_gate_tries_a_known_failure_once_a_side(self):
        self.gate_faults("known=wrong", "known=wrong", expect=0)
        self.assertEqual(self.kernels_launched(), ["known"] * 2)

    def test_a_run_does_so_once_its_size_is_accepted(self):
        self.accept(self.run_cases(env=faults("known=wrong"), expect=0))
        self.assertEqual(len(self.launches()), 3)
        self.run_cases(env=faults("known=wrong"), expect=0)
        self.assertEqual(len(self.launches()), 4)

    def test_another_symptom_is_tried_again(self):
        run = self.run_cases(env=faults("known=refuse"), expect=1)
        self.assertEqual(run.results["t/known"]["evidence"]["tries"], "failed 3 of 3")


class Jobs(ClgateTest):
    def workers(self, *args, **env):
        self.write_cases(*(f"t/k{number}" for number in range(4)))
        (self.dir / "state/launches").unlink(missing_ok=True)
        self.clgate("run", "cases.yaml", "--driver", FAULTY, "--out", self.new_folder(), *args,
                    env=env, expect=0)
        return len({process for process, _ in self.launches()})

    def test_they_follow_the_cores_and_the_memory_of_the_cgroup_and_the_device(self):
        self.assertEqual(self.workers(), min(4, len(os.sched_getaffinity(0))))
        self.write("root/proc/self/cgroup", "0::/slurm/job_7\n")
        self.write("root/sys/fs/cgroup/slurm/job_7/memory.max", "max\n")
        self.write("root/sys/fs/cgroup/slurm/memory.max", f"{3 << 29}\n")
        self.assertEqual(self.workers(CLGATE_SYSROOT=str(self.dir / "root")), 1)
        self.assertEqual(self.workers(FAULTY_TYPE="gpu", FAULTY_MEMORY=str(1 << 30)), 1)
        self.assertEqual(self.workers("--jobs", "3", CLGATE_SYSROOT=str(self.dir / "root")), 3)


class TimedProcesses(ClgateTest):
    TRANSFERS = {"name": "t/transfers", "measure": "bandwidth", "with": {"to": "4KiB"}}

    def looks(self, timed, **settings):
        """For each process of three samples: whether another had the device as it began."""
        self.write_cases(timed)
        (self.dir / "state/looks").unlink(missing_ok=True)
        run = self.run_cases("--samples", "3", "--time-limit", "1ms",
                             env=faults("@devices=look @context=claim", **settings))
        self.assertEqual(run.column("status"), {timed["name"]: "pass"})
        first = {}
        for line in (self.dir / "state/looks").read_text().splitlines():
            first.setdefault(*line.split())
        return list(first.values())[-3:]

    def test_on_a_gpu_one_ends_after_the_next_has_loaded_and_before_that_opens(self):
        self.assertEqual(self.looks(self.TRANSFERS, type="gpu"), ["free", "claimed", "claimed"])

    def test_a_cpu_and_the_timing_of_startup_begin_with_nothing_loaded(self):
        self.assertEqual(self.looks(self.TRANSFERS, type="cpu"), ["free"] * 3)
        self.assertEqual(self.looks({"name": "t/start", "measure": "startup"}, type="gpu"),
                         ["free"] * 3)

    def test_a_gate_takes_ten_pairs_only_of_what_it_compares(self):
        self.write("cost", "1")
        self.write_cases(bench("t/gated"), bench("t/shown", budgets={"cost": {"gated": False}}))
        run = self.gate_cases("--time-limit", "1ms")
        self.assertEqual({name: len(result["metrics"]["cost"]["samples"])
                          for name, result in run.results.items()}, {"t/gated": 10, "t/shown": 5})


class LeakRounds(ClgateTest):
    def test_the_timeout_holds_for_each_round(self):
        slow = checks("t/leaks", "slow", timeout="1s")
        slow["with"].update(leak_rounds=12, max_leak="1MiB")
        self.write_cases(slow)
        self.run_cases(env=faults("slow=sleep:100"), expect=0)
