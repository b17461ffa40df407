"""Timed cases on PoCL, with delays planted that dwarf any machine's own noise."""
import os
import tempfile

from support import BUILD, POCL, ClgateTest, case

# slow_icd/icd.c says how to steer it.
SLOW = BUILD / "tests" / "libslow_icd.so"
# One process for each side, and no second look.
ONCE = ("--samples", "1", "--time-limit", "1ms")


def timed_kernel(**budgets):
    return case("timed/add", budgets=budgets or {"kernel_time": {"max": "20s"}})


def launches_taking(seconds):
    return f"SLOW_BY=launch+{seconds}"


class TimingTest(ClgateTest):
    @classmethod
    def setUpClass(cls):
        cache = tempfile.TemporaryDirectory(prefix="clgate-test-cache-")
        cls.addClassCleanup(cache.cleanup)
        cls.cache = cache.name

    def setUp(self):
        super().setUp()
        self.env["SLOW_DRIVER"] = POCL.read_text().strip()

    def steadily(self, command, expect):
        """A host whose own speed wavers rightly gives no verdict; that is not under test."""
        for _ in range(5):
            outcome = command()
            if "calibration loop" not in outcome.output:
                break
        self.assertEqual(outcome.code, expect, outcome.output)
        return outcome

    def time_run(self, *args, expect, **how):
        return self.steadily(
            lambda: self.run_cases("--cache", self.cache, *args, driver=SLOW, **how), expect)

    def time_gate(self, *args, expect):
        return self.steadily(
            lambda: self.gate_cases("--cache", self.cache, *args, old=SLOW, new=SLOW), expect)

    def compare(self, old, new, expect):
        return self.clgate("compare", old.folder, new.folder, "--baselines", "baselines",
                           "--out", self.new_folder(), expect=expect)

    def only(self, outcome):
        (result,) = outcome.results.values()
        return result

    def medians(self, outcome):
        return {name: metric["median"] for name, metric in self.only(outcome)["metrics"].items()}

    def set_governor(self, name):
        draft = self.write("sysroot/draft", name + "\n")
        folder = self.dir / "sysroot/sys/devices/system/cpu/cpu0/cpufreq"
        folder.mkdir(parents=True, exist_ok=True)
        os.replace(draft, folder / "scaling_governor")
