"""The manual's links; the man page and the completion, which are both made from --help."""
import re
import subprocess

from support import BUILD, CLGATE, ROOT, ClgateTest

COMPLETE = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
_clgate "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; printf '%s\\n' "${COMPREPLY[@]}"
"""


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text())


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"(?m)^#+ (.*)", prose(page))}


class Manual(ClgateTest):
    def test_every_link_leads_somewhere(self):
        for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")):
            for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
                with self.subTest(page=page.name, file=file, anchor=anchor):
                    target = page.parent / file if file else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def commands(self):
        overview = self.clgate("--help", expect=0).stdout.split("examples:")[0]
        names = re.findall(r"(?m)^  ([a-z]+) ", overview)
        self.assertLessEqual({"run", "gate", "accept"}, set(names))
        return names

    def options(self, command):
        return re.findall(r"(?m)^  (--\S+) \S* +(.*)", self.clgate(command, "--help").stdout)

    def completions(self, *words):
        return subprocess.run(["bash", "-c", COMPLETE, ROOT / "packaging/completion.bash", CLGATE,
                               *words], cwd=self.dir, env=self.env, check=True, text=True,
                              capture_output=True).stdout.split()

    def test_the_man_page_has_every_option_under_its_command(self):
        shown = subprocess.run(["groff", "-man", "-Tascii", "-P-cbou", "-ww", "-rLL=300n", "-rHY=0",
                                BUILD / "clgate.1"], text=True, capture_output=True, check=True)
        self.assertEqual(shown.stderr, "")
        parts = re.split(r"(?m)^   (\w+)$", shown.stdout)
        sections = dict(zip(parts[1::2], (" ".join(text.split()) for text in parts[2::2])))
        self.assertEqual(list(sections), self.commands())
        for command, section in sections.items():
            for name, text in self.options(command):
                self.assertRegex(section, rf"{name} (\S+ )?{re.escape(' '.join(text.split()))}")
        self.assertRegex(shown.stdout, r"\n +3 +no verdict\n")

    def test_commands_and_their_options_complete(self):
        self.assertEqual(self.completions(""), self.commands())
        self.assertEqual(self.completions("acc"), ["accept"])
        for command in self.commands():
            self.assertEqual(self.completions(command, "--"),
                             [name for name, _ in self.options(command)])

    def test_values_complete_and_paths_are_left_to_the_shell(self):
        self.assertEqual(self.completions("run", "--tier", ""), ["smoke", "nightly", "exhaustive"])
        self.assertEqual(self.completions("run", "--tier", "=", "n"), ["nightly"])
        self.assertIn("perf/launch/empty-kernel", self.completions("run", "--filter", "perf/la"))
        self.assertEqual(self.completions("run", "--driver", ""), [])
        self.assertEqual(self.completions("nonsense", "--"), [])
