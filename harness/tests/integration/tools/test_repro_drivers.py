"""Real faults of released drivers: bisect finds the release, and repro's C tells the two apart."""
import json

from releases import prefixes_of
from repro_support import ReproTest
from support import ROOT


class RealFaultTest(ReproTest):
    @classmethod
    def setUpClass(cls):
        cls.pocl6, cls.pocl7, cls.intel = prefixes_of("pocl-6.0", "pocl-7.1", "intel-2026.2.0")

    def failing_run(self, driver, *names):
        filters = [word for name in names for word in ("--filter", name)]
        return self.run_cases("--tier", "nightly", "--retries", "0", *filters, driver=driver,
                              cases=ROOT / "cases", expect=1)

    def test_kernel_script_image_and_language_faults_of_pocl(self):
        names = ("math/edge/sinpi-zero-sign", "queries/kernel", "images/fill/2d",
                 "builtins/geometric/float")
        run = self.failing_run(self.pocl7, *names)
        for name in names:
            with self.subTest(name):
                self.tells_apart(run, name, self.intel, self.pocl7)
        self.uninstall_driver(run)
        self.tells_apart(run, "images/fill/2d", self.intel, self.pocl7)

    def test_a_crash_in_a_memory_command(self):
        run = self.failing_run(self.pocl6, "memory/sub-buffer/device")
        code = self.tells_apart(run, "memory/*/copy-rect-in", self.pocl7, self.pocl6)
        self.assertLess(code.count("\n"), 400)

    def test_a_hang_in_the_compiler(self):
        name = "language/vector/char3-increment-hang"
        # The hang depends on the CPU that the compiler aims at.
        self.env["CL_CONFIG_CPU_TARGET_ARCH"] = "skx"
        run = self.failing_run(self.intel, name)
        self.assertEqual(run.column("status"), {name: "timeout"})
        made = self.repro(run, name)
        impatient = self.build(made, "-DPATIENCE_SECONDS=3")
        self.assertIn("hung", self.execute(impatient, self.intel, 1))
        self.execute(self.build(made, "-DPATIENCE_SECONDS=200"), self.pocl7, 0)

    def test_a_math_function_gives_only_its_failing_inputs(self):
        run = self.failing_run(self.pocl7, "math/float/sinpi")
        code = self.tells_apart(run, "math/float/sinpi", self.intel, self.pocl7)
        self.assertLess(code.count("\n"), 600)

    def test_from_bisect_to_the_shrunk_kernel_of_a_generated_case(self):
        self.write_cases({"name": "generated/kernels", "probe": "generated-kernels", "with": {
            "features": ["local"], "first_seed": 1, "count": 1, "shrink_steps": 12}})
        found = self.clgate("bisect", self.pocl6, self.pocl7, "--cases", "cases.yaml", "--filter",
                            "*", "--repeat", "1", "--json", "--out", "steps", expect=1)
        [fault] = json.loads(found.stdout)["faults"]
        self.assertEqual((fault["last_good"], fault["first_bad"]), (self.pocl6, self.pocl7))
        found.folder = self.dir / fault["run"]
        self.tells_apart(found, fault["name"], self.pocl6, self.pocl7)

    def test_from_bisect_to_a_timing(self):
        """PoCL 6.0 takes about ten times as long over this loop."""
        found = self.clgate("bisect", self.pocl7, self.pocl6, "--filter", "perf/throughput/int",
                            "--cache", "cache", "--json", "--out", "steps", expect=1)
        [fault] = json.loads(found.stdout)["faults"]
        self.assertEqual((fault["metric"], fault["first_bad"]), ("rate", self.pocl6))
        found.folder = self.dir / fault["run"]
        made = self.repro(found, fault["name"])
        # The machine's load may have changed since, so only extreme limits are safe to assert on.
        self.assertIn("rate: ", self.execute(self.build(made, "-DLIMIT=1"), self.pocl7, 0))
        self.execute(self.build(made, "-DLIMIT=1e15"), self.pocl6, 1)
