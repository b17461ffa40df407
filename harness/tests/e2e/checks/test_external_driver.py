"""An external program has a result only if it opened the driver under test."""
import json
import shutil
import sys

from support import FAULTY, POCL, ClgateTest

# As short-lived as can be: it asks for the platforms, and ends.
OPEN = f"""#!{sys.executable} -S
import ctypes
ctypes.CDLL("libOpenCL.so.1").clGetPlatformIDs(0, None, ctypes.byref(ctypes.c_uint()))
"""
XML = "echo '<testsuite><testcase name=\"t\"/></testsuite>'"
CTS_LOG = "echo t...; echo t passed"
CTS_FILE = """echo '{"results": {"t": "pass"}}' > "$CL_CONFORMANCE_RESULTS_FILENAME\""""


def shell(name, text, **more):
    return {"name": name, "external": ["sh", "-c", text, "sh"], **more}


class OpeningTest(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write("open", OPEN).chmod(0o755)
        # What `all_drivers` adds must not depend on what this machine has installed.
        installed = self.write("installed/pocl.icd", POCL.read_text())
        self.env["OCL_ICD_VENDORS"] = str(installed.parent)

    def outcomes(self, *cases, options=(), **how):
        self.write_cases(*cases)
        return self.run_cases("--retries", "0", *options, **how)

    def test_whatever_it_did_without_the_driver_is_an_error(self):
        cases = (shell("pass", "true"), shell("fail", "false"), shell("crash", "kill -SEGV $$"),
                 shell("skip", "exit 77", skip_code=77), shell("junit", XML, results="junit"),
                 shell("cts", f"{CTS_LOG}; {CTS_FILE}", results="cts"),
                 shell("list", "kill -SEGV $$", results="cts", subtests="all"),
                 shell("timed", "echo 2", metrics={"t": {"pattern": "([0-9])", "unit": "s"}}),
                 shell("reads", 'cat "$OCL_ICD_VENDORS"/*.icd "$OCL_ICD_VENDORS"/.*.icd'))
        run = self.outcomes(*cases, expect=3)
        self.assertEqual(run.column("status"), {case["name"]: "error" for case in cases})
        for message in run.column("message").values():
            self.assertRegex(message, "never opened the driver.*uses_opencl: false")

    def test_any_of_its_processes_may_open_it(self):
        run = self.outcomes(
            shell("grandchild", "sh -c './open; true'; true"),
            shell("bare", 'env -i OCL_ICD_VENDORS="$OCL_ICD_VENDORS" '
                  'LD_LIBRARY_PATH="$LD_LIBRARY_PATH" ./open'),
            shell("all", "./open", process={"all_drivers": True}),
            shell("late", f"{CTS_LOG}; sleep 0.1; ./open; {CTS_FILE}", results="cts"),
            shell("crash", "./open; kill -SEGV $$"),
            shell("excused", "true", uses_opencl=False), expect=1)
        self.assertEqual(run.column("status"), {
            "grandchild": "pass", "bare": "pass", "all": "pass", "late/t": "pass", "crash": "crash",
            "excused": "pass"})

    def test_another_driver_does_not_count(self):
        self.write("other/pocl.icd", POCL.read_text())
        elsewhere = "OCL_ICD_VENDORS=$PWD/other/ ./open"
        run = self.outcomes(shell("one", elsewhere),
                            shell("all", elsewhere, process={"all_drivers": True}), expect=3)
        self.assertEqual(run.column("status"), {"one": "error", "all": "error"})

    def test_a_driver_that_does_not_load_in_the_program_does_not_count(self):
        driver = shutil.copy(FAULTY, self.dir)
        run = self.outcomes(shell("a", f"mv {driver} away; ./open; mv away {driver}"),
                            driver=driver, expect=3)
        self.assertEqual(run.column("status"), {"a": "error"})

    def test_neither_a_neighbour_nor_an_earlier_case_counts(self):
        cases = [shell(f"{i}", "./open" if i % 2 else "sleep 0.1") for i in range(6)]
        run = self.outcomes(*cases, options=("--jobs", "2"), expect=3)
        self.assertEqual(run.column("status"),
                         {f"{i}": "pass" if i % 2 else "error" for i in range(6)})

    def test_each_subtest_opens_it_unless_it_is_listed(self):
        text = (r"case $1 in --list) printf '\t%s\n' uses forgets host; exit;; uses) ./open;; esac;"
                + CTS_FILE)
        run = self.outcomes(shell("a", text, results="cts", subtests="all",
                                  subtests_without_opencl=["h*"]), expect=3)
        self.assertEqual(run.column("status"),
                         {"a/uses": "pass", "a/forgets": "error", "a/host": "pass"})
        self.assertIn("subtests_without_opencl", run.results["a/forgets"]["message"])

    def test_a_hang_is_the_drivers_only_once_it_is_open(self):
        run = self.outcomes(shell("before", "sleep 1000", timeout="300ms"),
                            shell("after", "exec >&- 2>&-; ./open; sleep 1000", timeout="2s"))
        self.assertIn("never opened the driver", json.dumps(run.results["before"]))
        self.assertEqual(run.results["before"]["status"], "error")
        self.assertEqual(run.results["after"]["status"], "timeout")
        self.assertNotIn("never opened the driver", json.dumps(run.results["after"]))
