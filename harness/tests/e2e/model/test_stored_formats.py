"""Run folders and baselines that an earlier release wrote still open, whole."""
import json
import shutil
from pathlib import Path

from support import POCL, ClgateTest, Outcome, faults

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1"


class FormatOne(ClgateTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(FIXTURE, self.dir, dirs_exist_ok=True)

    def assert_holds(self, now, stored, place):
        """A later release may add fields, but not drop or change one."""
        if isinstance(stored, dict):
            for key, value in stored.items():
                self.assertIn(key, now, place)
                self.assert_holds(now[key], value, f"{place}.{key}")
        elif isinstance(stored, list):
            self.assertEqual(len(now), len(stored), place)
            for index, value in enumerate(stored):
                self.assert_holds(now[index], value, f"{place}[{index}]")
        else:
            self.assertEqual(now, stored, place)

    def test_a_run_folder_gives_the_same_report(self):
        for name, code in (("run", 1), ("timed-run", 0)):
            (self.dir / name / "results.json").unlink()
            self.clgate("report", name, expect=code)
            self.assert_holds(json.loads((self.dir / name / "results.json").read_text()),
                              json.loads((FIXTURE / name / "results.json").read_text()), name)

    def test_its_saved_cases_still_run(self):
        run = self.run_cases(cases="run/cases", expect=1, env=faults("later=wrong"))
        self.assertEqual(run.column("status")["kept/later"], "fail")

    def test_it_can_be_the_old_side_of_a_new_run(self):
        new = self.run_cases(expect=0)
        compared = self.clgate("compare", "run", new.folder, "--out", "compared", expect=0)
        self.assertEqual(compared.column("change"),
                         {**dict.fromkeys(new.results, "same"), "kept/later": "improved"})

    def test_a_baseline_judges_as_it_did(self):
        stored = Outcome(1, "", "", FIXTURE / "run")
        run = self.run_cases(expect=1, env=faults("later=wrong", version="2.0"))
        for field in ("status", "change", "blocks", "known", "reason"):
            self.assertEqual(run.column(field), stored.column(field), field)

    def test_recorded_timings_keep_their_samples_and_budgets(self):
        stored = Outcome(0, "", "", FIXTURE / "timed-run").results["kept/launch"]["metrics"]
        # The verdict depends on this machine's speed.
        run = self.run_cases("--samples", "1", "--time-limit", "1ms", driver=POCL,
                             cases="timed.yaml")
        now = run.results["kept/launch"]["metrics"]
        for field in ("old_samples", "budget"):
            self.assertEqual(now["round_trip"][field], stored["round_trip"][field])

    def test_accepting_into_it_keeps_the_other_results(self):
        self.clgate("accept", "run", "--filter", "kept/later", expect=0)
        run = self.run_cases(expect=0, env=faults("later=wrong"))
        self.assertEqual(set(run.column("change").values()), {"same"})
