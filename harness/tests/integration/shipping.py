"""What the tests of an installed clgate share: its packages, and a user with no privileges."""
import functools
import os
import subprocess
import tempfile

from support import BUILD, ROOT

NOBODY = 65534
AS_ORDINARY_USER = (("setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups")
                    if os.geteuid() == 0 else ())
PACKAGES = tempfile.TemporaryDirectory(prefix="clgate-packages-")


def succeed(*words, **how):
    """Runs a command and returns what it printed. A failure shows all of that."""
    done = subprocess.run([str(word) for word in words], text=True, capture_output=True,
                          stdin=subprocess.DEVNULL, **how)
    assert done.returncode == 0, f"{done.args}: exit {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


@functools.cache
def packed(kind, *machine):
    """The path of the "deb" or the "tarball" of this build."""
    return succeed(ROOT / "packaging" / kind, BUILD, PACKAGES.name, *machine).strip()
