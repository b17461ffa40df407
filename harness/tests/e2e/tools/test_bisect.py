"""`clgate bisect`, on releases of the fake driver that each have faults of their own."""
import json
import signal
import subprocess

from support import CLGATE, FAULTY, PATIENCE, POCL, ClgateTest, case, checks
from timing_support import SLOW, timed_kernel

# A driver that sets variables, and then hands over to the one that they steer.
RELEASE = """
#include <dlfcn.h>
#include <stdlib.h>
void *clGetExtensionFunctionAddress(const char *name) {
    %s
    void *(*find)(const char *) = dlsym(dlopen("%s", RTLD_NOW), "clGetExtensionFunctionAddress");
    return find(name);
}
"""


def release_source(driver=FAULTY, **variables):
    return RELEASE % ("".join(f'setenv("{name}", "{value}", 1);'
                              for name, value in variables.items()), driver)


class BisectTest(ClgateTest):
    def release(self, name, **how):
        self.write(f"{name}.c", release_source(**how))
        subprocess.run(["cc", "-shared", "-fPIC", f"{name}.c", "-o", f"{name}.so"], cwd=self.dir,
                       check=True)
        return f"./{name}.so"

    def releases(self, *faults):
        """None is one that does not load."""
        for number, fault in enumerate(faults):
            if fault is None:
                self.write(f"v{number}.so", "not a library")
            else:
                self.release(f"v{number}", FAULTY_FAULTS=fault, FAULTY_VERSION=number)
        return [f"./v{number}.so" for number in range(len(faults))]

    def bisect(self, *args, expect, glob="*"):
        return self.clgate("bisect", *args, "--cases", "cases.yaml", "--filter", glob, "--jobs",
                           "1", "--out", self.new_folder(), expect=expect)

    def found(self, outcome):
        saved = json.loads((outcome.folder / "bisect.json").read_text())
        return {fault["name"]: (fault.get("last_good"), fault["first_bad"])
                for fault in saved["faults"]}, saved


