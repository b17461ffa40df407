"""A run that is stopped leaves a report, and --resume finishes it."""
import signal

from support import FAULTY, ClgateTest, case, faults

ALL_PASS = {"t/before": "pass", "t/stuck": "pass", "t/after": "pass"}


class Resuming(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases(*ALL_PASS)
        self.journal = self.dir / "run/journal.jsonl"

    def stop_when_stuck(self, number, *args):
        before = self.kernels_launched().count("stuck")
        process = self.start(*args, "--out", "run", env=faults("stuck=block"))
        self.wait_until(lambda: self.kernels_launched().count("stuck") > before, process)
        process.send_signal(number)
        return self.finish(process)

    def stop_run(self, number, *args):
        return self.stop_when_stuck(number, "run", "cases.yaml", "--driver", FAULTY, "--jobs", "1",
                                    "--timeout", "1000s", *args)

    def resume(self, *args, **how):
        return self.clgate("run", "--resume", "--out", "run", *args, **how)

    def check_polite_stop(self, number):
        run = self.stop_run(number)
        self.assertEqual((run.code, run.report["verdict"]), (3, "inconclusive"))
        self.assertEqual(run.column("status"),
                         {"t/before": "pass", "t/stuck": "error", "t/after": "error"})
        for name in ("junit.xml", "summary.md", "report.html"):
            self.assertIn(f"interrupted by {number.name}", (run.folder / name).read_text())
        self.assertEqual(self.resume(expect=0).column("status"), ALL_PASS)
        self.assertEqual(self.kernels_launched(), ["before", "stuck", "stuck", "after"])

    def test_ctrl_c(self):
        self.check_polite_stop(signal.SIGINT)

    def test_sigterm(self):
        self.check_polite_stop(signal.SIGTERM)

    def test_a_failure_before_the_interruption_still_blocks(self):
        self.write_cases("t/wrong", "t/stuck")
        self.assertEqual(self.stop_run(signal.SIGTERM).code, 1)

    def test_a_killed_run_has_a_report_that_is_not_green_and_can_be_finished(self):
        self.stop_run(signal.SIGKILL)
        self.assertIn("did not finish", self.clgate("report", "run", expect=3).stdout)
        self.assertEqual(self.resume(expect=0).column("status"), ALL_PASS)
        self.assertEqual(self.kernels_launched().count("before"), 1)

    def test_the_case_that_twice_took_the_run_down_is_not_run_again(self):
        self.stop_run(signal.SIGKILL)
        self.stop_when_stuck(signal.SIGKILL, "run", "--resume", "--jobs", "3")
        self.assertNotIn("after", self.kernels_launched(), "the suspect did not run alone")
        run = self.resume(expect=1, env=faults("stuck=block"))
        self.assertEqual(run.column("status"), {**ALL_PASS, "t/stuck": "crash"})
        self.assertIn("freeze", run.results["t/stuck"]["message"])

    def test_polite_stops_make_no_case_a_suspect(self):
        self.stop_run(signal.SIGTERM)
        self.stop_when_stuck(signal.SIGTERM, "run", "--resume")
        self.resume(expect=0)

    def test_a_journal_cut_anywhere_resumes_to_the_same_results(self):
        self.run_cases("--out", "run", expect=0)
        lines = self.journal.read_bytes().splitlines(keepends=True)
        for kept in range(1, len(lines)):
            with self.subTest(kept):
                # Half a line from a kill, or zeros from a frozen host.
                tail = lines[kept][:20] if kept % 2 else bytes(100) + lines[-1]
                self.journal.write_bytes(b"".join(lines[:kept]) + tail)
                self.clgate("report", "run", expect=3)
                self.assertEqual(self.resume(expect=0).column("status"), ALL_PASS)

    def test_options_carry_over(self):
        self.stop_run(signal.SIGTERM, "--repeat", "3", "--require-device", "nvidia")
        self.assertIn("'nvidia' is missing", self.resume(expect=3).stdout)
        self.assertEqual(self.kernels_launched().count("after"), 3)

    def test_a_gate_resumes(self):
        self.stop_when_stuck(signal.SIGKILL, "gate", "cases.yaml", "--old", FAULTY, "--new", FAULTY,
                             "--timeout", "1000s", "--new-env", "FAULTY_FAULTS=after=wrong")
        self.assertIn("clgate gate", self.resume(expect=2).stderr)
        gate = self.clgate("gate", "--resume", "--out", "run", expect=1)
        self.assertEqual(gate.results["t/after"]["change"], "regressed")

    def test_without_out_the_latest_run_resumes(self):
        self.clgate("run", "cases.yaml", "--driver", FAULTY, expect=0)
        (journal,) = self.dir.glob("reports/runs/*/journal.jsonl")
        journal.write_text("".join(journal.read_text().splitlines(keepends=True)[:-1]))
        self.clgate("run", "--resume", expect=0)
        self.assertEqual(len(list((self.dir / "reports/runs").iterdir())), 1)
        self.assertEqual(len(self.launches()), 3)

    def test_results_of_other_cases_or_drivers_are_not_mixed_in(self):
        self.stop_run(signal.SIGKILL)
        before = self.journal.read_bytes()
        self.assertIn("driver", self.resume(expect=2, env=faults("", version=2)).stderr)
        self.assertIn("selection", self.resume("--filter", "t/a*", expect=2).stderr)
        self.write_cases(case("t/before", "renamed"), "t/stuck", "t/after")
        self.assertIn("t/before", self.resume(expect=2).stderr)
        self.assertEqual(self.journal.read_bytes(), before)

    def test_a_device_that_has_gone_since_is_not_green(self):
        self.stop_run(signal.SIGKILL)
        self.resume(expect=3, env=faults("", devices=0))

    def test_a_run_in_progress_keeps_its_folder(self):
        process = self.start("run", "cases.yaml", "--driver", FAULTY, "--out", "run", "--timeout",
                             "1000s", env=faults("stuck=block"))
        self.wait_until(lambda: "stuck" in self.kernels_launched(), process)
        self.assertIn("another clgate", self.resume(expect=2).stderr)
        process.terminate()
        self.finish(process, expect=3)
