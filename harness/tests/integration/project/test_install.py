"""clgate outside its checkout, run by an ordinary user: a prefix and the .deb."""
from installed_copy import InstalledCopy
from shipping import packed, succeed
from support import BUILD, ClgateTest


class Prefix(InstalledCopy, ClgateTest):
    def install(self):
        succeed("cmake", "--install", BUILD, "--prefix", self.dir / "prefix")
        return self.dir / "prefix"


class DebianPackage(InstalledCopy, ClgateTest):
    """Only unpacked; test_clean_root has apt install it."""

    def install(self):
        succeed("dpkg-deb", "--extract", packed("deb"), self.dir / "root")
        return self.dir / "root" / "usr"
