"""A real regression between two releases of PoCL, caught in both ways that a team would run."""
import shutil

from releases import prefixes_of
from support import ClgateTest

REGRESSION = "language/barrier/barrier-stale-load"
HEALTHY = "ours/increment"
SELECTION = ("@suite", "cases.yaml", "--filter", REGRESSION, "--filter", HEALTHY, "--jobs", "1")


class Upgrade(ClgateTest):
    """With the shipped cases and baselines, where 7.1's failure is a known one."""

    @classmethod
    def setUpClass(cls):
        cls.old, cls.new = prefixes_of("pocl-6.0", "pocl-7.1")

    def setUp(self):
        super().setUp()
        self.write_cases(HEALTHY)

    def gate(self, old, new, expect):
        return self.clgate("gate", "--old", old, "--new", new, *SELECTION, "--out", "gate",
                           expect=expect)

    def nightly(self, driver, expect):
        return self.clgate("run", "--driver", driver, *SELECTION, "--out", self.new_folder(),
                           expect=expect)

    def assert_names_the_regression(self, run):
        self.assertEqual(run.column("change"), {REGRESSION: "regressed", HEALTHY: "same"})
        self.assertRegex(run.results[REGRESSION]["message"], r"out\[\d+\]: expected \d+")
        self.assertIn(REGRESSION, run.stdout)

    def test_gate_blocks_the_upgrade(self):
        self.assert_names_the_regression(self.gate(self.old, self.new, expect=1))

    def test_gate_passes_a_driver_against_itself(self):
        run = self.gate(self.new, self.new, expect=0)
        self.assertEqual(run.column("status"), {REGRESSION: "fail", HEALTHY: "pass"})
        self.assertEqual(set(run.column("change").values()), {"same"})

    def test_the_way_back_is_an_improvement_that_loses_extensions(self):
        changes = self.gate(self.new, self.old, expect=1).column("change")
        self.assertEqual(changes["capability/extension/cl_khr_spirv_queries"], "regressed")
        shutil.rmtree(self.dir / "gate")
        self.write("clgate.yaml", "policy: [{area: capability, blocks: nothing}]")
        self.assertEqual(self.gate(self.new, self.old, expect=0).column("change")[REGRESSION],
                         "improved")

    def test_nightly_run_blocks_against_the_accepted_one(self):
        self.accept(self.nightly(self.old, expect=0))
        self.assert_names_the_regression(self.nightly(self.new, expect=1))

    def test_nightly_run_with_nothing_accepted_goes_by_the_known_failures(self):
        self.assertEqual(self.nightly(self.new, expect=0).column("status")[REGRESSION], "fail")
