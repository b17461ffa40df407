"""A wrong case file: exit 2, with the place and cause of every error, and nothing run."""
import re
import textwrap

from support import ClgateTest

HEAD = "cases:\n- name: a\n  source: x\n"
LAUNCH = HEAD + "  global: 1\n"
CHECKED = LAUNCH + "  args:\n  - {buffer: int, expect: [1]}\n"
IMAGE = CHECKED + "  - {order: RGBA, channel: FLOAT, "


class WrongCases(ClgateTest):
    def assert_errors(self, text, *causes):
        """Each "»" in the text is where an error must point, in the order of `causes`."""
        places = []
        for number, line in enumerate(text.splitlines(), 1):
            marks = [found.start() for found in re.finditer("»", line)]
            places += [f"{number}:{column + 1 - earlier}" for earlier, column in enumerate(marks)]
        self.write("cases.yaml", text.replace("»", ""))
        said = self.clgate("check", "cases.yaml", "--baselines", "baselines", expect=2).stderr
        errors = dict(re.findall(r"^cases\.yaml:(\d+:\d+): error: (.*)", said, re.MULTILINE))
        self.assertEqual(sorted(errors), sorted(places), said)
        self.assertEqual(len(places), len(causes))
        for place, cause in zip(places, causes):
            self.assertIn(cause, errors[place])

    def assert_each(self, *examples):
        for text, cause in examples:
            with self.subTest(cause):
                self.assert_errors(text, cause)

    def test_every_error_is_shown_at_once(self):
        self.assert_errors(
            textwrap.dedent("""\
                cases:
                  - name: first
                    »descripton: x
                    source: x
                    global: [4]
                    »global: [8]
                    timeout: »30
                    args:
                      - {buffer: uchar, data: [1, »300], expect: [»1.5, 2]}
                      - {buffer: »flaot, count: 1}
                  - name: »first
                    tier: »nighty
                    file: »absent.cl
                    expect_build: success
                """),
            "unknown key 'descripton' in a case; did you mean 'description'?",
            "duplicate key 'global' (first on line 5)", "a time such as",
            "'300' does not fit uchar", "not a whole number", "did you mean 'float'?",
            "duplicate case name 'first' (first at cases.yaml:2)", "did you mean 'nightly'?",
            "no file 'absent.cl'")

    def test_a_case_must_check_something(self):
        unnamed = LAUNCH.replace("name", "»name")
        self.assert_each(
            (unnamed, "checks nothing"),
            (unnamed + "  args: [{buffer: int, data: [1]}]", "checks nothing"),
            (unnamed + "  args: [{buffer: int, expect: [null, ~]}]", "checks nothing"),
            (LAUNCH + "  args: [{buffer: int, count: 1, »expcet: [1]}]", "did you mean 'expect'"),
            (LAUNCH + "  args: [»{name: x, buffer: int, data: [1], expect: [1]}]\n"
             "  launches: [{args: []}]", "no launch takes the argument 'x'"),
            (HEAD + "  expect_build: success\n  args: »[]", "launches nothing"),
        )

    def test_the_file(self):
        self.assert_each(
            ("»", "holds no cases"),
            ("»cases: []", "holds no cases"),
            ("»case: []", "did you mean 'cases'"),
            ("»- name: a", "expected a mapping for a case file, found a list"),
            ("schema: »2\n" + CHECKED, "newer clgate"),
            ("cases:\n»\t- name: a", "not tabs"),
            (HEAD + "  description: note»: this", "quote a value"),
        )

    def test_the_case(self):
        self.assert_each(
            (CHECKED.replace("name: a\n  ", "»"), "missing key 'name'"),
            (CHECKED.replace("name: a", "name: »../a"), "no part of a name"),
            (CHECKED + "  file: »cases.yaml", "not both"),
            (CHECKED + "  timeout: »0s", "above zero"),
            (CHECKED + "  repeat: »0", "from 1 to"),
            (CHECKED + "  requires: {»extension: cl_khr_fp64}", "did you mean 'extensions'"),
            (CHECKED + "  stdout_order: »any", "needs 'expect_stdout'"),
            (CHECKED + "  repeat: {smoke: 1, exhaustive: »-1}", "found '-1'"),
            ("cases: [{name: a, probe: »nonesuch}]", "unknown probe"),
        )

    def test_launches(self):
        self.assert_each(
            (CHECKED.replace("global: 1", "global: »[1, 1, 1, 1]"), "1 to 3 sizes"),
            (CHECKED.replace("global: 1", "global: [»0]"), "from 1 to"),
            (CHECKED + "  local: »[1, 1]", "but 'global' has 1"),
            (CHECKED + "  launches: [{args: [»arg1]}]", "did you mean 'arg0'"),
            (CHECKED + "  - »{name: arg0, local: 4}", "duplicate argument name"),
        )

    def test_arguments(self):
        self.assert_each(
            (CHECKED + "  - »{count: 1}", "needs one of buffer"),
            (CHECKED + "  - »{buffer: int, data: {fill: 0}}", "give 'count'"),
            (CHECKED + "  - {buffer: int, count: 3, data: »[1, 2]}", "must hold 3"),
            (CHECKED + "  - {buffer: int, data: [1], expect: »[1, 2]}", "must hold 1"),
            (CHECKED + "  - {buffer: int, data: [»null]}", "only among the values of 'expect'"),
            (CHECKED + "  - {buffer: int, data: {file: »absent.bin}}", "No such file"),
            (CHECKED + "  - »{buffer: float, data: [1], ulp: 1}", "needs 'expect'"),
            (CHECKED + "  - {buffer: float, expect: [1], ulp: »-1}", "found '-1'"),
            (CHECKED + "  - »{buffer: double16, count: 0x40000000}", "16 GiB"),
            (CHECKED + "  - {scalar: float, value: »1e39}", "out of range"),
            (CHECKED + "  - {scalar: int2, value: »1}", "whole vectors of 2"),
            (CHECKED + "  - {sampler: »{addressing: repeat}}", "normalized"),
            (IMAGE + "image: 3d, size: »[2, 2]}", "takes 3 sizes"),
            (IMAGE + "image: 1d, size: [2], data: »[1, 2, 3, 4]}", "must hold 2"),
        )

    def test_a_matrix_repeats_no_error_and_points_at_the_value(self):
        self.assert_errors(
            CHECKED + "  - {scalar: char, value: $v}\n  »tag: x\n  matrix: {v: [1, 2, »300]}",
            "did you mean 'tags'", "'300' does not fit char")

    def test_errors_of_several_files_stop_a_run_before_it_starts(self):
        self.write_cases("same", "other", file="suite/a.yaml")
        self.write_cases("same", file="suite/b.yaml")
        self.write("suite/c.yaml", "").write_bytes(b"cases:\n- name: caf\xe9 x\n")
        run = self.run_cases("missing.yaml", cases="suite", expect=2)
        self.assertRegex(run.stderr, r"suite/b.yaml:\d+:\d+: .*first at suite/a.yaml")
        self.assertRegex(run.stderr, r"suite/c.yaml:2:\d+: .*UTF-8")
        self.assertIn("missing.yaml: error: cannot read", run.stderr)
        self.assertEqual(self.launches(), [])
        self.assertFalse(run.folder.exists())

    def test_files_saved_on_windows_are_read(self):
        for encoding in ("utf-8-sig", "utf-16"):
            self.write("cases.yaml", "").write_bytes(CHECKED.replace("\n", "\r\n").encode(encoding))
            self.assertEqual(self.clgate("list", "cases.yaml", expect=0).stdout, "a\n")
