"""No line of a user's kernel leaves by default, whichever way it got into the run."""
import base64
import json
import re
import shutil
import zlib

from support import POCL, case
from upload_support import REPORTS, SendingTest, stored

SECRET = "SECRET"
QUOTE = f"k.cl:1:9: error: y = {SECRET}(y) * 0.31337f;"


def program(name, text, **more):
    return {"name": name, "external": ["sh", "-c", text], "uses_opencl": False, **more}


class Source(SendingTest):
    def setUp(self):
        super().setUp()
        self.server = self.recorder()
        self.write("quote", QUOTE)
        self.write("r.xml", f'<testsuite><testcase name="t"><failure message="{QUOTE}">{QUOTE}'
                   '</failure></testcase></testsuite>')
        self.write_cases("a/wrong", program("fails", "cat quote >&2; exit 1"),
                         program("passes", "cat quote"), program("dies", "cat quote; kill -6 $$"),
                         program("junit", "cat r.xml", results="junit"))

    def sent(self, name):
        return [request.body for request in self.server.requests if request.path.endswith(name)][-1]

    def assert_nothing_left(self):
        spooled = [path.read_bytes() for path in self.dir.glob("kept/**/*") if path.is_file()]
        self.assertTrue(self.server.requests)
        for body in (*(request.body for request in self.server.requests), *spooled):
            packed = re.findall(rb'compression="gzip">([^<]*)<', body)
            for text in (body, *(zlib.decompress(base64.b64decode(part), 47) for part in packed)):
                self.assertFalse(SECRET.encode() in text, text[:200])

    def test_no_target_gets_it_and_each_is_told_what_failed(self):
        url = self.server.url
        self.server.answer = lambda request: (503 if "/down/" in request.path else 200, b"")
        targets = (url, f"{url}/down", f"webhook+{url}/hook", f"slack+{url}/slack",
                   f"pushgateway+{url}", f"cdash+{url}/submit.php?project=P")
        run = self.run_cases("--upload-retries", "0", "--retries", "0",
                             *(word for to in targets for word in ("--upload", to)), expect=1)
        self.assertIn(QUOTE, run.results["fails"]["message"])
        self.assert_nothing_left()
        report = json.loads(self.sent("results.json"))
        results = {result["name"]: result for result in report["results"]}
        for field in ("status", "change", "blocks"):
            self.assertEqual({name: results[name][field] for name in results}, run.column(field))
        self.assertEqual(results["a/wrong"], run.results["a/wrong"])
        self.assertIn("exited with code 1: [left out", results["fails"]["message"])
        self.assertIn("SIGABRT", results["dies"]["message"])
        self.assertIn("--upload-all", report["notes"][-1])

    def test_a_compilers_quotes_of_kernels_headers_and_macros_stay(self):
        self.write("h.h", f"#define TWICE(x) ({SECRET}_macro(x) +)\n#warning {SECRET} header\n")
        self.write("k.cl", '#include "h.h"\nkernel void k(global int *x) { *x = TWICE(1); }')
        self.write_cases({"name": "builds", "build": "k.cl"},
                         case("runs", source=f"kernel void runs(global int *x) {{ {SECRET}; }}"))
        run = self.run_cases("--retries", "0", "--upload", self.server.url, driver=POCL)
        for result in run.results.values():
            self.assertIn(SECRET, result["evidence"]["build_log"])
        self.assert_nothing_left()
        for words in (b"returned CL_BUILD_PROGRAM_FAILURE", b"it does not build: [left out"):
            self.assertTrue(words in self.sent("results.json"), words)

    def test_nor_does_the_old_sides_message_leave_later(self):
        self.write_cases(program("fixed", 'test -n "$NEW" || { cat quote; false; }'))
        run = self.gate_cases("--retries", "0", "--new-env", "NEW=1", expect=0)
        self.assertIn(SECRET, (run.folder / "decision.html").read_text())
        self.clgate("upload", run.folder, self.server.url, expect=0)
        self.assert_nothing_left()
        self.assertIn(b"fixed", self.sent("decision.html"))

    def test_nor_a_fleets_reports(self):
        run = self.run_cases("--retries", "0", expect=1)
        merged = self.clgate("merge", run.folder, "absent", "--out", "fleet", "--upload",
                             self.server.url, expect=1)
        self.assertIn(SECRET, (merged.folder / "summary.md").read_text())
        self.assert_nothing_left()
        self.assertIn(b"exited with code 1", self.sent("machines/bench/report.html"))
        report = json.loads(self.sent("fleet/results.json"))
        for field in ("verdict", "summary", "run", "problems", "matrix", "machines"):
            self.assertEqual(report[field], merged.report[field])
        self.assertEqual(report["notes"][:-1], merged.report["notes"])

    def test_nor_what_an_earlier_clgate_spooled(self):
        self.server.answer = lambda request: (400, b"")
        run = self.run_cases("--retries", "0", "--upload", self.server.url, expect=1)
        [slot] = self.dir.glob("kept/clgate/spool/*/2*")
        (slot / ".vetted").unlink()
        for name in REPORTS:
            shutil.copy(run.folder / name, slot)
        self.server.answer = lambda request: (200, b"")
        self.server.requests.clear()
        self.write_cases("a/good")
        self.run_cases("--upload", self.server.url, expect=0)
        self.assert_nothing_left()
        self.assertLess(set(stored(run, "")), {request.path for request in self.server.requests})
        self.assertEqual(json.loads(self.sent(f"{slot.name}/results.json"))["verdict"], "fail")

    def test_upload_all_sends_the_reports_as_they_are(self):
        run = self.run_cases("--retries", "0", "--upload", self.server.url, "--upload-all")
        self.assertEqual(self.sent("results.json"), (run.folder / "results.json").read_bytes())
