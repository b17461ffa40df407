"""The history's dashboard in a real browser."""
import json
import shutil
from urllib.parse import urlencode

from browser import Browser
from history_support import DEVICE, HistoryTest, jitter, night, timed
from nginx import Nginx
from report_support import HOSTILE

DRAWN = """new Promise(function wait(done) {
  const main = document.querySelector("main");
  main?.dataset.hash === location.hash ? done() : setTimeout(wait, 10, done);
})"""


class Dashboard(HistoryTest):
    @classmethod
    def setUpClass(cls):
        cls.page = Browser()
        cls.addClassCleanup(cls.page.close)

    def setUp(self):
        super().setUp()
        self.root = self.dir.as_uri()

    def tearDown(self):
        self.assert_self_contained()

    def assert_self_contained(self):
        self.assertEqual(self.page.seen("Runtime.exceptionThrown"), [])
        for event in self.page.seen("Network.requestWillBeSent"):
            self.assertTrue(event["request"]["url"].startswith((self.root, "data:")), event)
        self.page.events.clear()

    def build(self, *options):
        self.add()
        self.history("dashboard", *options)

    def show(self, width=1280, errors=0, **fields):
        self.assert_self_contained()
        self.page.call("Emulation.setDeviceMetricsOverride", width=width, height=900,
                       deviceScaleFactor=1, mobile=False)
        self.page.open(f"{self.root}/dashboard/index.html#{urlencode(fields)}")
        self.page.evaluate(DRAWN)
        self.assertEqual(len(self.page.texts("#error")), errors, self.page.texts("#error"))
        self.assertLessEqual(self.page.evaluate("document.documentElement.scrollWidth"), width)

    def follow(self, selector):
        self.page.click(selector)
        self.page.evaluate(DRAWN)

    def attributes(self, selector, name):
        return self.page.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})]"
                                  f".map((node) => node.{name})")

    def write_fleet(self):
        """Machine a gets a bad driver on night 20; b stays well; c misses the last night."""
        for i in range(24):
            late = i >= 20
            self.write_night(i, {"t/broke": "fail" if late else "pass",
                                 "t/later": "crash" if i >= 22 else "pass",
                                 "p/launch": timed(jitter(i) * (2e-3 if late else 1e-3))},
                             device={"driver_version": "2" if late else "1"})
            for machine in "bc"[:1 + (i < 23)]:
                self.write_night(i, {"t/broke": "pass", "t/later": "flaky" if i == 3 else "pass",
                                     "p/launch": timed(5e-4)}, machine, device={"vendor": "zenith"})

    def test_the_first_page_tells_what_got_worse_where_and_since_when(self):
        self.write_fleet()
        self.build()
        self.show()
        self.assertEqual(self.page.texts("h1"), [f"Fail night of {night(23)}"])
        self.assertEqual(self.page.texts("header p b"),
                         ["1 device failed", "1 device did not report", "1 device passed"])
        self.assertEqual(self.page.texts("h2")[0], "New regressions")
        self.assertEqual(self.page.texts("#regressions .name"), ["t/later", "t/broke"])
        self.assertEqual(self.page.texts("#regressions time"), [night(22), night(20)])
        self.assertIn("driver 1 → 2", self.page.texts("#regressions summary")[1])
        self.assertRegex(self.page.texts("#slower summary")[0], "p/launch.*driver 1 → 2")
        self.assertIn("failed in 2 of 47 runs", self.page.texts("#flaky summary")[0])
        self.assertEqual(self.attributes(".nights .new-driver", "title"),
                         [f"{night(20)}: failed\ndriver 1 → 2"])
        self.assertEqual(self.attributes(".nights .absent", "title"),
                         [f"{night(23)}: did not report"])
        self.assertEqual(self.page.texts("#simulated"), [])
        self.follow(".nights .new-driver")
        self.assertEqual(self.attributes("#night a.run", "href"),
                         [f"{self.root}/runs/a-20/report.html"])

    def test_vendors_trends_and_results_from_a_web_server(self):
        self.write_fleet()
        self.build("--run-url", "https://ci.invalid/{machine}/{id}.html")
        with Nginx() as server:
            server.clear()
            shutil.copytree(self.dir / "dashboard", server.folder / "plain/open/dashboard")
            self.root = f"{server.urls['plain']}/open"
            for width in (400, 1280):
                self.show(width)
                self.show(width, page="device", device=f"a {DEVICE}")
                self.assertEqual(self.attributes("#runs a.run", "href")[0],
                                 "https://ci.invalid/a/a-23.html")
                self.show(width, page="vendors")
                self.assertEqual(self.page.texts("#areas td"),
                                 ["p", "1 pass", "1 pass", "t", "2 of 2", "2 pass"])
                self.assertEqual(self.page.texts("#timings td b"), ["500 µs"])
                self.follow("#timings a")
                self.assertEqual(self.page.texts("#by-vendor .legend span"), ["acme", "zenith"])
                self.assertEqual(self.page.texts(".event.driver text"), ["2"])
                self.assertIn(f"step on {night(20)}: driver 1 → 2", self.page.texts(".marks")[0])
            self.show(page="results")
            self.page.type("input", "BROKE")
            self.follow("#names a")
            self.assertEqual(self.attributes(".spans i", "title")[:2],
                             [f"pass, {night(0)} to {night(19)}",
                              f"fail, {night(20)} to {night(23)}"])

    def test_a_missing_shard_or_machine_is_no_pass(self):
        def shard(number):
            self.write_night(1, {f"t/{number}": "pass"}, run={
                "id": f"shard{number}", "simulated": True,
                "selection": {"shard": number, "shards": 2}})

        for write, verdict in ((lambda: shard(1), "No verdict"), (lambda: shard(2), "Pass"),
                               (lambda: self.write_night(0, {"t/1": "pass"}, "b"), "No verdict")):
            write()
            self.build()
            self.show()
            self.assertEqual(self.page.texts("h1"), [f"{verdict} night of {night(1)}"])
        self.assertRegex(self.page.texts("#simulated")[0], "^SIMULATED")

    def test_earlier_nights_are_a_click_away_unless_left_out(self):
        self.write_night(0, {"t": "fail"})
        self.write_night(70, {"t": timed(1)})
        self.build()
        self.show()
        self.assertEqual(self.page.texts(".nights .fail"), [])
        self.page.click("#fleet button")
        self.assertEqual(self.attributes(".nights .fail", "title"), [f"{night(0)}: failed"])
        self.build("--since", "30d")
        self.show()
        self.assertEqual(self.attributes("#fleet .controls button", "disabled"), [True, True])

    def test_markup_in_a_run_stays_text_and_lost_data_is_explained(self):
        self.write_night(0, {HOSTILE.replace("|", ""): timed(1, status="fail", message=HOSTILE)},
                         HOSTILE, device={"driver_version": HOSTILE}, run={"id": "x"})
        self.build("--run-url", "javascript:alert('{id}')")
        self.show()
        self.page.click("#regressions summary")
        self.assertEqual(self.page.texts("#regressions td")[-1], HOSTILE)
        self.follow("#regressions td a.name")
        self.assertEqual(self.page.texts("#history td")[-1], HOSTILE)
        self.follow("#history td a")
        self.assertEqual(self.page.texts("#night td")[3], HOSTILE)
        self.assertEqual(self.page.texts("img, a.run"), [])
        shutil.rmtree(next(self.dir.glob("dashboard/clgate-data-*")))
        self.show(page="vendors", errors=1)
