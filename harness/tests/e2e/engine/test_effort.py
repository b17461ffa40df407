"""How many workers a run takes, and which failures it tries again."""
import os

from support import FAULTY, ClgateTest, faults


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
