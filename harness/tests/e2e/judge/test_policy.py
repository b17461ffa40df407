"""The policy and the waivers of clgate.yaml, and the page that a gate leaves."""
import json

from report_support import (DISTURBED_CASES, FILES, HOSTILE, TIMED_CASES, ReportTest, gate_journal,
                            text_of)
from support import case, faults

LATER, EARLIER = "2999-12-31", "2001-01-01"


def waiver(expires=LATER, reason="vendor ticket 4411", **scope):
    return {**scope, "reason": reason, "expires": expires}


class PolicyTest(ReportTest):
    def settle(self, **settings):
        self.write("clgate.yaml", settings)

    def blocking(self, run):
        return [name for name, blocks in run.column("blocks").items() if blocks]

    def judged(self, cases, expect, **record):
        """A made-up gate whose run record has more fields."""
        first, rest = gate_journal(cases).split("\n", 1)
        folder = self.new_folder()
        self.write(f"{folder}/journal.jsonl",
                   f"{json.dumps({**json.loads(first), **record})}\n{rest}")
        run = self.clgate("report", folder, expect=expect)
        run.folder = self.dir / folder
        return run


class Rules(PolicyTest):
    def setUp(self):
        super().setUp()
        self.write_cases("a/good", "a/wrong", "ab/wrong", case("b/crash", tags=["core"]),
                         case("b/wrong", tags=["core", "new"]))

    def blocked_under(self, *rules):
        self.settle(policy=rules)
        run = self.run_cases("--retries", "0")
        self.assertEqual(run.code, 1 if self.blocking(run) else 0, run.output)
        self.check_schema(run.report)
        self.junit(run)
        return " ".join(self.blocking(run))

    def test_by_area_tag_case_and_device(self):
        for scope, left in (({"area": "a"}, "ab/wrong b/crash b/wrong"),
                            ({"tag": "core"}, "a/wrong ab/wrong"),
                            ({"area": ["a", "b"], "tag": "new"}, "a/wrong ab/wrong b/crash"),
                            ({"case": "*/wrong"}, "b/crash"),
                            ({"device": "cpu", "driver": "<2", "machine": "be*"}, ""),
                            ({"device": "gpu"}, "a/wrong ab/wrong b/crash b/wrong")):
            self.assertEqual(self.blocked_under({**scope, "blocks": False}), left, scope)

    def test_the_last_rule_decides_which_sorts_block(self):
        self.assertEqual(self.blocked_under({"blocks": "nothing"},
                                            {"tag": "core", "blocks": ["crash", "timeout"]}),
                         "b/crash")

    def test_a_threshold_lets_all_through_or_none(self):
        for most, left in ((4, 0), (3, 4), ("80%", 0), ("79%", 4)):
            self.assertEqual(len(self.blocked_under({"tolerate": most}).split()), left, most)
        self.assertEqual(self.blocked_under({"tolerate": 2}, {"tag": "core", "blocks": "default"}),
                         "b/crash b/wrong")

    def test_a_rule_that_matches_nothing_is_called_out(self):
        self.settle(policy=[{"blocks": "nothing"}, {"tag": "cor", "blocks": "all"}])
        self.assertRegex(self.run_cases(expect=0).stdout, r"clgate.yaml:\d+ matches no case")

    def test_no_policy_makes_a_pass_of_a_run_that_tested_nothing(self):
        self.write_cases("a/good")
        twins = {"FAULTY_DEVICES": "2"}
        self.accept(self.run_cases(env=twins, expect=0))
        self.settle(policy=[{"blocks": "nothing"}], waivers=[waiver(case="*")])
        self.assertIn("the device is gone", self.run_cases(expect=1).stdout)
        self.run_cases("--filter", "none", env=twins, expect=3)
        self.settle(waivers=[waiver(device="faulty/cpu/1")])
        self.run_cases(expect=0)

    def test_a_slowdown_has_a_threshold_of_its_own(self):
        slow = {"perf/slow": TIMED_CASES["perf/slow"]}
        self.judged(slow, 1, policy=[{"area": ["perf"], "max_slowdown": 0.9}])
        self.judged(slow, 0, policy=[{"area": ["perf"], "max_slowdown": 1.1}])
        self.judged(slow, 1, policy=[{"area": ["other"], "max_slowdown": 1.1}])
        self.settle(policy={"max_slowdown": "110%"})
        self.assertEqual(self.run_cases().report["run"]["policy"][0]["max_slowdown"], 1.1)

    def test_timings_that_could_not_block_need_no_verdict(self):
        run = self.judged(TIMED_CASES, 1, policy=[{"blocks": ["budget"]}])
        self.assertEqual(self.blocking(run), ["perf/costly"])
        self.junit(self.judged(DISTURBED_CASES, 0, policy=[{"blocks": ["fail"]}]))

    def test_mistakes_are_named_with_their_line(self):
        for text, cause in (
            ("policy:\n- {area: a}", "2:3: error: a rule needs"),
            ("policy:\n- {tags: a, blocks: no}", "did you mean 'tag'"),
            ("policy:\n- {blocks: [crashes]}", "did you mean 'crash'"),
            ("policy:\n- {blocks: }", "empty"),
            ("policy:\n- {area: 'a/*', blocks: no}", "a pattern goes in 'case'"),
            ("policy:\n- {area: [], blocks: no}", "'area' is empty"),
            ("policy:\n- {max_slowdown: 20}", "such as 10%"),
            ("policy:\n- {tolerate: 120%}", "at most 100%"),
            ("waivers:\n- {case: a, expires: 2030-01-01}", "reason"),
            ("waivers:\n- {case: a, reason: ' ', expires: 2030-01-01}", "needs a reason"),
            ("waivers:\n- {case: a, reason: b}", "expires"),
            ("waivers:\n- {reason: b, expires: 2030-01-01}", "needs a case"),
            ("waivers:\n- {case: a, reason: b, expires: 2030-02-30}", "YYYY-MM-DD"),
            ("waivers:\n- {case: a, reason: b, expires: 01/02/2030}", "YYYY-MM-DD"),
        ):
            self.write("clgate.yaml", text)
            said = self.clgate("check", "cases.yaml", expect=2).stderr
            self.assertIn("clgate.yaml:2:", said)
            self.assertIn(cause, said)


