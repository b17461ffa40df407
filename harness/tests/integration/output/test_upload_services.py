"""Pushgateway, CDash and webhooks; several targets at once; the spool."""
import hashlib
import json
import subprocess
import threading
import xml.etree.ElementTree as ElementTree

from report_support import HOSTILE, TIMED_CASES, ReportTest
from servers import Pushgateway, fetch
from support import FAULTY, PATIENCE, case, faults
from upload_support import SendingTest

NO_RETRY = ("--upload-retries", "0")


class Metrics(SendingTest, ReportTest):
    def setUp(self):
        super().setUp()
        self.server = Pushgateway().__enter__()
        self.addCleanup(self.server.__exit__)
        self.url = f"pushgateway+{self.server.url}"

    def gauge(self, name, *labels):
        """Its values, by those of the labels, as the gateway has parsed them."""
        groups = json.loads(fetch(self.server.port, "GET", "/api/v1/metrics")[1])["data"]
        return {tuple(series["labels"].get(label) for label in labels): float(series["value"])
                for group in groups for series in group.get(name, {"metrics": []})["metrics"]}

    def test_the_verdict_counts_and_medians_arrive(self):
        run = self.made_up_gate(TIMED_CASES, expect=1)
        self.clgate("upload", run.folder, self.url, expect=0)
        self.assertEqual(self.gauge("clgate_verdict", "job", "instance", "verdict"),
                         {("clgate", "bench", verdict): verdict == "fail"
                          for verdict in ("pass", "fail", "inconclusive")})
        self.assertEqual(self.gauge("clgate_results", "status"), {("pass",): 2, ("fail",): 1})
        self.assertEqual(self.gauge("clgate_blocking_results", "device"), {("made-up/cpu/0",): 2})
        self.assertEqual(self.gauge("clgate_run_start_time_seconds"), {(): 1577836800})
        medians = self.gauge("clgate_metric", "case", "metric", "unit")
        self.assertEqual((len(medians), medians["perf/quick", "read", "B/s"]), (5, 4e9))

    def test_a_run_replaces_its_machines_last_and_leaves_others_alone(self):
        self.run_cases("--upload", self.url, "--machine", "rack/1 é", expect=0,
                       env={"FAULTY_VERSION": HOSTILE})
        self.write_cases("a/wrong")
        self.run_cases("--upload", self.url, expect=1)
        self.write_cases("a/good", "a/fine")
        self.run_cases("--upload", self.url, expect=0)
        self.assertEqual(self.gauge("clgate_results", "instance", "status"),
                         {("rack/1 é", "pass"): 1, ("bench", "pass"): 2})
        self.assertIn((HOSTILE,), self.gauge("clgate_device_info", "driver_version"))

    def test_shards_and_named_groups_stay_apart(self):
        self.write_cases("a/good", "a/fine")
        for shard in ("1/2", "2/2"):
            self.run_cases("--upload", f"{self.url}/metrics/job/gpus/instance/x", "--shard", shard,
                           expect=0)
        self.assertEqual(self.gauge("clgate_results", "job", "instance", "tier"),
                         {("gpus", "x", f"smoke-{i}-of-2"): 1 for i in (1, 2)})


def cdash_answer(status, message=""):
    return 200, (f"<cdash version='3'><status>{status}</status><message>{message}</message>"
                 "<buildId>77</buildId></cdash>").encode()


def outline(element):
    """Its tags in order, with repeats folded."""
    children = dict.fromkeys(outline(child) for child in element if child.tag != "Labels")
    return element.tag, tuple(children)


