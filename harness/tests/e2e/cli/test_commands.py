"""The command line, the settings file, selection, and the exit codes."""
import os
import pty
import shlex
import shutil

from support import CLGATE, FAULTY, ClgateTest, case

COMMANDS = ("devices", "list", "check", "run", "accept", "compare", "gate", "report", "upload")
REPORTS = ("results.json", "junit.xml", "report.html", "summary.md")


class Usage(ClgateTest):
    def test_version(self):
        self.assertRegex(self.clgate("--version", expect=0).stdout, r"^clgate \d+\.\d+")

    def test_help_has_examples_that_parse(self):
        overview = self.clgate("--help", expect=0).stdout
        for command in COMMANDS:
            self.assertIn(f"\n  {command} ", overview)
            text = self.clgate(command, "--help", expect=0).stdout
            for example in text.split("examples:\n")[1].splitlines():
                words = shlex.split(example)
                parsed = self.clgate(*words[words.index("clgate") + 1:], "--help", expect=0)
                self.assertEqual(parsed.stderr, "", example)

    def test_bad_usage_is_2_names_the_cause_and_runs_nothing(self):
        self.write_cases("t/a")
        run = f"run cases.yaml --driver {FAULTY} --out run"
        for line, cause in {
            "": "usage",
            "rnu": "did you mean 'run'",
            f"{run} --filtr x": "did you mean '--filter'",
            f"{run} --tier weekly": "nightly",
            f"{run} --tier": "needs a value",
            f"{run} --shard 0/2": "--shard",
            f"{run} --shard 3/2": "--shard",
            f"{run} --jobs 0": "--jobs",
            f"{run} --seed -1": "--seed",
            f"{run} --timeout 5": "--timeout",
            f"{run} --env NAME": "NAME=VALUE",
            f"{run} --baselines nowhere": "nowhere",
            f"{run} --settings nowhere.yaml": "nowhere.yaml",
            f"{run} --upload gopher://127.0.0.1/": "URL",
            f"{run} --old x": "--old",
            f"{run} absent.yaml": "absent.yaml",
            f"gate cases.yaml --old {FAULTY} --out run": "--new",
            "compare one": "OLD_RUN NEW_RUN",
            "accept nowhere": "nowhere",
            "report baselines": "journal",
            "devices extra": "usage",
        }.items():
            with self.subTest(line):
                self.assertIn(cause, self.clgate(*line.split(), expect=2).stderr)
        self.assertEqual(self.launches(), [])
        self.assertFalse((self.dir / "run").exists())

    def test_output_that_cannot_be_written_is_4(self):
        self.write_cases("t/a")
        with open("/dev/full", "w") as full:
            self.clgate("list", "cases.yaml", stdout=full, expect=4)


class Settings(ClgateTest):
    def test_the_file_gives_defaults_and_the_command_line_wins(self):
        self.write_cases("t/a", case("t/b", tier="nightly"), file="team/cases/all.yaml")
        self.write("team/clgate.yaml",
                   {"cases": "cases", "driver": str(FAULTY), "tier": "nightly", "machine": "rig"})
        run = ("run", "--settings", "team/clgate.yaml", "--out")
        self.assertEqual(self.clgate(*run, "1", expect=0, env={"CLGATE_MACHINE": ""})
                         .column("machine"), {"t/a": "rig", "t/b": "rig"})
        self.assertEqual(self.clgate(*run, "2", "--tier", "smoke").column("machine"),
                         {"t/a": "bench"})
        self.assertEqual(self.clgate(*run, "3", "--machine", "m").results["t/a"]["machine"], "m")

    def test_every_mistake_is_shown_with_its_place(self):
        self.write_cases("t/a")
        self.write("clgate.yaml", "require_device: [gpu]\njobs: many\n")
        for command in ("check", "list", "run"):
            errors = self.clgate(command, "cases.yaml", expect=2).stderr
            self.assertRegex(errors, "clgate.yaml:1:1.*'require_devices'")
            self.assertIn("clgate.yaml:2:7", errors)


