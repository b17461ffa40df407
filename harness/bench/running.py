"""What the benchmarks share: running the built clgate and reading its report."""
import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

BUILD = Path(__file__).resolve().parents[2] / "build"


class Finished(NamedTuple):
    code: int
    seconds: float
    report: dict[str, Any]


def parser_for(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--clgate", type=Path, default=BUILD / "clgate")
    parser.add_argument("--out", type=Path, required=True, help="a folder for the run folders")
    return parser


def start(clgate: Path, words: list[str], folder: Path) -> "subprocess.Popen[bytes]":
    return subprocess.Popen([str(clgate), *words, "--quiet", "--out", str(folder)],
                            stdout=subprocess.DEVNULL)


def report_in(folder: Path) -> dict[str, Any]:
    if not (folder / "results.json").exists():
        sys.exit(f"clgate left no report in {folder}")
    report: dict[str, Any] = json.loads((folder / "results.json").read_text())
    return report


def run(clgate: Path, words: list[str], folder: Path) -> Finished:
    started = time.monotonic()
    code = start(clgate, words, folder).wait()
    return Finished(code, time.monotonic() - started, report_in(folder))