class Cdash(SendingTest, ReportTest):
    def setUp(self):
        super().setUp()
        self.server = self.recorder()
        self.server.answer = lambda request: cdash_answer("OK")
        self.submit_url = f"{self.server.url}/submit.php?project=Drivers"
        self.url = f"cdash+{self.submit_url}"

    def what_ctest_submits(self, site, build):
        self.write("ctest/CTestTestfile.cmake", "add_test(good true)\nadd_test(bad false)\n"
                   "add_test(off true)\nset_tests_properties(off PROPERTIES DISABLED 1)\n")
        script = self.write("ctest/night.cmake", f"""
            set(CTEST_SITE "{site}")\nset(CTEST_BUILD_NAME "{build}")
            set(CTEST_SOURCE_DIRECTORY .)\nset(CTEST_BINARY_DIRECTORY .)
            set(CTEST_SUBMIT_URL "{self.submit_url}")
            ctest_start(Experimental)\nctest_test()\nctest_submit()""")
        self.server.requests.clear()
        subprocess.run(["ctest", "-S", script], cwd=script.parent, env=self.env,
                       capture_output=True, timeout=PATIENCE)
        return self.server.requests

    def states(self, request):
        return {test.findtext("Name"): (test.get("Status"),
                                        test.findtext(".//*[@name='Completion Status']/Value"))
                for test in ElementTree.fromstring(request.body).findall("Testing/Test")}

    def test_a_submission_has_the_form_of_ctests(self):
        self.write_cases("a/good", "a/wrong", case("a/off", requires={"extensions": ["cl_none"]}))
        self.run_cases("--upload", self.url, "--machine", "rack 1", expect=1)
        ours = list(self.server.requests)
        theirs = self.what_ctest_submits("rack 1", dict(ours[0].query)["build"])
        self.assertEqual((len(ours), len(theirs)), (2, 2))
        for our, their in zip(ours, theirs):
            forms = []
            for request in (our, their):
                query = dict(request.query)
                self.assertEqual(query.pop("MD5"), hashlib.md5(request.body).hexdigest())
                self.assertRegex(query["stamp"], r"^\d{8}-\d{4}-Experimental$")
                forms.append((request.method, request.path, request.headers["Content-Type"],
                              str(query).replace(query["stamp"], "STAMP"),
                              outline(ElementTree.fromstring(request.body))))
            self.assertEqual(*forms)
        our_site, their_site = (ElementTree.fromstring(sent[0].body) for sent in (ours, theirs))
        self.assertLess(set(our_site.attrib), set(their_site.attrib))
        self.assertEqual(our_site.get("BuildStamp"), dict(ours[0].query)["stamp"])
        expected = self.states(theirs[0])
        self.assertEqual(self.states(ours[0]),
                         {"verdict": expected["bad"], "a/good": expected["good"],
                          "a/wrong": expected["bad"], "a/off": expected["off"]})
        self.assertEqual(ElementTree.fromstring(ours[1].body).findtext("buildId"), "77")

    def test_metrics_are_measurements_and_a_run_goes_once(self):
        run = self.made_up_gate(TIMED_CASES, expect=1)
        for _ in range(2):
            self.clgate("upload", run.folder, self.url, expect=0,
                        env={"CLGATE_UPLOAD_CDASH_TOKEN": "t0ken", "CLGATE_UPLOAD_TOKEN": "other"})
        tests, _ = self.server.requests
        self.assertEqual(tests.headers["Authorization"], "Bearer t0ken")
        value = ElementTree.fromstring(tests.body).findtext(".//*[@name='read (B/s)']/Value")
        self.assertEqual(float(value), 4e9)

    def test_a_run_of_nothing_is_red(self):
        self.run_cases("--upload", self.url, "--filter", "none", expect=3)
        self.assertEqual(self.states(self.server.requests[0]), {"verdict": ("failed", "Completed")})

    def test_a_refusal_under_http_200_is_a_failure(self):
        self.server.answer = lambda request: cdash_answer("ERROR", "Not a valid project")
        self.assertIn("Not a valid project", self.run_cases("--upload", self.url, expect=4).stderr)
        self.assertIn("names its project",
                      self.run_cases("--upload", f"cdash+{self.server.url}", expect=2).stderr)