class Selection(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("a/deep/one", "b/two", case("a/three", tier="nightly"),
                         case("b/four", tier="exhaustive"))

    def listed(self, *args):
        return self.clgate("list", "cases.yaml", *args, expect=0).stdout.split()

    def test_tiers_include_those_before(self):
        self.assertEqual(len(self.listed()), 4)
        self.assertEqual(self.listed("--tier", "nightly"), ["a/deep/one", "b/two", "a/three"])
        self.assertEqual(list(self.run_cases(expect=0).results), self.listed("--tier", "smoke"))
        self.assertEqual(list(self.gate_cases(expect=0).results), self.listed("--tier", "nightly"))

    def test_a_star_matches_slashes(self):
        self.assertEqual(self.listed("--filter", "a/*"), ["a/deep/one", "a/three"])
        self.assertEqual(self.listed("--filter", "*one", "--filter=b/t?o"), ["a/deep/one", "b/two"])

    def test_shards_cover_each_case_once(self):
        names = [name for shard in ("1/3", "2/3", "3/3")
                 for name in self.run_cases("--tier", "exhaustive", "--shard", shard).results]
        self.assertCountEqual(names, self.listed())

    def test_a_run_that_tests_nothing_is_not_green(self):
        self.assertIn("'c/*'", self.run_cases("--filter", "c/*", expect=3).stdout)
        self.assertIn("--tier nightly", self.run_cases("--filter", "a/three", expect=3).stdout)
        self.assertIn("shard", self.run_cases("--shard", "3/3", expect=3).stdout)
        self.clgate("list", "cases.yaml", "--filter", "c/*", expect=3)
        self.write_cases(case("t/a", requires={"extensions": ["cl_khr_fp16"]}))
        run = self.run_cases(expect=3)
        self.assertEqual(run.report["verdict"], "inconclusive")
        self.assertIn("cl_khr_fp16", run.results["t/a"]["message"])

    def test_a_misspelt_filter_does_not_hide_behind_a_good_one(self):
        self.run_cases("--filter", "a/*", "--filter", "c/*", expect=3)

    def test_a_run_records_its_selection(self):
        run = self.run_cases("--filter", "a/*", "--seed", "7", "--shard", "1/2", expect=0)
        self.assertEqual(run.report["run"]["selection"], {
            "cases": ["./cases.yaml"], "filters": ["a/*"], "devices": [], "tier": "smoke",
            "seed": 7, "shard": 1, "shards": 2})

    def test_list_and_check_load_no_driver(self):
        self.env["OCL_ICD_VENDORS"] = str(FAULTY)
        self.listed()
        self.assertIn("4 cases", self.clgate("check", "cases.yaml", expect=0).stdout)
        self.assertEqual(list((self.dir / "state").iterdir()), [])


class RunFolder(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/a")

    def test_reports_are_made_again_from_the_journal_alone(self):
        self.write_cases("t/a", "t/wrong")
        run = self.run_cases("--out", "made/if/missing", expect=1)
        (self.dir / "cases.yaml").unlink()
        (self.dir / "moved").mkdir()
        shutil.copy(run.folder / "journal.jsonl", self.dir / "moved")
        self.clgate("report", "moved", expect=1)
        for name in REPORTS:
            self.assertEqual((self.dir / "moved" / name).read_text(),
                             (run.folder / name).read_text())

    def test_a_run_is_never_overwritten(self):
        first = self.run_cases("--out", "run", expect=0).report
        self.assertEqual(self.run_cases("--out", "run", expect=2).report, first)

    def test_a_damaged_journal_is_bad_input(self):
        journal = self.run_cases("--out", "run").folder / "journal.jsonl"
        first, rest = journal.read_text().split("\n", 1)
        journal.write_text(f"{first}\n{{oops\n{rest}")
        self.assertIn("journal.jsonl:2", self.clgate("report", "run", expect=2).stderr)

    def test_an_unwritten_report_is_4_only_when_nothing_is_more_urgent(self):
        for code, name in ((4, "t/a"), (1, "t/wrong")):
            self.write_cases(name)
            (self.dir / str(code) / "junit.xml").mkdir(parents=True)
            run = self.run_cases("--out", str(code), expect=code)
            self.assertIn("junit.xml", run.stderr)
            self.assertIn(name, run.results)

    def test_a_journal_that_cannot_be_written_is_not_green(self):
        self.write_cases(*(f"t{n}/a" for n in range(50)))
        self.launcher = ("prlimit", "--fsize=12000")
        self.assertIn("cannot write the journal", self.run_cases(expect=3).stdout)

    def test_a_missing_worker_is_not_green(self):
        self.program = shutil.copy(CLGATE, self.dir)
        self.assertIn("clgate-worker", self.run_cases(expect=3).stdout)


class Terminal(ClgateTest):
    def shown_on_a_terminal(self, **env):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.run_cases(stdout=theirs, stderr=theirs, expect=0,
                       env={"TERM": "xterm", "FAULTY_FAULTS": "a=sleep b=sleep", **env})
        os.close(theirs)
        shown = b""
        while b"report.html" not in shown:
            shown += os.read(ours, 4096)
        return shown.decode()

    def test_progress_is_live_and_coloured_only_on_a_terminal(self):
        self.write_cases("t/a", "t/b")
        self.assertRegex(self.shown_on_a_terminal(), "(?s)\rfaulty/cpu/0: 1/2.* left.*\033\\[")
        self.assertNotIn("\033", self.shown_on_a_terminal(NO_COLOR="1"))
        self.assertNotIn("\033", self.run_cases().output)
        self.assertEqual(self.run_cases("--quiet").stderr, "")
