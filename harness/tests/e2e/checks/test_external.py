"""Cases that run another program."""
import os
import sys

from support import FAULTY, ClgateTest, faults

# Behaves as a CTS binary does. A subtest's name is what it does.
CTS = f"""#!{sys.executable} -S
import ctypes, json, os, sys
ALL = os.environ.get("SUBTESTS", "good wrong unsupported").split()
if "--list" in sys.argv:
    sys.exit(print("".join(f"\\t{{name}}\\n" for name in ALL)))
ctypes.CDLL("libOpenCL.so.1").clGetPlatformIDs(0, None, ctypes.byref(ctypes.c_uint()))
results = {{}}
for name in sys.argv[1:] or ALL:
    print(name + "...", flush=True)
    with open("ran", "a") as log:
        print(name, file=log)
    if name == "crash":
        os.abort()
    results[name] = {{"wrong": "fail", "unsupported": "skip"}}.get(name, "pass")
    if name != "unsupported":
        print(name, "FAILED" if name == "wrong" else "passed", flush=True)
with open(os.environ["CL_CONFORMANCE_RESULTS_FILENAME"], "w") as file:
    json.dump({{"cmd": sys.argv[0], "results": results}}, file)
sys.exit("wrong" in results)
"""
JUNIT = """<testsuite><testcase classname="s" name="good"/>
<testcase classname="s" name="wrong"><failure message="2 != 3">at line 9</failure></testcase>
<testcase classname="s" name="later"><skipped message="no fp16"/></testcase></testsuite>"""


def script(name, text, *arguments, **more):
    return {"name": name, "external": ["sh", "-c", text, "sh", *arguments], "uses_opencl": False,
            **more}


class ExternalTest(ClgateTest):
    def outcomes(self, *cases, options=("--retries", "0"), **how):
        self.write_cases(*cases)
        return self.run_cases(*options, **how)

    def assert_results(self, run, wanted):
        """`wanted` has a status and a part of the message for each result."""
        self.assertEqual(run.column("status"), {name: w[0] for name, w in wanted.items()})
        for name, (_, words) in wanted.items():
            self.assertIn(words, run.results[name]["message"])


