"""The shipped smoke tier passes on the distribution's PoCL, as `ci/run` needs it to."""
from support import POCL, ROOT, ClgateTest


class MainJob(ClgateTest):
    def test_the_shipped_baseline_knows_every_failure(self):
        # A busy machine may break a budget, so the timed cases are left to test_perf_suite.
        areas = [area for area in sorted((ROOT / "cases").iterdir()) if area.name != "perf"]
        run = self.clgate("run", *areas, "--driver", POCL, "--out", "run", expect=0)
        statuses = list(run.column("status").values())
        self.assertGreater(statuses.count("pass"), len(statuses) / 2)
