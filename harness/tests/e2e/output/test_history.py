"""What `clgate history` takes in, and what it answers."""
import random
import shutil

from history_support import DEVICE, HistoryTest, jitter, night, timed
from support import case, faults


def causes(entry, key="causes"):
    return [(cause["what"], cause["from"], cause["to"]) for cause in entry[key]]


class RealRuns(HistoryTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/a", "t/b", "t/c", "t/d")

    def dated(self, run, number):
        """Runs of one second have no order."""
        report = run.report
        report["run"]["started"] = f"{night(number)}T22:00:00Z"
        self.write(run.folder / "results.json", report)
        return run.folder

    def test_a_failure_is_tied_to_the_driver_that_brought_it(self):
        for number, (version, fault) in enumerate([(1, ""), (2, "b=wrong"), (3, "b=crash")]):
            self.add(self.dated(self.run_cases(env=faults(fault, version=version)), number))
        (failure,) = self.ask("failures")
        self.assertEqual((failure["name"], failure["status"], failure["runs"]), ("t/b", "crash", 2))
        self.assertEqual((failure["since"]["driver"], failure["last_good"]["driver"]), ("2", "1"))
        self.assertIn(("driver", "1", "2"), causes(failure))
        self.assertEqual(failure["since"]["link"], str(self.dir / "run2/report.html"))
        self.assertRegex(self.history("failures").stdout,
                         r"t/b\n  bench \S+ +crash since 2020-01-02 \(2 runs, blocks\) on driver 2")
        self.assertIn("first failed 2020-01-02 on driver 2", self.history("case", "t/b").stdout)

    def test_twin_devices_have_their_own_verdicts_and_a_lost_one_is_missing(self):
        first = self.run_cases(env=faults("a=wrong", devices=2, only_on=1), expect=1)
        self.add(self.dated(first, 0))
        self.assertEqual([run["verdict"] for run in self.ask("runs")], ["pass", "fail"])
        self.accept(first)
        self.add(self.dated(self.run_cases(expect=1), 1))
        self.assertEqual([(failure["status"], failure["device"][-1])
                          for failure in self.ask("failures", "t/b")], [("missing", "1")])

    def test_gates_and_comparisons_stay_out_of_the_nightly_line(self):
        old, new = self.run_cases(), self.run_cases()
        self.gate_cases("--new-env", "FAULTY_FAULTS=a=wrong", expect=1)
        self.clgate("compare", old.folder, new.folder, "--out", "compared", expect=0)
        self.assertEqual(self.add("."), {"added": 4})
        lines = {entry.get("candidate", False): {span["status"]: span["runs"]
                                                 for span in entry["spans"]}
                 for entry in self.ask("case", "t/a")}
        self.assertEqual(lines, {False: {"pass": 2}, True: {"pass": 1, "fail": 1}})

    def test_shards_count_once_however_they_are_merged_and_added(self):
        shards = [self.run_cases("--shard", f"{i}/2").folder for i in (1, 2)]
        self.clgate("merge", shards[0], "--out", "early", expect=3)
        self.clgate("merge", *shards, "--out", "whole", expect=0)
        self.assertEqual(self.add(*shards), {"added": 2})
        self.assertEqual(sorted(run["shard"] for run in self.ask("runs")), [1, 2])
        for order in ([*shards, "early", "whole"], ["whole", "early", *shards], ["."]):
            (self.dir / "clgate-history.db").unlink()
            self.add(*order)
            self.add(*order)
            self.assertEqual([run["verdict"] for run in self.ask("runs")], ["pass"], order)
            self.assertEqual([entry["spans"][0]["runs"] for entry in self.ask("case", "t/*")],
                             [1] * 4)

    def test_a_run_that_found_no_device_is_kept_as_no_verdict(self):
        self.add(self.run_cases(env=faults("", devices=0), expect=3).folder)
        self.assertEqual([(run["device"], run["verdict"]) for run in self.ask("runs")],
                         [("no device", "inconclusive")])

    def test_a_changed_case_is_named_as_the_cause(self):
        self.add(self.dated(self.run_cases(), 0))
        self.write_cases(case("t/a", "wrong"))
        self.add(self.dated(self.run_cases(), 1))
        self.assertIn("came with: the case changed", self.history("failures").stdout)


class Adding(HistoryTest):
    def test_the_order_of_arrival_does_not_matter(self):
        rng = random.Random(1)
        names = [f"t/{i}|{check}" for i in range(100) for check in "abc"]
        truth = [{name: rng.choice(["pass"] * 5 + ["fail", "skip"])
                  for name in rng.sample(names, 200)} for _ in range(8)]
        folders = [self.write_night(i, results) for i, results in enumerate(truth)]
        self.add(*rng.sample(folders, len(folders)))
        told = {entry["name"]: [span["status"] for span in entry["spans"]
                                for _ in range(span["runs"])] for entry in self.ask("case", "*")}
        self.assertEqual(told, {
            name.replace("|", "/"): [each[name] for each in truth if name in each]
            for name in names})

    def test_nights_in_which_nothing_changes_take_almost_no_room(self):
        results = {f"t/{i}": "pass" if i % 9 else "fail" for i in range(3000)}
        self.add(self.write_night(0, results))
        size = (self.dir / "clgate-history.db").stat().st_size
        self.add(*(self.write_night(i, results) for i in range(1, 11)))
        self.assertLessEqual((self.dir / "clgate-history.db").stat().st_size - size, 16384)

    def test_a_resumed_run_replaces_its_first_part_and_not_the_reverse(self):
        shutil.copytree(self.write_night(0, {"t/a": "error"}), self.dir / "stale")
        self.assertEqual([self.add(), self.add()], [{"added": 1}, {"known": 1}])
        self.write_night(0, {"t/a": "pass"}, run={"duration_s": 9})
        self.assertEqual([self.add(), self.add("stale")], [{"updated": 1}, {"known": 1}])
        self.assertEqual(self.spans("t/a"), [("pass", night(0), 1)])

    def test_a_removed_run_stays_out_until_it_is_named(self):
        self.write_night(0, {"t/a": "pass"})
        folder = self.write_night(1, {"t/a": "fail"})
        self.add()
        self.assertIn("no run 'nope'", self.history("remove", "a-1", "nope", expect=2).stderr)
        self.assertEqual(len(self.ask("runs")), 2)
        self.history("remove", "a-1")
        self.assertEqual((self.add(), self.ask("failures")), ({"known": 1, "left_out": 1}, []))
        self.assertEqual(self.add(folder), {"added": 1})

    def test_a_bad_report_is_named_and_the_rest_are_added(self):
        good = (self.write_night(0, {"t/a": "pass"}) / "results.json").read_text()
        for text, message in ((good[:200], r"results.json:\d+:\d+: error: this is not a whole"),
                              ("{}", "not a clgate report"),
                              (good.replace('"schema": 1', '"schema": 2'), "use a newer clgate"),
                              (good.replace("2020-01-01T", "x"), "run.started is not a time"),
                              (good.replace('"status": "pass"', '"status": 1'), "result 1 lacks")):
            self.write("runs/0-bad/results.json", text)
            self.assertRegex(self.history("add", "runs", expect=2).stderr, message)
            self.assertEqual(len(self.ask("runs")), 1)

    def test_a_rebuilt_os_kernel_is_a_cause_where_it_is_part_of_the_driver(self):
        for number, (identity, kernel) in enumerate((("a", "6.1"), ("b", "6.1"), ("c", "6.2"))):
            self.write_night(number, {"t/a": "pass"}, device={
                "identity": identity, "runtime_identity": "same", "os_kernel": kernel})
        self.add()
        self.assertEqual([[cause["what"] for cause in run["causes"]] for run in self.ask("runs")],
                         [["os_kernel"], ["driver_files"], []])

    def test_bad_usage(self):
        self.assertIn("no such history", self.history("runs", expect=2).stderr)
        self.assertIn("no such run", self.history("add", "nowhere", expect=2).stderr)
        self.assertFalse((self.dir / "clgate-history.db").exists())
        self.add(self.write_night(0, {"t/launch": timed(1)}))
        for words, message in (
                ("add baselines", "no run in this folder"), ("flakey", "did you mean 'flaky'"),
                ("case", "usage: clgate history case GLOB"), ("runs x", "usage"),
                ("failures t/lanch", "did you mean 't/launch'"), ("metric x", "no metric matches"),
                ("runs --machine b", "no machine"), ("runs --device cpu", "no device"),
                ("runs --since 2020-02-30", "expected a date"), ("runs --out x", "no option --out"),
                ("dashboard --run-url x", "needs {id}"), ("changes --min-change 0%", "above 0%")):
            self.assertIn(message, self.history(*words.split(), expect=2).stderr)

    def test_the_settings_name_the_file_but_do_not_narrow_to_their_machine(self):
        self.write("clgate.yaml", "history: state/my history.db\nmachine: other\n")
        self.add(self.write_night(0, {"t/a": "pass"}))
        self.assertTrue((self.dir / "state/my history.db").exists())
        self.assertEqual(self.ask("runs")[0]["device"], DEVICE)

    def test_a_night_goes_from_noon_to_noon_in_local_time(self):
        self.add(self.write_night(1, {"t/a": "pass"}, run={"started": "2020-01-02T05:00:00Z"}))
        self.assertEqual(self.ask("runs")[0]["night"], "2020-01-01")
        self.env["TZ"] = "JST-9"
        self.assertEqual(self.ask("runs")[0]["night"], "2020-01-02")


class Results(HistoryTest):
    STATUSES = {"p": "pass", "f": "fail", "e": "error", "s": "skip", "y": "flaky",
                "k": {"status": "fail", "blocks": False, "reason": "ticket"}}

    def add_nights(self, versions="", **lines):
        """A letter for each night of each result; a space where it did not run."""
        for i in range(max(map(len, lines.values()))):
            self.write_night(i, {name: self.STATUSES[line[i]] for name, line in lines.items()
                                 if line[i:i + 1].strip()},
                             device={"driver_version": versions[i:i + 1] or "1"})
        self.add()

    def since(self, *args):
        return [(entry["name"], entry["since"]["night"]) for entry in self.ask("failures", *args)]

    def test_open_failures_are_dated_by_their_present_spell_newest_first(self):
        self.add_nights(again="pfppff", errors="ppfefe", gaps="pf   f", fixed="pffffp",
                        always="kkkkkk", accepted="pppfkk")
        self.assertEqual(self.since(), [("again", night(4)), ("accepted", night(3)),
                                        ("errors", night(2)), ("gaps", night(1))])
        self.assertEqual(self.since("--all")[-1], ("always", night(0)))
        self.assertEqual(self.since("--since", "2d"), [("again", night(4))])
        self.assertEqual(self.ask("case", "again")[0]["first_failure"]["night"], night(1))
        self.assertEqual(self.spans("again", "--since", night(3)),
                         [("pass", night(2), 2), ("fail", night(4), 2)])

    def test_what_no_longer_runs_is_no_open_failure(self):
        self.add_nights(gone="pf", weekly="ppppf", other="p" * 12)
        self.assertEqual(self.since(), [("weekly", night(4))])
        self.add(self.write_night(50, {"other": "pass"}, machine="b"))
        self.assertEqual((self.since(), len(self.since("--all"))), ([], 1))

    def test_a_case_that_dies_as_a_whole_and_then_yields_checks_again(self):
        for i, results in enumerate([{"t|x": "fail"}, {"t": "crash"}, {"t|x": "pass"},
                                     {"t": "crash"}]):
            self.add(self.write_night(i, results))
            self.assertEqual([name for name, _ in self.since()], [["t/x"], ["t"], [], ["t"]][i])
        self.assertEqual(self.ask("failures")[0]["last_good"]["night"], night(2))

    def test_flaky_is_a_flaky_status_or_coming_and_going_with_no_cause(self):
        self.add_nights("111223", status="pppypp", returns="pfpppp", by_driver="pppffp",
                        once="pfffff", skips="pspspp")
        self.assertEqual([(entry["name"], entry["failed_runs"], entry["runs"])
                          for entry in self.ask("flaky")], [("status", 1, 6), ("returns", 1, 6)])
        self.assertEqual([(entry["name"], entry["runs"])
                          for entry in self.ask("flaky", "--since", "4d")], [("status", 4)])
        self.assertIn("failed in 1 of 6 runs, last 2020-01-04", self.history("flaky").stdout)

    def test_machines_and_devices_narrow_an_answer(self):
        self.write_night(0, {"t": "fail"}, "lab-1")
        self.write_night(0, {"t": "fail"}, "desk", device={"vendor": "nvidia"})
        self.add()
        for words, machine in (("--machine", "lab-*"), "lab-1"), (("--device", "nvidia"), "desk"):
            self.assertEqual([each["machine"] for each in self.ask("failures", *words)], [machine])


class Metrics(HistoryTest):
    def test_each_step_is_tied_to_what_changed_then(self):
        for i in range(90):
            cost = jitter(i) * 1.1 ** (i // 15)
            self.write_night(
                i, {"p/step": timed(cost, "powersave" if i >= 45 else "performance",
                                    hash="2" if i >= 60 else "1"),
                    "p/flat": timed(jitter(i, "flat") * (3 if i in (20, 50, 51) else 1))},
                device={"driver_version": "12"[i >= 15], "os_kernel": "6.2" if i >= 30 else "6.1"})
        self.add()
        changes = self.ask("changes")[::-1]
        self.assertEqual([(change["since"]["night"], causes(change)) for change in changes],
                         [(night(15), [("driver", "1", "2")]),
                          (night(30), [("os_kernel", "6.1", "6.2")]),
                          (night(45), [("governor", "performance", "powersave")]),
                          (night(60), [("case", "1", "2")]), (night(75), [])])
        for change in changes:
            self.assertEqual((change["metric"], change["worse"]), ("p/step:time", True))
            self.assertAlmostEqual(change["ratio"], 1.1, delta=0.02)
        self.assertRegex(self.history("changes").stdout,
                         r"^p/step:time\n(?s:.*)came with: OS kernel 6.1 -> 6.2\n")
        self.assertEqual(self.ask("changes", "--min-change", "20%"), [])
        (series,) = self.ask("metric", "p/step:time")
        self.assertEqual(series["changes"], changes)
        self.assertAlmostEqual(series["points"][7]["median"], jitter(7), places=4)
        self.assertRegex(self.history("metric", "p/step").stdout,
                         r"2020-01-16  a-15 +1\.\d+ s  driver 1 -> 2\n(?s:.*)step on 2020-03-16.*: "
                         r"\+\d+%, worse .*nothing else is known")

    def test_a_creep_that_no_night_shows_and_a_leak_that_starts_from_zero(self):
        for i in range(120):
            rate = {"unit": "B/s", "higher_is_better": True, "gated": True,
                    "median": jitter(i) / 1.002 ** min(max(i - 30, 0), 70)}
            metrics = {"rate": rate, "leak": {"median": 2 * (i > 99)}}
            self.write_night(i, {"p": {"metrics": metrics}}, device={"identity": "ab"[i > 60]})
        self.add()
        (creep,) = self.ask("changes")
        self.assertEqual((creep["kind"], creep["worse"], causes(creep, "nearby")),
                         ("creep", True, [("driver_files", "a", "b")]))
        self.assertAlmostEqual(creep["ratio"], 1.002 ** -70, delta=0.02)
        self.assertTrue(night(20) < creep["since"]["night"] < night(40))
        self.assertTrue(night(90) < creep["until"]["night"] < night(110))
        (leak,) = (change for change in self.ask("changes", "--all") if change != creep)
        self.assertEqual((leak["since"]["night"], leak["before"], leak["after"]),
                         (night(100), 0, 2))

    def test_noise_that_all_cases_share_does_not_hide_one_case_s_step(self):
        for i in range(100):
            host = jitter(i, "host") ** 15
            self.write_night(i, {f"p/{name}": timed(host * jitter(i, name)
                                                    * (1.08 if name == "a" and i >= 60 else 1))
                                 for name in "abcde"})
        self.add()
        self.assertEqual([(change["metric"], change["since"]["night"])
                          for change in self.ask("changes")], [("p/a:time", night(60))])
