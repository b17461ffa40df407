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
    "execution/ordering*", "generated/sequences/*", "generated/found/*-behind-*",
    # About the host's process or the compiler, with no kernel of interest.
    "guest/*", "memory/leaks/*", "programs/sloppy*",
]
# The accuracy cases share one kernel template; these are its shapes.
MATH_SHAPES = {"math/float/exp", "math/float/remquo", "math/float/fma", "math/double/ldexp",
               "math/double/sincos"}


def planted(name, body, **more):
    return case(f"planted/{name}", local=[4], **more, source=f"""
        kernel void {name}(global int *x) {{
            local int shared[4];
            int me = get_local_id(0);
            {body}
            x[me] += 1;
        }}""")


def complaints(run):
    """By result. What Oclgrind cannot simulate says nothing of the kernel."""
    found = {name: {symptom for failure in result.get("signature", {}).get("failures", [])
                    for symptom in failure["symptoms"]
                    if symptom.startswith("simulator/")} - {"simulator/unsupported"}
             for name, result in run.results.items()}
    return {name: symptoms for name, symptoms in found.items() if symptoms}


class OclgrindTest(ClgateTest):
    def simulate(self, *args):
        process = self.start("run", *args, "--driver", OCLGRIND, "--retries", "0", "--quiet",
                             "--baselines", "baselines", "--out", "run", "--timeout", "10s",
                             stdout=subprocess.DEVNULL, stderr=None)
        # A larger tier outlasts the patience of finish().
        process.wait()
        return self.finish(process)

    def test_a_run_fails_on_the_simulators_errors(self):
        reads_past = "x[me] += x[4] == 123456789;"
        self.write_cases(
            planted("racing", "shared[me] = 1; x[me] *= shared[3 - me] | 1;"),
            planted("overrunning", reads_past),
            planted("timed", reads_past, budgets={"kernel_time": {"max": "1h"}}),
            planted("diverging", "if (x[me] > 20) barrier(CLK_LOCAL_MEM_FENCE);"),
            planted("sound", "shared[me] = 1; barrier(CLK_LOCAL_MEM_FENCE);"
                             "x[me] *= shared[3 - me];"))
        self.env["OCLGRIND_LOG"] = "elsewhere"
        run = self.simulate("cases.yaml")
        self.assertEqual((run.code, run.column("status")["planted/sound"]), (1, "pass"))
        self.assertEqual(complaints(run), {"planted/racing": {"simulator/race"},
                                           "planted/overrunning": {"simulator/access"},
                                           "planted/timed": {"simulator/access"},
                                           "planted/diverging": {"simulator/divergence"}})

    def test_the_suite_is_clean(self):
        names = [name for name in self.clgate("list", "--tier", TIER, expect=0).stdout.split()
                 if not any(fnmatch.fnmatch(name, pattern) for pattern in NOT_SIMULATED)
                 and (name in MATH_SHAPES or not re.match(r"math/(half|float|double)", name))]
        run = self.simulate("--tier", TIER, *(f"--filter={name}" for name in names))
        self.assertEqual({name: run.results[name]["message"] for name in complaints(run)}, {})
        # Oclgrind gets some values wrong, so other failures are no concern; but kernels must run.
        passed = [name for name, status in run.column("status").items() if status == "pass"]
        self.assertLessEqual({"builtins", "fp64", "generated", "images", "language", "launch"},
                             {name.split("/")[0] for name in passed})
        self.assertGreater(len(passed), len(run.results) / 2)