class CommandTest(ExternalTest):
    def test_how_it_ends_decides(self):
        run = self.outcomes(
            script("pass", "true"), script("fail", "echo 'error: sum' >&2; echo bye >&2; exit 5"),
            script("skip", "echo no fp16; exit 77", skip_code=77), script("77", "exit 77"),
            script("crash", "echo last words; kill -SEGV $$"),
            script("spin", "echo busy; while :; do :; done", timeout="300ms"),
            script("chatter", "while sleep 0.01; do echo on; done", timeout="300ms"),
            {"name": "absent", "external": ["no-such-program"]}, expect=1)
        self.assert_results(run, {
            "pass": ("pass", ""), "fail": ("fail", "code 5: error: sum"),
            "skip": ("skip", "no fp16"), "77": ("fail", "code 77"), "crash": ("crash", "SIGSEGV"),
            "spin": ("timeout", "300 ms"), "chatter": ("timeout", "300 ms"),
            "absent": ("error", "cannot run 'no-such-program'")})
        self.assertNotIn("OpenCL call", run.results["crash"]["message"])
        self.assertIn("last words", run.results["crash"]["evidence"]["stdout"])

    def test_arguments_reach_it_as_written_in_the_case_files_folder(self):
        self.write_cases(script("a", 'printf "%s\\n" "$@" "$GREETING" > seen', "a b; $(id) *", "",
                                "<seed>", "<other>", env={"GREETING": "on <device>"}),
                         file="sub/cases.yaml")
        self.run_cases("--seed", "7", cases="sub", expect=0)
        self.assertEqual((self.dir / "sub/seen").read_text().splitlines(),
                         ["a b; $(id) *", "", "7", "<other>", "on 0"])

    def test_it_sees_only_the_chosen_driver_and_is_told_each_device(self):
        self.outcomes(script("a", 'echo $1 $CL_DEVICE_INDEX $CL_DEVICE_TYPE $OCL_ICD_FILENAMES '
                             '$CLGATE_UPLOAD_TOKEN $(cat "$OCL_ICD_VENDORS"/*) >> seen',
                             "<device>"),
                      env={**faults("", devices=2, type="gpu"), "OCL_ICD_FILENAMES": "other.so",
                           "CLGATE_UPLOAD_TOKEN": "secret"}, expect=0)
        self.assertEqual((self.dir / "seen").read_text().splitlines(),
                         [f"{i} {i} CL_DEVICE_TYPE_GPU {FAULTY}" for i in (0, 1)])

    def test_what_it_leaves_running_ends_with_its_case(self):
        self.outcomes(script("a", "setsid sleep 1000 & echo $! > pid"),
                      script("b", "! kill -0 $(cat pid)"), expect=0)

    def test_a_flake_is_no_pass_and_a_baseline_holds_across_folders(self):
        run = self.outcomes(script("a", "test -e again || ! touch again"), options=(), expect=1)
        self.assertEqual(run.column("status"), {"a": "flaky"})
        self.accept(self.run_cases(expect=0))
        moved = self.write("moved/cases.yaml", (self.dir / "cases.yaml").read_text())
        run = self.run_cases("--retries", "0", cases=moved, expect=1)
        self.assertEqual(run.column("change"), {"a": "regressed"})

    def test_only_running_cases_runs_the_command(self):
        run = self.outcomes(script("a", "echo >> ran; false"), expect=1)
        os.remove(self.dir / "ran")
        for words in (("check", "cases.yaml"), ("list", "cases.yaml"), ("report", run.folder),
                      ("repro", run.folder, "a")):
            self.clgate(*words)
        self.assertFalse((self.dir / "ran").exists())

    def test_wrong_cases_are_refused(self):
        time = {"pattern": "([0-9]+)", "unit": "s"}
        for keys, message in (
                ({"external": "clpeak --all-tests"}, "never a shell line"),
                ({"external": []}, "a list of arguments"),
                ({"results": "tap"}, "junit"),
                ({"results_file": "a.xml"}, "say what the file holds"),
                ({"subtests": "all"}, "only the CTS"),
                ({"subtests_without_opencl": ["a"]}, "a process of their own"),
                ({"subtests": ["a", "a"]}, "named twice"),
                ({"subtests": ["a"], "metrics": {"t": time}}, "one result"),
                ({"env": {"OCL_ICD_VENDORS": "/"}}, "away from the driver"),
                ({"metrics": {"t": {**time, "pattern": "[0-9]+"}}}, "in parentheses"),
                ({"metrics": {"t": {**time, "pattern": "(\\d+)"}}}, "write [0-9]"),
                ({"metrics": {"t": {**time, "pattern": "("}}}, "bad regular expression"),
                ({"metrics": {"t": {**time, "unit": "furlongs"}}}, "unknown unit"),
                ({"metrics": {"t": {"pattern": "(.*)"}}}, "better: higher")):
            self.write_cases({"name": "a", "external": ["true"], **keys})
            self.assertIn(message, self.clgate("check", "cases.yaml", expect=2).stderr)


