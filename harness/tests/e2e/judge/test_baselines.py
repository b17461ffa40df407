"""`run` against vendor baselines and accepted runs, and `accept` itself."""
import difflib
import json

from support import LOST_FP64, FAULTY, ClgateTest, case, checks, faults

FP64 = {"extensions": ["cl_khr_fp64"]}


class BaselineTest(ClgateTest):
    def write_layers(self, *layers, file="baselines/faulty/known.yaml"):
        return self.write(file, {"layers": list(layers)})

    def recording(self):
        return self.dir / "baselines/faulty/recorded/bench/faulty-cpu-0.yaml"


class VendorBaselines(BaselineTest):
    def test_with_none_the_cases_alone_judge_and_the_run_says_so(self):
        self.write_cases("t/a", "t/b")
        self.assertIn("judged by the cases alone", self.run_cases(expect=0).stdout)
        self.run_cases("--baselines", "", expect=1, env=faults("a=wrong"))

    def test_a_known_failure_shows_its_reason_and_hides_no_other(self):
        self.write_cases("t/a", "t/b")
        self.write_layers({"known_failures": [{"case": "t/a", "reason": "ticket 7"}]})
        result = self.run_cases(expect=0, env=faults("a=wrong")).results["t/a"]
        self.assertEqual((result["status"], result["change"], result["reason"]),
                         ("fail", "same", "ticket 7"))
        self.run_cases(expect=1, env=faults("a=wrong b=wrong"))
        self.run_cases(expect=1, env=faults("a=crash"))
        self.assertEqual(self.run_cases(expect=0).results["t/a"]["change"], "improved")

    def test_a_layer_for_a_tier_excuses_nothing_in_a_shallower_one(self):
        self.write_cases("t/wrong")
        self.write_layers({"match": {"tier": "nightly"}, "known_failures": [{"case": "t/*"}]})
        for tier, code in (("smoke", 1), ("nightly", 0), ("exhaustive", 0)):
            self.run_cases("--tier", tier, expect=code)

    def test_layers_match_by_vendor_type_name_and_version(self):
        self.write_cases("t/wrong")
        self.write_layers({"match": {"type": "gpu", "device": "Card *", "driver": ">=2 <3"},
                           "known_failures": [{"case": "t/*"}]})
        matching = {"type": "gpu", "name": "Card 9", "version": "2.10-beta"}
        self.run_cases(expect=0, env=faults("", **matching))
        for other in ({"type": "cpu"}, {"name": "Chip"}, {"version": "3.0"}, {"platform": "Other"}):
            self.run_cases(expect=1, env=faults("", **{**matching, **other}))

    def test_a_known_flake_does_not_block_however_unlucky_but_a_steady_failure_does(self):
        self.write_cases("t/a")
        self.write_layers({"known_flakes": [{"case": "t/a", "reason": "a race"}]})
        run = self.run_cases(expect=0, env=faults("a=until:6+wrong"))
        self.assertEqual(run.results["t/a"]["status"], "flaky")
        self.run_cases(expect=1, env=faults("a=wrong"))

    def test_mistakes_are_shown_at_once_and_nothing_runs(self):
        self.write_cases("t/a")
        self.write("baselines/pocl/bad.yaml", "layers:\n"
                   "  - match: {driver: newest, family: pcol}\n"
                   "    known_failure: []\n")
        for outcome in (self.run_cases(expect=2),
                        self.clgate("check", "cases.yaml", "--baselines", "baselines", expect=2)):
            self.assertRegex(outcome.stderr, "bad.yaml:2:21.*range")
            self.assertRegex(outcome.stderr, "bad.yaml:2:37.*did you mean 'pocl'")
            self.assertRegex(outcome.stderr, "bad.yaml:3:5.*'known_failures'")
        self.assertEqual(self.launches(), [])

    def test_the_shipped_baselines_are_valid(self):
        self.write_cases("t/a")
        self.assertRegex(self.clgate("check", "cases.yaml", expect=0).stdout,
                         r"[1-9]\d* baseline layers")


