"""Timings are never dropped. The figures are made up by a script, so no test depends on speed."""
from support import ClgateTest, bench, case

# It dies in the runs that $DIES lists, counted by side, and reports what it is told to.
SCRIPT = """
echo >> "runs-$SIDE"; n=$(wc -l < "runs-$SIDE")
case " $DIES " in *" $n "*) kill -SEGV $$;; esac
echo "cost ${COST:-10} leak ${LEAK:-0}"
"""


class KeptTimings(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_bench()

    def write_bench(self, **more):
        self.write_cases(bench(external=["sh", "-c", SCRIPT], metrics={
            "cost": {"pattern": "cost ([0-9.]+)", "better": "lower"},
            "leak": {"pattern": "leak ([0-9.]+)", "unit": "B", "gate": False}}, **more))

    def gate(self, old, new, expect):
        for counter in self.dir.glob("runs-*"):
            counter.unlink()
        words = [f"--{side}-env={name}={value}" for side, given in (("old", old), ("new", new))
                 for name, value in {"SIDE": side, **given}.items()]
        return self.gate_cases(*words, expect=expect).results["app/bench"]

    def test_slow_first_pairs_leave_time_for_more(self):
        noisy = SCRIPT.replace('echo "cost', """[ $n -gt 5 ] || sleep 1
            [ $SIDE = old ] || [ $n -gt 10 ] || COST=$((n % 2 ? 2 : 50)); echo "cost""")
        self.write_cases(bench(external=["sh", "-c", noisy], metrics={
            "cost": {"pattern": "cost ([0-9.]+)", "better": "lower"}}))
        self.gate_cases("--old-env=SIDE=old", "--new-env=SIDE=new", "--time-limit=8s", expect=None)
        self.assertGreater(len((self.dir / "runs-new").read_text()), 10)

    def test_a_flake_of_the_old_side_hides_no_slowdown(self):
        for deaths in "1", "1 2 3", "4":
            result = self.gate({"DIES": deaths}, {"COST": 1000}, 1)
            self.assertEqual(round(result["metrics"]["cost"]["ratio"]), 100)

    def test_nor_does_a_flake_of_both(self):
        result = self.gate({"DIES": "2"}, {"DIES": "3", "COST": 1000}, 1)
        self.assertEqual((result["status"], result["metrics"]["cost"]["speed"]),
                         ("flaky", "slower"))

    def test_nor_one_of_the_accepted_run(self):
        self.accept(self.run_cases("--samples=5", env={"SIDE": "a", "DIES": "2"}, expect=1))
        self.run_cases(env={"SIDE": "b"}, expect=0)
        self.run_cases(env={"SIDE": "c", "COST": "1000"}, expect=1)

    def test_the_old_side_is_tried_for_the_new_sides_flake(self):
        self.assertTrue(self.gate({"DIES": "30"}, {"DIES": "2"}, 0)["known"])
        self.assertEqual(self.gate({}, {"DIES": "2"}, 1)["status"], "flaky")

    def test_a_broken_budget_that_gets_further_out_blocks_though_it_is_not_gated(self):
        self.write_bench(budgets={"leak": {"max": "10B"}})
        self.assertTrue(self.gate({"LEAK": 100}, {"LEAK": 100}, 0)["known"])
        self.assertIn("further over its budget",
                      self.gate({"LEAK": 100}, {"LEAK": 900}, 1)["message"])

    def test_a_metric_that_was_zero_can_get_slower(self):
        self.write_bench(budgets={"leak": {"max_slowdown": "10%"}})
        self.gate({}, {}, 0)
        self.gate({}, {"LEAK": 5}, 1)

    def test_a_run_is_thorough_at_first_and_on_a_new_driver_but_not_on_a_quiet_night(self):
        def processes(outcome):
            return outcome.results["app/bench"]["metrics"]["cost"]["processes"]

        first = self.run_cases(expect=0)
        self.accept(first)
        self.assertEqual(processes(first), 25)
        self.assertEqual(processes(self.run_cases(expect=0)), 5)
        self.assertEqual(processes(self.run_cases("--env", "COST=11", expect=0)), 25)
        self.run_cases("--time-limit=1s", env={"COST": "14"}, expect=1)


class BaselineBudgets(ClgateTest):
    def refusal(self, pattern, metric):
        most = 1 if metric[0] == "c" else "1s"
        self.write("baselines/faulty/budgets.yaml",
                   {"layers": [{"budgets": {pattern: {metric: {"max": most}}}}]})
        self.clgate("check", "cases.yaml", "--baselines", "baselines", expect=2)
        self.gate_cases(expect=2)
        return self.run_cases(expect=2).stderr

    def test_one_that_would_never_apply_is_refused(self):
        self.write_cases(case("ours/plain"), bench("ours/bench"),
                         case("ours/timed", budgets={"kernel_time": {"max": "1s"}}))
        self.assertIn("ours/plain does not measure kernel_time",
                      self.refusal("ours/*", "kernel_time"))
        self.assertIn("did you mean 'cost'", self.refusal("ours/*", "cots"))
        self.assertIn("ours/plain is not timed", self.refusal("ours/plain", "cost"))

    def test_one_for_cases_that_are_not_loaded_is_not(self):
        self.write_cases(case("ours/plain"))
        self.write("baselines/faulty/budgets.yaml", {"layers": [{"budgets": {
            "*": {"round_trip": {"max": "1s"}}, "theirs/*": {"cost": {"max": 1}}}}]})
        self.run_cases(expect=0)
