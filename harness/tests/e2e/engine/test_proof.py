"""Nothing tested is no verdict: each side proves that it works, and a sick host is no driver."""
import shutil
import subprocess

from support import FAULTY, POCL, PROOF, ClgateTest, case, faults

NO_LINKER = 'error: unable to execute command: Executable "ld" doesn\'t exist!'


class Proof(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("a/one", "b/two")

    def test_a_new_driver_that_runs_no_kernel_is_a_regression(self):
        for fault in "@build=refuse", f"{PROOF}=idle", f"{PROOF}=crash", "@context=refuse":
            with self.subTest(fault):
                results = self.gate_faults("", fault, expect=1).results
                self.assertTrue(results["proof/build-and-run"]["blocks"])
                self.assertEqual(results["a/one"]["status"], "error")

    def test_two_drivers_that_build_nothing_give_no_verdict(self):
        outcome = self.gate_faults("@build=refuse", "@build=refuse", expect=3)
        self.assertIn("cannot build and run a kernel", outcome.stdout)
        self.gate_faults("@build=refuse", "", expect=3)

    def test_a_run_blames_the_driver_only_if_it_has_changed(self):
        self.accept(self.run_cases(expect=0))
        self.run_cases(env=faults("@build=refuse"), expect=3)
        self.run_cases(env=faults("@build=refuse", version=2), expect=1)

    def test_compare_blames_an_upgrade_that_builds_nothing(self):
        before = self.run_cases(expect=0)
        after = self.run_cases(env=faults("@build=refuse", version=2), expect=3)
        self.clgate("compare", before.folder, after.folder, "--out", "decision", expect=1)

    def test_a_missing_linker_or_a_full_disk_is_the_hosts_even_on_a_new_driver(self):
        self.accept(self.run_cases(expect=0))
        for log, cause in (NO_LINKER, "linker"), ("x.o: No space left on device", "disk is full"):
            self.write("state/no-builds", log)
            outcome = self.run_cases(env=faults("", version=2), expect=3)
            self.assertIn(cause, outcome.stdout)
            self.assertEqual(set(outcome.column("status").values()), {"error"})
            self.assertIn("tainted", self.accept(outcome, expect=3).stderr)

    def test_a_crash_of_both_sides_that_only_the_new_one_does_not_survive_blocks(self):
        result = self.gate_faults("one=crash", "one=wedge", expect=1).results["a/one"]
        self.assertIn("device-down is new", result["message"])

    def test_a_full_temporary_folder_passes_nothing_on_a_real_driver(self):
        mount = 'mount -t tmpfs -o size=400k x "$TMPDIR" && exec "$@"'
        self.launcher = ("unshare", "-rm", "sh", "-c", mount, "sh")
        if not shutil.which("unshare") or self.clgate("--version").code != 0:
            self.skipTest("a file system cannot be mounted here")
        self.write_cases(case("a/wrong", source="kernel void wrong(global int *x) { *x = 0; }"))
        outcome = self.gate_cases(old=POCL, new=POCL, expect=3)
        self.assertIn("No space left on device", outcome.stdout)


class Unbuilt(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("a/fine", "b/broken")

    def gate(self, expect):
        return self.gate_faults("broken=unbuilt", "broken=unbuilt", expect=expect)

    def test_a_case_that_builds_on_neither_side_gives_no_verdict(self):
        self.assertIn("builds on neither side", self.gate(3).results["b/broken"]["message"])

    def test_unless_it_is_waived(self):
        self.write("clgate.yaml", "waivers: [{case: b/*, reason: soon, expires: 2999-01-01}]")
        self.assertIn("waived", self.gate(0).results["b/broken"]["exempt"])

    def test_or_known(self):
        for symptom, code in ("values", 3), ("clBuildProgram/*", 0):
            self.write("baselines/faulty/known.yaml", {"layers": [
                {"known_failures": [{"case": "b/*", "symptoms": symptom, "reason": "a bug"}]}]})
            self.gate(code)


class Litter(ClgateTest):
    def test_a_driver_drops_no_file_in_the_users_folder(self):
        self.write_cases("litter")
        self.run_cases(expect=0)
        self.assertEqual(list(self.dir.rglob("broken.dot")), [])

    def test_relative_paths_still_lead_where_they_did(self):
        self.write_cases("one")
        (self.dir / "deep").mkdir()
        subprocess.run([self.program, "run", "../cases.yaml", "--driver", FAULTY, "--env",
                        "FAULTY_STATE=../state"], cwd=self.dir / "deep", env=self.env, check=True,
                       capture_output=True)
        self.assertEqual(self.kernels_launched(), ["one"])
