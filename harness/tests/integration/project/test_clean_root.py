"""A new Debian 12 root that holds nothing of ours: the package, and the README's two commands.

Those two get a few cases and tests to run; with CLGATE_TEST_WHOLE_README=1 they run in full.
CLGATE_DEBIAN_MIRROR names another mirror. CLGATE_TEST_RELEASE=bullseye names a release whose
libraries are too old, as those of Ubuntu 22.04 are; that root gets this machine's micromamba.
"""
import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from shipping import AS_ORDINARY_USER, NOBODY, packed, succeed
from support import FAULTY, ROOT, case

RELEASE = os.environ.get("CLGATE_TEST_RELEASE", "bookworm")
FEW_CASES = "--filter 'launch/range/[23]d'"
NARROWED = {} if os.environ.get("CLGATE_TEST_WHOLE_README") else {
    # Unoptimised, and with the flags of ci/test, which then need not compile it all again.
    "ci/run": "mkdir build; echo CLGATE_WERROR:BOOL=ON >build/CMakeCache.txt; "
              f"CMAKE_BUILD_TYPE=Debug ci/run {FEW_CASES}",
    "ci/test": "ci/test -R 'unit/base/yaml|e2e/engine/limits'"}
# The mounts live and die with a namespace, so none is left under a root that is removed.
ENTER = ('mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && '
         'mount --rbind /sys "$0/sys" && exec chroot "$0" "$@"')


def inside(root, script, user=False):
    """Runs a shell script in the root: as root, or as an ordinary user with no network."""
    proxies = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
    return succeed("unshare", "--mount", "--pid", "--fork", "--kill-child",
                   *(["--net"] if user else []), "sh", "-c", ENTER, root,
                   *(AS_ORDINARY_USER if user else ()), "bash", "-ec", f'cd "$HOME"; {script}',
                   env={"PATH": "/usr/local/bin:/usr/bin:/usr/sbin", **proxies,
                        "HOME": "/home/user" if user else "/root"})


def bootstrap(root):
    mirror = os.environ.get("CLGATE_DEBIAN_MIRROR", "http://deb.debian.org/debian")
    succeed(shutil.which("debootstrap", path=os.defpath + ":/usr/sbin"), "--variant=minbase",
            RELEASE, root, mirror)
    if RELEASE != "bookworm":
        shutil.copy(shutil.which("micromamba"), root / "usr/local/bin")
        own_authorities = "usr/local/share/ca-certificates"
        shutil.copytree(f"/{own_authorities}", root / own_authorities)
    shutil.copy("/etc/hosts", root / "etc")
    (root / "etc/apt/apt.conf.d/host").write_text(succeed(
        "apt-config", "dump", "--no-empty", "Acquire::http", "Acquire::Check-Valid-Until",
        "Acquire::Check-Date"))
    (root / "etc/dpkg/dpkg.cfg.d/quick").write_text("force-unsafe-io\n")
    (root / "home/user").mkdir()
    os.chown(root / "home/user", NOBODY, NOBODY)


@unittest.skipUnless(os.geteuid() == 0, "debootstrap and chroot need root")
class CleanRoot(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        temporary = tempfile.TemporaryDirectory(prefix="clgate-root-")
        cls.addClassCleanup(temporary.cleanup)
        cls.dir = Path(temporary.name)
        bootstrap(cls.dir / "pristine")

    def setUp(self):
        self.root = self.dir / "root"
        succeed("cp", "-a", self.dir / "pristine", self.root)
        self.addCleanup(shutil.rmtree, self.root)

    def check_run_and_accept(self, clgate, what):
        said = inside(self.root, f"{clgate} run {what} --machine clean --out run; "
                                 f"{clgate} accept run", user=True)
        self.assertRegex(said, r"accepting [1-9]\d* results?")
        self.assertTrue(list(self.root.glob("home/user/baselines/*/recorded/clean/*.yaml")))

    def check_on_the_test_driver(self, clgate):
        """A real driver would bring the very libraries whose absence is to be noticed."""
        shutil.copy(FAULTY, self.root / "opt")
        (self.root / "opt/cases.yaml").write_text(str({"cases": [case("t/add")]}))
        self.assertRegex(inside(self.root, f"{clgate} check", user=True), r"ok: \d{3,} cases")
        self.check_run_and_accept(clgate, f"/opt/cases.yaml --driver /opt/{FAULTY.name}")

    @unittest.skipUnless(RELEASE == "bookworm", "the package is for the release that built it")
    def test_the_package_brings_what_it_needs(self):
        shutil.copy(packed("deb"), self.root / "opt")
        inside(self.root, "apt-get update; apt-get install -y --no-install-recommends /opt/*.deb")
        self.check_on_the_test_driver("clgate")

    def clone(self):
        """Of the tree as it is now, committed or not."""
        origin = self.dir / "origin"
        shutil.copytree(ROOT, origin, symlinks=True, ignore=lambda folder, names: [
            name for name in names if folder == str(ROOT) and re.match(r"\.git$|build", name)])
        git = ("git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@localhost")
        for words in (("init",), ("add", "--all"), ("commit", "--no-gpg-sign", "-m", "Test")):
            succeed(*git, *words)
        succeed("git", "clone", origin.as_uri(), self.root / "root/clgate")

    def test_the_readme_from_a_clone_and_then_an_install(self):
        self.clone()
        readme = (ROOT / "README.md").read_text()
        for command in ("ci/run", "ci/test"):
            self.assertRegex(readme, rf"(?m)^ *{command} +#")
            said = inside(self.root, f"cd clgate; {NARROWED.get(command, command)}")
        self.assertIn("100% tests passed", said)
        self.assertTrue(list(self.root.glob("root/clgate/reports/runs/*/report.html")))
        inside(self.root, "cmake --install clgate/build; rm -r clgate")
        self.check_run_and_accept("clgate", FEW_CASES)
