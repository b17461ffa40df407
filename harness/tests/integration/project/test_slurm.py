"""ci/fleet/slurm on a real Slurm, with PoCL on one node and Intel's runtime on the other."""
import os
import unittest
from pathlib import Path

from fleet_support import CASES, FleetTest, machine
from releases import prefixes_of
from slurm_cluster import SlurmCluster
from support import POCL, ROOT, Outcome, case

POCL_NODES = machine("pocl", 2, "pocl,cpu", slurm=["--constraint=pocl"])
INTEL_NODES = machine("intel", 2, "intel,cpu", slurm=["--constraint", "intel", "--comment=a b;$c"])


@unittest.skipUnless(os.geteuid() == 0, "slurmd needs root")
class Slurm(FleetTest):
    @classmethod
    def setUpClass(cls):
        (intel,) = prefixes_of("intel-2026.2.0")
        icd = next(Path(intel, "etc/OpenCL/vendors").glob("*intel*.icd"))
        cls.cluster = cls.enterClassContext(SlurmCluster({"pocl": POCL, "intel": icd}))

    def setUp(self):
        super().setUp()
        self.env.update(self.cluster.env)

    def declare(self, *machines):
        self.write("clgate.yaml", {"cases": ["cases.yaml"], "baselines": "baselines", "jobs": 1,
                                   "cache": "cache", "retries": 0, "fleet": machines})

    def submit(self, *args, expect):
        return self.shell('"$@"', *self.cluster.enter, ROOT / "ci/fleet/slurm", *args,
                          expect=expect, folder="the night/report")

    def test_the_cluster_can_reach_nothing_else(self):
        links = self.cluster.client("ip", "-brief", "link", "show", "up").splitlines()
        self.assertEqual([link.split()[0] for link in links], ["lo"])

    def test_each_node_runs_every_case_once_on_its_own_driver(self):
        # Only PoCL's compiler defines the macro, so the case is wrong there alone.
        source = ("kernel void k(global int *x) {\n#ifndef POCL_DEVICE_ADDRESS_BITS\n"
                  "x[get_global_id(0)] += 1;\n#endif\n}")
        self.write_cases(*CASES, case("t/k", source=source))
        self.declare(POCL_NODES, INTEL_NODES)
        self.write("kept/durations/pocl.yaml",
                   "durations: {t/a: 1min, t/b: 1s, t/c: 1s, t/d: 1s, t/k: 1s}")
        night = self.submit("--wait", "the night", expect=1)
        self.assertEqual(night.report["problems"], [])
        self.assertCountEqual(
            [(r["machine"], r["device"].split("/")[0], r["name"]) for r in night.report["results"]],
            [(*node, name) for node in (("pocl", "pocl"), ("intel", "intel-cpu"))
             for name in (*CASES, "t/k")])
        self.assertRegex(night.stdout, r"t/k +fail +pass")
        self.assertEqual(list(Outcome(0, "", "", self.dir / "the night/runs/pocl-1-of-2").results),
                         ["t/a"])
        self.assertIn("t/k", (self.dir / "kept/durations/intel.yaml").read_text())
        self.assertTrue((self.dir / "kept/dashboard/index.html").exists())

    def test_without_waiting_the_judging_job_still_comes_last(self):
        self.declare(INTEL_NODES)
        night = self.submit("the night", "--filter", "t/[ab]", expect=0)
        self.wait_until(lambda: not self.cluster.client("squeue", "-h", "-j", night.stdout.strip()))
        self.assertEqual((night.report["verdict"], list(night.results)), ("pass", ["t/a", "t/b"]))

    def test_a_node_that_is_down_gone_or_on_another_driver_is_no_pass(self):
        self.cluster.client("scontrol", "update", "NodeName=pocl", "State=DOWN", "Reason=test")
        self.addCleanup(self.cluster.await_nodes)
        self.addCleanup(self.cluster.client, "scontrol", "update", "NodeName=pocl", "State=RESUME")
        self.declare(POCL_NODES, machine("gone", slurm="--constraint=gone"),
                     machine("swapped", devices="nvidia", slurm="--constraint=intel"))
        night = self.submit("--wait", "--time", "1", "--deadline", "now+75", "the night", expect=3)
        self.assertIn("gone: Slurm refused", night.stderr)
        self.assertIn("pocl, gone: did not report", night.report["problems"])
        self.assertIn("swapped: the required device 'nvidia' is missing: found 0 of 1",
                      night.report["problems"])
