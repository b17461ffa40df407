"""Whatever a driver does costs one case, and is reported as what it was."""
import ctypes
import os
import signal
from pathlib import Path

from support import FAULTY, POCL, PROOF, ClgateTest, case, checks, faults

QUICK = "300ms"


class Faults(ClgateTest):
    def only_victim(self, victim, status, env=None):
        """Runs a case between two sound ones, and returns its result."""
        self.write_cases("t/before", victim, "t/after")
        run = self.run_cases(expect=0 if status == "pass" else 1, env=env)
        name = victim if isinstance(victim, str) else victim["name"]
        self.assertEqual(run.column("status"),
                         {"t/before": "pass", name: status, "t/after": "pass"})
        self.outcome = run
        return run.results[name]

    def test_a_crash_names_its_signal_and_the_last_call(self):
        result = self.only_victim("t/crash", "crash")
        self.assertRegex(result["message"], "SIGSEGV.*clEnqueueNDRangeKernel")

    def test_an_abort_keeps_the_last_words_of_the_driver(self):
        result = self.only_victim("t/abort", "crash")
        self.assertIn("SIGABRT", result["message"])
        self.assertIn("assertion failed", result["evidence"]["stderr"])

    def test_exit_0_is_no_pass(self):
        result = self.only_victim("t/exit", "crash")
        self.assertRegex(result["message"], r"exit\(0\).*clEnqueueNDRangeKernel")

    def test_each_sort_of_hang_is_a_timeout(self):
        for kernel, how in (("spin", "spinning|starved"), ("block", "blocked"),
                            ("stop", "blocked")):
            with self.subTest(kernel):
                result = self.only_victim(case(f"t/{kernel}", timeout=QUICK), "timeout")
                self.assertRegex(result["message"], f"({how}).*clEnqueueNDRangeKernel")

    def test_a_wrong_value_and_a_refusal_are_failures(self):
        self.assertIn("expected 11", self.only_victim("t/wrong", "fail")["message"])
        self.assertIn("CL_OUT_OF_RESOURCES", self.only_victim("t/refuse", "fail")["message"])

    def test_noise_is_kept_with_its_case_and_off_the_terminal(self):
        result = self.only_victim("t/loud", "pass", faults("loud=noise:20000"))
        self.assertIn("standard output", result["message"])
        self.assertIn("is noise", result["evidence"]["stdout"])
        self.assertLess(len(result["evidence"]["stdout"]), 20000)
        self.assertNotIn("is noise", self.outcome.output)
        self.assertNotIn("evidence", self.outcome.results["t/after"])

    def test_noise_that_looks_like_a_pass_hides_no_failure(self):
        self.only_victim("t/liar", "fail", faults("liar=noise+wrong"))

    def test_a_crash_on_release_belongs_to_the_case_that_released(self):
        self.write_cases("t/a")
        run = self.run_cases(expect=1, env=faults("@release=crash"))
        self.assertRegex(run.results["t/a"]["message"], "SIGSEGV.*clReleaseMemObject")

    def test_a_crash_in_one_check_spares_the_others(self):
        self.write_cases(checks("t/c", "first", "abort", "wrong", "last"))
        run = self.run_cases(expect=1)
        self.assertEqual(run.column("status"), {
            "t/c/first": "pass", "t/c/abort": "crash", "t/c/wrong": "fail", "t/c/last": "pass"})
        self.assertIn("assertion failed", run.results["t/c/abort"]["evidence"]["stderr"])

    def test_progress_resets_the_hang_clock(self):
        names = [f"slow{n}" for n in range(5)]
        self.write_cases(checks("t/c", *names, timeout="1s"))
        self.run_cases(expect=0, env=faults(" ".join(f"{name}=sleep:250" for name in names)))

    def test_a_driver_that_dies_listing_its_devices_gives_no_verdict(self):
        self.write_cases("t/a")
        for fault, words in (("crash", "SIGSEGV"), ("exit", "exit(0)"), ("block", "hung")):
            with self.subTest(fault):
                run = self.run_cases("--timeout", QUICK, expect=3, env=faults(f"@devices={fault}"))
                self.assertIn(words, run.stdout)

    def test_a_failing_case_is_saved_in_a_form_that_runs(self):
        self.only_victim("t/wrong", "fail")
        saved = self.outcome.folder / "cases"
        self.assertEqual(list(saved.rglob("*.yaml")), [saved / "t/wrong.yaml"])
        again = self.run_cases(cases=saved, expect=1)
        self.assertEqual(again.results["t/wrong"]["hash"], self.outcome.results["t/wrong"]["hash"])

    def test_a_kernel_that_crashes_or_never_ends_on_pocl(self):
        wild = "kernel void k(global int *x) { *(global volatile int *)(size_t)x[0] = 1; }"
        endless = "kernel void k(global volatile int *x) { while (x[0]) x[1]++; }"
        self.write_cases(case("t/wild", "k", source=wild), "t/sound",
                         case("t/endless", "k", source=endless, timeout="2s"))
        run = self.run_cases("--retries", "0", driver=POCL, expect=1)
        self.assertEqual(run.column("status"),
                         {"t/wild": "crash", "t/sound": "pass", "t/endless": "timeout"})


