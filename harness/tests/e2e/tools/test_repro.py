"""`clgate repro` on the fake drivers and PoCL; integration/ has the real faults."""
import shutil

from repro_support import ReproTest
from support import FAULTY, POCL, case, checks, faults
from timing_support import ONCE, SLOW, timed_kernel


class KernelTest(ReproTest):
    def failing_run(self, test, fault, *args):
        self.write_cases(test)
        return self.run_cases("--retries", "0", *args, env=faults(f"k={fault}"), expect=1)

    def test_it_needs_only_the_run_folder(self):
        run = self.failing_run(case("a/k", description="adds one */", spec="OpenCL C 3.0, Sums"),
                               "wrong")
        (self.dir / "cases.yaml").unlink()
        self.uninstall_driver(run)
        run.folder = run.folder.rename(self.dir / "moved")
        made = self.repro(run, "a/k", env={"CLGATE_DATA": str(self.dir / "sysroot")})
        program = self.build(made, "-Wall")
        self.assertIn("RIGHT", self.execute(program, POCL, 0))
        self.assertIn("expected 11", self.execute(program, FAULTY, 1, env=faults("k=wrong")))
        self.assertIn("no such OpenCL device", self.execute(program, POCL, 77, "absent"))
        report = (made.folder / "report.md").read_text()
        for fact in ("OpenCL C 3.0, Sums", "expected 11", "cc repro.c -lOpenCL", "OS kernel",
                     run.report["devices"][0]["driver_version"]):
            self.assertIn(fact, report)

    def test_whatever_the_driver_does_ends_in_status_1(self):
        program = self.build(self.repro(self.failing_run(case("a/k"), "crash"), "a/k"),
                             "-DPATIENCE_SECONDS=5")
        self.execute(program, FAULTY, 0)
        for fault, words in (("crash", "Segmentation fault"), ("abort", "Aborted"),
                             ("exit", "called exit"), ("block", "hung"), ("refuse", "gave -")):
            said = self.execute(program, FAULTY, 1, env=faults(f"k={fault}"))
            self.assertIn(words, said)
            self.assertIn("clEnqueueNDRangeKernel", said)

    def test_rounds_become_a_loop(self):
        made = self.repro(self.failing_run(case("a/k", repeat=50), "on:40+wrong"), "a/k")
        self.assertLess((made.folder / "repro.c").read_text().count("clEnqueueNDRangeKernel"), 3)
        program = self.build(made)
        for launch, code in ((50, 1), (51, 0)):
            (self.dir / "state/launches").unlink()
            self.execute(program, FAULTY, code, env=faults(f"k=on:{launch}+wrong"))

    def test_the_file_agrees_with_clgate_on_what_is_right(self):
        """Each case fails as it is, and passes with OFF defined as 0."""
        def kernel(name, body, args, **more):
            return {"name": name, "global": [1], "args": args, "options": "-DOFF=1", **more,
                    "source": f"kernel void k(global {args[0]['buffer']} *x) {{ {body}; }}"}

        def output(kind, expect, **more):
            return [{"buffer": kind, "count": len(expect), "expect": expect, **more}]

        tests = [
            kernel("ulp", "x[0] = as_float(as_int(1.0f) + 2 + OFF); x[1] = NAN; x[2] = 9",
                   output("float", [1, "nan", None], ulp=2)),
            kernel("zero", "x[0] = OFF ? -0.0f : 0.0f", output("float", [0])),
            kernel("long", "x[0] = LONG_MIN + OFF", output("long", [-2 ** 63])),
            kernel("guard", "x[0] = x[OFF] = 3", output("int", [3])),
            kernel("printed", 'x[0] = 1; printf("a \\"%d\\"\\n", OFF)', output("int", [1]),
                   expect_stdout='a "0"\n'),
            {"name": "builds", "options": "-DOFF=1", "expect_build": "failure",
             "source": "#if !OFF\n#error stop\n#endif\nkernel void k(void) {}"},
        ]
        self.write_cases(*tests)
        run = self.run_cases("--retries", "0", driver=POCL, expect=1)
        for test in tests:
            with self.subTest(test["name"]):
                made = self.repro(run, test["name"])
                self.execute(self.build(made), POCL, 1)
                source = made.folder / "repro.c"
                source.write_text(source.read_text().replace("-DOFF=1", "-DOFF=0"))
                self.execute(self.build(made), POCL, 0)

    def test_a_device_that_lacks_what_the_case_requires_is_not_called_wrong(self):
        run = self.failing_run(case("a/k", requires={"extensions": ["cl_khr_fp64"]}), "wrong")
        said = self.execute(self.build(self.repro(run, "a/k")), FAULTY, 77,
                            env=faults("", no_fp64=1))
        self.assertIn("cl_khr_fp64", said)

    def test_a_piglit_file(self):
        self.write("t/add.cl", "/*!\n[config]\n[test]\nname: adds\nkernel_name: k\n"
                   "global_size: 2 0 0\narg_in: 0 buffer int[2] 10 20\n"
                   "arg_out: 0 buffer int[2] 11 21\n!*/\n"
                   "kernel void k(global int *x) { x[get_global_id(0)] += 1; }\n")
        run = self.run_cases("--retries", "0", cases="t", env=faults("k=wrong"), expect=1)
        shutil.rmtree(self.dir / "t")
        program = self.build(self.repro(run, "piglit/*"))
        self.execute(program, POCL, 0)
        self.execute(program, FAULTY, 1, env=faults("k=wrong"))