class AcceptedRuns(BaselineTest):
    def setUp(self):
        super().setUp()
        self.cases = ["t/a", "t/b", case("t/doubles", requires=FP64), checks("t/c", "x", "y")]
        self.write_cases(*self.cases)

    def accept_now(self, *args, env=None):
        return self.accept(self.run_cases(env=env), *args)

    def blocking(self, *args, env=None):
        run = self.run_cases(*args, env=env)
        found = {name: (result["status"], result["change"])
                 for name, result in run.results.items() if result["blocks"]}
        self.assertEqual(run.code, 1 if found else 0, run.output)
        return found

    def test_the_accepted_run_is_the_old_side_whatever_the_version_and_name(self):
        self.accept_now()
        self.write_layers({"known_failures": [{"case": "t/*", "status": "crash"}]})
        self.assertEqual(self.blocking(env=faults("a=wrong y=crash", version=2, name="Renamed")),
                         {"t/a": ("fail", "regressed"), "t/c/y": ("crash", "regressed")})

    def test_a_dropped_feature_is_a_regression(self):
        self.write_cases("t/a", self.cases[2], checks("t/c", "x", "y", requires=FP64))
        self.accept_now()
        self.assertEqual(self.blocking(env=faults("", no_fp64=1)),
                         {name: ("skip", "regressed") for name in ("t/doubles", "t/c", *LOST_FP64)})

    def test_a_lost_case_is_missing_only_where_the_selection_covers_it(self):
        self.write_cases(*self.cases, case("t/late", tier="nightly"))
        self.accept(self.run_cases("--tier", "nightly"))
        self.assertEqual(self.blocking("--shard", "1/2"), {})
        self.write_cases(*self.cases[1:])
        self.assertEqual(self.blocking(), {"t/a": ("skip", "missing")})
        self.assertEqual(self.blocking("--filter", "t/b"), {})
        self.run_cases(cases=self.write_cases("u/other", file="other.yaml"), expect=0)
        self.assertIn("dropped   t/a", self.accept_now().stdout)
        self.assertEqual(self.blocking(), {})

    def test_twin_cards_stay_apart_and_a_lost_one_blocks(self):
        self.write_cases("t/a")
        twins = {"devices": 2, "type": "gpu", "pci": 3}
        self.accept_now(env=faults("a=wrong", only_on=0, **twins))
        self.run_cases(expect=0, env=faults("a=wrong", only_on=0, **twins))
        self.run_cases(expect=1, env=faults("a=wrong", only_on=1, **twins))
        one = faults("", **{**twins, "devices": 1})
        lost = self.run_cases(expect=1, env=one).report["results"][-1]
        self.assertEqual((lost["device"], lost["change"]), ("faulty/gpu/0000:04:00.0", "missing"))
        self.run_cases("--device", "0000:03:00.0", expect=0, env=one)

    def test_each_machine_has_its_own(self):
        self.accept_now(env=faults("a=wrong"))
        self.run_cases(expect=0, env=faults("a=wrong"))
        self.run_cases("--machine", "other", expect=1, env=faults("a=wrong"))

    def test_a_known_failure_may_heal_but_not_spread(self):
        self.accept_now(env=faults("a=wrong:2 x=wrong"))
        self.assertEqual(self.blocking(env=faults("a=wrong:1 x=wrong")), {})
        self.assertEqual(list(self.blocking(env=faults("a=wrong:3"))), ["t/a"])
        self.assertEqual(list(self.blocking(env=faults("a=crash"))), ["t/a"])
        self.assertEqual(list(self.blocking(env=faults("x=wrong y=wrong"))), ["t/c/y"])
        self.assertEqual(self.run_cases(expect=0).results["t/a"]["change"], "improved")

    def test_a_new_or_changed_case_is_blamed_on_the_suite_while_the_driver_is_the_same(self):
        self.accept_now()
        self.write_cases(case("t/a", "wrong"), *self.cases[1:], "t/crash")
        run = self.run_cases(expect=1)
        for name in ("t/a", "t/crash"):
            self.assertEqual(run.results[name]["change"], "new")
            self.assertIn("change of the suite", run.results[name]["message"])
        self.assertNotIn("change of the suite",
                         self.run_cases(expect=1, env=faults("", version=2)).stdout)

    def test_a_failure_with_no_reason_is_known_and_unreviewed(self):
        broken = faults("a=wrong b=crash")
        self.assertRegex(self.accept_now(env=broken).stdout, r"fail +t/a \(unreviewed\)")
        run = self.run_cases(expect=0, env=broken)
        self.assertIn("2 unreviewed", run.stdout)
        self.accept(run, "--filter", "t/a", "--reason", "ticket 7: 'a' #1")
        self.accept(run, "--reason", "the rest")
        self.accept(run)
        run = self.run_cases(expect=0, env=broken)
        self.assertNotIn("unreviewed", run.stdout)
        self.assertEqual([run.results[name]["reason"] for name in ("t/a", "t/b")],
                         ["ticket 7: 'a' #1", "the rest"])

    def test_accepting_a_part_leaves_the_rest(self):
        self.accept_now()
        broken = faults("a=wrong b=wrong x=wrong y=wrong")
        self.accept_now("--filter", "t/a", "--filter", "t/c/x", env=broken)
        self.assertEqual(list(self.blocking(env=broken)), ["t/b", "t/c/y"])

    def test_accepting_one_device_and_several_shards(self):
        shards = [self.run_cases("--shard", f"{n}/2", env=faults("", devices=2)) for n in (1, 2)]
        self.accept(shards[0], shards[1].folder, "--device", "0")
        self.assertEqual(list(self.recording().parent.iterdir()), [self.recording()])
        self.assertEqual(set(self.run_cases(expect=0).column("change").values()), {"same"})

    def test_the_diff_is_stable_and_small_and_spares_edited_files(self):
        edited = self.write("baselines/faulty/known.yaml", "# Keep me.\nlayers: []\n")
        self.accept_now()
        before = self.recording().read_text()
        self.assertNotIn(str(self.dir), before)
        self.write_cases(*reversed(self.cases))
        self.assertIn("unchanged", self.accept(self.run_cases("--jobs", "3")).stdout)
        self.accept_now("--dry-run", env=faults("y=crash"))
        self.assertEqual(self.recording().read_text(), before)
        self.accept_now(env=faults("y=crash"))
        diff = difflib.ndiff(before.splitlines(), self.recording().read_text().splitlines())
        self.assertEqual([line.split()[:2] for line in diff if line[0] in "+-"],
                         [["+", key] for key in ("not_passing:", "y:", "status:", "signature:")])
        self.assertEqual(edited.read_text(), "# Keep me.\nlayers: []\n")

    def test_what_did_not_run_is_not_accepted(self):
        self.accept_now()
        self.assertIn("left out: 3", self.accept_now(env=faults("a=wedge")).stdout)
        (self.dir / "state/wedged").unlink()
        self.assertEqual(self.blocking(env=faults("b=wrong")), {"t/b": ("fail", "regressed")})
        self.accept(self.run_cases(), "--filter", "nothing", expect=3)

    def test_a_damaged_recording_is_neither_trusted_nor_replaced(self):
        run = self.run_cases()
        self.accept(run)
        damaged = "".join(self.recording().read_text().splitlines(keepends=True)[:-2])
        self.recording().write_text(damaged)
        self.assertIn("cut short", self.run_cases(expect=2).stderr)
        self.accept(run, expect=2)
        self.assertEqual(self.recording().read_text(), damaged)

    def test_the_default_folder_of_accept_is_one_that_run_reads(self):
        self.clgate("accept", self.run_cases(env=faults("a=wrong")).folder, expect=0)
        self.clgate("run", "cases.yaml", "--driver", FAULTY, expect=0, env=faults("a=wrong"))