class SearchTest(BisectTest):
    def test_each_fault_gets_its_own_first_bad_driver_in_few_runs(self):
        self.write_cases("a/fine", "a/early", checks("a/many", "one", "two"))
        drivers = self.releases(*[""] * 2, *["early=wrong"] * 3, *["early=wrong two=crash"] * 3)
        outcome = self.bisect(*drivers, expect=1)
        faults, saved = self.found(outcome)
        self.assertEqual(faults, {"a/early": ("./v1.so", "./v2.so"),
                                  "a/many/two": ("./v4.so", "./v5.so")})
        self.assertLessEqual(saved["runs"], 6)
        self.assertEqual(self.kernels_launched().count("fine"), 5)
        self.assertIn("first bad: ./v5.so\nlast good: ./v4.so", outcome.stdout)
        self.clgate("repro", saved["faults"][0]["run"], saved["faults"][0]["name"], expect=0)

    def test_the_first_driver_that_builds_nothing_is_found(self):
        self.write_cases("a/k")
        outcome = self.bisect(*self.releases("", "", "@build=refuse", "@build=refuse"), expect=1)
        self.assertEqual(set(self.found(outcome)[0].values()), {("./v1.so", "./v2.so")})

    def test_a_filter_may_name_one_check(self):
        self.write_cases(checks("a/many", "one", "two"))
        outcome = self.bisect(*self.releases("", "one=wrong", "one=wrong two=wrong"), "--json",
                              glob="a/many/two", expect=1)
        self.assertEqual(self.found(outcome)[0], {"a/many/two": ("./v1.so", "./v2.so")})
        self.assertEqual(json.loads(outcome.stdout), self.found(outcome)[1])

    def test_drivers_that_do_not_load_are_stepped_around_and_named(self):
        self.write_cases("a/k")
        outcome = self.bisect(*self.releases("", None, "@devices=crash", "k=wrong", None), expect=1)
        faults, saved = self.found(outcome)
        self.assertEqual(faults, {"a/k": ("./v0.so", "./v3.so")})
        self.assertEqual(saved["faults"][0]["cannot_tell"], ["./v1.so", "./v2.so"])
        self.assertIn("perhaps bad earlier: ./v1.so, ./v2.so", outcome.stdout)

    def test_a_flake_does_not_pass_by_luck(self):
        self.write_cases("a/k")
        # The first launch fails, and then every 20th.
        outcome = self.bisect(*self.releases("", *["k=flaky:20"] * 3), expect=1)
        faults, saved = self.found(outcome)
        self.assertEqual(faults, {"a/k": ("./v0.so", "./v1.so")})
        self.assertTrue(saved["faults"][0]["flaky"])

    def test_a_driver_that_passed_before_the_flake_showed_was_needed(self):
        self.write_cases("a/k")
        drivers = self.releases("", "k=flaky:3", "")
        self.assertIn("  +X+  a/k", self.bisect(*drivers, "--all", expect=1).stdout)
        # Its few passes cannot tell, and the search does not need more.
        self.assertIn("  +X?  a/k", self.bisect(*drivers, expect=1).stdout)

    def test_a_new_lapse_is_a_fault(self):
        self.write_cases({"name": "a/guest", "probe": "guest",
                          "with": {"host": "configured", "watch": True}})
        polite, rude = self.releases("", "k=sigpipe")
        self.assertIn("+X  a/guest/signal-handlers: lapse: SIGPIPE is ignored",
                      self.bisect(polite, rude, "--repeat", "1", expect=1).stdout)
        self.bisect(rude, rude, "--repeat", "1", expect=0)

    def test_a_fault_that_was_fixed_again_is_found(self):
        self.write_cases("a/k", "a/other")
        drivers = self.releases("", "k=wrong", "", "other=wrong")
        self.assertIn("good again: ./v2.so", self.bisect(*drivers, glob="a/k", expect=1).stdout)
        self.assertEqual(list(self.found(self.bisect(*drivers, expect=1))[0]), ["a/other"])
        self.assertEqual(len(self.found(self.bisect(*drivers, "--all", expect=1))[0]), 2)

    def test_a_lost_feature_is_a_fault_and_one_never_had_is_no_verdict(self):
        self.write_cases(case("a/k", requires={"extensions": ["cl_khr_fp64"]}))
        lacking = self.release("lacking", FAULTY_NO_FP64=1)
        self.assertEqual(self.found(self.bisect(FAULTY, lacking, expect=1))[0],
                         {"a/k": (str(FAULTY), lacking)})
        self.assertIn("cannot tell: a/k: requires", self.bisect(lacking, lacking, expect=3).stdout)

    def test_exit_codes(self):
        self.write_cases("a/k")
        good, bad, broken = self.releases("", "k=wrong", None)
        self.assertIn("0 faults in 2 runs", self.bisect(good, good, expect=0).stdout)
        self.assertIn("already bad on", self.bisect(bad, bad, expect=1).stdout)
        self.bisect(good, broken, expect=3)
        self.assertIn("no case matches", self.bisect(good, bad, glob="b/*", expect=2).stderr)
        self.assertIn("./typo", self.bisect(good, "./typo", expect=2).stderr)
        self.assertIn("two drivers or more", self.bisect(good, expect=2).stderr)
        self.assertIn("needs --filter", self.clgate("bisect", good, bad, expect=2).stderr)

    def test_an_interrupt_stops_the_run_and_gives_no_verdict(self):
        self.write_cases("a/block")
        process = self.start("bisect", FAULTY, FAULTY, "--cases", "cases.yaml", "--filter", "*")
        self.wait_until(self.launches, while_running=process)
        process.send_signal(signal.SIGINT)
        self.assertIn("stopped early", self.finish(process, expect=3).stdout)

    def test_a_slowed_metric(self):
        self.env["SLOW_DRIVER"] = POCL.read_text().strip()
        # Limits far from both, so that no machine's noise can reach them.
        self.write_cases(timed_kernel(kernel_time={"max": "150ms", "gated": False}))
        drivers = [self.release("fast", driver=SLOW), self.release("same", driver=SLOW),
                   self.release("slow", driver=SLOW, SLOW_BY="launch+0.2")]
        # A host whose own speed wavers rightly gives no verdict on a budget.
        for _ in range(5):
            faults, saved = self.found(self.bisect(*drivers, "--cache", "cache", "--samples", "1",
                                                   "--time-limit", "1ms", expect=None))
            if faults:
                break
        self.assertEqual(faults["timed/add"][1], "./slow.so")
        self.assertEqual(saved["faults"][0]["metric"], "kernel_time")


class GitTest(BisectTest):
    def git(self, *args):
        done = subprocess.run(["git", "-c", "user.name=test", "-c", "user.email=test@example.com",
                               *map(str, args)], cwd=self.dir / "driver", env=self.env, text=True,
                              capture_output=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def test_git_bisect_run_finds_the_commit_past_those_that_do_not_build(self):
        self.write_cases("a/k")
        self.write("driver/icd.c", "")
        self.git("init")
        for number in range(9):
            source = release_source(FAULTY_FAULTS="k=wrong" * (number >= 6), FAULTY_VERSION=number)
            self.write("driver/icd.c", source + "syntax error" * (number in (3, 4)))
            self.git("add", "icd.c")
            self.git("commit", "-m", f"change {number}")
        self.git("bisect", "start", "HEAD", "HEAD~8")
        said = self.git("bisect", "run", CLGATE, "bisect", "--git", "./icd.so", "--build",
                        "cc -shared -fPIC icd.c -o icd.so", "--cases", "../cases.yaml", "--filter",
                        "a/k")
        self.assertIn("the build failed", said)
        self.assertEqual(self.git("log", "-1", "--format=%s", "bisect/bad"), "change 6\n")
        self.assertEqual(self.git("status", "--porcelain"), "?? icd.so\n")

    def test_what_cannot_be_told_is_125_and_bad_usage_stops_git(self):
        self.write_cases(case("a/k", requires={"extensions": ["cl_khr_fp64"]}))
        good, bad, broken = self.releases("", "k=crash", None)
        for driver, code in ((good, 0), (bad, 1), (broken, 125), ("./never-built.so", 125),
                             (self.release("lacking", FAULTY_NO_FP64=1), 125)):
            self.bisect("--git", driver, expect=code)
        self.bisect("--git", good, glob="typo", expect=128)
        self.bisect("--git", good, "--no-such-option", expect=128)
