"""`gate` and `compare` judge by their two sides alone."""
from support import LOST_FP64, ClgateTest, case, checks, faults


class Gate(ClgateTest):
    def gate(self, old, new, *args, **how):
        return self.gate_cases("--old-env", f"FAULTY_FAULTS={old}", "--new-env",
                               f"FAULTY_FAULTS={new}", *args, **how)

    def test_a_driver_against_itself_passes_with_its_failures_shown(self):
        self.write_cases("t/a", "t/wrong", "t/crash")
        gate = self.gate_cases(expect=0)
        self.assertEqual(gate.column("status"),
                         {"t/a": "pass", "t/wrong": "fail", "t/crash": "crash"})
        self.assertEqual(set(gate.column("change").values()), {"same"})
        self.assertIn("both sides have the same driver", gate.stdout)

    def test_each_change_is_named(self):
        self.write_cases("t/same", "t/broken", "t/fixed", "t/worse", checks("t/c", "x", "y"))
        gate = self.gate("fixed=crash worse=wrong x=wrong",
                         "broken=wrong worse=crash x=wrong y=wrong", expect=1)
        self.assertEqual(gate.column("change"), {
            "t/same": "same", "t/broken": "regressed", "t/fixed": "improved",
            "t/worse": "regressed", "t/c/x": "same", "t/c/y": "regressed"})

    def test_known_failures_and_accepted_runs_excuse_nothing(self):
        self.write_cases("t/a")
        self.write("baselines/faulty/known.yaml", {"layers": [{"known_failures": [{"case": "*"}]}]})
        self.accept(self.run_cases(env=faults("a=wrong")))
        self.gate("", "a=wrong", expect=1)

    def test_a_known_flake_is_taken_from_the_baseline(self):
        self.write_cases("t/a")
        self.write("baselines/faulty/known.yaml", {"layers": [{"known_flakes": [{"case": "*"}]}]})
        self.assertEqual(self.gate("", "a=on:2+wrong", expect=0).column("status"), {"t/a": "flaky"})

    def test_a_flake_blocks_only_when_the_old_driver_does_not_have_it(self):
        self.write_cases("t/a")
        self.gate("", "a=on:2+wrong", expect=1)
        self.assertGreater(len(self.launches()), 20)
        (self.dir / "state/launches").unlink()
        self.gate("a=on:9+wrong", "a=on:2+wrong", expect=0)

    def test_a_flake_of_the_old_driver_may_be_unlucky_on_the_new(self):
        self.write_cases("t/a")
        self.gate("a=on:1+wrong", "a=until:9+wrong", expect=0)

    def test_a_flake_may_be_lucky_on_the_old_driver_and_unlucky_on_the_new(self):
        self.write_cases("t/a")
        # Launch 1 is the old side's, 2 to 4 are the new side's, and 6 is in the old's second look.
        self.gate("a=on:6+wrong", "a=until:4+wrong", expect=0)

    def test_a_lost_feature_or_device_blocks(self):
        self.write_cases("t/a", case("t/b", requires={"extensions": ["cl_khr_fp64"]}))
        gate = self.gate_cases("--new-env", "FAULTY_NO_FP64=1", expect=1)
        self.assertEqual(gate.column("change"),
                         {"t/a": "same", **dict.fromkeys(("t/b", *LOST_FP64), "regressed")})
        for setting in ("FAULTY_DEVICES=0", "FAULTY_FAULTS=@devices=crash"):
            gate = self.gate_cases("--new-env", setting, expect=1)
            self.assertEqual(set(gate.column("change").values()), {"missing"})

    def test_a_new_driver_that_opens_no_device_blocks(self):
        self.write_cases("t/a", "t/b")
        self.assertIn("while opening the device", self.gate("", "@context=refuse", expect=1).stdout)

    def test_an_old_side_that_cannot_run_gives_no_verdict(self):
        self.write_cases("t/a", "t/b")
        self.gate_cases("--old-env", "FAULTY_DEVICES=0", expect=3)
        self.gate("@context=crash", "b=wrong", expect=3)

    def test_sides_that_share_no_device_are_not_green(self):
        self.write_cases("t/a")
        self.gate_cases("--new-env", "FAULTY_PLATFORM=Other", expect=1)


class Compare(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/a", "t/b", "t/wrong")
        self.old = self.run_cases()

    def compare(self, old, new, expect):
        return self.clgate("compare", old.folder, new.folder, "--baselines", "baselines", "--out",
                           self.new_folder(), expect=expect)

    def test_it_describes_the_new_side_in_a_whole_run_folder(self):
        new = self.run_cases("--machine", "other", env=faults("a=crash", version=2))
        worse = self.compare(self.old, new, 1)
        self.assertEqual(worse.column("change"),
                         {"t/a": "regressed", "t/b": "same", "t/wrong": "same"})
        self.assertEqual(worse.results["t/a"]["machine"], "other")
        self.assertTrue((worse.folder / worse.results["t/a"]["evidence"]["saved_as"]).is_file())
        self.clgate("report", worse.folder, expect=1)
        self.assertEqual(self.compare(new, self.old, 0).results["t/a"]["change"], "improved")

    def test_only_what_the_new_selection_covers_can_be_missing(self):
        self.compare(self.old, self.run_cases("--filter", "t/a"), 0)
        self.write_cases("t/a", "t/wrong")
        self.assertEqual(self.compare(self.old, self.run_cases(), 1).results["t/b"]["change"],
                         "missing")

    def test_a_lost_device_is_missing(self):
        self.compare(self.run_cases(env=faults("", devices=2)), self.old, 1)

    def test_runs_that_show_nothing_of_each_other_give_no_verdict(self):
        self.compare(self.run_cases("--filter", "t/a"), self.run_cases("--filter", "t/b"), 3)
        journal = self.old.folder / "journal.jsonl"
        journal.write_text("".join(journal.read_text().splitlines(keepends=True)[:-3]))
        whole = self.run_cases()
        self.compare(whole, self.old, 3)
        self.compare(self.old, whole, 3)
