"""The suite still blocks a few of the planted faults, which change from day to day.

`ci/bench checks/planted_faults --table` writes planted_catches.json. To repeat a sample, set
CLGATE_TEST_PLANTED to the names that it printed.
"""
import datetime
import json
import os
from pathlib import Path

from releases import prefixes_of
from support import PLANTED, ClgateTest

CATCHES = json.loads(Path(__file__).with_name("planted_catches.json").read_text())
SAMPLE_SIZE = 2


def sample():
    """Day by day, it goes through the whole table."""
    names = sorted(CATCHES)
    first = datetime.date.today().toordinal() * SAMPLE_SIZE
    todays = {names[(first + step) % len(names)] for step in range(SAMPLE_SIZE) if names}
    return os.environ.get("CLGATE_TEST_PLANTED", "").split() or sorted(todays)


class PlantedSampleTest(ClgateTest):
    cases = "@suite"

    def run_catching_case(self, fault, *args, **how):
        [prefix] = prefixes_of("intel-2026.2.0")
        return self.run_cases(
            "--tier", CATCHES[fault]["tier"], "--filter", CATCHES[fault]["case"], "--retries", "0",
            "--env", f"PLANTED_DRIVER={prefix}/lib/intel-ocl-cpu/libintelocl.so", *args,
            cases=self.cases, driver=PLANTED, **how)

    def test_each_fault_blocks_against_a_run_without_it(self):
        faults = sample()
        if not faults:
            self.skipTest("the table names no case")
        print(f"CLGATE_TEST_PLANTED='{' '.join(faults)}'", flush=True)
        for fault in faults:
            with self.subTest(fault=fault, **CATCHES[fault]):
                # The case may have known failures, so its verdict is not the point here.
                self.accept(self.run_catching_case(fault))
                self.run_catching_case(fault, "--env", f"PLANTED_FAULT={fault}", expect=1)
