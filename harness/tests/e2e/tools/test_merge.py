"""Shards, and the one verdict that `clgate merge` makes of a fleet's runs."""
import json
import shutil
import socket
from xml.etree import ElementTree

from fleet_support import CASES, FleetTest, machine
from support import FAULTY, Outcome, case, faults


class Shards(FleetTest):
    def listed(self, shard, *args):
        return self.clgate("list", "--shard", shard, *args, expect=0).stdout.split()

    def test_durations_balance_the_shards(self):
        self.write("times.yaml", "durations: {t/a: 1s, t/b: 2s, t/c: 1min, t/gone: 1h}")
        self.assertEqual(self.listed("1/2"), ["t/a", "t/c"])
        self.assertEqual(self.listed("1/2", "--durations", "times.yaml"), ["t/c"])
        self.assertEqual(self.listed("2/2", "--durations", "times.yaml"), ["t/a", "t/b", "t/d"])

    def test_a_run_and_the_file_that_merge_makes_of_it_cut_alike(self):
        self.write_cases(*(case(name, kernel=name[-1]) for name in CASES))
        run = self.shard("one", env=faults("b=sleep:1500"), expect=0)
        seconds = run.column("duration_s")
        longest = max(seconds, key=seconds.get)
        file = self.merge(expect=0).folder / "durations/one.yaml"
        for durations in (run.folder, file):
            self.assertEqual(self.listed("1/4", "--durations", durations), [longest])

    def test_durations_that_cannot_be_read_are_no_reason_to_cut_differently(self):
        self.write("times.yaml", "durations:\n  t/a: 3\n")
        self.assertIn("times.yaml:2:", self.shard("one", "1/2", "--durations", "times.yaml",
                                                  expect=2).stderr)
        self.shard("one", "1/2", "--durations", "absent.yaml", expect=2)
        self.shard("one", "1/2", "--durations", self.write("empty.yaml", ""), expect=2)
        self.assertEqual(self.launches(), [])

    def test_a_run_takes_its_driver_and_devices_from_the_fleet(self):
        self.settle(machine("one", devices="1", driver=str(FAULTY), env={"FAULTY_DEVICES": 2}),
                    driver="absent.icd")
        (device,) = self.shard("one", expect=0).report["devices"]
        self.assertEqual(device["index"], 1)

    def test_a_wrong_fleet_is_refused_at_its_line(self):
        for entry, cause in {
            "{name: Big Box, devices: gpu}": "such as 'big-box'",
            "{name: one, devices: gpu}": "declared twice",
            "{name: two}": "devices",
            "{name: two, devices: []}": "at least one device",
            "{name: two, devices: gpu, shards: 0}": "1",
            "{name: two, devices: gpu, shard: 2}": "shards",
        }.items():
            with self.subTest(entry):
                self.write("clgate.yaml", f"fleet:\n- {{name: one, devices: gpu}}\n- {entry}\n")
                self.assertRegex(self.clgate("merge", "--expected", expect=2).stderr,
                                 f"clgate.yaml:3:.*{cause}")


