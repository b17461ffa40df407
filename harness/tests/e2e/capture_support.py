"""Records application/application.c, which is compiled once for each file of tests."""
import subprocess
import tempfile
from pathlib import Path

from repro_support import ReproTest
from support import BUILD, FAULTY, POCL

EDIT = BUILD / "tests" / "libedit_icd.so"


class CaptureTest(ReproTest):
    @classmethod
    def setUpClass(cls):
        shared = tempfile.TemporaryDirectory(prefix="clgate-test-")
        cls.addClassCleanup(shared.cleanup)
        cls.shared = Path(shared.name)
        cls.application = cls.shared / "application"
        subprocess.run(["cc", Path(__file__).parent / "application/application.c", "-o",
                        cls.application, "-lOpenCL"], check=True)

    def capture(self, *words, options=(), driver=FAULTY, expect=0, **how):
        """To app.clcap."""
        return self.clgate("capture", "--out", "app.clcap", "--driver", driver, *options, "--",
                           self.application, *words, expect=expect, **how)

    def replay(self, *args, cases="app.clcap", **how):
        return self.run_cases("--filter", "app", "--cache", self.shared / "cache", *args,
                              cases=cases, **how)

    def edited(self, text, to):
        """The environment in which EDIT is PoCL with that change to each source."""
        return {"EDIT_DRIVER": POCL.read_text().strip(), "EDIT_FROM": text, "EDIT_TO": to}

    def failing(self, run):
        return {name: status for name, status in run.column("status").items() if status != "pass"}