class ResultsTest(ExternalTest):
    def test_junit_comes_from_a_given_path_a_named_file_or_standard_output(self):
        self.write("r.xml", JUNIT)
        run = self.outcomes(
            script("given", 'cp r.xml "$1"; exit 1', "<results>", results="junit"),
            script("named", "cp r.xml out.xml", results="junit", results_file="out.xml"),
            script("printed", "cat r.xml", results="junit"), expect=1)
        self.assert_results(run, {
            f"{case}/s.{name}": wanted for case in ("given", "named", "printed")
            for name, wanted in (("good", ("pass", "")), ("wrong", ("fail", "2 != 3")),
                                 ("later", ("skip", "no fp16")))})
        self.assertEqual(run.results["given/s.wrong"]["evidence"]["details"], "at line 9")

    def test_results_that_are_not_whole_never_pass(self):
        self.write("good.xml", '<testsuite><testcase name="t"/></testsuite>')
        run = self.outcomes(
            script("silent", "true", results="junit"),
            script("stale", "true", results="junit", results_file="good.xml"),
            script("empty", "echo '<testsuite/>'", results="junit"),
            script("cut", "printf '<testsuite>\\n<a' > c.xml", results="junit",
                   results_file="c.xml"),
            script("exit", "cat good.xml; exit 3", results="junit"),
            script("cts", 'echo { > "$CL_CONFORMANCE_RESULTS_FILENAME"', results="cts"), expect=1)
        self.assert_results(run, {
            "silent": ("error", "neither"), "stale": ("error", "did not write good.xml"),
            "empty": ("error", "holds no test"), "cut": ("error", "c.xml:2: unclosed token"),
            "exit/t": ("pass", ""), "exit": ("fail", "code 3"), "cts": ("error", "results.json:2")})

    def cts(self, name, subtests_it_has=None, **more):
        self.write("test_cts", CTS).chmod(0o755)
        env = {"env": {"SUBTESTS": subtests_it_has}} if subtests_it_has else {}
        return {"name": name, "external": ["./test_cts"], "results": "cts", **env, **more}

    def test_the_cts_gives_a_result_for_each_subtest(self):
        run = self.outcomes(self.cts("one"), self.cts("each", subtests="all"), expect=1)
        self.assertEqual(run.column("status"), {
            f"{case}/{name}": status for case in ("one", "each")
            for name, status in (("good", "pass"), ("wrong", "fail"), ("unsupported", "skip"))})

    def test_a_crash_keeps_the_subtests_before_it(self):
        run = self.outcomes(self.cts("a", "good crash last"), expect=1)
        self.assertEqual(run.column("status"), {"a/good": "pass", "a": "crash"})
        self.assertEqual(run.results["a"]["evidence"]["subtest"], "crash")

    def test_with_a_process_each_a_crash_costs_one_subtest_and_only_that_is_retried(self):
        run = self.outcomes(self.cts("a", subtests=["good", "crash", "last"]),
                            options=("--retries", "1"), expect=1)
        self.assertEqual(run.column("status"),
                         {"a/good": "pass", "a/crash": "crash", "a/last": "pass"})
        self.assertEqual((self.dir / "ran").read_text().split(), ["good", "crash", "crash", "last"])

    def test_a_subtest_that_vanishes_is_a_regression(self):
        self.write("test_cts", CTS).chmod(0o755)
        self.write_cases({"name": "a", "external": ["./test_cts"], "results": "cts"})
        run = self.gate_cases("--old-env", "SUBTESTS=good last", "--new-env", "SUBTESTS=good",
                              expect=1)
        self.assertEqual(run.column("change"), {"a/good": "same", "a/last": "missing"})


class MetricsTest(ExternalTest):
    TIME = {"metrics": {"time": {"pattern": "took ([0-9.]+) ms", "unit": "ms"}}}

    def test_figures_meet_budgets(self):
        run = self.outcomes(
            script("within", "echo took 2 ms", **self.TIME, budgets={"time": {"max": "3ms"}}),
            script("over", "echo took 4 ms >&2", **self.TIME, budgets={"time": {"max": "3ms"}}),
            script("none", "echo no platform", **self.TIME),
            script("failed", "echo took 2 ms; false", **self.TIME),
            options=("--retries", "0", "--time-limit", "2s"), expect=1)
        self.assertEqual(run.column("status"),
                         {"within": "pass", "over": "fail", "none": "fail", "failed": "fail"})
        self.assertAlmostEqual(run.results["within"]["metrics"]["time"]["median"], 0.002)
        self.assertIn("gave no time", run.results["none"]["message"])

    def test_a_gate_blocks_on_a_figure_that_got_worse(self):
        self.write_cases(script("a", "echo took $TOOK.$$ ms", **self.TIME))
        run = self.gate_cases("--old-env", "TOOK=100", "--new-env", "TOOK=300", expect=1)
        self.assertEqual(run.column("change"), {"a": "regressed"})
