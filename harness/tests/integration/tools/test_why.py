"""`clgate why`, and the check that `repro` and `bisect` make, with Oclgrind and the fake driver."""
import json

from support import FAULTY, ClgateTest, case

OCLGRIND = "/usr/lib/oclgrind/liboclgrind-rt-icd.so"


def crashing(name, statements="", **more):
    """The fake driver crashes on it, whatever the statements are."""
    return case(name, "crash", **more, source=f"""kernel void crash(global int *x) {{
        int i = get_global_id(0);
        {statements}
        x[i] += 1;
    }}""")


class WhyTest(ClgateTest):
    def setUp(self):
        super().setUp()
        del self.env["CLGATE_OCLGRIND"]
        # No system driver is asked for its opinion.
        self.env["OCL_ICD_VENDORS"] = str(self.dir / "baselines")

    def why(self, run, name, *args):
        return json.loads(self.clgate("why", run.folder, name, "--json", *args, expect=0).stdout)

    def blames(self, *cases):
        self.write_cases(*cases)
        run = self.run_cases("--retries", "0", expect=1)
        return {test["name"]: self.why(run, test["name"])["blame"] for test in cases}

    def test_a_kernels_own_error_is_shown_in_its_own_file(self):
        self.write("next.h", "int next(global int *x, int i) {\n  return x[i + 1];\n}\n")
        self.write("k.cl", '#include "next.h"\nkernel void crash(global int *x) {\n'
                           "  x[0] += 1 + 0 * next(x, 3);\n}\n")
        test = case("a/past", "crash", file="k.cl", **{"global": 1})
        del test["source"]
        self.write_cases(test)
        run = self.run_cases("--retries", "0", expect=1)
        answer = self.why(run, "a/past")
        self.assertEqual((answer["blame"], answer["evidence"][0]["lines"]),
                         ("kernel", [{"file": "next.h", "line": 2, "source": "return x[i + 1];"}]))
        self.clgate("repro", run.folder, "a/past", "--out", "bug", expect=0)
        report = (self.dir / "bug/report.md").read_text()
        self.assertRegex(report, "(?s)^# `a/past` fails on .*the kernel's bug.*next.h:2")
        bisected = self.clgate("bisect", OCLGRIND, FAULTY, "--cases", "cases.yaml", "--filter",
                               "a/*", "--repeat", "1", expect=1).stdout
        self.assertIn("the kernel's bug", bisected)
        self.assertNotIn("for the vendor", bisected)

    def test_a_crash_is_the_drivers_only_if_the_kernel_is_cleared(self):
        self.assertEqual(self.blames(
            crashing("clean"),
            crashing("before", "x[i] += 0 * x[-1];"),
            crashing("race", "local int last; last = i;"),
            crashing("uninitialised", "int never; if (never == 7) x[i] = 0;"),
            crashing("overflow", "int big = x[i] | INT_MAX - 63 | 63; x[i] += big + 1 > big;"),
            crashing("unbuilt", "sub_group_barrier(0);")), {
                "clean": "driver", "before": "kernel", "race": "kernel", "uninitialised": "kernel",
                "overflow": "kernel", "unbuilt": "unclear"})

    def test_wrong_values_are_the_drivers_only_if_it_had_no_choice(self):
        def wrong(name, statement):
            return case(name, "wrong", source=f"kernel void wrong(global int *x) {{ {statement} }}")

        self.assertEqual(self.blames(
            wrong("clean", "x[get_global_id(0)]++;"),
            wrong("atomic", "int was = atomic_inc(x + get_global_id(0));"),
            wrong("division", "int i = get_global_id(0); x[i] += 1 + 0 * (x[i] / i);"),
            case("expectation", args=[{"buffer": "int", "data": [1, 2, 3, 4],
                                       "expect": [2, 3, 4, 6]}])), {
                "clean": "driver", "atomic": "unclear", "division": "kernel",
                "expectation": "kernel"})

    def test_what_comes_of_an_image_is_not_taken_for_uninitialised(self):
        def counting(name, start):
            image = {"image": "2d", "size": [2, 1], "order": "R", "channel": "FLOAT",
                     "data": [0, 2]}
            return {"name": name, "global": 64, "source": f"""
                kernel void k(global int *x, read_only image2d_t image, sampler_t sampler) {{
                    int count{start};
                    for (int i = 0; i < get_image_width(image); i++)
                        if (read_imagef(image, sampler, (int2)(i, 0)).x > 1) count++;
                    x[get_global_id(0)] = count;
                }}""", "args": [{"buffer": "int", "expect": [1] * 64}, image, {"sampler": {}}]}

        self.write_cases(counting("set", " = 0"), counting("unset", ""))
        run = self.run_cases()
        self.assertIn("finds no", self.why(run, "set")["evidence"][0]["text"])
        self.assertEqual(self.why(run, "unset")["blame"], "kernel")

    def test_outputs_that_differ_between_a_gates_sides(self):
        stale = {"buffer": "int", "data": [1, 2, 3, 4], "expect": [0, 0, 0, 0]}
        self.write_cases(case("a/k", args=[stale], recorded="an older driver"))
        run = self.gate_faults("", "k=wrong", "--retries", "0", expect=1)
        self.assertEqual(self.why(run, "a/k/same-outputs")["blame"], "driver")

    def test_without_oclgrind_nobody_is_blamed(self):
        self.write_cases(crashing("a/k"))
        run = self.run_cases("--retries", "0", expect=1)
        self.env["CLGATE_OCLGRIND"] = ""
        answer = self.why(run, "a/k")
        self.assertEqual((answer["blame"], answer["checked"]), ("unclear", False))
        self.assertIn("apt install oclgrind", answer["evidence"][0]["text"])
        self.clgate("repro", run.folder, "a/k", "--out", "bug", expect=0)
        self.assertIn("unchecked", (self.dir / "bug/report.md").read_text())
        self.assertTrue((self.dir / "bug/repro.c").exists())
        self.clgate("why", run.folder, "a/other", expect=2)
        self.clgate("why", run.folder, "a/k", "--driver", "nowhere", expect=2)

    def test_the_vendor_gets_a_shrunk_kernel(self):
        self.write_cases(crashing("a/k", "// A trade secret.\n" * 20 + "int secret = i;"))
        run = self.run_cases("--retries", "0", expect=1)
        shrunk = self.why(run, "a/k", "--out", "small")["shrunk"]
        self.assertIn("kernel void crash", shrunk["source"])
        for name in ("report.md", "repro.c", "case.yaml"):
            self.assertNotIn("secret", (self.dir / "small" / name).read_text())
        again = self.run_cases("--retries", "0", cases="small/case.yaml", expect=1)
        self.assertEqual(again.column("status"), {"shrunk": "crash"})
        self.assertEqual(list((self.dir / "tmp").iterdir()), [])
