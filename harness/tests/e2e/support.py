"""Runs the real clgate in a temporary folder, and reads what it leaves there.

One file by hand, from this folder: python3 -m unittest test_NAME
"""
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("CLGATE_BUILD", ROOT / "build")).resolve()
CLGATE = BUILD / "clgate"
# faulty_icd/faults.h says how to steer it.
FAULTY = BUILD / "tests" / "libfaulty_icd.so"
PLANTED = BUILD / "tests" / "libplanted_icd.so"
POCL = Path(os.environ.get("CLGATE_TEST_POCL", "/etc/OpenCL/vendors/pocl.icd"))
# Only a stuck test takes this long, however busy the machine.
PATIENCE = 600
# The kernel with which clgate proves that a device works.
PROOF = "clgate_proof"
# What blocks, whatever the cases, when the faulty driver gets FAULTY_NO_FP64.
LOST_FP64 = ("capability/extension/cl_khr_fp64", "capability/feature/__opencl_c_fp64")


def case(name, kernel=None, **more):
    """A case that passes on any driver. On the faulty one, its kernel's name can be a fault."""
    kernel = kernel or name.rsplit("/", 1)[-1]
    return {
        "name": name,
        "source": f"kernel void {kernel}(global int *x) {{ x[get_global_id(0)] += 1; }}",
        "kernel": kernel,
        "global": [4],
        "args": [{"buffer": "int", "data": [10, 20, 30, 40], "expect": [11, 21, 31, 41]}],
        **more,
    }


def checks(name, *kernels, **more):
    """A case with a check for each kernel name, which does what case() does."""
    source = "".join(f"kernel void {k}(global int *x) {{ x[get_global_id(0)] += 1; }}\n"
                     for k in kernels)
    script = ('x = buffer(range(4, 0, 1)); launch(queue, kernel(build(source, ""), "{}", x), 4); '
              "expect read(queue, x) == range(4, 1, 1)")
    return {"name": name, "source": source, "probe": "calls",
            "with": {"checks": {k: script.format(k) for k in kernels}}, **more}


def bench(name="app/bench", **more):
    """A timed case with no noise: it reports what is in $COST, or else in the file `cost`."""
    return {"name": name, "external": ["sh", "-c", 'echo cost "${COST:-$(cat cost)}"'],
            "uses_opencl": False,
            "metrics": {"cost": {"pattern": "cost ([0-9.]+)", "better": "lower"}}, **more}


def faults(text, **settings):
    """The environment in which the faulty driver commits `text`; version="2" is FAULTY_VERSION."""
    return {"FAULTY_FAULTS": text,
            **{f"FAULTY_{name.upper()}": str(value) for name, value in settings.items()}}


class Outcome:
    """A finished command: `code`, `stdout`, `stderr`, both as `output`, and its run `folder`."""

    def __init__(self, code, stdout, stderr, folder):
        self.code, self.stdout, self.stderr, self.folder = code, stdout, stderr, folder
        self.output = stdout + stderr

    @property
    def report(self):
        return json.loads((self.folder / "results.json").read_text())

    @property
    def results(self):
        """By name, for a run on one device."""
        listed = self.report["results"]
        by_name = {result["name"]: result for result in listed}
        assert len(by_name) == len(listed), "two results share a name"
        return by_name

    def column(self, field):
        return {name: result.get(field) for name, result in self.results.items()}


