"""What a driver does to the process around it blocks only where the old side did better."""
from support import ClgateTest, faults

WATCH = {"name": "guest", "probe": "guest", "with": {"host": "configured", "watch": True}}


def ending(name, **more):
    return {"name": name, "probe": "guest", "with": {"ending": name}, **more}


def blocking(outcome):
    return sorted(name for name, blocks in outcome.column("blocks").items() if blocks)


class Changes(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases(WATCH)

    def test_a_polite_driver_has_no_lapse(self):
        self.assertEqual(set(self.run_cases(expect=0).column("facts").values()), {None})

    def test_each_aspect_blocks_when_it_is_new_and_only_then(self):
        rude = "k=sigpipe+sigterm+thread+trample+noise"
        gate = self.gate_faults("", rude, expect=1)
        self.assertEqual(set(gate.column("status").values()), {"pass"})
        self.assertEqual(blocking(gate), sorted(gate.results))
        self.assertIn("after launching: SIGPIPE is ignored", gate.output)
        self.assertRegex(gate.stdout, r"worse +guest/")
        self.gate_faults(rude, rude, expect=0)
        mended = self.gate_faults(rude, "", expect=0)
        self.assertEqual(set(mended.column("change").values()), {"improved"})

    def test_sooner_or_more_is_worse(self):
        gate = self.gate_faults("k=sigpipe+thread", "@devices=sigpipe k=thread+thread", expect=1)
        self.assertEqual(blocking(gate), ["guest/signal-handlers", "guest/threads"])

    def test_a_lapse_that_comes_and_goes_is_no_regression(self):
        # The old side has the first launch, and the new side the second.
        gate = self.gate_faults("k=on:2+sigpipe", "k=on:2+sigpipe", expect=0)
        self.assertEqual(gate.results["guest/signal-handlers"]["facts"]["lapses"],
                         {"SIGPIPE is ignored": {"least": 0, "most": 2}})

    def test_an_accepted_run_is_an_old_side(self):
        self.accept(self.run_cases(env=faults("k=sigpipe"), expect=0))
        self.run_cases(env=faults("k=sigpipe"), expect=0)
        worse = self.run_cases(env=faults("k=sigpipe+sigterm"), expect=1)
        self.assertEqual(blocking(worse), ["guest/signal-masks"])


class Endings(ClgateTest):
    def test_only_a_process_that_released_everything_must_end(self):
        self.write_cases(*map(ending, ["released", "unreleased", "busy", "loader-closed"]))
        self.run_cases(expect=0)
        run = self.run_cases("--retries", "0", env=faults("k=abort-at-exit"), expect=1)
        self.assertEqual(blocking(run), ["released"])
        self.assertEqual(run.results["released"]["status"], "crash")
        gate = self.gate_faults("", "k=abort-at-exit", "--filter", "unreleased", expect=1)
        self.assertIn("the process crashes while exiting", gate.output)

    def test_a_hang_in_exit_is_a_timeout(self):
        self.write_cases(ending("released", timeout="1s"))
        run = self.run_cases("--retries", "0", env=faults("k=hang-at-exit"), expect=1)
        self.assertEqual(run.results["released"]["status"], "timeout")

    def test_the_exit_code_is_the_application_s(self):
        self.write_cases(ending("released"))
        run = self.run_cases("--retries", "0", env=faults("k=succeed-at-exit"), expect=1)
        self.assertIn("the driver ends the process while exiting", run.output)
