"""Times writing, opening and searching the report of a simulated gate of many cases.

usage: ci/bench output/large_report [CASES]
"""
import importlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2] / "tests"
sys.path += [str(TESTS / "e2e"), str(TESTS / "integration")]
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    cases = {f"area{i % 20}/{i}": {"checks": {"c": "pass" if i % 7 else "fail"}}
             for i in range(count)}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "journal.jsonl").write_text(
            importlib.import_module("report_support").gate_journal(cases))
        started = time.monotonic()
        subprocess.run([importlib.import_module("support").CLGATE, "report", folder],
                       stdout=subprocess.DEVNULL, check=False)
        page = Path(folder, "report.html")
        print(f"write all reports: {time.monotonic() - started:.2f} s; "
              f"report.html has {os.path.getsize(page) / 1e6:.0f} MB")
        browser = importlib.import_module("browser").Browser()
        try:
            for name, step, arguments in (("open", browser.open, [page.as_uri()]),
                                          ("first key of a search", browser.type, ["input", "9"]),
                                          ("next key", browser.type, ["input", "9"])):
                started = time.monotonic()
                step(*arguments)
                browser.evaluate(PAINTED)
                print(f"{name}: {time.monotonic() - started:.2f} s")
        finally:
            browser.close()


if __name__ == "__main__":
    main()