class Fleet(SendingTest):
    def test_a_merged_run_goes_to_every_kind_of_target_with_its_machines_apart(self):
        server = self.recorder()
        server.answer = lambda request: cdash_answer("OK")
        self.write("clgate.yaml", {"fleet": [{"name": name, "devices": "cpu"}
                                             for name in ("one", "two")]})
        runs = [self.run_cases("--machine", machine, env=faults(fault)).folder
                for machine, fault in (("one", ""), ("two", "good=wrong"))]
        self.clgate("merge", *runs, "--out", "fleet", expect=1)
        self.clgate("upload", "fleet", f"{server.url}/store", f"slack+{server.url}/slack",
                    f"cdash+{server.url}/cdash?project=P", expect=0)
        sent = {}
        for request in server.requests:
            sent.setdefault(request.path.split("/")[1], []).append(request)
        self.assertIn("machines/two/report.html", " ".join(put.path for put in sent["store"]))
        self.assertRegex(sent["store"][-1].path, "^/store/[^/]*/results.json$")
        self.assertIn("two: 1 new failure", json.loads(sent["slack"][0].body)["text"])
        tests = ElementTree.fromstring(sent["cdash"][0].body).findall("Testing/Test")
        self.assertEqual([(test.findtext("Name"), test.get("Status")) for test in tests[1:]],
                         [("a/good on one/faulty/cpu/0", "passed"),
                          ("a/good on two/faulty/cpu/0", "failed")])


class Alerts(SendingTest):
    def setUp(self):
        super().setUp()
        self.server = self.recorder()
        self.hook = f"{self.server.url}/services/T0/hidden-part"

    def alerts(self):
        return [json.loads(request.body) for request in self.server.requests
                if request.method == "POST"]

    def test_only_a_regression_is_announced_and_only_once(self):
        self.run_cases("--upload", f"webhook+{self.hook}", expect=0)
        self.run_cases("--upload", f"webhook+{self.hook}", "--filter", "none", expect=3)
        self.assertEqual(self.server.requests, [])
        self.write_cases("a/good", "a/wrong")
        run = self.run_cases("--upload", f"webhook+{self.hook}", expect=1)
        self.clgate("report", run.folder, expect=1)
        self.clgate("upload", run.folder, f"webhook+{self.hook}", expect=0)
        alert, = self.alerts()
        self.assertEqual((alert["verdict"], alert["run"]["id"], alert["blocking_count"]),
                         ("fail", run.report["run"]["id"], 1))
        self.assertEqual(alert["blocking"][0]["message"], run.results["a/wrong"]["message"])
        self.assertEqual(self.server.requests[0].headers["Content-Type"], "application/json")
        self.assert_keeps(run, "hidden-part")

    def test_other_verdicts_can_be_asked_for(self):
        self.write("clgate.yaml", {"upload": f"webhook+{self.hook}",
                                   "alert_on": ["fail", "inconclusive"]})
        self.run_cases("--filter", "none", expect=3)
        self.assertRegex(self.alerts()[0]["problems"][0], "no case matches")

    def test_slack_gets_escaped_text_with_a_link_and_no_other_targets_token(self):
        self.write_cases(case("a/<!channel> & co", "wrong"))
        run = self.run_cases("--upload", "slack+env:CLGATE_UPLOAD_HOOK", "--upload",
                             f"{self.server.url}/store", expect=1,
                             env={"CLGATE_UPLOAD_HOOK": self.hook, "CLGATE_UPLOAD_TOKEN": "t0ken"})
        text = self.alerts()[0]["text"]
        self.assertRegex(text, "^clgate: fail on bench: 1 new failure")
        self.assertIn("a/&lt;!channel&gt; &amp; co", text)
        self.assertIn(f"<{self.server.url}/store/{run.report['run']['id']}/report.html|", text)
        self.assertEqual([(sent.method, sent.headers["Authorization"])
                          for sent in self.server.requests],
                         [("PUT", "Bearer t0ken")] * 4 + [("POST", None)])

    def test_a_failure_shows_slacks_reason_and_not_the_url(self):
        self.server.answer = lambda request: (404, b"no_service")
        self.write_cases("a/wrong")
        run = self.run_cases("--upload", f"slack+{self.hook}", expect=1)
        self.assertRegex(run.stderr, "HTTP 404.*no_service")
        self.assert_keeps(run, "hidden-part")

    def test_a_url_from_a_variable_must_be_there_and_be_kept_from_the_driver(self):
        for name, cause in (("CLGATE_UPLOAD_HOOK", "is not set"), ("HOME", "starts with CLGATE_")):
            self.assertIn(cause, self.run_cases("--upload", f"slack+env:{name}", expect=2).stderr)


