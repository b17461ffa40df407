"""A real C++ program, recorded under CUDA's loader, on a driver that brings its own C++ runtime."""
from pathlib import Path

from releases import prefixes_of
from support import ClgateTest


class CapturedClpeak(ClgateTest):
    def test_it_runs_as_before_and_replays_on_another_vendors_driver(self):
        intel, pocl, loader = prefixes_of("intel-2026.2.0", "pocl-7.1", "cuda-loader")
        [library] = Path(loader).glob("targets/*/lib/libOpenCL.so.1")
        made = self.clgate("capture", "--driver", intel, "--every", "100", "--out", "peak.clcap",
                           "--", "env", f"LD_LIBRARY_PATH={library.parent}", "clpeak",
                           "--kernel-latency", expect=0)
        self.assertIn("Kernel launch latency", made.stdout)
        run = self.run_cases("--filter", "peak", cases="peak.clcap", driver=pocl, expect=0)
        self.assertIn("201 of 201 launches compared", " ".join(
            result.get("message", "") for result in run.results.values()))