class Tries(ClgateTest):
    def test_passing_cases_share_a_worker(self):
        self.write_cases("t/a", "t/b", "t/c")
        self.run_cases(expect=0)
        self.assertEqual(len({pid for pid, _ in self.launches()}), 1)

    def test_an_old_worker_is_replaced_once_it_holds_much_memory(self):
        self.write_cases("t/long", "t/bloat", "t/after")
        self.run_cases(expect=0, env=faults("long=sleep:10100"))
        long, bloat, after = (pid for pid, _ in self.launches())
        self.assertEqual(long, bloat)
        self.assertNotEqual(bloat, after)

    def test_a_case_can_ask_for_a_worker_of_its_own(self):
        self.write_cases("t/before", case("t/poison", process={"alone": True}), "t/after")
        self.run_cases(expect=0)
        before, alone, after = (pid for pid, _ in self.launches())
        self.assertNotIn(alone, (before, after))

    def test_a_failure_retires_its_worker_and_is_tried_in_fresh_ones(self):
        self.write_cases("t/wrong", "t/after")
        run = self.run_cases(expect=1)
        self.assertEqual(self.kernels_launched(), ["wrong"] * 3 + ["after"])
        self.assertEqual(len({pid for pid, _ in self.launches()}), 4)
        self.assertEqual(run.results["t/wrong"]["evidence"]["tries"], "failed 3 of 3")

    def test_a_failure_that_does_not_come_back_is_flaky_and_names_what_ran_before(self):
        self.write_cases("t/poison", "t/victim", "t/after")
        run = self.run_cases(expect=1)
        self.assertEqual(run.column("status"),
                         {"t/poison": "pass", "t/victim": "flaky", "t/after": "pass"})
        self.assertIn("after t/poison", run.results["t/victim"]["message"])

    def test_a_kernel_that_spoils_its_process_fails_no_later_check(self):
        self.write_cases(checks("t/c", "before", "spoil", "after"))
        self.assertEqual(self.run_cases(expect=1).column("status"),
                         {"t/c/before": "pass", "t/c/spoil": "fail", "t/c/after": "pass"})

    def test_repeat_finds_a_rare_crash(self):
        self.write_cases("t/rare", "t/steady")
        rare = faults("rare=on:9+crash")
        self.run_cases(expect=0, env=rare)
        run = self.run_cases("--repeat", "20", expect=1, env=rare)
        self.assertEqual(run.column("status"), {"t/rare": "flaky", "t/steady": "pass"})
        self.assertEqual(self.kernels_launched().count("steady"), 21)