class Merging(FleetTest):
    def setUp(self):
        super().setUp()
        self.settle(machine("one", 2), machine("two"))

    def night(self, **how):
        self.shard("one", "1/2", **how)
        self.shard("one", "2/2", **how)
        self.shard("two")

    def joined(self, merged, name="one"):
        return Outcome(0, "", "", merged.folder / "machines" / name)

    def assert_no_verdict(self, cause, *args):
        merged = self.merge(*args, expect=3)
        self.assertEqual(merged.report["verdict"], "inconclusive")
        for file in ("results.json", "junit.xml", "summary.md", "report.html"):
            self.assertIn(cause, (merged.folder / file).read_text(), file)
        self.assertIn(cause, merged.stdout)
        self.assertTrue(ElementTree.parse(merged.folder / "junit.xml").findall(".//error"))
        return merged

    def test_a_whole_fleet_passes_with_each_case_once_on_each_machine(self):
        self.night()
        merged = self.merge(expect=0)
        self.assertCountEqual([(r["machine"], r["name"]) for r in merged.report["results"]],
                              [(name, test) for name in ("one", "two") for test in CASES])
        self.assertEqual(merged.report["matrix"],
                         {name: {"one": "pass", "two": "pass"} for name in CASES})
        self.assertEqual(ElementTree.parse(merged.folder / "junit.xml").findall(".//error"), [])

    def test_the_matrix_shows_where_a_case_broke(self):
        self.night(env=faults("b=wrong c=crash"))
        merged = self.merge(expect=1)
        self.assertEqual(merged.report["matrix"]["t/b"], {"one": "fail", "two": "pass"})
        self.assertRegex(merged.stdout, r"t/c +crash +pass")
        self.assertIn("| t/b | **fail** | pass |", (merged.folder / "summary.md").read_text())
        junit = ElementTree.parse(merged.folder / "junit.xml")
        self.assertEqual(len(junit.findall(".//failure")), 2)
        saved = merged.folder / "machines/one/cases"
        self.assertCountEqual(self.clgate("list", saved, expect=0).stdout.split(), ["t/b", "t/c"])

    def test_a_failure_outranks_a_machine_that_is_missing(self):
        self.shard("two", env=faults("a=wrong"))
        merged = self.merge(expect=1)
        self.assertEqual(merged.report["problems"], ["one: did not report"])
        self.assertEqual(merged.report["matrix"]["t/a"], {"one": "absent", "two": "fail"})

    def test_a_missing_shard_or_machine_is_never_a_pass(self):
        self.night()
        shutil.rmtree(self.dir / "in/one-2-2")
        merged = self.assert_no_verdict("one: shard 2/2 did not report")
        self.assertEqual(merged.report["matrix"]["t/b"], {"one": "absent", "two": "pass"})
        self.clgate("report", self.joined(merged).folder, expect=3)
        shutil.rmtree(self.dir / "in/one-1-2")
        self.assert_no_verdict("one: did not report")
        shutil.rmtree(self.dir / "in/two-1-1")
        self.assertEqual(self.merge(expect=3).report["problems"], ["one, two: did not report"])

    def test_a_missing_device_is_never_a_pass(self):
        self.night()
        self.settle(machine("one", 2), machine("two", devices=[{"type": "cpu", "count": 2}]))
        self.assert_no_verdict("is missing: found 1 of 2")

    def test_shards_on_hosts_that_differ_are_not_one_run(self):
        self.shard("two")
        self.shard("one", "1/2", env=faults("", devices=2))
        self.shard("one", "2/2", env=faults("", version="9"))
        self.assert_no_verdict("shard 2/2 lacks the device")
        self.assert_no_verdict("different drivers")

    def test_shards_that_were_cut_differently_are_caught(self):
        self.shard("two")
        self.shard("one", "1/2")
        self.write("times.yaml", "durations: {t/a: 1s, t/b: 9s, t/c: 1s, t/d: 1s}")
        self.shard("one", "2/2", "--durations", "times.yaml", out="overlap")
        self.assert_no_verdict("ran in more than one shard", "in", "overlap")
        # The first shard, cut by these, has t/c alone; the second, cut by none, has t/b and t/d.
        self.write("times.yaml", "durations: {t/a: 1s, t/b: 1s, t/c: 9s, t/d: 1s}")
        self.shard("one", "1/2", "--durations", "times.yaml", out="gap/1")
        self.shard("one", "2/2", out="gap/2")
        self.assert_no_verdict("1 of 4 cases ran in no shard", "in/two-1-1", "gap")
        self.shard("one", "2/2", "--seed", "5", out="seed")
        self.assert_no_verdict("differ in tier, filters, devices or seed", "in", "seed")
        self.write_cases(*CASES, "t/e")
        self.shard("one", "2/2", out="suite")
        self.assert_no_verdict("cut from different suites", "in", "suite")

    def cut_short(self, folder):
        journal = self.dir / folder / "journal.jsonl"
        journal.write_text("".join(journal.read_text().splitlines(True)[:-2]) + '{"type": "res')

    def test_a_shard_that_died_may_be_run_again_but_one_that_failed_may_not(self):
        self.night()
        self.cut_short("in/one-2-2")
        self.assert_no_verdict("shard 2/2 did not finish")
        self.shard("one", "2/2", out="in/again")
        self.merge(expect=0)
        self.shard("two", out="in/two-again")
        self.assert_no_verdict("shard 1/1 came twice")

    def test_what_cannot_be_read_or_is_stale_does_not_count(self):
        self.night()
        self.assert_no_verdict("there is no such folder", "in", "typo")
        journal = self.dir / "in/two-1-1/journal.jsonl"
        first, rest = journal.read_text().split("\n", 1)
        journal.write_text(json.dumps({**json.loads(first), "started": "2020-01-01T00:00:00Z"})
                           + "\n" + rest)
        self.merge(expect=0)
        self.assert_no_verdict("two: did not report", "in", "--max-age", "20h")
        journal.write_text(first + "\nnonsense\n")
        self.assert_no_verdict("damaged journal")

    def test_a_joined_run_is_an_ordinary_one_and_misses_a_case_that_left(self):
        self.night()
        self.accept(self.joined(self.merge(expect=0)))
        shutil.rmtree(self.dir / "in")
        self.write_cases(*CASES[:3])
        self.night(expect=0)
        self.assertEqual(self.merge(expect=1).report["matrix"]["t/d"], {"one": "missing"})

    def test_merging_again_gives_the_same_ids_and_overwrites_nothing(self):
        self.night()
        first = self.clgate("merge", "in", "--out", "in/report", expect=0)
        again = self.merge("in", "in/one-1-2", expect=0)
        self.assertEqual(first.report["run"]["id"], again.report["run"]["id"])
        self.assertEqual(self.joined(first).report["run"], self.joined(again).report["run"])
        self.clgate("merge", "in", "--out", "in/report", expect=2)

    def test_a_shard_with_nothing_to_test_is_no_problem_of_the_whole(self):
        self.settle()
        self.write_cases("t/a", case("t/half", requires={"extensions": ["cl_khr_fp16"]}))
        for shard, code in (("1/3", 0), ("2/3", 3), ("3/3", 3)):
            self.shard("one", shard, expect=code)
        self.assertIn("declare no fleet", self.merge(expect=0).stdout)

    def test_a_waiver_shows_in_every_report_and_an_expired_one_blocks(self):
        self.settle(machine("one", 2), machine("two"), waivers=[
            {"case": "t/a", "reason": "ticket 7", "expires": "2999-01-01"},
            {"case": "t/b", "machine": "two", "reason": "ticket 8", "expires": "2020-01-01"}])
        self.night(env=faults("a=wrong"))
        merged = self.merge(expect=0)
        self.assertEqual(merged.report["matrix"]["t/a"], {"one": "exempt", "two": "pass"})
        self.assertEqual([w["results"] for w in merged.report["waivers"] if not w["expired"]], [1])
        for file in ("results.json", "junit.xml", "summary.md", "report.html"):
            self.assertIn("ticket 7", (merged.folder / file).read_text(), file)
        self.shard("two", out="late", env=faults("b=wrong"))
        self.assertIn("EXPIRED", self.merge("late", expect=1).stdout)

    def test_a_skip_that_blocks_does_not_look_like_one_that_does_not(self):
        self.write_cases("t/a", case("t/double", requires={"extensions": ["cl_khr_fp64"]}))
        self.accept(self.shard("two", out="accepted"))
        self.night(env=faults("", no_fp64=1))
        self.shard("two", out="late", env=faults("", no_fp64=1))
        self.assertEqual(self.merge("late", "in/one-2-2", expect=1).report["matrix"]["t/double"],
                         {"one": "skip", "two": "lost"})

    def test_the_fleets_report_is_sent_and_a_failure_to_send_it_is_no_pass(self):
        self.night()
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            self.merge("in", "--upload", f"http://127.0.0.1:{deaf.getsockname()[1]}/runs",
                       "--upload-retries", "0", expect=4)

    def test_a_large_fleet_names_the_machines_of_a_failure(self):
        self.settle(*(machine(f"m{n}") for n in range(12)))
        for name in ("m3", "m7"):
            self.shard(name, env=faults("a=wrong"))
        self.assertRegex(self.merge(expect=1).stdout, r"t/a +fail on 2: m3, m7\n")

    def test_a_machine_that_ran_less_than_the_others_is_pointed_out(self):
        self.shard("one")
        self.shard("two", "1/1", "--filter", "t/a")
        self.assertEqual(self.merge(expect=0).report["notes"],
                         ["two: the selection left out 3 of the fleet's 4 cases"])

    def test_a_machine_that_is_not_declared_counts_too(self):
        self.night()
        self.shard("<i>stray", env=faults("a=wrong"))
        merged = self.merge(expect=1)
        self.assertIn("not declared", merged.stdout)
        self.assertNotIn("<i>stray", (merged.folder / "report.html").read_text())
        self.assertNotIn("<i>stray", (merged.folder / "summary.md").read_text())

    def test_with_no_fleet_and_no_run_there_is_nothing_to_judge(self):
        self.settle()
        self.assertIn("no run to merge", self.merge("baselines", expect=2).stderr)