class ScriptTest(ReproTest):
    def test_one_check_of_many_is_translated(self):
        self.write_cases(checks("a/s", "fine", "first", "second"))
        run = self.run_cases("--retries", "0", env=faults("first=wrong second=wrong"), expect=1)
        self.uninstall_driver(run)
        made = self.repro(run, "a/s")
        self.assertIn("a/s/second", made.stdout)
        program = self.build(made)
        self.execute(program, POCL, 0)
        self.execute(program, FAULTY, 0, env=faults("second=wrong"))
        self.execute(program, FAULTY, 1, env=faults("first=wrong"))

    def test_expectations_follow_what_the_driver_answers(self):
        script = """
            require version >= 120
            size = min(device.CL_DEVICE_MAX_MEM_ALLOC_SIZE, 1 << 40)
            clCreateBuffer(context, 0, size + 1, NULL) -> CL_INVALID_BUFFER_SIZE or -4
            gates = words(2)
            for (int, 2) { store(gates, int, clCreateUserEvent(context)) }
            seen = recorder(); clSetEventCallback(gates[1], CL_COMPLETE, callback, seen)
            for (int, 2) clSetUserEventStatus(gates[int], CL_COMPLETE)
            expect await(seen) == 1 && object_seen(seen) == gates[1]
            expect join("n", count(gates)) == "n2"
            expect device.CL_DEVICE_MAX_COMPUTE_UNITS != 3
        """
        self.write_cases({"name": "a/s", "probe": "calls", "with": {"script": script}})
        three, two = {"POCL_MAX_PTHREAD_COUNT": "3"}, {"POCL_MAX_PTHREAD_COUNT": "2"}
        run = self.run_cases("--retries", "0", driver=POCL, env=three, expect=1)
        program = self.build(self.repro(run, "a/s"))
        self.execute(program, POCL, 0, env=two)
        self.assertIn("they are 3 and 3", self.execute(program, POCL, 1, env=three))


class TimingTest(ReproTest):
    def test_a_broken_budget_is_the_limit(self):
        self.env["SLOW_DRIVER"] = POCL.read_text().strip()
        slow = {"SLOW_BY": "launch+0.3"}
        self.write_cases(timed_kernel(kernel_time={"max": "200ms"}))
        made = self.repro(self.run_cases(*ONCE, driver=SLOW, env=slow), "timed/add")
        self.assertIn("#define LIMIT 0.2\n", (made.folder / "repro.c").read_text())
        self.assertIn("times its limit", self.execute(self.build(made), SLOW, 1, env=slow))
        self.execute(self.build(made, "-DLIMIT=100"), POCL, 0)


class RefusalTest(ReproTest):
    def test_bad_input_is_explained(self):
        self.write_cases("a/wrong", "a/fine")
        run = self.run_cases("--retries", "0", expect=1)
        self.assertIn("did you mean 'a/wrong'", self.repro(run, "a/wrnog", expect=2).stderr)
        self.assertIn("did not fail", self.repro(run, "a/fine", expect=2).stderr)
        self.assertIn("on such a device",
                      self.repro(run, "a/wrong", "--device", "gpu", expect=2).stderr)
        self.clgate("repro", "baselines", "a/wrong", expect=2)
        self.clgate("repro", run.folder, "a/wrong", "--out", "cases.yaml/below", expect=4)
        shutil.rmtree(run.folder / "cases")
        self.assertIn("lacks cases/a/wrong.yaml", self.repro(run, "a/wrong", expect=2).stderr)

    def test_an_external_program_is_reported_and_never_run(self):
        mark = self.dir / "ran"
        self.write_cases({"name": "a/program", "uses_opencl": False,
                          "external": ["sh", "-c", 'touch "$0"; exit 1', str(mark)]})
        run = self.run_cases("--retries", "0", expect=1)
        mark.unlink()
        made = self.repro(run, "a/program", expect=3)
        self.assertEqual([path.name for path in made.folder.iterdir()], ["report.md"])
        self.assertFalse(mark.exists())
