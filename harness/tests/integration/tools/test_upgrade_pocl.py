"""A real upgrade in place: one prefix, in which micromamba swaps PoCL 6.0 for 7.1 and back."""
import subprocess

from releases import prefixes_of
from support import ClgateTest

REGRESSION = "language/barrier/barrier-stale-load"


def swap_to(version):
    return f"micromamba install -q -y -p ./prefix -c conda-forge pocl-cpu={version}"


class UpgradeInPlace(ClgateTest):
    def test_a_release_that_miscompiles_is_caught_and_rolled_back(self):
        # Installing them side by side fills micromamba's package cache.
        prefixes_of("pocl-6.0", "pocl-7.1")
        subprocess.run(swap_to("6.0").replace("install", "create"), shell=True, cwd=self.dir,
                       check=True)
        self.write_cases("ours/increment")
        done = self.clgate("upgrade", "@suite", "cases.yaml", "--filter", REGRESSION,
                           "--filter", "ours/*", "--driver", "prefix", "--out", "up",
                           "--install", swap_to("7.1"), "--rollback", swap_to("6.0"), expect=1)
        self.assertEqual(done.column("change"), {REGRESSION: "regressed", "ours/increment": "same"})
        for side, version in (("old_devices", "6.0"), ("devices", "7.1")):
            self.assertEqual(done.report[side][0]["driver_version"], version)
        self.assertIn("rolled back: the old driver is in use again", done.report["notes"])
        self.assertIn("driver 6.0", self.clgate("devices", "--driver", "prefix", expect=0).stdout)
