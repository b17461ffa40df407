"""A driver that was accepted once keeps its own recording, for when it comes back."""
from support import ClgateTest, faults

OLD, NEW = faults("a=wrong", version="1.0"), faults("", version="2.0")


class Rollback(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/a", "t/b", "t/c")
        self.accept(self.night({**OLD, "FAULTY_NO_FP64": "1"}, 1), "--reason", "slow to fix")
        self.write_cases("t/a", "t/b")
        self.accept(self.night(NEW, 1))

    def night(self, env, expect):
        return self.run_cases("--retries", "0", env=env, expect=expect)

    def kept(self):
        return sorted(path.name[:3] for path in self.dir.glob("baselines/*/earlier/*/*/*"))

    def test_it_is_held_to_its_own_and_says_so(self):
        back = self.night({**OLD, "FAULTY_NO_FP64": "1"}, 0)
        self.assertRegex(back.stdout, r"faulty 1\.0, so it is held to that driver's own recording")
        self.assertEqual(back.results["t/a"]["reason"], "slow to fix")
        self.assertEqual(list(back.results), ["t/a", "t/b"])
        self.night(faults("a=wrong b=wrong", version="1.0"), 1)
        self.assertNotIn("own recording", self.night(faults("a=wrong", version="1.5"), 1).stdout)

    def test_accepting_it_swaps_the_two(self):
        self.assertEqual(self.kept(), ["1.0"])
        self.accept(self.night(OLD, 0))
        self.assertEqual(self.kept(), ["2.0"])
        again = self.night(OLD, 0)
        self.assertNotIn("own recording", again.stdout)
        self.assertEqual(again.results["t/a"]["reason"], "slow to fix")
        self.night(faults("a=wrong", version="2.0"), 1)

    def test_a_damaged_one_gives_no_pass(self):
        path, = self.dir.glob("baselines/*/earlier/*/*/*")
        path.write_text(path.read_text().replace("end: true", ""))
        self.assertIn("is damaged", self.night(OLD, 3).stdout)
        self.clgate("check", "cases.yaml", "--baselines", "baselines", expect=2)


class Compare(ClgateTest):
    def test_it_says_when_the_old_run_is_the_later_one(self):
        self.write_cases("t/a")
        first, second = self.run_cases(), self.run_cases()
        journal = first.folder / "journal.jsonl"
        journal.write_text(journal.read_text().replace(first.report["run"]["started"],
                                                       "2001-01-01T00:00:00Z"))
        for old, new, swapped in ((first, second, False), (second, first, True)):
            said = self.clgate("compare", old.folder, new.folder, expect=0).stdout
            self.assertEqual("the old run is the later one" in said, swapped)
