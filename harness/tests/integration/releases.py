"""Released drivers, installed on first use."""
import subprocess

from support import ROOT


def prefixes_of(*names):
    """For names such as "pocl-7.1", in their order."""
    return subprocess.run([ROOT / "ci" / "drivers", *names], check=True, stdout=subprocess.PIPE,
                          text=True).stdout.splitlines()
