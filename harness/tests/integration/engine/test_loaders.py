"""Both ICD loaders: the distribution's ocl-icd, and the Khronos loader as CUDA ships it.

CLGATE_TEST_LOADER names the folder of another build of the Khronos loader to try instead.
"""
import os
from pathlib import Path

from capture_support import CaptureTest
from releases import prefixes_of
from support import FAULTY, POCL


class EitherLoader:
    def families(self, *args, **env):
        run = self.clgate("run", "cases.yaml", *args, "--out", self.new_folder(), expect=0, env=env)
        self.assertEqual({result["status"] for result in run.report["results"]}, {"pass"})
        return sorted(result["device"].split("/")[0] for result in run.report["results"])

    def setUp(self):
        super().setUp()
        self.write_cases("t/add")

    def test_a_worker_sees_the_named_driver_and_no_other(self):
        self.assertEqual(self.families("--driver", POCL, OCL_ICD_FILENAMES=str(FAULTY)), ["pocl"])
        self.assertIn(self.loader_name, self.loader_in_use())

    def test_every_driver_of_a_vendors_folder_runs(self):
        self.write("vendors/faulty.icd", f"{FAULTY}\n")
        self.write("vendors/pocl.icd", POCL.read_text())
        self.assertEqual(len(set(self.families(OCL_ICD_VENDORS=str(self.dir / "vendors")))), 2)

    def test_a_program_is_recorded(self):
        self.capture("2", env={"OCL_ICD_FILENAMES": POCL.read_text().strip()})
        run = self.replay(expect=0)
        self.assertEqual(self.failing(run), {})
        self.assertIn("2 of 2 launches compared", " ".join(run.column("message").values()))

    def loader_in_use(self):
        log = self.dir / "ld"
        self.clgate("devices", "--driver", FAULTY, expect=0,
                    env={"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": str(log)})
        lines = [line for path in self.dir.glob("ld.*") for line in path.read_text().splitlines()]
        return next(line for line in lines if "calling init:" in line and "libOpenCL" in line)


class OclIcd(EitherLoader, CaptureTest):
    loader_name = "-linux-gnu/libOpenCL.so.1"


class Khronos(EitherLoader, CaptureTest):
    def setUp(self):
        super().setUp()
        folder = os.environ.get("CLGATE_TEST_LOADER")
        if not folder:
            prefix, = prefixes_of("cuda-loader")
            folder = next(Path(prefix).rglob("libOpenCL.so.1")).parent
        self.env["LD_LIBRARY_PATH"] = str(folder)
        self.loader_name = f"{folder}/libOpenCL.so.1"
