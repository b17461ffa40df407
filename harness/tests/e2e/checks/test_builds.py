"""Programs that share a build, sloppy source, and the compile cache."""
from support import POCL, ClgateTest

ONCE = ("--retries", "0")


def builds(programs, **more):
    return {"name": "b", "probe": "builds", "with": {"programs": programs, **more}}


class Builds(ClgateTest):
    def test_a_refusal_is_blamed_on_its_own_program(self):
        self.write_cases(builds({
            "good": {"options": "-I @(folder)/a -D @N=2",
                     "source": '#include "a.h"\nint @a(void) { return A + @N @(3*+ #); }'},
            "bad": "int @a(void) { return undeclared; }",
            "also-good": "// @(xE9)\nint @a(void) { return 1; }",
        }, files={"a/a.h": "#define A 1\n"}))
        run = self.run_cases(*ONCE, driver=POCL, expect=1)
        self.assertEqual(run.column("status"),
                         {"b/good": "pass", "b/bad": "fail", "b/also-good": "pass"})

    def test_optional_source_blocks_only_where_it_was_taken(self):
        self.write_cases(builds({"sloppy": "void sloppy(void) {}"}, optional=True))
        strict = "sloppy=unbuilt"
        self.gate_faults(strict, strict, expect=0)
        self.gate_faults(strict, "", expect=0)
        result = self.gate_faults("", strict, expect=1).results["b/sloppy"]
        self.assertEqual((result["status"], result["change"]), ("pass", "regressed"))

    def test_a_kernel_that_ignores_an_edit_is_stale(self):
        # Every kernel of the faulty driver writes 1.
        steps = {"first": {"source": "kernel void k(global uint *x) {}", "writes": 1},
                 "edited": {"files": {"a.h": "2"}, "writes": 2}}
        self.write_cases(*({"name": where, "probe": "compile-cache",
                            "with": {"in": where, "steps": steps}}
                           for where in ("process", "processes")))
        run = self.run_cases(expect=1)
        for where in ("process", "processes"):
            self.assertEqual(run.results[f"{where}/first"]["status"], "pass")
            self.assertIn("still that of the step 'first'",
                          run.results[f"{where}/edited"]["message"])

    def test_mistakes_are_named(self):
        self.write_cases(builds({"a": "@(nonsense)", "b": {"source": "@(99999999*long)"}},
                                files={"../a.h": ""}))
        output = self.clgate("check", "cases.yaml", expect=2).output
        for words in ("'@(nonsense)' is none of", "'@(99999999*long)' is none of",
                      "no path within the folder"):
            self.assertIn(words, output)
