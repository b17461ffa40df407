"""Measures the time and peak memory of loading many cases, written out and from a matrix.

Exits with 1 when 100,000 cases take more than 2 s or 300 MB.
"""
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Callable

from bench.running import parser_for

TARGET_CASES, TARGET_SECONDS, TARGET_MEGABYTES = 100_000, 2, 300

CASE = """\
  - name: many/{number}
    source: |
      kernel void add(global int *x, int n) {{ x[get_global_id(0)] += n + {number}; }}
    global: [4]
    args:
      - {{buffer: int, data: [1, 2, 3, 4], expect: [2, 3, 4, 5]}}
      - {{scalar: int, value: 1}}
"""


def written_out(count: int) -> dict[str, str]:
    return {"all.yaml": "cases:\n" + "".join(CASE.format(number=n) for n in range(count))}


def in_files_of_100(count: int) -> dict[str, str]:
    return {f"{first}.yaml":
            "cases:\n" + "".join(CASE.format(number=first + n) for n in range(100))
            for first in range(0, count, 100)}


def from_a_matrix(count: int) -> dict[str, str]:
    return {"all.yaml": "cases:\n" + CASE.format(number="${a}0000${b}") +
            f"    matrix: {{a: {list(range(100))}, b: {list(range(count // 100))}}}\n"}


def load(clgate: Path, command: str, folder: Path) -> tuple[float, float]:
    """Seconds and peak megabytes. GNU time measures, since a child starts with our own peak."""
    started = time.monotonic()
    done = subprocess.run(["time", "-f", "%M", clgate, command, folder], text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode:
        sys.exit(done.stderr)
    return time.monotonic() - started, int(done.stderr.split()[-1]) * 1024 / 1e6


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--cases", type=int, nargs="+", default=[25_000, 50_000, TARGET_CASES])
    parser.add_argument("--repeat", type=int, default=5, help="the median counts")
    options = parser.parse_args()
    layouts: list[Callable[[int], dict[str, str]]] = [written_out, in_files_of_100, from_a_matrix]
    missed = False
    print("| Layout | Cases | Command | Seconds | Peak MB |\n|---|---|---|---|---|")
    for layout in layouts:
        for count in options.cases:
            folder = options.out / f"{layout.__name__}-{count}"
            folder.mkdir(parents=True, exist_ok=True)
            for name, text in layout(count).items():
                (folder / name).write_text(text)
            for command in ("list", "check"):
                loads = [load(options.clgate, command, folder) for _ in range(options.repeat)]
                seconds, megabytes = (statistics.median(column) for column in zip(*loads))
                print(f"| {layout.__name__.replace('_', ' ')} | {count:,} | `{command}` | "
                      f"{seconds:.2f} | {megabytes:.0f} |", flush=True)
                missed |= count == TARGET_CASES and (seconds > TARGET_SECONDS or
                                                     megabytes > TARGET_MEGABYTES)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
