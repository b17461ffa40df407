"""The set-up scripts, on pretend systems that lack things, and an installed copy of clgate."""
import json
import re
import shutil
import subprocess

from support import BUILD, FAULTY, ROOT, ClgateTest

PACKAGES = """\
build command cmake cmake
build command no-such-tool tool-package
pocl file /no/such/file pocl-opencl-icd
test command other-tool test-package
"""


class Scripts(ClgateTest):
    """A copy of ci/ whose PATH has only stand-ins, which log their arguments."""

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "ci", self.dir / "ci")
        self.write("ci/packages.txt", PACKAGES)
        self.log = self.write("log", "")
        self.stand_in("bin/cmake")
        self.stand_in("bin/apt-get")
        self.stand_in("bin/id", "echo 0")
        self.stand_in("build/clgate", "exit 1")
        for tool in ("bash", "dirname", "env", "nproc", "rm", "find"):
            (self.dir / "bin" / tool).symlink_to(shutil.which(tool))

    def stand_in(self, path, then=""):
        self.write(path, f'#!/bin/sh\necho "${{0##*/}} $*" >>"{self.log}"\n{then}\n').chmod(0o755)

    def script(self, name, *args, expect):
        env = {"PATH": str(self.dir / "bin"), "OPENCL_VENDOR_PATH": str(self.dir / "vendors"),
               "CLGATE_SYSROOT": str(self.dir / "sysroot"), "HOME": str(self.dir)}
        done = subprocess.run([self.dir / "ci" / name, *args], env=env, text=True, cwd=self.dir,
                              capture_output=True)
        self.assertEqual((done.returncode, done.stdout), (expect, ""), done.stderr)
        return done.stderr

    def installed(self):
        return [line.split("--no-install-recommends ")[1]
                for line in self.log.read_text().splitlines() if " install " in line]

    def test_only_what_is_missing_is_installed_and_announced(self):
        self.assertIn("installing tool-package", self.script("build", expect=0))
        self.assertEqual(self.installed(), ["tool-package"])

    def test_a_user_who_is_not_root_goes_through_sudo(self):
        self.stand_in("bin/id", "echo 1000")
        self.assertIn("as root, run: apt-get install tool-package", self.script("build", expect=3))
        self.stand_in("bin/sudo")
        self.script("build", expect=0)
        self.assertRegex(self.log.read_text(), "sudo .*apt-get .*install .*tool-package")

    def test_another_distribution_gets_the_names(self):
        (self.dir / "bin" / "apt-get").unlink()
        self.assertIn("Debian calls: tool-package", self.script("run", expect=3))

    def test_a_broken_set_up_is_no_verdict(self):
        self.stand_in("bin/cmake", "exit 1")
        self.assertIn("the build failed", self.script("run", expect=3))
        self.stand_in("bin/apt-get", "echo disk full; exit 100")
        self.assertIn("disk full", self.script("run", expect=3))

    def test_run_brings_pocl_and_ends_with_clgates_verdict(self):
        self.script("run", "--tier", "nightly", expect=1)
        self.assertIn("pocl-opencl-icd", self.installed())
        self.assertIn("clgate run --tier nightly\n", self.log.read_text())

    def test_pocl_does_not_stand_in_for_a_driver_that_is_named_or_installed(self):
        self.script("run", "--driver", "mine.icd", expect=1)
        self.write("vendors/broken.icd", "libabsent.so")
        self.script("run", expect=1)
        self.assertNotIn("pocl-opencl-icd", self.installed())

    def plug(self, address, vendor, pci_class):
        self.write(f"sysroot/sys/bus/pci/devices/{address}/vendor", f"{vendor}\n")
        self.write(f"sysroot/sys/bus/pci/devices/{address}/class", f"{pci_class}\n")

    def last_run(self):
        self.script("run", expect=1)
        return self.log.read_text().splitlines()[-1]

    def test_a_laptop_is_tested_on_its_cpu_and_a_gpu_server_is_not_let_off(self):
        self.plug("0000:01:00.0", "0x10de", "0x030200")
        self.plug("0000:02:00.0", "0x1a03", "0x030000")
        self.assertEqual(self.last_run(), "clgate run")
        self.plug("0000:00:02.0", "0x8086", "0x030000")
        self.assertEqual(self.last_run(), "clgate run --require-device pocl")
        self.write("vendors/pocl.icd", "libpocl.so")
        self.assertEqual(self.last_run(), "clgate run --require-device pocl")
        self.write("clgate.yaml", "require_devices: [gpu]")
        self.assertEqual(self.last_run(), "clgate run")
        self.write("clgate.yaml", "jobs: 1")
        self.write("vendors/nvidia.icd", "libnvidia-opencl.so.1")
        self.assertEqual(self.last_run(), "clgate run")

    def pretend_old_mpfr(self):
        self.write("ci/packages.txt", "build command no-such-tool tool-package tool-rpm -\n"
                                      "build module mpfr>=4.2 libmpfr-dev mpfr-devel mpfr\n")
        self.stand_in("bin/pkg-config", '[ "$2" = mpfr ] || [ -n "$PKG_CONFIG_PATH" ]')
        (self.dir / "bin/apt-get").unlink()
        self.stand_in("bin/dnf")

    def test_dnf_installs_what_it_has_and_conda_forge_what_is_too_old(self):
        self.pretend_old_mpfr()
        self.stand_in("bin/micromamba", '/bin/mkdir -p "$5/conda-meta"')
        self.stand_in("bin/cmake", 'echo "$CMAKE_PREFIX_PATH" >&2')
        self.assertIn(f"{self.dir}/.cache/clgate/libraries\n", self.script("build", expect=0))
        self.script("build", expect=0)
        log = self.log.read_text()
        self.assertRegex(log, r"(?m)^dnf install -y \S+ \S+ tool-rpm$")
        self.assertEqual(re.findall("(?m)^micromamba create .* conda-forge (.*)", log), ["mpfr"])

    def test_without_micromamba_the_step_to_take_is_named(self):
        self.pretend_old_mpfr()
        self.assertIn("conda-forge's mpfr; put micromamba on PATH", self.script("build", expect=3))


class Installed(ClgateTest):
    def test_a_moved_prefix_uses_its_own_suite_and_worker(self):
        subprocess.run(["cmake", "--install", BUILD, "--prefix", self.dir / "first"], check=True,
                       capture_output=True)
        prefix = (self.dir / "first").rename(self.dir / "moved")

        def installed(*args):
            return subprocess.run([prefix / "bin" / "clgate", *args], cwd=self.dir, env=self.env,
                                  check=True, capture_output=True, text=True).stdout

        first_case = json.loads(installed("list", "--json").splitlines()[0])
        self.assertTrue(first_case["file"].startswith(f"{prefix}/share/clgate/cases/"))
        self.assertIn("/0", installed("devices", "--driver", FAULTY))
