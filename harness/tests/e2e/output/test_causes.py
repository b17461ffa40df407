"""Failures that look like one cause are told as one, in every report."""
from report_support import THREE_CAUSES, THREE_TITLES, ReportTest, failing, rows_of
from support import POCL, case

WELL = {f"{area}/well": {"checks": {f"c{i}": "pass" for i in range(50)}} for area in "ab"}


class Causes(ReportTest):
    def titles(self, run):
        return [cause["title"] for cause in run.report["causes"]]

    def sizes(self, cases):
        return [cause["count"] for cause in self.made_up_gate(cases, expect=1).report["causes"]]

    def test_four_hundred_red_lines_read_as_three_problems(self):
        run = self.made_up_gate(THREE_CAUSES, expect=1)
        self.check_schema(run.report)
        self.assertEqual(self.titles(run), THREE_TITLES)
        grouped = sorted(index for cause in run.report["causes"] for index in cause["results"])
        self.assertEqual(grouped, [index for index, result in enumerate(run.report["results"])
                                   if result["blocks"]])
        self.assertIn("Blocking (400)\n  3 likely causes; ", run.stdout)
        rows, tests = rows_of(self.summary(run)), self.junit(run)
        for title, row, name in zip(THREE_TITLES, rows,
                                    ("images/i9/c9", "builtins/k9/c0", "math/f4/c9"), strict=True):
            self.assertIn(title, run.stdout)
            self.assertIn(title, row[-1])
            self.assertIn(title, tests[name].find("failure").text)
            self.assertIn(title, self.decision(run)["What broke (400)"])

    def test_what_says_little_joins_only_neighbours(self):
        waits = {"evidence": {"signal": "SIGSEGV", "last_call": "clFinish"}}
        for sort in (failing(1), failing(1, "crash", **waits)):
            names = ("a/near/x", "a/near/y", "a/far/x", "b/near/x")
            self.assertEqual(self.sizes({**WELL, **dict.fromkeys(names, sort)}), [2, 1, 1])

    def test_unless_it_is_everywhere(self):
        self.assertEqual(self.sizes({**WELL, **{f"c/{i}": failing(1) for i in range(10)}}), [10])
        self.assertEqual(self.sizes({f"area{i}/x": failing(1) for i in range(10)}), [10])

    def test_a_drivers_last_words_tell_crashes_apart(self):
        def dying(words):
            return failing(1, "crash", evidence={"last_call": "clBuildProgram",
                                                 "stderr": f"noise\nx.c: Assertion `{words}'"})
        self.assertEqual(self.sizes({"a/1": dying("p"), "b/2": dying("p"), "a/3": dying("q")}),
                         [2, 1])

    def test_a_wrong_value_that_keeps_coming_back_is_one_cause(self):
        cases = {f"a/{i}": failing(1, message=f"1 of 4 elements differ; expected {i}, got {got}")
                 for i, got in enumerate([234] * 6 + [17, 17])}
        self.assertEqual(self.sizes({**WELL, **cases}), [6, 1, 1])

    def test_math_that_is_wrong_at_one_width_is_one_cause(self):
        symptoms = ["accuracy/8"] * 3 + ["zero-sign/1", "zero-sign/4"] + ["accuracy/1"] * 2
        cases = {f"a/{i}": failing(1, facts={"symptoms": [symptom]})
                 for i, symptom in enumerate(symptoms)}
        self.assertEqual(self.sizes({**WELL, **cases}), [3, 2, 1, 1])

    def test_a_baselines_diagnosis_joins_what_looks_unrelated(self):
        self.write("baselines/faulty/known.yaml", {"layers": [{
            "match": {"family": "faulty"},
            "known_failures": [{"case": ["a/x", "b/y"], "reason": "a store is lost"}]}]})
        self.write_cases("a/x", "b/y")
        run = self.gate_cases("--new-env", "FAULTY_FAULTS=x=wrong y=wrong:3", expect=1)
        self.assertEqual(self.titles(run), ["2 results in a, b: a store is lost"])

    def test_one_compiler_error_in_many_real_kernels_is_one_cause(self):
        self.write_cases(*(case(f"area{i}/k", source="\n" * i + f"kernel void k() {{ {word}; }}")
                           for i, word in enumerate(("absent", "absent", "other"))))
        titles = self.titles(self.run_cases("--retries", "0", driver=POCL, expect=1))
        self.assertEqual(len(titles), 2)
        self.assertRegex(titles[0], "^2 results in area0, area1: error: .*'absent'$")
