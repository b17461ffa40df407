"""report.html in a real browser."""
import base64
import re
import shutil

from browser import INSECURE_HOST, Browser
from nginx import Nginx
from report_support import (CHARTED_CASES, DISTURBED_CASES, HOSTILE, SKEWED_CASES, THREE_CAUSES,
                            THREE_TITLES, TIMED_CASES, ReportTest, failing)
from support import LOST_FP64


def surveyed(status, plot, **fields):
    """A math function that may be 4 ULP off, and whose measurable errors are 2."""
    facts = {"error_unit": "ULP", "bound": 4, "worst_error": 2, "inputs_checked": 9, "widths": [1],
             "plot": plot + [0.5] * (64 - len(plot))}
    return {"checks": {"f": status}, "new": {"facts": {**facts, **fields}}}


MATH = {
    "own/hangs": {"checks": {"f": "timeout"}, "old": surveyed("pass", [])["new"],
                  "new": {"message": "no progress"}},
    "math/cosh": surveyed("fail", [1e300]),
    "math/far": surveyed("fail", [1.5, 900], worst_error=3600),
    "math/stored": surveyed("fail", []),
    "math/known": {**surveyed("fail", [1e300]), "old": {"status": "fail"}},
    "math/Sin": surveyed("pass", []),
}


