"""ci/structure, on small trees."""
import subprocess
import sys

from support import ROOT, ClgateTest


class Structure(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write("tree/layers.txt", "base:\njudge: base\nreport: judge\nsupervise: judge\n")
        for folder in ("base", "judge", "report", "supervise"):
            self.write(f"tree/{folder}/a.h", '#include "base/a.h"\n#include <stdio.h>\n')

    def check(self, expect, *objects):
        done = subprocess.run([sys.executable, ROOT / "ci/structure", "tree", *objects],
                              cwd=self.dir, text=True, capture_output=True)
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

    def test_only_os_knows_the_system(self):
        self.write("tree/layers.txt", "os:\nbase: os\njudge: base\nreport: base\nsupervise: base\n")
        for folder in ("os", "judge"):
            self.write(f"tree/{folder}/b.c", '#include <unistd.h>\nchar *path = "/proc/stat";\n')
        said = self.check(1)
        self.assertEqual([line.split(": ")[0] for line in said.splitlines()],
                         ["tree/judge/b.c:1", "tree/judge/b.c:2"])

    def test_a_name_means_one_type(self):
        self.write("tree/base/b.c", "struct unit { int a; };\n")
        self.write("tree/judge/b.c", "struct unit *known;\nenum unit { ONE };\n")
        self.assertIn("judge/b.c:2: error: 'unit' names another type at base/b.c:1", self.check(1))

    def test_files_that_include_each_other(self):
        self.write("tree/judge/a.c", '#include "judge/b.h"\n')
        self.write("tree/judge/b.h", '#include "judge/a.h"\n')
        self.assertRegex(self.check(1), "a circle of files: judge/. -> judge/. -> judge/.")

    def compile(self, module, text):
        source = self.write(f"tree/{module}.c", text)
        built = self.write(f"objects/all.dir/{module}.c.o", "")
        subprocess.run(["cc", "-c", source, "-o", built], cwd=self.dir, check=True)

    def test_files_that_call_each_other(self):
        self.compile("judge/b", "void c(void); void b(void) { c(); }\n")
        self.compile("judge/c", "void b(void); void c(void) { b(); }\n")
        self.check(0)
        self.assertIn("a circle of files", self.check(1, "objects"))

    def test_a_name_means_one_function(self):
        for module in "judge/b", "report/b":
            self.compile(module, "static void own(void) {} void shared(void) { own(); }\n")
        said = self.check(1, "objects")
        self.assertRegex(said, r"\A[^\n]*'shared' is also defined in [^\n]*\n\Z")
