"""ci/includes, on small trees."""
import subprocess
import sys

from support import ROOT, ClgateTest


class Includes(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write("tree/layers.txt", "base:\njudge: base\nreport: judge\nsupervise: judge\n")
        for folder in ("base", "judge", "report", "supervise"):
            self.write(f"tree/{folder}/a.h", '#include "base/a.h"\n#include <sys/stat.h>\n')

    def check(self, expect):
        done = subprocess.run([sys.executable, ROOT / "ci/includes", "tree"], cwd=self.dir,
                              text=True, capture_output=True)
        self.assertEqual(done.returncode, expect, done.stderr)
        return done.stderr

    def test_includes_along_the_flow_pass(self):
        self.assertEqual(self.check(0), "")

    def test_includes_against_the_flow_or_across_it_are_named(self):
        self.write("tree/judge/deep/b.c", '\n#include "../../report/a.h"\n')
        self.write("tree/report/b.c", '#include "supervise/a.h"\n')
        said = self.check(1)
        self.assertIn("tree/judge/deep/b.c:2: error: judge/ may not include report/", said)
        self.assertIn("tree/report/b.c:1: error: report/ may not include supervise/", said)

    def test_a_new_folder_needs_a_place(self):
        self.write("tree/new/a.c", "")
        self.assertIn("give this folder a line", self.check(1))

    def test_the_layers_cannot_form_a_cycle(self):
        self.write("tree/layers.txt", "base: judge\njudge: base\n")
        self.assertIn("layers.txt:1: error: 'judge' is on no line above", self.check(1))
