"""`clgate rank` of finished runs and of drivers."""
import json

from support import FAULTY, ClgateTest, bench, case, checks, faults

ONCE = ("--samples", "1", "--time-limit", "1ms")


class Rank(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/a", case("t/b", requires={"extensions": ["cl_khr_fp64"]}),
                         checks("t/many", "x", "y"))

    def night(self, version, text="", *args, **settings):
        name = f"{settings.get('platform', 'v')}{version}-{self.new_folder()}"
        self.run_cases("--retries", "0", "--out", name, *args,
                       env=faults(text, version=version, **settings))
        return name

    def rank(self, *args, expect=0):
        return json.loads(self.clgate("rank", *args, "--json", "--out", "ranked",
                                      expect=expect).stdout)

    def row(self, ranking, name, field="status"):
        row, = (row for row in ranking["families"][0]["cases"] if row["name"] == name)
        return [cell.get(field) for cell in row["results"]]

    def test_the_newest_that_passes_in_each_family_whatever_is_excused(self):
        self.write("baselines/faulty/known.yaml", {"layers": [{"known_failures": [{"case": "*"}]}]})
        runs = [self.night("3.11", "y=wrong"), self.night("3.10"), self.night("3.9"),
                self.night("1.0", platform="other")]
        self.clgate("report", runs[0], expect=0)
        ranking = self.rank(*runs)
        self.assertEqual(ranking["recommended"], [runs[1], runs[3]])
        self.assertEqual(self.row(ranking, "t/many"), ["pass", "pass", "fail"])
        self.assertEqual(self.rank(*runs[:3], "--filter", "t/a")["recommended"], [runs[0]])
        self.assertEqual(self.rank(runs[0], expect=1)["recommended"], [])
        said = self.clgate("rank", *runs, "--out", "ranked", expect=0).stdout
        self.assertRegex(said, r"t/many +pass +pass +fail\n +3.11: 1 of 2 checks; y: ")
        self.assertIn(f"RECOMMENDED: faulty 3.10 ({runs[1]})", said)

    def test_no_evidence_is_no_recommendation(self):
        good, part = self.night("1"), self.night("2", "", "--filter", "t/a")
        lacking, cut = self.night("3", no_fp64=1), self.night("4")
        journal = self.dir / cut / "journal.jsonl"
        journal.write_text("".join(journal.read_text().splitlines(True)[:-1]))
        ranking = self.rank(good, part, lacking, cut)
        self.assertEqual(ranking["recommended"], [good])
        self.assertEqual(self.row(ranking, "t/b"), ["pass", "not run", "skip", "pass"])
        self.rank(lacking, expect=3)
        self.assertEqual(self.rank(self.night("0", devices=2), good)["families"][0]["versions"][-1]
                         ["verdict"], "inconclusive")
        self.write_cases(case("t/a", kernel="edited"))
        self.assertEqual(self.row(self.rank(good, "--cases", "cases.yaml", expect=3), "t/a"),
                         ["differs"])

    def test_runs_of_one_driver_add_up_and_one_failure_counts(self):
        shards = [self.night("2", "", "--shard", f"{index}/2") for index in (1, 2)]
        self.assertEqual(self.rank(*shards)["recommended"], shards[:1])
        self.rank(*shards, self.night("2", "a=wrong"), expect=1)

    def test_own_cases_decide_and_shipped_ones_are_shown(self):
        self.write("data/cases/shipped.yaml", {"cases": [case("s/wrong")]})
        self.env["CLGATE_DATA"] = str(self.dir / "data")
        (self.dir / "data/kernels").mkdir()
        run = self.night("1", "", "@suite")
        self.assertEqual(self.row(self.rank(run), "s/wrong"), ["fail"])
        self.rank(run, "--filter", "s/*", expect=1)

    def test_speed_is_a_share_of_the_best(self):
        self.write_cases(bench())
        runs = []
        for version, cost in (("1", "2"), ("2", "8")):
            self.env["COST"] = cost
            runs.append(self.night(version, "", *ONCE))
        self.assertEqual(self.row(self.rank(*runs), "app/bench", "speed"), [1, 0.25])
        self.assertIn("pass 25%", (self.dir / "ranked/rank.html").read_text())

    def test_a_driver_runs_the_cases_of_the_runs_beside_it(self):
        hostile = self.night("0.5 <script>alert(1)</script>", "a=wrong")
        self.assertEqual(self.rank(hostile, FAULTY, "--jobs", "1")["recommended"], [str(FAULTY)])
        self.assertNotIn("<script>", (self.dir / "ranked/rank.html").read_text())
        for words in (("nowhere",), (hostile, "--filter", "u/*"), (hostile, "--cases", "no.yaml")):
            self.clgate("rank", *words, expect=2)