class Jobs(ClgateTest):
    def test_cases_run_side_by_side(self):
        self.write_cases("t/a", "t/b", "t/c")
        process = self.start("run", "cases.yaml", "--driver", FAULTY, "--jobs", "3", "--timeout",
                             "1000s", env=faults("a=block b=block c=block"))
        self.wait_until(lambda: len(self.launches()) == 3, process)
        process.terminate()
        self.finish(process, expect=3)

    def test_results_do_not_depend_on_jobs(self):
        kinds = {"crash": "crash", "wrong": "fail", "exit": "crash", "a": "pass", "b": "pass"}
        expected = {f"t{n}/{kernel}": status for n in range(4) for kernel, status in kinds.items()}
        self.write_cases(*expected)
        for device_type in ("cpu", "gpu"):
            with self.subTest(device_type):
                run = self.run_cases("--jobs", "4", expect=1, env=faults("", type=device_type))
                self.assertEqual(list(run.column("status").items()), list(expected.items()))

    def test_a_hang_on_a_gpu_is_not_blamed_on_the_cases_beside_it(self):
        bystanders = [f"t/b{n}" for n in range(6)]
        self.write_cases(case("t/hog", timeout="1s"), *bystanders)
        slowly = " ".join(f"b{n}=sleep:100" for n in range(6))
        run = self.run_cases("--jobs", "2", expect=1, env=faults(slowly, type="gpu"))
        self.assertEqual(run.column("status"),
                         {"t/hog": "timeout", **dict.fromkeys(bystanders, "pass")})


