"""The tarball: moved about on this system, and in a root that has only glibc 2.28."""
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unittest
from hashlib import sha256
from pathlib import Path

from installed_copy import InstalledCopy
from nginx import Nginx
from releases import prefixes_of
from shipping import NOBODY, packed, succeed
from support import ROOT, ClgateTest, case

APPLICATION = """
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <signal.h>
#include <unistd.h>
int main(int count, char **words) {
    cl_platform_id platform;
    if (clGetPlatformIDs(1, &platform, NULL) || access("marker", F_OK))
        return 1;
    return count > 1 ? raise(SIGSEGV) : 0;
}"""
# The mounts live and die with a namespace. $1 is a folder to show at the same place.
ENTER = ('mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && '
         'mount --rbind /sys "$0/sys" && mount --bind "$1" "$0$1" && shift && '
         f'exec unshare --root="$0" --wd=/work --setuid={NOBODY} --setgid={NOBODY} "$@"')


class Tarball(InstalledCopy, ClgateTest):
    def install(self):
        succeed("tar", "-xf", packed("tarball"), "-C", self.dir)
        return next(self.dir.glob("clgate-*")).rename(self.dir / "moved, déjà")

    def check_what_it_carries(self):
        super().check_what_it_carries()
        licences = self.prefix / "share/doc/clgate/licences"
        notice = (licences / "README.txt").read_text()
        packages = dict(re.findall(r"(?m)^(lib\S+) +(\S+) +\S+=\S+$", notice))
        self.assertEqual(set(packages), {path.name for path in self.prefix.glob("lib/clgate/*/*")})
        for package in packages.values():
            terms = (licences / f"{package}.txt").read_text(errors="replace")
            self.assertTrue(terms.strip(), package)
            for cited in re.findall(r"common-licenses/((?:L?GPL|Apache)[-\d.]*\w)", terms):
                self.assertTrue((licences / "common-licenses" / cited).exists(), cited)
        for program in ("clgate", "clgate-worker"):
            for name, path in re.findall(r"(\S+) => (.*) \(0x",
                                         succeed("ldd", self.prefix / "bin" / program)):
                self.assertEqual(path.startswith(str(self.prefix)), name in packages, name)
        self.assertIn(re.search(r"Needs: (glibc \S+)", notice)[1],
                      (ROOT / "docs/install.md").read_text())

    def test_it_takes_no_library_from_a_driver(self):
        """Intel's 2026.2 needs its own C++ runtime, which is newer than the one in the tarball."""
        intel, = prefixes_of("intel-2026.2.0")
        worker = self.prefix / "bin" / "clgate-worker"
        bundled = {path.name.split(".")[0] for path in self.prefix.glob("lib/clgate/worker/*")}
        self.assertLessEqual(bundled, {"libmpfr", "libgmp", "libsleef"})
        self.assertNotIn("(RPATH)", succeed("readelf", "--dynamic", worker))
        exported = succeed("nm", "--dynamic", "--defined-only", worker)
        self.assertNotRegex(exported, r" (yaml_|json_|XML_|XXH)")
        # The driver may lie in a home folder that no other user can enter.
        self.launcher = ()
        self.write_cases("t/add")
        run = self.clgate("run", "cases.yaml", "--driver", intel, "--out", "run", expect=0)
        self.assertEqual(run.column("status"), {"t/add": "pass"})


