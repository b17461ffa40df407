"""Each way to test nothing, or the wrong thing, has a non-zero exit and a message with its cause.

docs/verdicts.md lists the causes.
"""
import os
import shutil
import signal
import subprocess
import unittest

from support import FAULTY, POCL, ClgateTest, case, faults


class NeverGreen(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/a", "t/b", "t/c")
        self.write("vendors/faulty.icd", f"{FAULTY}\n")
        self.env["OCL_ICD_VENDORS"] = str(self.dir / "vendors")

    def run_system(self, *args, **how):
        return self.clgate("run", "cases.yaml", *self.usual_options(args), **how)

    def says(self, outcome, pattern):
        self.assertRegex(" ".join(outcome.output.split()), pattern)

    def copy_driver(self, name):
        (self.dir / name).parent.mkdir(parents=True, exist_ok=True)
        return shutil.copy(FAULTY, self.dir / name)

    def start_until_b_hangs(self, *args):
        """Returns clgate and its worker. The second try of t/b passes."""
        process = self.start("run", "cases.yaml", "--timeout", "1000s", *self.usual_options(args),
                             env=faults("b=on:1+stop"))
        self.wait_until(lambda: "b" in self.kernels_launched(), process)
        worker = self.launches()[-1][0]
        self.wait_until(lambda: "State:\tT" in (self.dir / f"/proc/{worker}/status").read_text())
        return process, worker


class Drivers(NeverGreen):
    def test_no_driver(self):
        (self.dir / "vendors/faulty.icd").unlink()
        self.says(self.run_system(expect=3), "no OpenCL device: no ICD file names a driver")

    def test_a_driver_whose_library_is_gone(self):
        self.write("vendors/faulty.icd", f"{self.dir}/libgone.so\n")
        self.says(self.run_system(expect=3), "does not load.*libgone.so")

    def test_a_vendors_own_library_in_place_of_the_loader(self):
        self.copy_driver("vendor/libOpenCL.so.1")
        run = self.run_cases(driver=POCL, expect=3, env={"LD_LIBRARY_PATH": f"{self.dir}/vendor"})
        self.says(run, "the wrong driver was loaded: 'Faulty' in place of .*pocl")

    def test_an_unpacked_package_whose_icd_file_names_the_installed_library(self):
        self.write("new/etc/OpenCL/vendors/faulty.icd", f"{FAULTY}\n")
        self.gate_cases(new="new", expect=0)
        self.copy_driver(f"new/lib/{FAULTY.name}")
        self.says(self.gate_cases(new="new", expect=2), f"the wrong driver.*new/lib/{FAULTY.name}")
        own = self.copy_driver(f"new{FAULTY}")
        gate = self.gate_cases(new="new", expect=0)
        self.assertEqual(gate.report["devices"][0]["library"], str(own))

    def test_a_driver_replaced_in_mid_run(self):
        library = self.copy_driver("libdriver.so")
        process, worker = self.start_until_b_hangs("--driver", library)
        with open(self.copy_driver("libnext.so"), "ab") as upgrade:
            upgrade.write(b"patched")
        os.replace(self.dir / "libnext.so", library)
        os.kill(worker, signal.SIGCONT)
        self.says(self.finish(process, 3), "replaced during the run: .*libdriver.so")

    def test_a_cpu_in_place_of_the_required_gpu(self):
        self.says(self.run_system("--require-device", "gpu", expect=3), "gpu.*found 0 of 1")
        self.says(self.run_system("--device", "gpu", expect=3), "no device matches --device 'gpu'")

    def test_a_cpu_in_place_of_the_accepted_gpu(self):
        self.accept(self.run_system(expect=0, env=faults("", type="gpu", platform="Big")))
        self.says(self.run_system(expect=1), "big/gpu/0.*the device is gone")

    def test_a_cpu_in_place_of_the_old_sides_gpu(self):
        run = self.gate_cases("--old-env", "FAULTY_TYPE=gpu", expect=1)
        self.says(run, "faulty/gpu/0.*the device is gone")

    def test_a_device_gone_since_the_baseline(self):
        self.accept(self.run_system(expect=0, env=faults("", devices=2)))
        self.says(self.run_system(expect=1), "faulty/cpu/1.*the device is gone")

    def test_a_device_gone_in_mid_run(self):
        run = self.run_system(expect=1, env=faults("b=unplug+refuse"))
        self.says(run, "stopped working after t/b.*no longer lists it")
        self.assertEqual(run.results["t/c"]["status"], "error")

    def test_known_failures_do_not_excuse_a_device_that_went(self):
        self.write("baselines/faulty/known.yaml",
                   {"layers": [{"known_failures": [{"case": "*", "status": "crash"}]}]})
        self.says(self.run_system(expect=3, env=faults("c=unplug+refuse")), "stopped working")


class Cases(NeverGreen):
    def test_a_filter_that_matches_nothing(self):
        self.says(self.run_cases("--filter", "x/*", expect=3), r"no case matches the filter 'x/\*'")

    def test_every_case_skipped(self):
        self.write_cases(case("t/a", requires={"extensions": ["cl_khr_gl_sharing"]}))
        for command in (self.run_cases, self.gate_cases):
            self.says(command(expect=3), "every case was skipped")

    def test_a_kernel_that_never_ran(self):
        output = {"buffer": "int", "count": 4, "expect": [0, 0, 0, 0]}
        self.write_cases(case("t/idle", args=[output]))
        self.says(self.run_cases(expect=1), "4 of 4 elements differ.*never written")

    def test_a_worker_killed_for_memory(self):
        self.write("sysroot/proc/vmstat", "pgfault 9\noom_kill 4\n")
        process, worker = self.start_until_b_hangs()
        self.write("sysroot/proc/vmstat", "pgfault 9\noom_kill 5\n")
        os.kill(worker, signal.SIGKILL)
        self.says(self.finish(process, 3), r"SIGKILL \(the kernel ran out of memory\)")

    def test_a_worker_killed_by_something_else(self):
        self.says(self.run_cases(expect=1, env=faults("b=killed")), "SIGKILL .perhaps for lack of")


class Files(NeverGreen):
    def test_a_truncated_journal(self):
        whole = self.run_cases(expect=0)
        journal = shutil.copytree(whole.folder, self.dir / "cut") / "journal.jsonl"
        text = journal.read_text()
        for size in (len(text) - 1, text.rindex("\n", 0, -1) + 1, len(text) * 9 // 10):
            journal.write_text(text[:size])
            for words in (("report", "cut"),
                          ("compare", whole.folder, "cut", "--out", self.new_folder())):
                self.says(self.clgate(*words, expect=3), "journal is cut short")
            self.clgate("compare", "cut", whole.folder, "--out", self.new_folder(), expect=3)
        journal.write_text(text[:10])
        self.says(self.clgate("report", "cut", expect=2), "journal is empty")

    def accepted_recording(self):
        self.accept(self.run_cases(expect=0))
        return next((self.dir / "baselines").rglob("*.yaml"))

    def test_a_damaged_recording(self):
        recording = self.accepted_recording()
        text = recording.read_bytes()
        conflict = b"<<<<<<< HEAD\n" + text + b"=======\n" + text + b">>>>>>> theirs\n"
        for damaged in (b"", text[:len(text) // 2], text[:text.index(b"end:")], bytes(len(text)),
                        conflict, text.replace(b"status: pass", b"status: pas")):
            recording.write_bytes(damaged)
            self.says(self.run_cases(expect=2), rf"{recording.name}:\d+")

    def test_a_damaged_list_of_known_failures(self):
        self.write("baselines/faulty/known.yaml", "layers:\n- known_failures: [{case: t/a")
        for command in (self.run_cases, self.gate_cases):
            self.says(command(expect=2), r"known.yaml:\d+")

    def test_baselines_that_cannot_be_reached(self):
        recording = self.accepted_recording()
        (self.dir / "baselines/nvidia").symlink_to("/nowhere")
        self.says(self.run_cases(expect=2), "nvidia.*leads nowhere")
        (self.dir / "baselines/nvidia").unlink()
        self.says(self.run_cases("--baselines", "misspelt", expect=2), "misspelt.*No such file")
        self.give_up_root()
        recording.parent.chmod(0)
        self.addCleanup(recording.parent.chmod, 0o700)
        self.says(self.run_cases(expect=2), "baselines.*Permission denied")

    def test_a_read_only_output_folder(self):
        (self.dir / "out").mkdir(0o555)
        self.give_up_root()
        for out in ("out", "out/run"):
            self.says(self.run_cases("--out", out, expect=2), f"{out}.*Permission denied")

    def mount_small_disk(self, kib):
        """Each later clgate sees an empty disk of this size at `disk`."""
        (self.dir / "disk").mkdir(exist_ok=True)
        self.launcher = ("unshare", "--map-root-user", "--mount", "sh", "-c",
                         f'mount -t tmpfs -o size={kib}k none disk && exec "$@"', "sh")
        if subprocess.run([*self.launcher, "true"], cwd=self.dir, capture_output=True).returncode:
            self.skipTest("this user may not mount a private disk")

    def test_a_disk_with_no_room_for_the_journal(self):
        self.write_cases(*(f"t{n}/a" for n in range(100)))
        self.mount_small_disk(32)
        self.says(self.run_cases("--out", "disk/run", expect=3),
                  "cannot write the journal.*No space left")

    def test_a_disk_with_no_room_for_the_reports(self):
        self.mount_small_disk(24)
        self.says(self.run_cases("--out", "disk/run", expect=4), "report.html.*No space left")

    def test_an_accept_that_cannot_write_keeps_the_recording(self):
        recording = self.accepted_recording()
        before, run = recording.read_text(), self.run_cases(expect=1, env=faults("a=wrong"))
        self.launcher = ("prlimit", "--fsize=100")
        self.says(self.accept(run, expect=4), f"{recording.name}.*File too large")
        self.assertEqual(list(recording.parent.iterdir()), [recording])
        self.assertEqual(recording.read_text(), before)

    def test_two_runs_into_one_folder(self):
        process, worker = self.start_until_b_hangs("--out", "run")
        for more in ((), ("--resume",)):
            self.says(self.run_cases("--out", "run", *more, expect=2), "another clgate is writing")
        os.kill(worker, signal.SIGCONT)
        first = self.finish(process, 0).report
        second = self.run_cases("--out", "run", expect=2)
        self.says(second, "already holds a run")
        self.assertEqual(second.report, first)

    def test_accepts_at_once_lose_nothing(self):
        names = [f"t{n}/a" for n in range(8)]
        self.write_cases(*names)
        run = self.run_cases(expect=0)
        for process in [self.start("accept", run.folder, "--filter", name) for name in names]:
            self.finish(process, 0)
        self.assertEqual(self.run_cases(expect=0).column("change"), dict.fromkeys(names, "same"))


class Output(NeverGreen):
    @unittest.skipIf(os.environ.get("CLGATE_TEST_SANITIZED"), "sanitizers need the address space")
    def test_a_flood_of_driver_output_is_cut_under_a_cap_on_memory(self):
        # 300 MB of output, in 200 MB and a minute of CPU time.
        self.launcher = ("prlimit", "--as=200000000", "--cpu=60")
        run = self.run_cases("--timeout", "1000s", expect=0, env=faults("b=noise:5000000"))
        kept = run.results["t/b"]["evidence"]["stdout"]
        self.assertRegex(kept, r"^\[\d{9} earlier bytes are past the limit of 16 KiB\]")
        self.assertLess(len(kept), 17 * 1024)

    def test_endless_output_is_a_hang(self):
        self.write_cases(case("t/a", timeout="300ms"))
        result = self.run_cases(expect=1, env=faults(f"a=noise:{10**15}")).results["t/a"]
        self.assertEqual(result["status"], "timeout")
        self.assertIn("limit of 16 KiB", result["evidence"]["stdout"])
