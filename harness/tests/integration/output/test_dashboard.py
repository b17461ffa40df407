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
        self.page.resize(width)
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

    def middles(self, selector):
        return [box["x"] + box["width"] / 2
                for box in self.attributes(selector, "getBoundingClientRect().toJSON()")]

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

    def test_a_vendors_trend_moves_with_its_devices_and_not_with_their_number(self):
        for number in range(60):
            present = {"a": True, "b": number < 10 or 15 < number < 20, "c": number > 5}
            for seconds, machine in enumerate(present, 1):
                if present[machine]:
                    self.write_night(number, {"p": timed(seconds**2 * (1 + (number >= 55)))},
                                     machine)
        self.build()
        self.show(page="trends", metric="p:time")
        heights = self.attributes("#by-vendor circle", "cy.baseVal.value.toFixed(1)")
        self.assertEqual([len(set(part)) for part in (heights[:55], heights[55:], heights)],
                         [1, 1, 2])

    def test_trends_mark_what_changed_and_put_dates_under_their_nights(self):
        for number in range(24):
            leaked = {"unit": "B", "median": (4 if number >= 18 else 1) << 20, "gated": True}
            self.write_night(number, {"a/calm": timed(1), "z/leak": {"metrics": {"kept": leaked}}})
        self.build()
        self.show(page="trends")
        self.assertEqual(self.page.texts("#metrics tbody tr:first-child td")[:2],
                         ["z/leak:kept", "worse on 1 device"])
        self.assertEqual(len(self.page.texts(".changed")), 1)
        self.follow("#metrics a")
        self.assertIn("(1 MiB → 4 MiB)", self.page.texts(".marks")[0])
        nights = dict(zip(map(night, range(24)), self.middles(".series circle")))
        for date, middle in zip(self.page.texts(".date"), self.middles(".date"), strict=True):
            self.assertAlmostEqual(middle, nights[date], delta=1)
        self.page.press("ArrowLeft", ".trend")
        self.page.press("Enter")
        self.page.evaluate(DRAWN)
        self.assertEqual(self.page.texts("#night h2"), [f"Night of {night(22)}"])

    def test_back_keeps_the_search_the_open_rows_the_scroll_and_the_focus(self):
        results = {f"t/{number}": "fail" for number in range(90)}
        self.write_night(0, dict.fromkeys(results, "pass"))
        self.write_night(1, {**results, "u/other": "fail"})
        self.build()
        view = """[document.querySelector("input")?.value, document.querySelector("main").innerText,
                   scrollY, document.activeElement.outerHTML]"""

        def leave_and_return(link):
            self.page.evaluate(f"document.querySelector({json.dumps(link)}).focus()")
            before = self.page.evaluate(view)
            self.assertGreater(before[2], 0)
            self.page.go(lambda: self.page.press("Enter", settle=False))
            self.page.go(self.page.back)
            self.page.evaluate(DRAWN)
            self.assertEqual(self.page.evaluate(view), before)

        self.show(page="results")
        self.page.type("input", "T/")
        self.page.press("Enter", ".more")
        self.assertTrue(self.page.focused("tr:nth-child(31) a"))
        leave_and_return("tr:nth-child(80) a")
        self.show()
        self.page.click("#regressions .more")
        self.page.click("#regressions details:nth-child(50) summary")
        leave_and_return("details[open] a.run")
        self.assertRegex(self.attributes("a.run", "href")[0], r"report.html#result=t%2F\d+&device=")
        self.page.press("Enter", "nav a:last-of-type")
        self.page.evaluate(DRAWN)
        self.assertTrue(self.page.focused("nav [aria-current]"))

    def test_known_failures_are_not_red_and_a_search_finds_a_status(self):
        self.write_night(0, {"t/known": {"status": "fail", "blocks": False}, "t/stuck": "timeout",
                             "t/fine": "pass"})
        self.build()
        for place, fields in (("#failures", {"page": "device", "device": f"a {DEVICE}"}),
                              ("#failing", {"page": "vendors"}), ("#names", {"page": "results"})):
            self.show(**fields)
            self.assertEqual(self.page.texts(f"{place} .badge.fail"), ["timeout"])
            self.assertEqual(self.page.texts(f"{place} .badge.known"), ["fail"])
            self.page.type(f"{place} input", "Timeout")
            self.assertEqual(self.page.texts(f"{place} .name"), ["t/stuck"])
        self.show(page="results", name="t/known")
        self.assertEqual(self.attributes(".spans i", "className"), ["known"])

    def test_which_machines_have_a_feature(self):
        self.write_features()
        self.build()
        self.show(400, page="features")
        self.page.type("input", "3D image writes")
        self.assertEqual(self.page.texts("#features td"), [
            "cl_khr_3d_image_writes1 of 3 devices", *(f"{name} {DEVICE}" for name in "abc")])

    def test_tickets_say_who_owns_them_and_which_driver_fixed_them(self):
        self.write_ticket()
        self.build()
        self.show(400, page="tickets")
        self.assertEqual(self.page.texts(".ticket summary"),
                         ["fixedGPU-7 fixed in acme 2compute · case t/a"])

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
        self.page.press("Enter", "#fleet button")
        self.assertTrue(self.page.focused("#fleet button:enabled"))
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
