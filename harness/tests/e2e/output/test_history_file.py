"""The history's file and the dashboard's folder, under kills, other writers and later releases."""
import json
import resource
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from history_support import HistoryTest, timed
from stepping import files_in, restore, states_during

FIXTURE = Path(__file__).parents[1] / "fixtures" / "history-1"


def without_links(value):
    if isinstance(value, dict):
        return {key: without_links(item) for key, item in value.items() if key != "link"}
    return [without_links(item) for item in value] if isinstance(value, list) else value


class HistoryFile(HistoryTest):
    def setUp(self):
        super().setUp()
        self.file = self.dir / "kept" / "history.db"
        self.write("clgate.yaml", "history: kept/history.db")

    def nights(self, numbers, machine="a"):
        return [self.write_night(i, {"t/a": "fail", f"t/{machine}{i}": timed(i + 1)}, machine)
                for i in numbers]

    def sql(self, statement):
        with closing(sqlite3.connect(self.file)) as connection, connection:
            return connection.execute(statement).fetchall()

    def everything(self):
        return [self.ask("runs"), self.ask("case", "*"), self.ask("metric", "*")]

    def test_a_kill_at_any_moment_leaves_whole_runs(self):
        self.nights([0, 1])
        states = states_during(self, ("history", "add", "runs"), lambda: files_in(self.file.parent))
        whole, counts = self.everything(), []
        self.assertTrue(any("history.db-journal" in files for files in states))
        for files in states:
            shutil.rmtree(self.file.parent)
            restore(self.file.parent, files)
            answer = self.history("runs", "--json", expect=None)
            if answer.code:
                self.assertRegex(answer.stderr, "no such history|holds no run")
            counts.append(0 if answer.code else len(json.loads(answer.stdout)["runs"]))
            self.assertEqual(self.add().get("added", 0), 2 - counts[-1])
            self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])
            self.assertEqual(self.everything(), whole)
        self.assertEqual((counts, set(counts)), (sorted(counts), {0, 1, 2}))

    def test_a_kill_at_any_moment_leaves_a_whole_dashboard(self):
        self.add(*self.nights([0]))
        self.history("dashboard")
        self.add(*self.nights([1]))
        site = self.dir / "dashboard"

        def shown():
            page = (site / "index.html").read_text()
            return page, files_in(site / page.split('"folder":"')[1].split('"')[0])

        before = shown()
        self.assertEqual(states_during(self, ("history", "dashboard"), shown), [before, shown()])
        self.assertEqual(len(list(site.iterdir())), 2)

    def test_writers_and_readers_at_once(self):
        shared = self.nights(range(5), "shared")
        own = [self.nights(range(5), machine) for machine in "abcdef"]
        writers = [self.start("history", "add", *folders, *shared, "--json") for folders in own]
        while any(writer.poll() is None for writer in writers):
            answer = self.history("failures", expect=None)
            self.assertRegex(answer.output, "^t/a\n|no such history|holds no run")
        added = [json.loads(self.finish(writer, 0).stdout)["added"] for writer in writers]
        self.assertEqual(sum(added), 35)
        self.assertEqual({series["metric"]: [point["median"] for point in series["points"]]
                          for series in self.ask("metric", "*")},
                         {f"t/{machine}{i}:time": [i + 1]
                          for machine in [*"abcdef", "shared"] for i in range(5)})

    def test_a_full_disk_loses_nothing(self):
        self.add(*self.nights([0]))
        self.history("dashboard")
        before = self.everything(), files_in(self.dir / "dashboard")
        big = self.write_night(1, {f"t/{i}": "fail" for i in range(5000)})
        for words, size in (("add", big), self.file.stat().st_size), (("dashboard",), 100):
            self.history(*words, expect=4, preexec_fn=lambda size=size: resource.setrlimit(
                resource.RLIMIT_FSIZE, (size, size)))
        self.assertEqual((self.everything(), files_in(self.dir / "dashboard")), before)

    def test_what_is_not_ours_to_change_is_left_alone(self):
        self.add(*self.nights([0]))
        for spoil, message in (
                (lambda: self.sql("PRAGMA user_version = 99"), "schema 99.*use a newer clgate"),
                (lambda: self.sql("PRAGMA application_id = 0"), "another program's database"),
                (lambda: self.file.write_text("my notes\n" * 99), "not a clgate history")):
            spoil()
            content = self.file.read_bytes()
            self.assertRegex(self.history("add", "runs", expect=2).stderr, message)
            self.assertEqual(self.file.read_bytes(), content)
        page = self.write("site/index.html", "mine")
        refused = self.history("dashboard", "--out", "site", expect=2)
        self.assertIn("not a dashboard", refused.stderr)
        self.assertEqual(page.read_text(), "mine")

    def test_damage_is_an_error_and_no_answer(self):
        self.add(*self.nights([0, 1]))
        content = self.file.read_bytes()
        for statement in ("DELETE FROM pages", "DELETE FROM names WHERE id = 0", "DROP TABLE runs",
                          "UPDATE setups SET facts = 'x'", "DELETE FROM outcomes",
                          "UPDATE reports SET figures = x'ffffff0000000000'", None):
            self.file.write_bytes(content if statement else content[:len(content) // 2])
            if statement:
                self.sql(statement)
            self.assertIn("damaged", self.history("dashboard", expect=2).stderr, statement)

    def test_a_history_of_the_first_format_gives_the_same_answers_and_takes_new_runs(self):
        shutil.copytree(FIXTURE, self.file.parent)

        def assert_holds(now, stored):
            """A later release may add fields."""
            self.assertEqual([{key: entry.get(key) for key in old}
                              for entry, old in zip(without_links(now), stored)], stored)
            self.assertEqual(len(now), len(stored))

        for words, stored in json.loads((FIXTURE / "answers.json").read_text()).items():
            assert_holds(self.ask(*words.split()), stored)
        self.assertEqual(self.add(self.write_night(9, {"t/checks|y": "pass"})), {"added": 1})
        self.assertEqual([status for status, *_ in self.spans("t/checks/y", "--machine", "a")],
                         ["pass", "fail", "pass"])
        self.history("dashboard")