class KnownDeaths(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write("baselines/faulty/known.yaml", {"layers": [{"known_failures": [
            {"case": "t/c/known", "symptoms": "crash/launch"},
            {"case": "t/hangs", "symptoms": "timeout/launch"}]}]})

    def test_a_known_crash_on_a_gpu_does_not_wait_for_the_cases_beside_it(self):
        self.write_cases("t/long", checks("t/c", "known", "next"), "t/last")
        process = self.start("run", "cases.yaml", "--driver", FAULTY, "--baselines", "baselines",
                             "--jobs", "2", "--timeout", "1000s",
                             env=faults("long=block known=crash", type="gpu"))
        self.wait_until(lambda: {"next", "last"} <= set(self.kernels_launched()), process)
        process.terminate()
        self.finish(process, expect=3)

    def test_what_fails_beside_one_is_tried_again_and_only_that_try_counts(self):
        self.write_cases("t/beside", checks("t/c", "known", "next"))
        for fault, status in (("on:1+await:next+wrong", "pass"), ("await:next+wrong", "fail"),
                              ("on:1+await:next+crash", "pass"), ("await:next+crash", "crash")):
            with self.subTest(fault):
                (self.dir / "state/launches").unlink(missing_ok=True)
                run = self.run_cases("--jobs", "2", expect=int(status != "pass"),
                                     env=faults(f"beside={fault} known=crash", type="gpu"))
                self.assertEqual(run.column("status"),
                                 {"t/beside": status, "t/c/known": "crash", "t/c/next": "pass"})

    def test_one_that_takes_the_device_down_is_still_blamed(self):
        self.write_cases("t/beside", checks("t/c", "known"))
        run = self.run_cases("--jobs", "2", expect=1, env=faults(
            "beside=await:known known=await:beside+sleep:300+wedge", type="gpu"))
        self.assertIn("stopped working after t/c", run.stdout)

    def test_a_known_hang_starts_first(self):
        self.write_cases("t/a", "t/hangs", "t/b")
        run = self.run_cases(expect=0)
        self.assertEqual(self.kernels_launched(), ["hangs", "a", "b"])
        self.assertEqual(list(run.results), ["t/a", "t/hangs", "t/b"])


class WedgedDevice(ClgateTest):
    def test_the_proof_comes_first_and_follows_each_failure(self):
        self.write_cases("t/fine", "t/wrong", "t/crash")
        self.run_cases("--retries", "0", expect=1)
        self.assertEqual((self.dir / "state/launches").read_text().split()[1::2],
                         [PROOF, "fine", "wrong", PROOF, "crash", PROOF])

    def test_the_rest_is_not_run_and_the_kernel_log_is_shown(self):
        self.write("sysroot/dev/kmsg",
                   "6,1,1,-;long before the run\n3,2,999999999999999999,-;NVRM: Xid 79\n")
        self.write_cases("t/before", "t/wedge", "t/after")
        run = self.run_cases(expect=1)
        self.assertEqual(run.column("status"),
                         {"t/before": "pass", "t/wedge": "crash", "t/after": "error"})
        self.assertIn("not run", run.results["t/after"]["message"])
        self.assertIn("Xid 79", run.stdout)
        self.assertNotIn("long before", run.stdout)
        self.assertNotIn("after", self.kernels_launched())

    def test_a_known_crash_that_wedges_the_device_is_not_green(self):
        self.write("baselines/faulty/known.yaml",
                   {"layers": [{"known_failures": [{"case": "t/*wedge", "status": "crash"}]}]})
        self.write_cases(checks("t/c", "first", "wedge", "last"))
        run = self.run_cases(expect=3)
        self.assertEqual(run.column("status"),
                         {"t/c/first": "pass", "t/c/wedge": "crash", "t/c": "error"})

    def test_the_recovery_command_brings_it_back(self):
        self.write_cases("t/wedge", "t/a", "t/b", "t/c")
        recovery = 'rm state/wedged && echo "$CLGATE_DEVICE" > recovered'
        run = self.run_cases("--recovery", recovery, "--jobs", "2", expect=1,
                             env=faults("", type="gpu"))
        self.assertEqual(run.column("status"),
                         {"t/wedge": "crash", "t/a": "pass", "t/b": "pass", "t/c": "pass"})
        self.assertEqual((self.dir / "recovered").read_text(), "faulty/gpu/0\n")

    def test_a_recovery_that_does_not_help_is_run_once(self):
        self.write_cases("t/wedge", "t/after")
        run = self.run_cases("--recovery", "echo >> tried; exit 7", expect=1)
        self.assertEqual(run.results["t/after"]["status"], "error")
        self.assertEqual((self.dir / "tried").read_text(), "\n")
        self.assertIn("exited with 7", run.stdout)

    def test_resume_runs_what_a_wedged_device_left(self):
        self.write_cases("t/wedge", checks("t/c", "a", "b"))
        self.run_cases("--out", "run", expect=1)
        (self.dir / "state/wedged").unlink()
        run = self.clgate("run", "--resume", "--out", "run", expect=1)
        self.assertEqual(run.column("status"),
                         {"t/wedge": "crash", "t/c/a": "pass", "t/c/b": "pass"})
        self.assertEqual(run.report["problems"], [])


class Processes(ClgateTest):
    def processes(self):
        """Those that this test's clgate started, known by a variable that they inherit."""
        mark, found = f"FAULTY_STATE={self.dir}/state".encode(), []
        for environ in Path("/proc").glob("[0-9]*/environ"):
            try:
                if mark in environ.read_bytes():
                    found.append(int(environ.parent.name))
            except OSError:
                continue
        return found

    def start_stuck(self, *args):
        self.write_cases("t/stuck", "t/after")
        process = self.start("run", "cases.yaml", "--driver", FAULTY, "--jobs", "1", "--out", "run",
                             *args, env=faults("stuck=fork+block"))
        # The supervisor, the keeper, the worker and the driver's daemon.
        self.wait_until(lambda: self.launches() and len(self.processes()) == 4, process)
        return process

    def test_no_child_of_a_driver_outlives_the_run(self):
        self.write_cases("t/fork", "t/a", case("t/b", timeout=QUICK))
        self.run_cases(expect=1, env=faults("a=fork+crash b=fork+spin"))
        self.assertEqual(self.processes(), [])
        self.assertEqual(list((self.dir / "tmp").iterdir()), [])

    def test_no_worker_outlives_a_killed_supervisor(self):
        self.start_stuck("--timeout", "1000s").kill()
        self.wait_until(lambda: not self.processes())

    def test_a_worker_that_outlives_sigkill_does_not_hold_up_the_run(self):
        process = self.start_stuck("--timeout", "1000s")
        # Until its tracer lets go, a killed process cannot be reaped, like one stuck in the kernel.
        ptrace_seize, worker = 0x4206, self.launches()[0][0]
        if ctypes.CDLL(None).ptrace(ptrace_seize, worker, None, None) != 0:
            self.skipTest("this system does not allow ptrace")
        self.addCleanup(os.waitpid, worker, 0)
        process.send_signal(signal.SIGTERM)
        self.assertIn("outlived SIGKILL", self.finish(process, expect=3).stdout)
        self.wait_until(lambda: not self.processes())
