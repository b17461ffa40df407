"""`clgate waive`: what it writes, where, and what that then excuses."""
import datetime
import json
import shutil

import yaml

from support import LOST_FP64, ClgateTest, checks, faults

LATER = "2999-12-31"


class WaiveTest(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/a", "t/b", checks("t/many", "x", "y"))
        self.settings = self.dir / "clgate.yaml"

    def night(self, text, expect, **settings):
        return self.run_cases("--retries", "0", expect=expect, env=faults(text, **settings))

    def waive(self, folder, name, *args, expect=0):
        return self.clgate("waive", folder, name, "--reason", "reported", "--expires", LATER, *args,
                           expect=expect)

    def written(self):
        return yaml.safe_load(self.settings.read_bytes())["waivers"]


class Narrowness(WaiveTest):
    def test_it_covers_what_was_seen_and_judges_the_run_again(self):
        red = self.night("a=wrong y=wrong", 1, version="7.10+git")
        self.waive(red.folder, "t/a", "--ticket", "GPU-1", "--owner", "imaging", expect=1)
        self.waive(red.folder, "t/many")
        self.assertEqual(red.report["verdict"], "pass")
        self.clgate("report", red.folder, expect=0)
        first, second = self.written()
        self.assertEqual(first, {"case": "t/a", "device": "faulty,cpu", "driver": "7.10",
                                 "covers": ["fail", "flaky"], "symptoms": "values",
                                 "reason": "reported", "expires": LATER, "ticket": "GPU-1",
                                 "owner": "imaging"})
        self.assertEqual(second["case"], "t/many/y")
        self.assertIn("already", self.waive(red.folder, "t/many").stdout)
        self.assertEqual(len(self.written()), 2)
        self.night("a=wrong y=wrong", 0, version="7.10")
        for other in ("a=crash", "x=wrong"):
            self.night(other, 1, version="7.10")
        self.night("a=wrong", 1, version="7.11")
        self.night("a=wrong", 1, version="7.10", type="gpu")

    def test_lost_capabilities_and_cases(self):
        self.accept(self.night("", 0))
        self.write_cases("t/a", checks("t/many", "x", "y"))
        red = self.night("", 1, no_fp64=1)
        self.waive(red.folder, "capability/*", expect=1)
        self.waive(red.folder, "t/b")
        self.assertEqual([(waiver["case"], waiver["covers"]) for waiver in self.written()],
                         [(list(LOST_FP64), "capability"), ("t/b", "missing")])
        self.clgate("check", "cases.yaml", "--baselines", "baselines", expect=0)

    def test_a_waiver_in_any_shard_holds_for_the_merged_run(self):
        self.env.update(faults("a=wrong b=wrong"))
        for index in (1, 2):
            shard = self.run_cases("--retries", "0", "--shard", f"{index}/2", "--filter", "t/[ab]",
                                   "--out", f"night/{index}", expect=1)
            self.waive(shard.folder, "t/*")
        merged = self.clgate("merge", "night", "--out", "merged", expect=0)
        self.assertEqual(len(merged.report["waivers"]), 2)

    def test_what_cannot_be_waived_changes_nothing(self):
        red = self.night("a=wrong", 1)
        journal = (red.folder / "journal.jsonl").read_bytes()
        yesterday = datetime.datetime.now(datetime.timezone.utc).date() - datetime.timedelta(1)
        for words, said in ((("t/b",), "nothing is wrong"), (("t/mayn",), "did you mean 't/many'"),
                            (("t/a", "--device", "gpu"), "on such a device"),
                            (("t/a", "--expires", yesterday), "has passed"),
                            (("t/a", "--expires", "31/12/2999"), "YYYY-MM-DD"),
                            (("t/a", "--reason", " "), "empty"),
                            (("t/a", "--owner", "a\x1b[2J"), "control characters")):
            self.assertIn(said, self.waive(red.folder, *words, expect=2).stderr)
        self.waive("nowhere", "t/a", expect=2)
        self.assertFalse(self.settings.exists() or (self.dir / "nowhere").exists())
        self.assertEqual((red.folder / "journal.jsonl").read_bytes(), journal)


class Tickets(WaiveTest):
    def test_they_are_followed_into_the_version_that_fixes_them(self):
        self.write("baselines/faulty/known.yaml", {"layers": [{
            "match": {"driver": "<2"},
            "known_failures": [{"case": "t/[bc]", "ticket": "GPU-2", "owner": "video"}]}]})
        self.write_cases("t/a", "t/b", "t/c")
        red = self.night("a=wrong b=wrong", 1)
        self.waive(red.folder, "t/a", "--ticket", "GPU-1")
        part = self.run_cases("--filter", "t/b", env=faults("", version=2), expect=0)
        for run, states in ((red, ["failing", "failing"]), (part, ["not_run", "unproven"]),
                            (self.night("", 0, version=2), ["fixed", "fixed"])):
            tickets = {ticket["ticket"]: ticket for ticket in run.report["tickets"]}
            self.assertEqual([tickets[name]["state"] for name in ("GPU-1", "GPU-2")], states)
        self.assertEqual(tickets["GPU-2"]["entries"][0]["fixed_in"], ["faulty 2"])


class SettingsFile(WaiveTest):
    OLD = "{case: t/b, reason: r, expires: 2999-01-01}"

    def setUp(self):
        super().setUp()
        self.red = self.night("a=wrong", 1).folder

    def add_to(self, content, *args):
        self.settings.write_bytes(content)
        self.waive(shutil.copytree(self.red, self.dir / self.new_folder()), "t/a", *args)
        return self.settings.read_bytes()

    def test_only_lines_are_added(self):
        for text in ("", "# ours", "jobs: 1  # two cores\n# the end", "  jobs: 1\n",
                     f"waivers:\n- {self.OLD} # old\n\n# cores\njobs: 1\n",
                     f"---\nwaivers:\n      - {self.OLD}\n...\n", "waivers:  # none\njobs: 1\n"):
            for line_end, encoding in (("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")):
                with self.subTest(text=text, encoding=encoding):
                    before = text.replace("\n", line_end).encode(encoding)
                    after = self.add_to(before)
                    self.assertEqual(self.written()[-1]["case"], "t/a")
                    self.assertEqual(after[:min(len(before), 3)], before[:3])
                    lines = after.decode(encoding).split(line_end if "\n" in text else "\n")
                    self.assertNotRegex("".join(lines), "[\r\n]")
                    rest = iter(lines)
                    self.assertTrue(all(line in rest for line in text.splitlines()), lines)

    def test_other_layouts(self):
        for text, count in (("waivers: []  # none\njobs: 1\n", 1), ("waivers: ~\njobs: 1", 1),
                            (f"jobs: 1\nwaivers: [{self.OLD}]\n", 2), ('{"jobs": 1}', 1),
                            (f"waivers: {self.OLD}\njobs: 1\n", 2)):
            documents = list(yaml.safe_load_all(self.add_to(text.encode())))
            self.assertEqual(documents[0]["jobs"], 1)
            self.assertEqual(len(self.night("a=wrong", 0).report["waivers"]), count)
        self.assertEqual(len(json.loads(self.add_to(b'{"waivers": []}'))["waivers"]), 1)

    def test_text_stays_text_and_a_link_stays_a_link(self):
        real = self.write("shared/settings.yaml", "")
        real.chmod(0o640)
        self.settings.symlink_to(real)
        reason = 'it: "fails" # \\ naïve 🐛\n  - {case: "*"}'
        self.add_to(b"", "--reason", reason, "--ticket", "0012", "--owner", "null")
        waiver, = self.written()
        self.assertEqual((waiver["reason"], waiver["ticket"], waiver["owner"]),
                         (reason, "0012", "null"))
        self.assertTrue(self.settings.is_symlink())
        self.assertEqual(real.stat().st_mode & 0o777, 0o640)
