"""`clgate upgrade`: run, install, reboot, run, compare, roll back."""
import json
import signal
import socket

from fleet_support import UpgradeTest
from support import faults


class Upgrade(UpgradeTest):
    def upgrade(self, *args, **how):
        return self.clgate("upgrade", "--out", "up", *args, **how)

    def resume(self, **how):
        return self.upgrade("--resume", **how)

    def assert_at(self, step):
        self.assertEqual(json.loads((self.dir / "up/upgrade.json").read_text())["step"], step)
        self.assertEqual((self.dir / "up/unfinished").exists(), step != "done")

    def test_a_good_driver_stays(self):
        done = self.upgrade(expect=0)
        self.assertEqual((self.hooks(), self.installed()), (["install"], "new"))
        self.assertEqual(set(done.column("change").values()), {"same"})
        self.assertEqual(done.report["run"]["selection"]["tier"], "nightly")
        self.assertEqual(done.report["notes"], [])
        self.assert_at("done")

    def test_a_regression_is_rolled_back_and_the_report_says_so(self):
        done = self.upgrade(env=self.REGRESSION, expect=1)
        self.assertEqual((self.hooks(), self.installed()), (["install", "rollback"], "old"))
        self.assertEqual(done.column("change")["t/b"], "regressed")
        for file in ("summary.md", "decision.html"):
            self.assertIn("the old driver is in use again", (done.folder / file).read_text())

    def test_a_waived_regression_stays_installed(self):
        self.configure(waivers=[{"case": "t/b", "reason": "ticket 7", "expires": "2999-01-01"}])
        self.assertIn("ticket 7", self.upgrade(env=self.REGRESSION, expect=0).stdout)
        self.assertEqual(self.installed(), "new")

    def test_only_the_verdict_is_uploaded(self):
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            self.configure(upload=f"http://127.0.0.1:{deaf.getsockname()[1]}/", upload_retries=0)
            done = self.upgrade(expect=4)
        self.assertEqual(done.stderr.count("the upload to"), 1, done.stderr)
        self.assertEqual(self.installed(), "new")

    def test_a_failure_of_both_drivers_holds_nothing_up(self):
        self.assertNotIn("FAIL", self.upgrade(env=faults("b=wrong"), expect=0).stdout)

    def test_it_goes_on_after_each_reboot_and_not_before(self):
        self.configure(reboot="true")
        self.env.update(self.REGRESSION)
        self.assertIn("--resume", self.upgrade("--filter", "t/[ab]", expect=3).stdout)
        self.assertIn("not rebooted yet", self.resume(expect=3).stdout)
        self.assertEqual(self.kernels_launched().count("b"), 1)
        self.reboot()
        # As a service would: from another folder, and with none of the options.
        self.shell('cd /; CLGATE_MACHINE=renamed "$CLGATE" upgrade --resume --out "$1"',
                   self.dir / "up", expect=1)
        self.assert_at("reboot-back")
        self.reboot()
        done = self.resume(expect=1)
        self.assertEqual(self.hooks(), ["install", "reboot", "rollback", "reboot"])
        self.assertEqual(done.column("machine"), {"t/a": "bench", "t/b": "bench"})
        self.assert_at("done")

    def test_an_upgrade_that_is_over_keeps_its_verdict_and_does_nothing(self):
        self.upgrade(env=self.REGRESSION, expect=1)
        before = self.hooks(), self.launches()
        self.resume(expect=1)
        self.assertIn("--resume", self.upgrade(expect=2).stderr)
        self.assertEqual((self.hooks(), self.launches()), before)

    def test_a_driver_that_did_not_change_gives_no_verdict(self):
        self.configure(install="true", rollback=None)
        report = self.upgrade(expect=3).report
        self.assertIn("no driver changed", report["problems"][0])
        self.assertIn("did not change", report["notes"][0])
        allowed = self.clgate("upgrade", "--out", "other", "--same-driver-ok", expect=0)
        self.assertIn("did not change", allowed.stdout)

    def test_a_variable_that_the_reboot_lost_is_no_new_driver(self):
        self.configure(install=None)
        self.upgrade(env={"POCL_DEBUG": "0"}, expect=3)
        self.assertIn("no driver changed", self.resume(expect=3).stdout)

    def test_without_an_install_command_it_stops_for_the_user(self):
        self.configure(install=None)
        self.assertIn("install the new driver now", self.upgrade(expect=3).stdout)
        self.shell(self.INSTALL, expect=0)
        self.resume(expect=0)

    def test_nothing_is_installed_on_bad_input_or_without_a_first_run(self):
        self.upgrade("absent.yaml", expect=2)
        self.assertIn("nothing is installed", self.upgrade("--device", "gpu", expect=3).stdout)
        self.clgate("upgrade", expect=2)
        self.assertIn("no --dry-run", self.upgrade("--resume", "--dry-run", expect=2).stderr)
        self.assertEqual(self.hooks(), [])
        self.upgrade("--resume", "--device", "cpu", expect=0)

    def test_a_failed_install_is_reported_and_rolled_back(self):
        self.configure(install=f"{self.INSTALL}; exit 7", rollback_when="failed")
        self.assertEqual(self.upgrade(expect=3).report["problems"],
                         ["the install command exited with 7"])
        self.assertEqual(self.installed(), "old")

    def test_a_driver_that_no_longer_loads_is_a_regression(self):
        self.configure(install="echo broken >prefix/driver.so")
        self.assertEqual(set(self.upgrade(expect=1).column("change").values()), {"missing"})
        self.assertEqual(self.installed(), "old")

    def test_a_driver_that_is_no_longer_there_is_rolled_back(self):
        self.configure(install="mv prefix gone", rollback="mv gone prefix")
        self.assertIn("second run could not start", self.upgrade(expect=3).stdout)
        self.assertEqual(self.hooks(), ["install", "rollback"])

    def test_a_rollback_is_checked_and_one_that_failed_is_tried_again(self):
        self.configure(rollback="test -e repaired", rollback_when="always")
        self.assertIn("roll-back command exited with 1", self.upgrade(expect=3).stdout)
        self.assert_at("rollback")
        self.write("repaired", "")
        self.assertIn("the old driver is not in use", self.resume(expect=3).report["problems"][0])

    def test_a_passing_driver_can_be_rolled_back_too(self):
        self.upgrade("--rollback-when", "always", expect=0)
        self.assertEqual(self.installed(), "old")

    def test_a_kill_in_either_run_loses_nothing(self):
        for launch in (1, 3):
            process = self.start("upgrade", "--out", "up", "--resume",
                                 env=faults(f"c=on:{launch}+block"))
            self.wait_until(lambda: self.kernels_launched().count("c") == launch, process)
            process.kill()
            self.finish(process)
        self.assert_at("after")
        self.resume(expect=0)
        self.assertEqual((self.hooks(), self.kernels_launched().count("a")), (["install"], 2))

    def start_slow_install(self):
        self.configure(install="exec >/dev/null 2>&1; until [ -e go ] || [ ! -e hooks ]; do "
                       f"sleep 0.05; done; {self.INSTALL}")
        process = self.start("upgrade", "--out", "up")
        state = self.dir / "up/upgrade.json"
        self.wait_until(lambda: state.exists() and "hook_pid" in state.read_text(), process)
        return process

    def test_an_install_is_never_run_beside_itself(self):
        process = self.start_slow_install()
        self.assertIn("another clgate", self.resume(expect=2).stderr)
        process.kill()
        self.finish(process)
        self.assertIn("still running", self.resume(expect=3).stdout)
        self.write("go", "")
        self.wait_until(lambda: self.resume().code == 0)
        self.assertEqual(self.hooks(), ["install", "install"])

    def test_sigterm_lets_the_install_end(self):
        process = self.start_slow_install()
        process.send_signal(signal.SIGTERM)
        self.write("go", "")
        self.finish(process, expect=3)
        self.resume(expect=0)
        self.assertEqual(self.hooks(), ["install"])

    def test_an_install_that_takes_the_machine_down_is_given_up(self):
        self.configure(install="kill -KILL $PPID")
        for _ in range(2):
            self.resume(expect=-signal.SIGKILL)
            self.reboot()
        self.assertIn("cut short twice", self.resume(expect=3).stdout)
        self.assertEqual(self.hooks(), ["install", "install", "rollback"])

    def test_damaged_state_is_refused(self):
        for state, cause in (("{", "damaged"), ('{"schema": 2}', "newer clgate")):
            self.write("up/upgrade.json", state)
            self.assertIn(cause, self.resume(expect=2).stderr)

    def test_merge_takes_an_upgrade_for_its_verdict_and_not_for_its_first_run(self):
        self.configure(reboot="true")
        self.upgrade(expect=3)
        self.shard("other", "1/1", "--filter", "t/a", expect=0)
        self.assertIn("no verdict yet", self.merge("in", "up", expect=3).stdout)
        self.reboot()
        self.resume(env=self.REGRESSION, expect=1)
        self.assertEqual(self.merge("in", "up", expect=1).report["matrix"]["t/b"]["bench"], "fail")
