"""History cannot be washed: not by a resume, an accept, a waiver or a new name for the machine."""
import os
import random
import shutil
import signal

from support import FAULTY, ROOT, ClgateTest, bench, case, checks, faults


class Interrupting(ClgateTest):
    def pause_at(self, launch, *args):
        """Starts clgate, and returns it once it is in that launch, or has ended."""
        for name in "launches", "paused":
            (self.dir / "state" / name).unlink(missing_ok=True)
        self.write("state/pause", str(launch))
        process = self.start(*args, "--baselines", "baselines", "--jobs", "1")
        self.wait_until(lambda: (self.dir / "state/paused").exists() or process.poll() is not None)
        return process

    def go_on(self, process):
        (self.dir / "state/pause").unlink()
        return self.finish(process)


class HostFaults(Interrupting):
    REGRESSIONS = [("", "bad=wrong"), ("bad=wrong", "bad=wrong:2"), ("bad=wrong", "bad=refuse"),
                   ("", "two=wrong"), ("bad=crash", "bad=crash one=wrong"), ("", "")]
    TROUBLES = ["no_builds", "full_disk", "device_down", "lost_scratch", "killed_worker",
                "killed_run", "interrupted", "replaced_driver"]

    def no_builds(self, _):
        self.write("state/no-builds", "error: internal")

    def full_disk(self, _):
        self.write("state/no-builds", "error: No space left on device")

    def device_down(self, _):
        self.write("state/wedged", "")

    def lost_scratch(self, _):
        for folder in (self.dir / "tmp").glob("clgate-*/scratch"):
            shutil.rmtree(folder)

    def killed_worker(self, _):
        os.kill(int((self.dir / "state/paused").read_text().split()[0]), signal.SIGKILL)

    def killed_run(self, process):
        process.kill()

    def interrupted(self, process):
        process.send_signal(signal.SIGTERM)

    def replaced_driver(self, _):
        self.put_driver(b"changed")

    def put_driver(self, more=b""):
        (self.dir / "next.so").write_bytes(FAULTY.read_bytes() + more)
        os.replace(self.dir / "next.so", self.dir / "driver.so")

    def heal(self):
        for name in "no-builds", "wedged":
            (self.dir / "state" / name).unlink(missing_ok=True)
        self.put_driver()

    def test_no_trouble_and_no_resume_turns_a_regression_green(self):
        self.write_cases("a/fine", "b/bad", checks("c/checks", "one", "two"), bench())
        for seed in range(48):
            choose = random.Random(seed)
            old, new = self.REGRESSIONS[seed % len(self.REGRESSIONS)]
            out = self.new_folder()
            command = ("gate", "cases.yaml", "--old", "./driver.so", "--new", "./driver.so",
                       f"--old-env=FAULTY_FAULTS={old}", f"--new-env=FAULTY_FAULTS={new}",
                       "--old-env=COST=10", f"--new-env=COST={10 if new else 30}",
                       "--resume", "--out", out)
            troubles = [self.TROUBLES[seed // len(self.REGRESSIONS)], choose.choice(self.TROUBLES)]
            with self.subTest(seed=seed, troubles=troubles):
                for trouble in troubles:
                    self.heal()
                    process = self.pause_at(choose.randint(1, 12), *command)
                    if process.poll() is None:
                        getattr(self, trouble)(process)
                    self.assertNotEqual(self.go_on(process).code, 0)
                    self.assertNotEqual(self.clgate("report", out).code, 0)
                self.heal()
                self.assertNotEqual(self.clgate("gate", "--resume", "--out", out).code, 0)

    def test_a_resume_runs_what_the_host_spoilt_again_and_can_then_be_accepted(self):
        self.write_cases("a/one", "b/two", "c/three")
        for trouble in self.no_builds, self.full_disk, self.device_down, self.replaced_driver:
            self.heal()
            out = self.new_folder()
            process = self.pause_at(3, "run", "cases.yaml", "--driver", "./driver.so", "--out", out)
            trouble(process)
            spoilt = self.go_on(process)
            self.assertEqual((spoilt.code, spoilt.column("status")["c/three"]), (3, "error"))
            self.accept(spoilt, expect=3)
            self.heal()
            mended = self.clgate("run", "--resume", "--out", out, expect=0)
            self.assertEqual(self.kernels_launched().count("one"), 1)
            self.accept(mended, "--dry-run")


class Resuming(Interrupting):
    def test_a_failure_that_was_still_being_tried_survives_a_kill(self):
        self.write_cases("once")
        self.env.update(faults("once=on:1+wrong"))
        process = self.pause_at(3, "run", "cases.yaml", "--driver", FAULTY, "--out", "run")
        process.kill()
        self.go_on(process)
        outcome = self.clgate("run", "--resume", "--out", "run", expect=1)
        self.assertEqual(outcome.column("status"), {"once": "flaky"})

    def test_a_case_that_was_cut_short_gets_its_other_checks_and_keeps_its_crash(self):
        self.write_cases(checks("c", "one", "two", "three"))
        self.run_cases("--out", "run", env=faults("two=wedge"), expect=1)
        (self.dir / "state/wedged").unlink()
        outcome = self.clgate("run", "--resume", "--out", "run", expect=1)
        self.assertEqual(outcome.column("status"),
                         {"c/one": "pass", "c/two": "crash", "c/three": "pass"})

    def test_a_device_that_was_absent_is_not_passed_untested(self):
        self.write_cases("one")
        self.run_cases("--out", "run", "--require-device", "1", expect=3)
        outcome = self.clgate("run", "--resume", "--out", "run", env={"FAULTY_DEVICES": "2"},
                              expect=3)
        self.assertIn("was not there when the run began", outcome.stdout)

    def test_without_a_folder_it_starts_anew_after_a_finished_run(self):
        self.write_cases("one")
        command = ("run", "--resume", "cases.yaml", "--driver", FAULTY)
        self.clgate(*command, expect=0)
        self.clgate(*command, env=faults("one=wrong"), expect=1)

    def test_a_stored_run_whose_driver_was_replaced_stays_without_a_verdict(self):
        self.write_cases("one")
        journal = self.run_cases("--out", "run", expect=0).folder / "journal.jsonl"
        journal.write_text(journal.read_text() + '{"type":"problem","message":"the driver of '
                           'faulty/cpu/0 was replaced during the run: x has changed"}\n')
        self.accept(self.clgate("run", "--resume", "--out", "run", expect=3), expect=3)


class Accepting(ClgateTest):
    def test_each_tier_keeps_its_timings(self):
        script = 'echo cost $(($(cat cost) * $0))'
        self.write_cases(bench(external=["sh", "-c", script, {"smoke": 1, "nightly": 100}]))
        self.write("cost", "10")
        for tier in "nightly", "smoke", "nightly", "smoke":
            self.accept(self.run_cases("--tier", tier, "--samples=5", expect=0))
        self.write("cost", "100")
        for tier in "nightly", "smoke":
            self.run_cases("--tier", tier, expect=1)

    def waive(self, expires, more=""):
        self.write("clgate.yaml", f"waivers: [{{case: '*', reason: r, expires: {expires}{more}}}]")

    def test_whatever_was_waived_and_accepted_blocks_when_the_waiver_ends(self):
        cases = [case("a/one"), case("b/fp64", requires={"extensions": "cl_khr_fp64"}), bench()]
        for name, env in [("app/bench", {"COST": "100"}), ("a/one", faults("one=wrong")),
                          ("b/fp64", {"FAULTY_NO_FP64": "1"}),
                          ("capability/extension/cl_khr_fp64", {"FAULTY_NO_FP64": "1"}),
                          ("a/one", {})]:
            with self.subTest(name, env=env):
                shutil.rmtree(self.dir / "baselines/faulty", ignore_errors=True)
                self.write("cost", "10")
                self.write_cases(*cases)
                self.waive("2999-01-01")
                self.accept(self.run_cases("--samples=5", expect=0))
                self.write_cases(*(cases if env else cases[1:]))
                for _ in range(2):
                    self.accept(self.run_cases(env=env, expect=0))
                self.waive("2020-01-01")
                self.assertTrue(self.run_cases(env=env, expect=1).results[name]["blocks"])

    def test_a_waiver_does_not_grow_with_the_failure_that_was_accepted_under_it(self):
        self.write_cases("one")
        self.waive("2999-01-01")
        self.accept(self.run_cases(env=faults("one=wrong"), expect=0))
        self.run_cases(env=faults("one=wrong"), expect=0)
        self.run_cases(env=faults("one=crash"), expect=1)
        self.waive("2999-01-01", ", symptoms: [values, crash/*]")
        self.run_cases(env=faults("one=crash"), expect=0)

    def test_a_shipped_reason_does_not_outlast_a_waiver_but_the_users_own_does(self):
        self.write_cases("one")
        known = {"layers": [{"known_failures": [{"case": "one", "reason": "a bug"}]}]}
        self.write("data/baselines/faulty/known.yaml", known)
        self.env.update(faults("one=wrong"), CLGATE_DATA=str(self.dir / "data"))
        command = ("run", "cases.yaml", "--driver", FAULTY)
        self.clgate(*command, expect=0)
        self.waive("2020-01-01")
        self.assertIn("its waiver expired", self.clgate(*command, expect=1).stdout)
        self.write("baselines/faulty/known.yaml", known)
        self.clgate(*command, expect=0)


class Labels(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("one")

    def test_a_device_accepted_only_under_other_labels_has_no_verdict_until_it_is_accepted(self):
        self.accept(self.run_cases("--machine", "3fa9c1", expect=0))
        outcome = self.run_cases(expect=3)
        self.assertRegex(outcome.stdout, "has one on '3fa9c1'.*CLGATE_MACHINE")
        self.accept(outcome)
        self.run_cases(expect=0)

    def test_another_address_is_the_same_device_and_another_type_is_not(self):
        gpu = {"FAULTY_TYPE": "gpu", "FAULTY_PCI": "1"}
        self.accept(self.run_cases("--machine", "3fa9c1", env=gpu, expect=0))
        self.run_cases(env={**gpu, "FAULTY_PCI": "2"}, expect=3)
        self.run_cases(expect=0)

    def test_a_machine_of_the_fleet_gets_its_first_run(self):
        self.accept(self.run_cases("--machine", "other", expect=0))
        fleet = [{"name": name, "devices": "cpu"} for name in ("other", "bench")]
        self.write("clgate.yaml", {"fleet": fleet})
        self.run_cases(expect=0)

    def test_no_shipped_recording_counts(self):
        labels = {folder.name for folder in ROOT.glob("baselines/*/recorded/*")}
        for label in labels & {"epyc-milan-2core", "h200-xeon-16core"}:
            self.accept(self.run_cases("--machine", label, expect=0))
        self.run_cases(expect=0)
