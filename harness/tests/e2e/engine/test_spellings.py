"""Cases, baselines and settings mean the same however they are saved or spelt."""
import codecs
import re
import subprocess

from support import BUILD, FAULTY, POCL, ClgateTest, case

KERNEL = "// Größe\nkernel void add(global int *x) { x[get_global_id(0)] += 1; }\n"
CASES = """\
# Größe
cases:
  - name: t/add
    file: add.cl
    kernel: add
    global: [4]
    timeout: 300000ms
    args:
      - {buffer: int, data: [10, 20, 30, 40], expect: [11, 21, 31, 41]}
  - name: t/wrong
    kernel: k
    source: |
      kernel void k(global int *x) {
        x[get_global_id(0)] += 1;
      }
    global: [4]
    args:
      - {buffer: int, data: [10, 20, 30, 40], expect: [11, 21, 31, 99]}
"""
BASELINE = """\
layers:
  - known_failures:
      - case: t/wrong
        reason: déjà signalé
"""
SETTINGS = """\
machine: salle-machines
retries: 0
seed: 7
timeout: 300000ms
"""
ENCODINGS = {
    "BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "no last newline": lambda text: text.encode() if text == KERNEL else text.rstrip().encode(),
}


class SameResult(ClgateTest):
    def setUp(self):
        super().setUp()
        del self.env["CLGATE_MACHINE"]
        listed = self.clgate("devices", "--driver", FAULTY, "--json", expect=0).stdout
        self.vendor = re.search(r'"vendor":"(.*?)"', listed)[1]
        self.plain = self.outcome()
        self.assertEqual([(name, status, machine) for name, status, _, machine, _ in self.plain[0]],
                         [("t/add", "pass", "salle-machines"),
                          ("t/wrong", "fail", "salle-machines")])

    def outcome(self, cases=CASES, baseline=BASELINE, settings=SETTINGS, save=str.encode,
                suffix="yaml", name="a", env=None):
        """The results of a project, and its cases' hashes. It passes only with its baseline."""
        home = self.dir
        self.dir = home / f"{name}{self.new_folder()}"
        for path, text in {f"cases/{name}/{name}.{suffix}": cases, f"cases/{name}/add.cl": KERNEL,
                           f"baselines/{self.vendor}/{name}.{suffix}": baseline,
                           f"clgate.{suffix.lower()}": settings}.items():
            self.write(path, "").write_bytes(save(text))
        try:
            run = self.run_cases("--out", name, cases="cases", expect=0, env=env)
            self.accept(run)
            recording, = self.dir.glob("baselines/*/recorded/*/*.yaml")
            recording.write_bytes(save(text := recording.read_text()))
            again = self.run_cases(cases="cases", expect=0, env=env)
        finally:
            self.dir = home
        self.assertEqual(set(again.column("change").values()), {"same"})
        return ([(r["name"], r["status"], r["message"], r["machine"], r.get("reason"))
                 for r in run.report["results"]], re.findall(r"hash: (\w+)", text))

    def test_encodings(self):
        for name, save in ENCODINGS.items():
            with self.subTest(name):
                self.assertEqual(self.outcome(save=save), self.plain)

    def test_file_names(self):
        self.assertEqual(self.outcome(suffix="yml", name="mes données "), self.plain)
        self.assertEqual(self.outcome(suffix="YAML"), self.plain)

    def test_quoted_numbers(self):
        def quoted(text):
            return re.sub(r"(?<=[ \[])(\d\w*)(?=[,\]\n])", r'"\1"', text)
        self.assertIn('["10", "20"', quoted(CASES))
        self.assertEqual(self.outcome(cases=quoted(CASES), settings=quoted(SETTINGS)), self.plain)

    def test_anchors_and_merge_keys(self):
        cases = (CASES.replace("cases:", "define: [&usual {global: [4]}, &data [10, 20, 30, 40]]\n"
                                         "cases:")
                 .replace("    global: [4]", "    <<: *usual")
                 .replace("data: [10, 20, 30, 40]", "data: *data"))
        baseline = "define: &it {case: t/wrong}\n" + BASELINE.replace("case: t/wrong", "<<: *it")
        settings = SETTINGS.replace("seed: 7", "<<: {seed: 7, machine: overridden}")
        self.assertEqual(self.outcome(cases, baseline, settings), self.plain)

    def test_several_documents(self):
        self.assertEqual(self.outcome(
            "---\n" + CASES.replace("  - name: t/wrong", "...\n---\ncases:\n  - name: t/wrong"),
            f"layers: []\n---\n{BASELINE}---\n", SETTINGS.replace("seed", "---\nseed")), self.plain)

    def test_units(self):
        for time in ("300000 ms", "300\u00a0s", "300\u202fs", "3e8µs", "3e8 \u03bcs", "5min"):
            with self.subTest(time):
                self.assertEqual(self.outcome(CASES.replace("300000ms", time), BASELINE,
                                              SETTINGS.replace("300000ms", time)), self.plain)


