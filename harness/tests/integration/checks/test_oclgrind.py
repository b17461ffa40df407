"""The suite's own kernels have no race and no bad access, as far as Oclgrind can tell.

CLGATE_TEST_TIER=nightly checks that tier in place of smoke.
"""
import fnmatch
import os
import re
import subprocess

from support import ClgateTest, case

OCLGRIND = os.environ.get("CLGATE_TEST_OCLGRIND", "/usr/lib/oclgrind/liboclgrind-rt-icd.so")
TIER = os.environ.get("CLGATE_TEST_TIER", "smoke")
NOT_SIMULATED = [
    # Sized for real devices.
    "perf/*", "memory/large/*", "images/sample-orders/*",
    # Misuse the API on purpose.
    "errors/*",
    # Oclgrind runs commands inside clFlush, so waiting for a user event never ends.
    "execution/event*", "execution/callback*", "execution/out-of-order*", "execution/profiling*",
    "execution/ordering*",
]
# The accuracy cases share one kernel template; these are its shapes.
MATH_SHAPES = {"math/float/exp", "math/float/remquo", "math/float/fma", "math/double/ldexp",
               "math/double/sincos"}
# Oclgrind also logs what it cannot simulate, which says nothing of the kernel.
COMPLAINT = re.compile(r"data race|Invalid (read|write|memory)|divergence|Unaligned|exceeds static")


def planted(name, body):
    return case(f"planted/{name}", local=[4], source=f"""
        kernel void {name}(global int *x) {{
            local int shared[4];
            int me = get_local_id(0);
            {body}
            x[me] += 1;
        }}""")


class OclgrindTest(ClgateTest):
    def simulate(self, *args):
        """The run, and Oclgrind's complaints about its kernels."""
        # Each worker opens the log anew, which would empty an ordinary file.
        fifo, log = self.dir / "fifo", self.dir / "log"
        os.mkfifo(fifo)
        with open(os.open(fifo, os.O_RDWR), "w"), open(fifo) as source, open(log, "w") as sink:
            copier = subprocess.Popen(["cat"], stdin=source, stdout=sink)
            process = self.start("run", *args, "--driver", OCLGRIND, "--retries", "0", "--quiet",
                                 "--baselines", "baselines", "--out", "run", "--timeout", "10s",
                                 "--env", "OCLGRIND_DATA_RACES=1", "--env", f"OCLGRIND_LOG={fifo}",
                                 stdout=subprocess.DEVNULL, stderr=None)
            # A larger tier outlasts the patience of finish().
            process.wait()
        copier.wait()
        # A message starts at the margin, after an empty line.
        messages = re.split(r"\n\s*\n(?=\S)", log.read_text(errors="replace"))
        return self.finish(process), [text.strip() for text in messages if COMPLAINT.search(text)]

    def test_planted_faults_are_seen(self):
        self.write_cases(
            planted("racing", "shared[me] = 1; x[me] *= shared[3 - me] | 1;"),
            planted("overrunning", "shared[x[me] / 10] = 1; barrier(CLK_LOCAL_MEM_FENCE);"
                                   "x[me] += shared[1] - 1;"),
            planted("diverging", "if (x[me] > 20) barrier(CLK_LOCAL_MEM_FENCE);"),
            planted("sound", "shared[me] = 1; barrier(CLK_LOCAL_MEM_FENCE);"
                             "x[me] *= shared[3 - me];"))
        _, complaints = self.simulate("cases.yaml")
        seen = {(re.search(r"Kernel:\s+(\w+)", text)[1], COMPLAINT.search(text)[0])
                for text in complaints}
        self.assertLessEqual({("racing", "data race"), ("overrunning", "Invalid write"),
                              ("diverging", "divergence")}, seen)
        self.assertNotIn("sound", {kernel for kernel, _ in seen})

    def test_the_suite_is_clean(self):
        names = [name for name in self.clgate("list", "--tier", TIER, expect=0).stdout.split()
                 if not any(fnmatch.fnmatch(name, pattern) for pattern in NOT_SIMULATED)
                 and (name in MATH_SHAPES or not re.match(r"math/(half|float|double)", name))]
        run, complaints = self.simulate("--tier", TIER, *(f"--filter={name}" for name in names))
        self.assertFalse(complaints, "\n\n".join(complaints[:10]))
        # Oclgrind gets some values wrong, so a failure is no concern; but kernels must have run.
        passed = [name for name, status in run.column("status").items() if status == "pass"]
        self.assertLessEqual({"builtins", "fp64", "generated", "images", "language", "launch"},
                             {name.split("/")[0] for name in passed})
        self.assertGreater(len(passed), len(run.results) / 2)
