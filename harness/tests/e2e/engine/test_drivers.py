"""Finding drivers and devices, and keeping a worker to one driver.

These use the system's ICD loader. For another, put its folder in LD_LIBRARY_PATH.
"""
import json
import shutil
from pathlib import Path

from support import FAULTY, POCL, ClgateTest, faults


class DriverTest(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/environment")
        self.env["OCL_ICD_VENDORS"] = str(self.dir / "vendors")
        self.write("vendors/faulty.icd", f"{FAULTY}\n")

    def copy_driver(self, name):
        (self.dir / name).parent.mkdir(parents=True, exist_ok=True)
        return shutil.copy(FAULTY, self.dir / name)

    def keys(self, *args, expect=0, env=None):
        listed = json.loads(self.clgate("devices", "--json", *args, expect=expect, env=env).stdout)
        return [device["key"] for device in listed["devices"]]

    def run_system(self, *args, **how):
        return self.clgate("run", "cases.yaml", *self.usual_options(args), **how)

    def state(self, name):
        lines = (self.dir / "state" / name).read_text(errors="replace").splitlines()
        return [line.partition(" ")[2] for line in lines]

    def values_of(self, variable):
        return [entry.partition("=")[2] for entry in self.state("environment")
                if entry.startswith(variable + "=")]


class Isolation(DriverTest):
    def test_every_way_of_naming_a_driver(self):
        self.copy_driver("prefix/lib/libown.so")
        self.write("prefix/etc/OpenCL/vendors/own.icd", "libown.so")
        self.env["OCL_ICD_VENDORS"] = str(POCL)
        for driver in (FAULTY, "vendors/faulty.icd", "vendors", "prefix"):
            with self.subTest(driver):
                self.assertEqual(self.keys("--driver", driver), ["faulty/cpu/0"])

    def test_a_place_with_no_driver_is_bad_input(self):
        for driver in ("nowhere", "baselines", "nowhere.icd"):
            self.assertIn(driver, self.run_cases(driver=driver, expect=2).stderr)

    def test_no_other_driver_is_even_loaded(self):
        chosen, added = self.copy_driver("libchosen.so"), self.copy_driver("libadded.so")
        self.run_cases(driver=chosen, expect=0, env={
            "OCL_ICD_FILENAMES": str(added), "OPENCL_VENDOR_PATH": str(self.dir / "vendors")})
        self.assertEqual(set(self.state("loaded")), {str(chosen)})
        self.assertEqual(self.values_of("OCL_ICD_FILENAMES"), [])

    def test_each_side_of_a_gate_has_its_own_cache_and_variables(self):
        self.gate_cases("--env", "BOTH=1", "--old-env", "SIDE=old", "--new-env", "SIDE=new",
                        expect=0, env={"POCL_CACHE_DIR": "/inherited"})
        self.assertEqual(self.values_of("SIDE"), ["old", "new"])
        self.assertEqual(self.values_of("BOTH"), ["1", "1"])
        for variable in ("POCL_CACHE_DIR", "CUDA_CACHE_PATH", "MESA_SHADER_CACHE_DIR"):
            old, new = self.values_of(variable)
            self.assertNotEqual(old, new)
            self.assertEqual(Path(old).parents[1], self.dir / "tmp")

    def test_a_lasting_cache_is_shared_only_by_the_same_driver_and_variables(self):
        for setting in ("A=1", "A=1", "A=2"):
            self.run_cases("--cache", "kept", "--env", setting, expect=0)
        first, same, other = self.values_of("POCL_CACHE_DIR")
        self.assertEqual(first, same)
        self.assertNotEqual(first, other)
        self.assertTrue(Path(first).is_dir())

    def test_identity_covers_libraries_and_variables_but_no_secret(self):
        def identity(driver=FAULTY, **env):
            self.last = self.run_cases(driver=driver, expect=0, env=env)
            return self.last.report["devices"][0]["identity"]
        usual, copy = identity(), self.copy_driver("libcopy.so")
        self.assertEqual(identity(copy), usual)
        with open(copy, "ab") as library:
            library.write(b"patched")
        self.assertNotEqual(identity(copy), usual)
        self.assertNotEqual(identity(POCL_DEBUG="1"), usual)
        self.assertEqual(identity(AMD_CLOUD_TOKEN="hunter2"), usual)
        self.assertNotIn("hunter2", (self.last.folder / "journal.jsonl").read_text())


class Devices(DriverTest):
    def test_run_covers_every_device_unless_narrowed(self):
        shutil.copy(POCL, self.dir / "vendors/pocl.icd")
        twins = ["faulty/gpu/0", "faulty/gpu/1"]
        self.env.update(faults("", devices=2, type="gpu"))
        run = self.run_system(expect=0)
        self.assertEqual([result["device"] for result in run.report["results"]],
                         [*twins, "pocl/cpu/0"])
        for selector, keys in (("pocl", ["pocl/cpu/0"]), ("gpu", twins), ("1", twins[1:])):
            self.assertEqual(self.keys("--device", selector), keys)
        (self.dir / "vendors/pocl.icd").unlink()
        self.assertEqual(self.keys("--device", "faulty dev"), twins)
        run = self.run_system("--device", "faulty/gpu/1", expect=0)
        self.assertEqual(run.column("device"), {"t/environment": "faulty/gpu/1"})

    def test_a_selector_that_matches_nothing_gives_no_verdict(self):
        self.assertIn("'nvidia'", self.run_system("--device", "nvidia", expect=3).stdout)
        self.run_system("--device", "cpu", "--device", "nvidia", expect=3)

    def test_no_device_gives_no_verdict(self):
        (self.dir / "vendors/faulty.icd").unlink()
        self.assertIn("no ICD file", self.clgate("devices", expect=3).stdout)
        self.assertEqual(self.run_system(expect=3).report["verdict"], "inconclusive")

    def test_one_library_under_several_names_is_one_driver(self):
        (self.dir / "liblink.so").symlink_to(FAULTY)
        self.write("vendors/bare.icd", FAULTY.name)
        search = f"{FAULTY.parent}:{self.env.get('LD_LIBRARY_PATH', '')}"
        env = {"OCL_ICD_FILENAMES": str(self.dir / "liblink.so"), "LD_LIBRARY_PATH": search}
        self.assertEqual(self.keys(env=env), ["faulty/cpu/0"])

    def test_a_cpu_fallback_does_not_stand_in_for_required_devices(self):
        self.write("clgate.yaml", "require_devices:\n  - {type: gpu, count: 2}\n")
        self.assertIn("found 0 of 2", self.run_system(expect=3).stdout)
        self.assertIn("found 1 of 2", self.run_system(expect=3, env=faults("", type="gpu")).stdout)
        self.clgate("devices", expect=3)
        self.run_system(expect=0, env=faults("", type="gpu", devices=2))

    def test_a_driver_that_crashes_on_sight_spares_the_others_but_is_not_green(self):
        shutil.copy(POCL, self.dir / "vendors/pocl.icd")
        run = self.run_system(expect=3, env=faults("@devices=crash"))
        self.assertEqual(run.column("status"), {"t/environment": "pass"})
        self.assertRegex(run.stdout, "faulty.icd.*SIGSEGV")


class GpuWithoutDevice(DriverTest):
    def setUp(self):
        super().setUp()
        card = "sysroot/sys/bus/pci/devices/0000:03:00.0"
        self.write(f"{card}/class", "0x030200\n")
        self.write(f"{card}/vendor", "0x10de\n")
        self.write(f"{card}/driver/module/version", "580.1\n")

    def explanation(self, env=None):
        notes = json.loads(self.clgate("devices", "--json", env=env).stdout)["notes"]
        return " ".join(note for note in notes if "NVIDIA GPU at 0000:03:00.0" in note)

    def test_no_icd_file_and_no_device_node(self):
        self.assertRegex(self.explanation(), "/dev/nvidiactl does not exist.*no ICD file")
        self.assertIn("0000:03:00.0", self.run_system(expect=3).stdout)

    def test_a_library_that_does_not_load(self):
        self.write("vendors/nvidia.icd", "libnvidia-absent.so.1\n")
        self.assertRegex(self.explanation(), "nvidia.icd: the library does not load.*absent")

    def test_permissions(self):
        self.write("sysroot/dev/nvidiactl", "").chmod(0)
        self.give_up_root()
        self.assertIn("no permission", self.explanation())

    def test_a_card_with_a_device_needs_no_explanation(self):
        served = faults("", type="gpu", pci=3)
        self.assertEqual(self.explanation(served), "")
        device = self.run_system(expect=0, env=served).report["devices"][0]
        self.assertEqual(device["key"], "faulty/gpu/0000:03:00.0")
        self.assertIn("580.1", device["kernel_module"])
