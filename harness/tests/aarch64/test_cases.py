"""The aarch64 tarball under qemu, on Debian's PoCL for it. `ci/test --aarch64` runs this."""
import os

from shipping import packed, succeed
from support import ClgateTest

CASES = ("launch/range/2d", "math/float/exp", "math/double/sinpi", "language/struct/by-value")


class Aarch64(ClgateTest):
    def test_a_few_cases_pass(self):
        succeed("tar", "-xf", packed("tarball", "aarch64"), "-C", self.dir, "--strip-components=1")
        # qemu does not follow an exec, so clgate is given a worker that starts it again.
        worker = self.dir / "bin/clgate-worker"
        real = worker.rename(worker.with_suffix(".real"))
        self.write(worker, f'#!/bin/sh\nexec qemu-aarch64 "{real}"\n').chmod(0o755)
        self.program, self.launcher = self.dir / "bin/clgate", ("qemu-aarch64",)
        # PoCL links each kernel with ld, which must be the cross linker.
        libgcc = os.path.dirname(succeed("aarch64-linux-gnu-gcc", "-print-libgcc-file-name"))
        linker = self.write("linker/ld", f'#!/bin/sh\nexec aarch64-linux-gnu-ld "$@" -L{libgcc}')
        linker.chmod(0o755)
        root = os.environ["CLGATE_TEST_ARM_ROOT"]
        run = self.clgate("run", "--driver", root, "--timeout", "300s", "--out", "run",
                          *(f"--filter={name}" for name in CASES), expect=0,
                          env={"QEMU_LD_PREFIX": root, "QEMU_CPU": "neoverse-n1",
                               "COMPILER_PATH": str(linker.parent)})
        self.assertEqual(len(set(run.column("case").values())), len(CASES))
        self.assertGreaterEqual(list(run.column("status").values()).count("pass"), 3)
