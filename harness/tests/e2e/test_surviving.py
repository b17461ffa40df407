"""Whatever a driver does costs one case, and is reported as what it was."""
from support import ClgateTest


class Faults(ClgateTest):
    def test_a_crash_costs_one_case(self):
        self.write_cases("t/before", "t/crash", "t/after")
        run = self.run_cases(expect=1)
        self.assertEqual(run.column("status"),
                         {"t/before": "pass", "t/crash": "crash", "t/after": "pass"})
        self.assertRegex(run.results["t/crash"]["message"], "SIGSEGV.*clEnqueueNDRangeKernel")
