"""Runs for the tests of the reports, and checks that hold for the reports of any run."""
import html
import json
import re
import subprocess
import xml.etree.ElementTree as ElementTree

import jsonschema

from support import ROOT, ClgateTest, case

SCHEMA = json.loads((ROOT / "reports" / "results.schema.json").read_text())
FILES = ("results.json", "junit.xml", "summary.md", "report.html")
# Markup of HTML, XML, Markdown, the shell and printf. A case's name can hold all of it.
HOSTILE = ("</script></pre><img src=x onerror=document.title=1><!--]]> &amp; \"' | ``` "
           "*a* _b_ ~~c~~ [d](e) www.f.invalid \\ $(g) %s%n é")


def timed(old, new, unit="s", **flags):
    """A metric whose processes scatter by 1% about these values."""
    def samples(value, phase):
        return [value * (1 + ((i + phase) % 3 - 1) / 100) for i in range(20)]
    return {side: {"unit": unit, "samples": samples(value, phase), **flags}
            for phase, (side, value) in enumerate((("old", old), ("new", new)))}


def gate_journal(cases, **run_fields):
    """The journal of a gate, so that a test can choose its timings and have thousands of results.

    `cases` maps a name to any of `metrics`, `budgets`, `conditions`, and `checks`, which maps a
    check to the new side's status. Its `old` and `new` hold more fields for those checks.
    """
    device = "made-up/cpu/0"
    records = [{"type": "run", "schema": 1, "id": "made-up", "mode": "gate", "gated_metrics": 4,
                "started": "2020-01-01T00:00:00Z", "selection": {"tier": "nightly"},
                **run_fields}]
    common = {"hash": "1", "origin": "@suite/made-up.yaml"}
    records += [{"type": "case", "name": name, "budgets": about.get("budgets", []), **common}
                for name, about in cases.items()]
    for side in ("old", "new"):
        records.append({"type": "side", "side": side, "machine": "bench", "driver": f"{side}.icd"})
        records.append({"type": "device", "side": side,
                        "info": {"key": device, "name": "Made up", "driver_version": side}})
        for name, about in cases.items():
            result = {"type": "result", "side": side, "device": device, "case": name, **common}
            for check, status in about.get("checks", {}).items():
                records.append({**result, "check": check, "message": "4 of 4 elements differ",
                                "status": status if side == "new" else "pass",
                                **about.get(side, {})})
            if "metrics" in about:
                records.append({**result, "status": "pass",
                                "conditions": about.get("conditions", {"load": 0.01}),
                                "metrics": {key: both[side]
                                            for key, both in about["metrics"].items()}})
    records.append({"type": "end", "finished": True, "duration_s": 1})
    return "".join(json.dumps(record) + "\n" for record in records)


TIMED_CASES = {
    "perf/slow": {"metrics": {"round_trip": timed(10e-6, 20e-6), "steady": timed(1e-3, 1e-3),
                              "noisy": timed(1e-3, 3e-3, not_gated=True)}},
    "perf/costly": {"metrics": {"load": timed(0.99, 1.02)},
                    "budgets": [{"metric": "load", "max": 1}]},
    "perf/quick": {"metrics": {"read": timed(2e9, 4e9, "B/s", higher_is_better=True)}},
}
SIZES = (1, 2, 4, 8, 16, 32, 64)
CHARTED_CASES = {
    "perf/cliff": {"metrics": {
        **{f"write@{size}MiB": timed(8e9, 8e9 if size < 16 else 2e9, "B/s", higher_is_better=True,
                                     not_gated=True) for size in SIZES},
        "write_cliff@8MiB": timed(0, 11 << 20, "B", not_gated=True)}},
    "perf/crossover": {"metrics": {
        f"{name}@{size}MiB": timed(seconds, seconds, not_gated=True) for size in SIZES
        for name, seconds in (("host", size * 1e-4), ("device", 5e-4 + size * 1e-5))}},
    "perf/load": {"metrics": {"load_total": timed(0.4, 0.4), "load_create": timed(0.1, 0.1),
                              "load_build": timed(0.3, 0.3)}},
}
DISTURBED_CASES = {
    "perf/slow": {**TIMED_CASES["perf/slow"],
                  "conditions": {"settings": {"governor": "performance -> ondemand"}}},
}


def scattered(old, new):
    """A metric with these samples, in milliseconds."""
    return {side: {"unit": "s", "samples": [value / 1000 for value in values]}
            for side, values in (("old", old), ("new", new))}


# The first ten pairs decide, and a slow spell then moves one median far more than the other.
SKEWED_CASES = {"perf/skewed": {"metrics": {
    "launch": scattered([10] * 10 + [11] * 10, [15] * 10 + [40] * 10)}}}


def failing(count, status="fail", **fields):
    return {"checks": {f"c{i}": status for i in range(count)}, "new": fields}