class RecordedTimings(BaselineTest):
    def timed_run(self, seconds, *args):
        """A run whose journal says that its case took `seconds`, so that no clock is involved."""
        self.write_cases("t/a")
        run = self.run_cases(*args)
        journal = run.folder / "journal.jsonl"
        records = [json.loads(line) for line in journal.read_text().splitlines()]
        samples = [seconds * (1 + n / 1000) for n in range(20)]
        for record in records:
            if (record["type"], record.get("side")) == ("result", "new"):
                record["metrics"] = {"time": {"unit": "s", "samples": samples}}
        journal.write_text("".join(json.dumps(record) + "\n" for record in records))
        return run

    def test_they_are_replaced_only_when_the_speed_has_changed(self):
        self.accept(self.timed_run(1))
        self.assertIn("unchanged", self.accept(self.timed_run(1.01)).stdout)
        slow = self.timed_run(3)
        self.clgate("report", slow.folder, expect=1)
        self.assertRegex(self.accept(slow).stdout, "timing +t/a: slower")
        self.clgate("report", self.timed_run(3).folder, expect=0)

    def test_those_of_another_machine_are_not_compared_but_budgets_apply(self):
        fast, slow = self.timed_run(1), self.timed_run(3, "--machine", "other")
        compare = ("compare", fast.folder, slow.folder, "--baselines", "baselines", "--out")
        result = self.clgate(*compare, "free", expect=0).results["t/a"]
        self.assertIn("another machine", result["not_compared"])
        self.write_layers({"budgets": {"t/*": {"time": {"max": "2s"}}}})
        self.assertIn("budget", self.clgate(*compare, "bound", expect=1).stdout)