class ClgateTest(unittest.TestCase):
    """Each test works in a new folder, `self.dir`, on a machine labelled "bench"."""

    maxDiff = None
    # The clgate to start, and the words of a command to start it through.
    program, launcher = CLGATE, ()

    def setUp(self):
        temporary = tempfile.TemporaryDirectory(prefix="clgate-test-")
        self.addCleanup(temporary.cleanup)
        self.dir = Path(temporary.name).resolve()
        for name in ("baselines", "state", "tmp", "sysroot"):
            (self.dir / name).mkdir()
        self.env = {
            name: value for name, value in os.environ.items()
            if not name.startswith(("AWS_", "CLGATE_", "FAULTY_", "OCL_ICD_", "OPENCL_",
                                    "NO_COLOR"))
        }
        self.env.update(CLGATE_MACHINE="bench", CLGATE_SYSROOT=str(self.dir / "sysroot"),
                        FAULTY_STATE=str(self.dir / "state"), TMPDIR=str(self.dir / "tmp"),
                        XDG_STATE_HOME=str(self.dir / "home-state"))
        # Checking a kernel takes time, so only the tests that are about it have Oclgrind.
        self.env["CLGATE_OCLGRIND"] = ""
        self.runs = 0

    def write(self, name, content):
        """Writes text, or else data as JSON, which is YAML too. Returns the path."""
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content, indent=1))
        return path

    def write_cases(self, *cases, file="cases.yaml"):
        """Each is a whole case, or a name for case()."""
        return self.write(file, {"cases": [case(c) if isinstance(c, str) else c for c in cases]})

    def start(self, *args, env=None, **popen):
        """Starts clgate in self.dir; `env` adds to self.env."""
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        words = [str(word) for word in (*self.launcher, self.program, *args)]
        process = subprocess.Popen(words, cwd=self.dir, env={**self.env, **(env or {})}, text=True,
                                   errors="replace", **{**pipes, **popen})
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, expect=None):
        """Waits for a started clgate. `expect` is the exit code that it must have."""
        stdout, stderr = process.communicate(timeout=PATIENCE)
        args = process.args
        folder = self.dir / args[args.index("--out") + 1] if "--out" in args else None
        outcome = Outcome(process.returncode, stdout or "", stderr or "", folder)
        if expect is not None:
            self.assertEqual(outcome.code, expect, f"{' '.join(args)}\n{outcome.output}")
        return outcome

    def clgate(self, *args, expect=None, env=None, **popen):
        return self.finish(self.start(*args, env=env, **popen), expect)

    def new_folder(self):
        self.runs += 1
        return f"run{self.runs}"

    def run_cases(self, *args, driver=FAULTY, cases="cases.yaml", **how):
        """`clgate run` of cases.yaml against self.dir/baselines, one case at a time."""
        return self.clgate("run", cases, "--driver", driver, *self.usual_options(args), **how)

    def gate_cases(self, *args, old=FAULTY, new=FAULTY, cases="cases.yaml", **how):
        return self.clgate("gate", cases, "--old", old, "--new", new, *self.usual_options(args),
                           **how)

    def gate_faults(self, old, new, *args, **how):
        """A gate of the faulty driver with the faults `old`, against itself with `new`."""
        return self.gate_cases("--old-env", f"FAULTY_FAULTS={old}", "--new-env",
                               f"FAULTY_FAULTS={new}", *args, **how)

    def usual_options(self, args):
        out = () if "--out" in args else ("--out", self.new_folder())
        return ("--baselines", "baselines", "--jobs", "1", *out, *args)

    def accept(self, run, *args, expect=0):
        return self.clgate("accept", run.folder, "--baselines", "baselines", *args, expect=expect)

    def give_up_root(self):
        """From here on, permissions bind clgate, even for root."""
        if os.geteuid() != 0:
            return
        self.launcher = ("setpriv", "--bounding-set=-dac_override,-dac_read_search")
        if not shutil.which("setpriv") or self.clgate("--version").code != 0:
            self.skipTest("root cannot drop its capabilities here")

    def launches(self):
        """(process id, kernel name) of every case's launch on the faulty driver so far."""
        log = self.dir / "state" / "launches"
        lines = log.read_text().splitlines() if log.exists() else []
        return [(int(line.split()[0]), line.split()[1]) for line in lines
                if line.split()[1] != PROOF]

    def kernels_launched(self):
        return [kernel for _, kernel in self.launches()]

    def wait_until(self, condition, while_running=None):
        """`while_running` is a started clgate that must not end first."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if while_running and while_running.poll() is not None:
                self.fail(f"clgate ended early\n{self.finish(while_running).output}")
            self.assertLess(time.monotonic(), deadline, "the awaited state never came")
            time.sleep(0.01)
