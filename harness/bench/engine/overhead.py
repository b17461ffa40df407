"""Measures what clgate itself costs: time for each case, and the supervisor's peak memory.

The driver is the tests' own, which compiles nothing, so all that is left is clgate: loading the
cases, the worker's share, the journal, judging and the four reports. Build with -DCLGATE_TESTS=ON.
Exits with 1 when a target is missed.
"""
import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

MOST_MS_PER_CASE = 1.0
MOST_MEGABYTES = 50.0
CASES_PER_FILE = 100
CASE = """\
  - name: bench/group-{group}/case-{number}
    description: adds 1 to each of four numbers from {number}
    source: |
      kernel void add_{number}(global int *x) {{
        x[get_global_id(0)] += 1;
      }}
    kernel: add_{number}
    global: [4]
    args:
      - {{buffer: int, data: [{number}, 20, 30, 40], expect: [{next}, 21, 31, 41]}}
"""


class Cost(NamedTuple):
    wall_s: float
    cpu_s: float
    megabytes: float


def write_cases(folder: Path, count: int) -> None:
    folder.mkdir()
    for group, first in enumerate(range(0, count, CASES_PER_FILE)):
        numbers = range(first, min(first + CASES_PER_FILE, count))
        cases = "".join(CASE.format(group=group, number=n, next=n + 1) for n in numbers)
        (folder / f"group-{group}.yaml").write_text("cases:\n" + cases)


def measure(command: list[str], folder: Path) -> Cost:
    """CPU time covers the workers too. Memory is that of the largest process: the supervisor."""
    started = time.monotonic()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"exit {process.returncode} from {' '.join(command)}")
    return Cost(time.monotonic() - started, usage.ru_utime + usage.ru_stime,
                usage.ru_maxrss * 1024 / 1e6)


def count_passes(run: Path) -> int:
    # A line at a time: a child's peak memory starts from that of this process.
    with (run / "journal.jsonl").open() as journal:
        records = map(json.loads, journal)
        return sum(r.get("side") == "new" and r.get("status") == "pass" for r in records)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).resolve().parents[3] / "build")
    parser.add_argument("--cases", type=int, default=10000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    clgate = str(options.build.resolve() / "clgate")
    driver = str(options.build.resolve() / "tests" / "libfaulty_icd.so")
    common = ["cases", "--jobs", "1", "--quiet", "--machine", "bench"]
    run = [clgate, "run", *common, "--driver", driver]
    # A label, the command, and how often it runs each case.
    scenarios = [
        ("run, no baseline", [*run, "--baselines", ""], 1),
        ("run, accepted run", [*run, "--baselines", "accepted"], 1),
        ("gate", [clgate, "gate", *common, "--old", driver, "--new", driver, "--baselines", ""], 2),
    ]
    met = True
    with tempfile.TemporaryDirectory(prefix="clgate-bench-") as name:
        folder = Path(name)
        write_cases(folder / "cases", options.cases)
        measure([*run, "--baselines", "", "--out", "first"], folder)
        measure([clgate, "accept", "first", "--baselines", "accepted"], folder)
        print(f"{options.cases} cases, median of {options.rounds}")
        print(f"{'':20}{'wall ms/case':>14}{'CPU ms/case':>14}{'peak MB':>10}")
        for index, (label, command, sides) in enumerate(scenarios):
            outs = [f"out-{index}-{number}" for number in range(options.rounds)]
            costs = [measure([*command, "--out", out], folder) for out in outs]
            if any(count_passes(folder / out) != options.cases for out in outs):
                sys.exit(f"{label}: not every case ran and passed")
            scale = 1000 / (options.cases * sides)
            wall = statistics.median(cost.wall_s for cost in costs) * scale
            cpu = statistics.median(cost.cpu_s for cost in costs) * scale
            peak = max(cost.megabytes for cost in costs)
            print(f"{label:20}{wall:14.3f}{cpu:14.3f}{peak:10.1f}")
            met = met and max(wall, cpu) < MOST_MS_PER_CASE and peak < MOST_MEGABYTES
    print(f"targets: under {MOST_MS_PER_CASE:g} ms a case and {MOST_MEGABYTES:g} MB:",
          "met" if met else "MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
