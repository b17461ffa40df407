"""Math accuracy from a case file to a verdict."""
from math_support import EDIT, MathTest, accuracy, planting

AT_8, AT_3 = "float8 first = exp(x);", "float3 first = exp(x);"


def steps_off(width, steps):
    """For ordinary operands only, which leaves the special values right."""
    return (f"first = x > 2 && x < 9 ? as_float{width}(as_int{width}(first) + {steps}) : first")


class Results(MathTest):
    def test_a_result_says_what_was_checked(self):
        self.write_cases(accuracy(), accuracy("remquo", bound=0, widths=[1, 3], inputs=20000))
        results = self.run_math(expect=0).results
        exp, remquo = results["math/float/exp"], results["math/float/remquo"]
        self.assertEqual((exp["inputs_checked"], exp["widths"]), (16384, [1, 2, 3, 4, 8, 16]))
        self.assertEqual((remquo["inputs_checked"], remquo["widths"]), (32768, [1, 3]))
        self.assertTrue(0.49 < exp["facts"]["worst_error"] <= exp["facts"]["bound"] == 3)
        self.assertLess(abs(float.fromhex(exp["facts"]["worst_input"])), 104)
        self.assertEqual(len(exp["facts"]["plot"]), 64)

    def test_a_sample_creates_its_kernel_once_since_some_drivers_compile_it_each_time(self):
        self.write_cases(accuracy())
        log = self.write("kernels.txt", "")
        self.run_math("--env", f"EDIT_KERNELS={log}", expect=0)
        self.assertEqual(log.read_text().split().count("evaluate_exp"), 1)

    def test_host_and_device_find_the_same_fault_at_one_width(self):
        found = []
        for comparer in ("host", "device"):
            self.write_cases(accuracy(compare_widths=comparer, inputs=1 << 19))
            result = self.run_math(*planting(AT_8, steps_off(8, 5)), expect=1).results
            found.append({key: result["math/float/exp"][key] for key in ("wrong", "facts")})
        self.assertEqual(found[0], found[1])
        self.assertEqual(found[0]["facts"]["symptoms"], ["accuracy/8"])

    def test_one_lane_that_spoils_another_is_found_and_reproduced(self):
        self.write_cases(accuracy())
        fault = planting(AT_3, "if (x.z > 1e20f && fabs(x.x) < 1e-10f) first.x = 0.99f")
        run = self.run_math(*fault, expect=1)
        saved = run.folder / run.results["math/float/exp"]["evidence"]["saved_as"]
        self.run_cases(*fault, cases=saved, driver=EDIT, expect=1)
        self.run_cases(cases=saved, driver=EDIT, expect=0)

    def test_a_second_output_that_is_never_written_fails(self):
        self.write_cases(accuracy("frexp", bound=0))
        run = self.run_math(*planting("float4 first = frexp(x, &second);", "second.w = 0"),
                            expect=1)
        self.assertEqual(run.results["math/float/frexp"]["facts"]["symptoms"], ["second-output/4"])

    def test_the_embedded_profile_has_its_own_bounds(self):
        for profile, code in (("full", 1), ("embedded", 0)):
            self.write_cases(accuracy(bound={"ulp": 3, "embedded": 9}, profile=profile))
            self.run_math(*planting(AT_8, steps_off(8, 5)), expect=code)

    def test_mistakes_in_a_case_are_named(self):
        self.write_cases(accuracy("exq"), accuracy("pow", inputs="all"), accuracy("sin", bound=-1),
                         accuracy("half_sin", "double"), accuracy("cos", widths=[5]))
        said = self.clgate("check", "cases.yaml", "--baselines", "", expect=2).stderr
        for cause in ("did you mean 'exp'", "2^64 inputs", "from 0.5 up", "float only", "'5'"):
            self.assertIn(cause, said)


class Changes(MathTest):
    def test_other_bits_within_the_bound_are_reported_and_block_only_on_request(self):
        self.write_cases(accuracy())
        change = planting(AT_8, steps_off(8, 1), "--new-env")
        gate = self.gate_math(*change, expect=0)
        self.assertRegex(gate.stdout, r"still within bounds, but now gives different bits")
        self.assertRegex(gate.results["math/float/exp"]["drift"], r"rose from \S+ to \S+ ULP")
        self.gate_math(*change, "--bit-exact", expect=1)
        self.assertNotIn("drift", self.gate_math("--bit-exact", expect=0).results["math/float/exp"])

    def test_a_function_with_no_bound_is_held_against_the_accepted_run(self):
        self.write_cases(accuracy("native_exp", bound="none"))
        self.accept(self.run_math(expect=0))
        self.assertNotIn("drift", self.run_math(expect=0).results["math/float/native_exp"])
        run = self.run_math(*planting("float8 first = native_exp(x);", "first *= 1.5f"), expect=0)
        self.assertIn("worst error rose", run.results["math/float/native_exp"]["drift"])

    def test_a_known_failure_does_not_hide_another_width(self):
        self.write_cases(accuracy())
        self.write("baselines/pocl/math.yaml", {"layers": [{"known_failures": [
            {"case": "math/float/exp", "symptoms": "accuracy/8", "reason": "planted"}]}]})
        known, other = planting(AT_8, steps_off(8, 5)), planting(AT_3, steps_off(3, 5))
        run = self.run_math(*known, expect=0)
        self.assertIn("not accuracy/3", self.run_math(*other, expect=1).stdout)
        self.accept(run)
        self.assertIn("a known failure spread", self.run_math(*other, expect=1).stdout)
