"""What the reports say beyond the verdict: one figure, gaps, tickets and next steps."""
import json
import re
import shlex

from report_support import (HOSTILE, SKEWED_CASES, TIMED_CASES, ReportTest, failing, rows_of,
                            text_of)
from support import FAULTY, case

LATER = "2999-01-01"
TICKETED = [
    {"case": ["t/bad"], "ticket": "GPU-1", "owner": "compute"},
    {"case": ["t/good"], "ticket": "GPU-2", "owner": HOSTILE},
    {"case": ["t/elsewhere"], "ticket": "GPU-3"},
    {"case": ["t/good"], "ticket": "GPU-4"}, {"case": ["t/elsewhere"], "ticket": "GPU-4"},
]


def steps_of(run):
    lines = run.stdout.partition("\nNext steps for ")[2].splitlines()[1:]
    return {words[1]: words[2:] for words in map(shlex.split, lines)}


class Timings(ReportTest):
    def test_the_cost_agrees_with_the_old_and_new_beside_it(self):
        run = self.made_up_gate(SKEWED_CASES, expect=1)
        metric = json.loads((run.folder / "results.json").read_text())["results"][0]["metrics"]
        self.assertAlmostEqual(metric["launch"]["median"], 0.0275)
        self.assertRegex(run.stdout, r"launch +10\.5 ms +15\.[78] ms +x1\.50 \(.*\) +x1\.10 +20 ")
        for shown in (run.stdout, (run.folder / "junit.xml").read_text().replace("&gt;", ">"),
                      self.decision(run)["What broke (1)"]):
            self.assertRegex(shown, r"launch: 10\.5 ms -> 15\.[78] ms.* cost x1\.50")
            self.assertNotIn("27.5", shown)
            self.assertNotIn("1.25", shown)
        self.assertRegex(" ".join(rows_of(self.summary(run))[-1]), r"10\.5 ms 15\.[78] ms x1\.50")


class Decision(ReportTest):
    def test_it_says_what_was_not_judged(self):
        skipped = {"status": "skip", "message": "requires cl_khr_fp16"}
        run = self.made_up_gate(
            {"t/half": {"checks": dict.fromkeys("abcde", "skip"), "old": skipped, "new": skipped},
             "perf/slow": TIMED_CASES["perf/slow"]},
            expect=1, selection={"tier": "smoke", "filters": ["t/*", "perf/*"]})
        for shown in (self.decision(run)["What was not judged"], text_of(self.summary(run))):
            self.assertIn("t/half/a, t/half/b, t/half/c and 2 more: requires cl_khr_fp16", shown)
            self.assertRegex(shown, r"not gated: perf/slow:noisy \(x3\.0\d\)")
            self.assertIn("none above the smoke tier; only t/*, perf/*", shown)

    def test_it_says_what_it_cut_short(self):
        self.assertNotIn("What is cut short here",
                         self.decision(self.made_up_gate({"t/a": failing(1)}, expect=1)))
        page = self.decision(self.made_up_gate({"t/a": failing(3, message="word " * 99)}, expect=1))
        self.assertIn("[cut short]", page["What broke (3)"])
        self.assertIn("cuts 1 message short, and counts 2 results", page["What is cut short here"])
        self.assertIn("nothing was timed", page["What was not judged"])


class Tickets(ReportTest):
    def test_every_report_lists_them_with_their_owner_and_state(self):
        waivers = [{"reason": f"reason {number}", "expires": LATER, **waiver}
                   for number, waiver in enumerate(TICKETED)]
        run = self.made_up_gate({"t/bad": failing(2), "t/good": failing(1, "pass")}, expect=0,
                                waivers=waivers)
        report = json.loads((run.folder / "results.json").read_text())
        self.check_schema(report)
        self.assertEqual([(ticket["ticket"], ticket["state"]) for ticket in report["tickets"]],
                         [("GPU-1", "failing"), ("GPU-2", "fixed"), ("GPU-3", "not_run"),
                          ("GPU-4", "unproven")])
        fleet = self.clgate("merge", run.folder, "--out", "fleet", expect=None)
        for shown in (run.stdout, text_of(self.summary(run)), self.decision(run)["Tickets"],
                      fleet.stdout):
            for line in ("GPU-1 (compute): still failing on driver new",
                         f"GPU-2 ({HOSTILE}): fixed in driver new", "GPU-3 (no owner): not run",
                         "GPU-4 (no owner): partly fixed in driver new; 1 of its 2 entries not"):
                self.assertIn(line, shown)
        self.assertNotIn("<img", (run.folder / "decision.html").read_text())


class NextSteps(ReportTest):
    def test_a_red_run_ends_with_commands_for_its_first_failure(self):
        name = "t/it's $(wrong); *"
        self.write_cases("t/fine", case(name, "wrong"))
        run = self.run_cases("--out", "a run", "--env", "FAULTY_VERSION=2 beta", expect=1)
        steps = steps_of(run)
        self.assertEqual(list(steps), ["why", "bisect", "repro", "waive"])
        for command in ("why", "repro", "waive"):
            self.assertEqual(steps[command][:2], ["a run", name])
        self.assertRegex(" ".join(steps["waive"][2:]), r"^--reason .+ --expires \d{4}-\d\d-\d\d$")
        self.assertEqual(steps["bisect"][0], "OLDER_DRIVER")
        found = self.clgate("bisect", FAULTY, *steps["bisect"][1:], "--repeat", "1", expect=1)
        self.assertRegex(found.stdout, "X +" + re.escape(name))
        self.clgate("repro", *steps["repro"], expect=0)

    def test_only_the_steps_that_apply_are_given(self):
        steps = steps_of(self.made_up_gate(SKEWED_CASES, expect=1))
        self.assertEqual(list(steps), ["bisect", "repro", "waive"])
        self.assertEqual(steps["bisect"], ["old.icd", "new.icd", "--filter", "perf/skewed"])
        self.assertNotIn("Next", self.made_up_gate({"t/a": failing(1, "pass")}, expect=0).stdout)
