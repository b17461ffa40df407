"""Cases that endanger the device run in the nightly tier or later, last, and by themselves."""
import json

from support import ROOT, ClgateTest, bench, case, faults


def danger(name, tier="nightly", **more):
    return case(name, tier=tier, process={"endangers_device": True}, **more)


class Dangers(ClgateTest):
    def steps(self, run):
        records = map(json.loads, (run.folder / "journal.jsonl").read_text().splitlines())
        return [(record["type"], record["side"], record["case"]) for record in records
                if record["type"] in ("begin", "result")]

    def test_they_follow_all_else_on_both_sides_and_overlap_nothing(self):
        self.write_cases(danger("t/x"), danger("t/y"), "t/a", "t/b", bench())
        gate = self.gate_cases("--tier", "nightly", "--jobs", "4", "--samples", "5",
                               env={"COST": "1"}, expect=0)
        self.assertEqual(self.steps(gate)[-8:], [(step, side, name) for side in ("old", "new")
                                                 for name in ("t/x", "t/y")
                                                 for step in ("begin", "result")])
        processes = [process for process, kernel in self.launches() if kernel in "xy"]
        self.assertEqual(len(set(processes)), 4)

    def test_one_that_wedges_the_device_costs_no_other_result(self):
        self.write_cases(danger("t/x"), "t/a", bench())
        run = self.run_cases("--tier", "nightly", "--samples", "5", expect=1,
                             env={"COST": "1", **faults("x=wedge", type="gpu")})
        self.assertEqual(run.column("status"), {"t/a": "pass", "app/bench": "pass", "t/x": "crash"})

    def test_the_smoke_tier_and_timings_refuse_them(self):
        self.write_cases(danger("t/x", "smoke"),
                         danger("t/y", budgets={"kernel_time": {"max": "1s"}}))
        said = self.clgate("check", "cases.yaml", expect=2).stderr
        self.assertRegex(said, r"cases.yaml:\d+:\d+: .*needs `tier: nightly`")
        self.assertRegex(said, r"cases.yaml:\d+:\d+: .*cannot be timed")

    def test_the_shipped_smoke_tier_has_no_offset_that_wraps(self):
        wrapping = {f"errors/buffer/{way}/offset-wraps" for way in ("read", "write")}
        self.assertLessEqual(wrapping, set(self.clgate("list").stdout.split()))
        self.assertFalse(wrapping & set(self.clgate("list", "--tier", "smoke").stdout.split()))
        for text in (ROOT / "cases/errors/buffers.yaml").read_text().split("\n  - name:"):
            if "CL_TRUE, -1," in text:
                self.assertIn("endangers_device: true", text)
