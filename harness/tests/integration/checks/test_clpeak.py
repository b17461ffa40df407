"""The clpeak case of docs/external.md, on a driver that brings its own C++ runtime."""
import re

from releases import prefixes_of
from support import ROOT, ClgateTest


class ClpeakTest(ClgateTest):
    def test_its_figure_becomes_a_metric(self):
        page = (ROOT / "docs/external.md").read_text()
        [example] = [block for block in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
                     if "clpeak" in block]
        self.write("cases.yaml", re.sub(r"max: \w+", "max: 1h", example))
        run = self.run_cases("--filter", "clpeak/latency", "--samples", "2", "--time-limit", "1s",
                             driver=prefixes_of("intel-2026.2.0")[0], expect=0)
        launch = run.results["clpeak/latency"]["metrics"]["launch"]
        self.assertEqual(launch["unit"], "s")
        self.assertGreater(launch["median"], 0)