class Page(ReportTest):
    @classmethod
    def setUpClass(cls):
        cls.page = Browser()
        cls.addClassCleanup(cls.page.close)

    def show(self, run, width=1280, **how):
        self.page.resize(width)
        self.url = (run.folder / "report.html").as_uri()
        self.page.open(self.url, **how)

    def tearDown(self):
        self.assertEqual(self.page.seen("Runtime.exceptionThrown"), [])
        asked = [event["request"]["url"] for event in self.page.seen("Network.requestWillBeSent")]
        self.assertEqual(asked, [self.url], "the page needs nothing but itself")

    def test_the_verdict_then_what_changed_with_its_evidence(self):
        run = self.mixed_gate()
        self.show(run)
        self.assertRegex(self.page.texts("h1")[0], "^Fail")
        self.assertEqual(self.page.texts("h2"),
                         ["What changed", "Drivers", "Not judged", "All results"])
        self.assertEqual(self.page.texts("#changes .name"),
                         ["t/broke", "t/dies", "t/doubles", *LOST_FP64, "t/healed"])
        self.assertEqual(self.page.texts("#changes .result[open] pre")[:2],
                         [run.results["t/broke"]["evidence"]["mismatches"],
                          run.results["t/broke"]["rerun"]])
        self.assertIn("2.0", self.page.texts("#drivers mark"))
        self.assertIn("− cl_khr_fp64", self.page.texts("#drivers .tag.fail"))

    def test_search_and_filters_narrow_the_list_and_can_be_linked_to(self):
        self.show(self.mixed_gate())
        self.assertEqual(len(self.page.texts("#found .name")), 7 + len(LOST_FP64))
        self.page.type("input", "Elements DIFFER")
        self.assertEqual(self.page.texts("#found .name"), ["t/broke", "other/wrong"])
        self.page.click("[data-group=known]")
        self.assertEqual(self.page.texts("#found .name"), ["other/wrong"])
        self.page.open(self.page.evaluate("location.href"))
        self.assertEqual(self.page.texts("#found .name"), ["other/wrong"])
        self.page.open(f"{self.url}#area=t&status=skip")
        self.assertEqual(self.page.texts("#found .name"), ["t/doubles"])

    def test_a_link_to_a_result_works_in_an_open_page_and_in_a_new_one(self):
        name = "t/a&b=c #1+%"
        self.show(self.made_up_gate({name: failing(1), f"{name}0": failing(1, "crash")}, expect=1))
        link = self.page.texts("#changes dd:last-child pre")[0]
        for arrive in (lambda: self.page.click("#changes dt a"), lambda: self.page.open(link)):
            arrive()
            self.assertEqual(self.page.texts("#found .name"), [f"{name}/c0"])
            self.assertTrue(self.page.focused("#found [open] summary"))
            self.assertGreater(self.page.evaluate("scrollY"), 0)
        self.page.evaluate("location.hash = 'q=CRASH'")
        self.page.settle()
        self.assertEqual(self.page.texts("#found .name"), [f"{name}0/c0"])
        self.page.open(self.url.replace("report.html", "decision.html"))
        self.page.open(self.page.evaluate("document.querySelector('.causes a').href"))
        self.assertEqual(self.page.texts("#found [open] .name"), [f"{name}/c0"])

    def test_copy_works_on_plain_http(self):
        run = self.made_up_gate({"t/a": failing(1)}, expect=1)
        with Nginx() as server:
            server.clear()
            shutil.copytree(run.folder, server.folder / "plain/open/run")
            self.url = re.sub("//[^:]*", f"//{INSECURE_HOST}", server.urls["plain"])
            self.url += "/open/run/report.html"
            self.page.open(self.url)
        self.assertFalse(self.page.evaluate("isSecureContext"))
        self.page.press("Enter", ".copyable button")
        self.assertEqual(self.page.texts(".copyable button")[0], "Copied")
        self.page.type("input", "")
        self.page.call("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])
        self.assertRegex(self.page.evaluate("document.activeElement.value"), "^clgate run --filter")

    def test_math_that_gives_a_nan_or_hangs_is_shown_as_failing(self):
        self.show(self.made_up_gate(MATH, expect=1))

        def row(name):
            return f"#accuracy tr:has([href*='{name}%2Ff'])"
        self.assertEqual(
            {name: self.page.texts(f"{row(name)} .fail")
             for name in ("hangs", "cosh", "far", "stored", "known", "Sin")},
            {"hangs": ["no answer", "timeout"], "cosh": ["wrong answers", "fail"],
             "far": ["3600 ULP", "fail"], "stored": ["wrong answers", "fail"], "known": [],
             "Sin": []})
        self.assertEqual([len(self.page.texts(f"{row(name)} rect[fill*=fail]"))
                          for name in ("cosh", "far", "stored", "known", "Sin")], [1, 2, 1, 0, 0])
        self.assertEqual(len(self.page.texts(f"{row('far')} .cut-off")), 1)
        for place, typed, found in (("#accuracy", "COSH", "cosh/f"), ("#accuracy", "sin", "Sin/f"),
                                    ("#results", "timeout", "own/hangs/f")):
            self.page.evaluate(f"document.querySelector('{place} input').value = ''")
            self.page.type(f"{place} input", typed)
            self.assertEqual(self.page.texts(f"{place} :is(a code, .name)"), [found])

    def test_the_keyboard_keeps_its_place(self):
        self.show(self.made_up_gate({"t/a": failing(60), "t/b": failing(1, "pass")}, expect=1))
        self.page.press("Enter", "[data-group=blocking]")
        self.assertTrue(self.page.focused("[data-group=blocking][aria-pressed=true]"))
        self.page.press("Enter", "#found .more")
        self.assertTrue(self.page.focused("#found .result:nth-child(51) summary"))

    def test_a_phone_scrolls_no_table_and_paper_is_light(self):
        self.show(self.made_up_gate({**MATH, **TIMED_CASES, **CHARTED_CASES}, expect=1), width=360)
        self.assertEqual(self.page.evaluate("""[...document.querySelectorAll("html, .scroll")]
            .filter((node) => node.scrollWidth > node.clientWidth).length"""), 0)
        self.assertGreater(self.page.evaluate("""Math.min(...[...document.querySelectorAll(
            "figure svg")].map((node) => node.getScreenCTM().a))"""), 0.9, "labels keep their size")
        self.addCleanup(self.page.call, "Emulation.setEmulatedMedia", media="", features=[])
        for media, ink in (("screen", "rgb(227, 231, 238)"), ("print", "rgb(28, 35, 48)")):
            self.page.call("Emulation.setEmulatedMedia", media=media,
                           features=[{"name": "prefers-color-scheme", "value": "dark"}])
            self.assertEqual(self.page.styles("body", "color"), [ink])

    def test_the_cost_agrees_with_the_old_and_new_beside_it(self):
        self.show(self.made_up_gate(SKEWED_CASES, expect=1))
        self.assertRegex(" | ".join(self.page.texts("#timings td")),
                         r"10\.5 ms \| 15\.[78] ms \| ×1\.50")

    def test_a_hundred_thousand_cases_are_drawn_a_page_at_a_time(self):
        cases = {f"a{i % 20}/{i}": {"checks": {"c": "pass" if i % 7 else "fail"}}
                 for i in range(100_000)}
        self.show(self.made_up_gate(cases, expect=1))
        self.assertEqual(self.page.texts("[data-group=passed]"), ["Passed 85,714"])
        self.assertLess(self.page.evaluate("document.querySelectorAll('*').length"), 1000)
        self.page.click("#found .more")
        self.assertEqual(len(set(self.page.texts("#found .name"))), 250)
        self.page.type("input", "/99999/")
        self.assertEqual(self.page.texts("#found .name"), ["a19/99999/c"])

    def test_one_cause_is_one_row_that_opens_to_its_results(self):
        self.show(self.made_up_gate(THREE_CAUSES, expect=1))
        self.assertEqual(self.page.texts("#changes h3"), ["Blocking (400) from 3 likely causes"])
        self.assertEqual(self.page.texts("#changes .cause b"), THREE_TITLES)
        self.page.click("#changes .cause:last-child summary")
        self.assertEqual(self.page.texts("#changes .name")[:2], ["math/f0/c0", "math/f0/c1"])

    def test_waivers_show_at_the_top_and_on_their_results(self):
        self.write("clgate.yaml", {"waivers": [
            {"case": "t/broke", "reason": HOSTILE, "expires": "2999-01-01"}]})
        self.show(self.mixed_gate())
        self.assertIn(HOSTILE, self.page.texts("header .callout")[0])
        self.page.click("[data-group=exempt]")
        self.assertEqual(self.page.texts("#found .name"), ["t/broke"])
        self.assertIn(f"waived until 2999-01-01: {HOSTILE}", self.page.texts("#found dd"))

    def test_tickets_open_to_their_waivers(self):
        waiver = {"case": ["t/a"], "reason": "reported", "expires": "2999-01-01", "ticket": HOSTILE}
        self.show(self.made_up_gate({"t/a": failing(1)}, expect=0, waivers=[waiver]))
        self.page.click("#tickets summary")
        self.assertEqual(self.page.texts("#tickets summary b"), [HOSTILE])
        self.assertEqual(self.page.texts("#tickets td")[1:],
                         ["still failing on driver new", "", "reported"])

    def test_the_decision_prints_on_one_sheet(self):
        self.url = (self.mixed_gate().folder / "decision.html").as_uri()
        self.page.open(self.url)
        sheets = base64.b64decode(self.page.call("Page.printToPDF")["data"])
        self.assertEqual(len(re.findall(rb"/Type /Page\b", sheets)), 1)

    def test_each_metric_has_its_ratio_limits_and_samples(self):
        self.show(self.made_up_gate(TIMED_CASES, expect=1))
        self.assertEqual(self.page.texts("#timings tbody code"),
                         ["round_trip", "load", "read", "steady", "noisy"])
        self.assertEqual(self.page.texts("#timings tbody b"),
                         ["slower", "over budget", "faster", "no slower", "not gated"])
        first = "#timings tbody tr:first-child"
        self.assertRegex(" | ".join(self.page.texts(f"{first} td")),
                         r"(?s)10 µs \| 20 µs \| ×2\.0\d1\.\d+ to 2\.\d+ "
                         r".*\| ×1\.10 \|.*\| 20 \|")
        self.assertEqual(len(self.page.texts(f"{first} .sample")), 40)
        past_the_limits = self.page.evaluate("""[...document.querySelectorAll("#timings tbody tr")]
            .map((row) => row.querySelector(".estimate").getBBox().x >
                          row.querySelector(".past-limits")?.getBBox().x)""")
        self.assertEqual(past_the_limits, [True, False, False, False, False])

    def test_charts_put_cliffs_crossovers_and_parts_where_they_belong(self):
        self.show(self.made_up_gate(CHARTED_CASES, expect=1))

        def boxes(figure, selector):
            return self.page.evaluate(f"""[...document.querySelectorAll(
                "#timings figure:nth-child({figure}) {selector}")].map((node) => node.getBBox())
                .map(({{x, y, width}}) => ({{x, y, width}}))""")
        for figure, after in ((1, 3), (2, 2)):
            points = boxes(figure, ".curve[data-side=new] circle")
            mark, = boxes(figure, ".mark[data-side=new] line")
            self.assertLess(points[after]["x"], mark["x"])
            self.assertLess(mark["x"], points[after + 2]["x"])
        old, new = (boxes(1, f".curve[data-side={side}] circle") for side in ("old", "new"))
        self.assertEqual([b["y"] - a["y"] > 50 for a, b in zip(old, new)], [False] * 4 + [True] * 3)
        create, build = boxes(3, ".stack[data-side=new] rect")
        self.assertAlmostEqual(build["width"] / create["width"], 3, places=1)
        self.assertAlmostEqual(build["x"], create["width"], places=1)
        self.assertRegex(self.page.texts("#timings .marks li")[0], "^new: cliff at .* MiB")

    def test_disturbed_timings_show_the_remedy_and_no_outcome(self):
        self.show(self.made_up_gate(DISTURBED_CASES, expect=3))
        self.assertRegex(self.page.texts("#timings .callout")[0], "governor.*cpupower")
        self.assertEqual(set(self.page.texts("#timings tbody b")), {"not judged"})

    def test_text_stays_text(self):
        self.show(self.hostile_run())
        self.page.click("#drivers summary")
        self.assertEqual(self.page.texts("#changes .name"), [f"t/{HOSTILE}"])
        self.assertIn(HOSTILE, self.page.texts("#drivers td"))
        self.assertEqual(self.page.texts("img"), [])
        self.assertEqual(self.page.evaluate("document.title"), "clgate: fail")

    def test_a_run_of_nothing_says_why(self):
        self.write_cases("t/fine")
        self.show(self.run_cases("--filter", "none", expect=3))
        self.assertRegex(self.page.texts("header .callout")[0], "no case matches")

    def test_without_scripts_it_shows_the_terminal_summary(self):
        run = self.hostile_run()
        self.show(run, scripts=False)
        self.assertEqual(self.page.texts("#plain"), [run.stdout.rpartition("report: ")[0]])