@unittest.skipUnless(os.geteuid() == 0, "chroot needs root")
class OldestGlibc(ClgateTest):
    """As on RHEL 8. Besides glibc there is an ICD loader and a driver, and not even a shell."""

    def setUp(self):
        super().setUp()
        self.driver, = prefixes_of("intel-2026.2.0")
        self.toolchain = Path(succeed(ROOT / "packaging/toolchain", "x86_64").strip())
        self.root = self.dir
        self.root.chmod(0o755)
        for name in ("proc", "dev", "sys", "opt", "lib64", "work", self.driver.lstrip("/")):
            (self.root / name).mkdir(parents=True, exist_ok=True)
        (self.root / "tmp").chmod(0o1777)
        for library in self.toolchain.glob("tools/*/sysroot/lib64/*.so.*"):
            if library.is_file():
                shutil.copy(library, self.root / "lib64")
        shutil.copy(f"{self.driver}/lib/libOpenCL.so.1", self.root / "lib64")
        self.assertNotIn(b"GLIBC_2.29", (self.root / "lib64/libc.so.6").read_bytes())
        succeed("tar", "-xf", packed("tarball"), "-C", self.root / "opt", "--strip-components=1")
        self.dir = self.root / "work"
        os.chown(self.dir, NOBODY, NOBODY)
        self.program = "/opt/bin/clgate"
        self.launcher = ("unshare", "--mount", "--pid", "--fork", "--kill-child", "sh", "-c", ENTER,
                         self.root, self.driver)
        self.env = {"PATH": self.env["PATH"], "HOME": "/work", "CLGATE_MACHINE": "old"}

    def run_there(self, *args, **how):
        return self.clgate("run", *args, "--driver", self.driver, "--out", self.new_folder(), **how)

    def test_cases_of_each_kind_run_and_are_accepted(self):
        subprocess.run([self.toolchain / "tools/bin/x86_64-conda-linux-gnu-gcc", "-x", "c", "-",
                        "-x", "none", f"-I{self.toolchain}/debian/usr/include", "-o",
                        self.dir / "application", self.root / "lib64/libOpenCL.so.1"],
                       input=APPLICATION, text=True, check=True)
        self.write("own/marker", "")
        self.write_cases("t/add", {"name": "t/program", "external": ["../application"]},
                         {"name": "t/crash", "external": ["../application", "crash"]},
                         file="own/cases.yaml")
        run = self.run_there("own", expect=1)
        self.assertEqual(run.column("status"),
                         {"t/add": "pass", "t/program": "pass", "t/crash": "crash"})
        self.assertIn("SIGSEGV", run.results["t/crash"]["message"])
        self.clgate("accept", run.folder.name, expect=0)
        shipped = self.run_there("--filter", "math/float/exp", "--filter", "perf/leaks/launches",
                                 "--tier", "nightly", "--samples", "3")
        self.assertEqual(shipped.column("status")["math/float/exp"], "pass")
        self.assertIn("memory_each", shipped.results["perf/leaks/launches"]["metrics"])

    def test_https_trusts_the_certificates_of_debian_and_of_red_hat(self):
        self.write("cases.yaml", {"cases": [case("t/add")]})
        run = self.run_there("cases.yaml", expect=0).folder.name
        with Nginx() as server:
            server.clear()
            upload = ("upload", run, "--upload", f"{server.urls['main']}/open")
            shutil.copy(server.unrelated_ca, self.dir / "private.pem")
            for bundle in ("etc/ssl/certs/ca-certificates.crt", "etc/pki/tls/certs/ca-bundle.crt"):
                path = self.write(self.root / bundle, server.unrelated_ca.read_text())
                self.assertIn("--ca-file", self.clgate(*upload, expect=4).stderr)
                path.write_text(server.ca.read_text())
                self.clgate(*upload, expect=0)
                self.clgate(*upload, "--ca-file", "private.pem", expect=0)
                path.unlink()


class Sources(unittest.TestCase):
    def test_those_of_the_bundled_gnu_libraries_are_fetched_and_checked(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "conda/conda-meta").mkdir(parents=True)
        (folder / "a.tar.xz").write_text("source")
        source = {"url": (folder / "a.tar.xz").as_uri(), "sha256": sha256(b"source").hexdigest()}
        for name, terms, file, recipe in (
                ("mpfr", "LGPL-3.0", "meta.yaml", {"source": source}),
                ("gmp", "LGPL-3.0", "rendered_recipe.yaml", {"recipe": {"source": [source]}}),
                ("libcurl", "curl", "meta.yaml", {})):
            (folder / name / "info/recipe").mkdir(parents=True)
            (folder / name / "info/recipe" / file).write_text(json.dumps(recipe))
            (folder / f"conda/conda-meta/{name}.json").write_text(json.dumps(
                {"name": name, "license": terms, "extracted_package_dir": str(folder / name)}))
        (folder / "clgate.tar.gz").symlink_to(packed("tarball"))
        pack = (sys.executable, ROOT / "packaging/licences.py", "sources", folder,
                folder / "clgate.tar.gz")
        with tarfile.open(succeed(*pack).strip()) as archive:
            self.assertEqual(sorted(name for name in archive.getnames() if name.endswith(".xz")),
                             ["library-sources/gmp/a.tar.xz", "library-sources/mpfr/a.tar.xz"])
        (folder / "a.tar.xz").write_text("another")
        self.assertRaisesRegex(AssertionError, "not the file that the recipe names", succeed, *pack)