class Waivers(PolicyTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/fine", case("t/broke", tags=["ours"]))

    def gate(self, fault="wrong", **how):
        return self.gate_cases("--new-env", f"FAULTY_FAULTS=broke={fault}", **how)

    def test_a_waiver_lets_it_through_and_shows_in_every_report(self):
        self.settle(waivers=[waiver(tag="ours", reason=HOSTILE), waiver(case="t/fine")])
        run = self.gate(expect=0)
        self.check_schema(run.report)
        result = run.results["t/broke"]
        self.assertEqual((result["status"], result["change"], result["exempt"]),
                         ("fail", "regressed", f"waived until {LATER}: {HOSTILE}"))
        tests = self.junit(run)
        self.assertIn(HOSTILE, tests["t/broke"].find("skipped").get("message"))
        for shown in (run.stdout, text_of(self.summary(run)), self.decision(run)["Waivers"],
                      " ".join(tests[f"waiver {i}"][0].get("message") for i in (1, 2))):
            self.assertIn(f"tag ours: until {LATER}; 1 result; {HOSTILE}", shown)
            self.assertRegex(shown, f"fixed in [^;]*; case t/fine: until {LATER}")
        self.assertNotIn("<img", (run.folder / "decision.html").read_text())

    def test_it_holds_through_its_last_day(self):
        cases = {"t/x": {"checks": {"c": "fail"}}}
        waivers = [waiver("2020-03-31", case=["t/x"])]
        self.judged(cases, 0, waivers=waivers, started="2020-03-31T23:59:59Z")
        run = self.judged(cases, 1, waivers=waivers, started="2020-04-01T00:00:00Z")
        self.assertIn("EXPIRED on 2020-03-31", run.stdout)
        self.assertIn("its waiver expired on 2020-03-31", run.results["t/x/c"]["message"])

    def test_it_can_cover_one_sort_of_failure_and_be_renewed(self):
        self.settle(waivers=[waiver(EARLIER, case="t/broke"),
                             waiver(case="t/broke", covers="fail")])
        self.gate(expect=0)
        self.gate("crash", expect=1)

    def test_accepting_a_waived_failure_does_not_outlast_the_waiver(self):
        broken = faults("broke=wrong")
        self.settle(waivers=[waiver(case="t/broke")])
        run = self.run_cases(env=broken, expect=0)
        self.accept(run)
        self.run_cases(env=broken, expect=0)
        self.settle(waivers=[waiver(EARLIER, case="t/broke")])
        self.assertIn("1 with an expired waiver", self.run_cases(env=broken, expect=1).stdout)
        self.run_cases(expect=0)
        self.accept(run, "--reason", "will not be fixed")
        self.run_cases(env=broken, expect=0)

    def test_the_journal_keeps_the_verdict_and_compare_judges_anew(self):
        old = self.run_cases(expect=0)
        self.settle(waivers=[waiver(tag="ours")])
        new = self.run_cases(env=faults("broke=wrong"), expect=0)
        self.clgate("compare", old.folder, new.folder, "--out", "waived", expect=0)
        before = [(new.folder / name).read_text() for name in FILES]
        self.settle(waivers=[waiver(EARLIER, tag="ours")])
        self.clgate("report", new.folder, expect=0)
        self.assertEqual([(new.folder / name).read_text() for name in FILES], before)
        self.clgate("compare", old.folder, new.folder, "--out", "expired", expect=1)


class Decision(PolicyTest):
    def test_it_has_both_drivers_the_verdict_and_what_changed(self):
        page = self.decision(self.mixed_gate())
        self.assertEqual(list(page), ["Fail Something blocks the new driver", "Drivers",
                                      "What broke (5)", "What was not judged",
                                      "What got fixed or faster (1)",
                                      "What still fails, as was known (1)",
                                      "What changed in capabilities"])
        self.assertIn("Driver 1.0 2.0", page["Drivers"])
        self.assertRegex(page["What broke (5)"], "t/broke 3 of 4 elements.*t/dies.*t/doubles")
        self.assertRegex(page["What got fixed or faster (1)"], "t/healed was: .*differ")
        self.assertIn("extensions lost: cl_khr_fp64", page["What changed in capabilities"])

    def test_compare_leaves_one_and_run_does_not(self):
        self.write_cases("t/fine")
        old, new = self.run_cases(), self.run_cases(env={"FAULTY_VERSION": "2.0"})
        self.assertFalse((old.folder / "decision.html").exists())
        page = self.decision(self.clgate("compare", old.folder, new.folder, "--out", "both"))
        self.assertIn("Pass Nothing blocks the new driver", page)
        self.assertEqual(page["What changed in capabilities"],
                         "No extension, feature or limit changed.")

    def test_drift_shows_everywhere_and_blocks_only_on_request(self):
        cases = {"t/build": {"checks": {"c": "pass"}, **{
            side: {"facts": {"kernels": {"k": {"work_group_size": size}}}}
            for side, size in (("old", 256), ("new", 64))}}}
        run = self.judged(cases, 0)
        for shown in (run.stdout, text_of(self.summary(run)),
                      self.junit(run)["t/build/c"].findtext("system-out"),
                      self.decision(run)["What changed within bounds (1)"]):
            self.assertIn("shrank from 256 to 64", shown)
        self.assertIn("changed t/build/c",
                      self.judged(cases, 1, policy=[{"blocks": ["drift"]}]).stdout)
        self.judged(cases, 0, policy=[{"blocks": ["drift"]}], waivers=[waiver(area=["t"])])
