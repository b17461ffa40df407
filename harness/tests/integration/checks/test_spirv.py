"""The suite's SPIR-V is valid, its compiled modules are up to date, and its checks can fail."""
import struct
import subprocess

from support import BUILD, POCL, ROOT, ClgateTest

CAPABILITY_FLOAT16 = struct.pack("<HHI", 17, 2, 9)


class SpirvTest(ClgateTest):
    def test_each_generated_module_is_valid_and_an_idle_driver_passes_no_check(self):
        modules = self.dir / "modules"
        modules.mkdir()
        self.env.update(IL_DRIVER=POCL.read_text().strip(), IL_FOLDER=str(modules))
        outcome = self.run_cases(ROOT / "cases/spirv/structure.yaml", "--tier", "nightly",
                                 "--retries", "0", cases=ROOT / "cases/spirv/instructions.yaml",
                                 driver=BUILD / "tests" / "libil_icd.so", expect=1)
        statuses = list(outcome.column("status").values())
        self.assertLessEqual(set(statuses), {"fail", "skip"})
        self.assertGreater(statuses.count("fail"), 550)
        self.assertGreater(len(list(modules.iterdir())), 20)
        for module in modules.iterdir():
            content = module.read_bytes()
            minor = content[5]
            # The validator's OpenCL knows neither later versions nor cl_khr_fp16.
            known = minor <= 2 and CAPABILITY_FLOAT16 not in content
            target = "opencl2.2" if known else f"spv1.{minor}"
            checked = subprocess.run(["spirv-val", "--target-env", target, module],
                                     capture_output=True, text=True)
            with self.subTest(module.name):
                self.assertEqual((checked.returncode, checked.stderr), (0, ""))

    def test_the_compiled_modules_are_those_of_the_kernels(self):
        subprocess.run([ROOT / "ci" / "spirv", self.dir / "fresh"], check=True)
        fresh, shipped = ({path.name: path.read_bytes() for path in folder.glob("*.spv")}
                          for folder in (self.dir / "fresh", ROOT / "kernels" / "spirv"))
        self.assertEqual([name for name in {*fresh, *shipped}
                          if fresh.get(name) != shipped.get(name)], [], "run ci/spirv")