THREE_CAUSES = {
    "all/well": {"checks": {f"c{i}": "pass" for i in range(500)}},
    **{f"math/f{i}": failing(10, message=f"{i} of 9 elements differ; a zero of the wrong sign")
       for i in range(5)},
    **{f"{area}/k{i}": failing(1, message="clBuildProgram returned CL_BUILD_PROGRAM_FAILURE (-11)",
                               evidence={"build_log": f"k{i}.cl:{i}:3: error: no type 'half'"})
       for area in ("language", "builtins") for i in range(75)},
    **{f"images/i{i}": failing(20, "crash", message="killed by SIGSEGV",
                               evidence={"signal": "SIGSEGV", "last_call": "clCreateImage"})
       for i in range(10)},
}
THREE_TITLES = ["200 results in images: SIGSEGV in clCreateImage",
                "150 results in language, builtins: error: no type 'half'",
                "50 results in math: zeros of the wrong sign"]


class ReportTest(ClgateTest):
    def made_up_gate(self, cases, expect, **run_fields):
        folder = self.new_folder()
        self.write(f"{folder}/journal.jsonl", gate_journal(cases, **run_fields))
        run = self.clgate("report", folder, expect=expect)
        run.folder = self.dir / folder
        return run

    def mixed_gate(self):
        """One result of each sort, on a driver that loses fp64."""
        self.write_cases(
            "t/fine", case("t/broke", description="adds one", spec="OpenCL C, Operators"),
            "t/dies", "t/healed", "other/wrong",
            case("t/doubles", requires={"extensions": ["cl_khr_fp64"]}),
            case("other/absent", requires={"extensions": ["cl_khr_gl_sharing"]}))
        return self.gate_cases(
            "--old-env", "FAULTY_FAULTS=healed=wrong", "--old-env", "FAULTY_VERSION=1.0",
            "--new-env", "FAULTY_FAULTS=broke=wrong:3 dies=crash",
            "--new-env", "FAULTY_VERSION=2.0", "--new-env", "FAULTY_NO_FP64=1", expect=1)

    def hostile_run(self):
        self.write_cases(case(f"t/{HOSTILE}", "wrong", description=f"{HOSTILE}\n```\n# {HOSTILE}"))
        name = b"\x1b[2J\r\xff\nPASS: http://h.invalid " + HOSTILE.encode()
        return self.run_cases(expect=1, env={"FAULTY_NAME": name, "FAULTY_VERSION": HOSTILE,
                                             "FAULTY_PLATFORM": HOSTILE})

    def check_schema(self, report):
        """The schema allows for later fields, but must describe all of today's."""
        closed = json.loads(json.dumps(SCHEMA))
        for part in (closed, closed["$defs"]["result"], closed["$defs"]["metric"]):
            part["additionalProperties"] = False
        jsonschema.validate(report, closed)

    def junit(self, run):
        """The test cases by name, once the file has what Jenkins and GitLab read."""
        root = ElementTree.parse(run.folder / "junit.xml").getroot()
        self.assertEqual(root.tag, "testsuites")
        for suite in root:
            self.assertEqual(suite.tag, "testsuite")
            self.assertTrue(suite.get("name"))
            for total, path in (("tests", "testcase"), ("failures", "testcase/failure"),
                                ("errors", "testcase/error"), ("skipped", "testcase/skipped")):
                self.assertEqual(int(suite.get(total)), len(suite.findall(path)))
        tests = root.findall("testsuite/testcase")
        for test in tests:
            self.assertRegex(test.get("time"), r"^\d+\.\d{3}$")
            self.assertRegex(" ".join(child.tag for child in test),
                             "^(failure|error|skipped)? ?(system-out)?$")
        # GitLab keeps only one of the tests that share these.
        self.assertEqual(len({(test.get("classname"), test.get("name")) for test in tests}),
                         len(tests))
        self.assertEqual(bool(root.findall(".//failure") + root.findall(".//error")),
                         run.report["verdict"] != "pass")
        return {test.get("name"): test for test in tests}

    def decision(self, run):
        """The text of decision.html, by heading."""
        body = (run.folder / "decision.html").read_text().partition("<body")[2]
        parts = re.split("<h[12]>(.*?)</h[12]>", body)
        words = [" ".join(html.unescape(re.sub("<[^>]*>", " ", part)).split()) for part in parts]
        return dict(zip(words[1::2], words[2::2]))

    def summary(self, run):
        """summary.md as GitHub's renderer makes it, with raw HTML let through."""
        extensions = [word for name in ("table", "autolink", "strikethrough")
                      for word in ("--extension", name)]
        page = subprocess.run(["cmark-gfm", "--unsafe", *extensions, run.folder / "summary.md"],
                              check=True, capture_output=True, text=True).stdout
        return ElementTree.fromstring(f"<body>{page}</body>")


def text_of(element):
    return "".join(element.itertext())


def rows_of(page):
    return [[text_of(cell) for cell in row] for row in page.findall(".//tbody/tr")]