class Spool(SendingTest):
    def setUp(self):
        super().setUp()
        self.server = self.recorder()

    def refuse(self, condition, status=503):
        self.server.answer = lambda request: (status if condition(request) else 200, b"")

    def paths(self):
        return [request.path for request in self.server.requests]

    def test_one_target_that_is_down_costs_the_others_nothing_and_catches_up_alone(self):
        targets = [word for place in "ab" for word in ("--upload", f"{self.server.url}/{place}")]
        self.refuse(lambda request: request.path.startswith("/a/"))
        first = self.run_cases(*targets, *NO_RETRY, expect=4).report["run"]["id"]
        self.assertEqual(self.spooled(), [first])
        self.refuse(lambda request: False)
        second = self.run_cases(*targets, expect=0).report["run"]["id"]
        self.assertEqual([path for path in self.paths() if path.endswith("results.json")],
                         [f"/{place}/{run}/results.json" for place, run in
                          (("b", first), ("a", first), ("a", second), ("b", second))])
        self.assertEqual(self.spooled(), [])

    def test_a_spooled_run_goes_to_no_other_target(self):
        self.refuse(lambda request: request.path.startswith("/a/"))
        first = self.run_cases("--upload", f"{self.server.url}/a", *NO_RETRY, expect=4)
        self.run_cases("--upload", f"{self.server.url}/b", expect=0)
        self.assertEqual(self.spooled(), [first.report["run"]["id"]])

    def test_a_run_that_is_always_refused_is_never_whole_and_holds_up_no_other(self):
        self.refuse(lambda request: request.path.endswith("report.html"), 413)
        first = self.run_cases("--upload", self.server.url, expect=4).report["run"]["id"]
        self.refuse(lambda request: request.path.endswith(f"{first}/report.html"), 413)
        self.assertRegex(self.run_cases("--upload", self.server.url, expect=0).stderr,
                         f"stays spooled.*{first}.*HTTP 413")
        self.assertNotIn(f"/{first}/results.json", self.paths())

    def test_a_spooled_alert_goes_with_a_run_that_passes(self):
        hook = ("--upload", f"webhook+{self.server.url}")
        self.refuse(lambda request: True)
        self.write_cases("a/wrong")
        failed = self.run_cases(*hook, *NO_RETRY, expect=1)
        self.refuse(lambda request: False)
        self.write_cases("a/good")
        self.run_cases(*hook, expect=0)
        self.clgate("upload", failed.folder, *hook, expect=0)
        refused, delivered = self.server.requests
        self.assertEqual(refused.body, delivered.body)
        self.assertEqual(*(sent.headers["Idempotency-Key"] for sent in (refused, delivered)))

    def test_a_kill_in_the_middle_loses_nothing(self):
        killed = threading.Event()
        self.server.answer = lambda request: (killed.wait(PATIENCE) and 200, b"")
        process = self.start("run", "cases.yaml", "--driver", FAULTY,
                             *self.usual_options(("--upload", self.server.url, "--upload-all")))
        self.wait_until(self.paths, process)
        process.kill()
        first = self.finish(process).report["run"]["id"]
        killed.set()
        self.run_cases("--upload", self.server.url, expect=0)
        self.assertLess(self.paths().index(f"/{first}/journal.jsonl", 1),
                        self.paths().index(f"/{first}/results.json"))

    def test_uploads_at_once_announce_a_run_once(self):
        self.write_cases("a/wrong")
        folder = self.run_cases(expect=1).folder
        hook = f"webhook+{self.server.url}"
        for process in [self.start("upload", folder, hook) for _ in range(6)]:
            self.finish(process, expect=0)
        self.assertEqual(len(self.server.requests), 1)

    def test_a_spool_that_cannot_be_written_stops_no_upload(self):
        options = ("--upload", self.server.url, "--spool", "cases.yaml/spool", *NO_RETRY)
        self.run_cases(*options, expect=0)
        self.refuse(lambda request: True)
        self.assertIn("could not be spooled", self.run_cases(*options, expect=4).stderr)

    def test_a_dry_run_names_what_waits_and_sends_nothing(self):
        self.refuse(lambda request: True)
        first = self.run_cases("--upload", self.server.url, *NO_RETRY, expect=4)
        self.server.requests.clear()
        dry = self.run_cases("--upload", self.server.url, "--dry-run", expect=0)
        self.assertIn(f"would send the spooled run {first.report['run']['id']}", dry.stdout)
        self.assertEqual((self.paths(), len(self.spooled())), ([], 1))
