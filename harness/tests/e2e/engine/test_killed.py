"""Killing `run` or `accept` at any moment loses no finished result and damages no file."""
import json
import shutil
import xml.etree.ElementTree as ElementTree

from stepping import files_in, restore, states_during
from support import FAULTY, ClgateTest, faults

STATUSES = {"t/a": "pass", "t/wrong": "fail", "t/b": "pass", "t/c": "pass"}


def visible(files):
    """A draft is hidden until it is whole."""
    return {name: content for name, content in files.items() if "/." not in f"/{name}"}


class Killed(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases(*STATUSES)

    def test_run(self):
        folder = self.dir / "run"
        words = ("run", "cases.yaml", "--driver", FAULTY, "--retries", "0", "--jobs", "1")
        states = states_during(self, (*words, "--out", "run"),
                               lambda: (visible(files_in(folder)), self.kernels_launched()))
        final = states[-1][0]
        self.assertEqual(json.loads(final["results.json"])["verdict"], "fail")
        ElementTree.fromstring(final["junit.xml"])
        self.assertGreater(len(states), 20)
        for files, launched in states:
            with self.subTest(files=list(files), launched=launched):
                for name, content in files.items():
                    self.assertEqual(content, final[name][:len(content)]
                                     if name == "journal.jsonl" else final[name], name)
                shutil.rmtree(folder)
                restore(folder, files)
                (self.dir / "state/launches").write_text("")
                resumed = self.clgate(*words, "--resume", "--out", "run", expect=1)
                self.assertEqual(resumed.column("status"), STATUSES)
                # All but the last of those had finished.
                self.assertFalse(set(launched[:-1]) & set(self.kernels_launched()))

    def test_accept(self):
        folder, twins = self.dir / "baselines", faults("", devices=2)
        self.accept(self.run_cases(env=twins))
        run = self.run_cases(env=faults("a=wrong", devices=2))
        states = states_during(self, ("accept", run.folder), lambda: files_in(folder))
        before, after = states[0], states[-1]
        self.assertEqual([before[name] != after[name] for name in after], [True, True])
        for files in states:
            self.assertEqual(visible(files).keys(), after.keys())
            for name, content in visible(files).items():
                self.assertIn(content, (before[name], after[name]))
            shutil.rmtree(folder)
            restore(folder, files)
            self.clgate("check", "cases.yaml", "--baselines", "baselines", expect=0)
            self.accept(run)
            self.assertEqual(files_in(folder), after)