class DecimalCommas(ClgateTest):
    def test_a_german_locale_changes_nothing_even_when_a_library_adopts_it(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.dir / "de_DE"],
                       check=True)
        # glibc's newlocale leaks its copy of LOCPATH.
        german = {"LOCPATH": str(self.dir), "LC_ALL": "de_DE", "LSAN_OPTIONS": "detect_leaks=0"}
        shown = subprocess.run(["locale", "decimal_point"], env={**self.env, **german}, text=True,
                               capture_output=True).stdout
        self.assertEqual(shown, ",\n")
        halve = {"source": "kernel void k(global float *x) { x[0] /= 2; }", "global": 1,
                 "args": [{"buffer": "float", "data": [2.5], "expect": [1.5]}], "timeout": "300.5s"}
        adopts = {"preload": str(BUILD / "tests/liblocale_icd.so")}
        self.write_cases({"name": "t/plain", **halve},
                         {"name": "t/adopted", **halve, "process": adopts})
        run = self.run_cases("--retries", "0", driver=POCL, env=german, expect=1)
        self.assertEqual(len(run.results), 2)
        for message in run.column("message").values():
            self.assertRegex(message, r"1\.5 .*1\.25 |1\.25 .*1\.5 ")


class Ambiguous(ClgateTest):
    def refusal(self, content):
        self.write("cases.yaml", "").write_bytes(
            content if isinstance(content, bytes) else content.encode())
        self.write("add.cl", KERNEL)
        return self.clgate("check", "cases.yaml", "--baselines", "baselines", expect=2).stderr

    def test_a_comma_in_a_number(self):
        for written in ("timeout: 1,5s", "budgets: {kernel_time: {max: 1,5ms}}", "repeat: 1,000"):
            self.assertRegex(self.refusal(CASES.replace("timeout: 300000ms", written)),
                             r"cases.yaml:7:\d+: error: .*a number has no comma")

    def test_a_version_is_no_decimal_number(self):
        self.assertIn("cases.yaml:7:24: error: '1.10' is no OpenCL version",
                      self.refusal(CASES.replace("timeout: 300000ms", "requires: {opencl: 1.10}")))

    def test_a_time_without_its_unit(self):
        self.assertIn("expected a time such as", self.refusal(CASES.replace("300000ms", "20")))

    def test_an_encoding_that_does_not_announce_itself(self):
        for encoding in ("latin-1", "utf-16-le", "utf-32"):
            self.assertIn("save the file as UTF-8", self.refusal(CASES.encode(encoding)))

    def test_joined_files_with_byte_order_marks(self):
        self.assertIn("remove the byte order mark that starts line 20",
                      self.refusal(f"\ufeff{CASES}---\n\ufeffschema: 1\ncases: []\n"))

    def test_two_settings_files(self):
        self.write("clgate.yaml", "seed: 1")
        self.write("clgate.yml", "seed: 2")
        self.assertRegex(self.refusal(CASES), "clgate.yml: .*clgate.yaml")

    def test_names_that_yaml_1_1_would_convert_stay_as_written(self):
        names = ["no", "on", "1.10", "010", "1e3", "12:30", "2026-01-02"]
        body = str(case("k"))[1:].replace("'name': 'k', ", "")
        self.write("cases.yaml", "cases:\n" + "".join(f"- {{name: {n}, {body}\n" for n in names))
        self.assertEqual(self.run_cases(expect=0).column("status"),
                         dict.fromkeys(names, "pass"))
