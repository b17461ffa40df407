"""Measures a tier's wall time and peak memory on one driver, with cold caches and without perf/*.

Memory is the sum over clgate and its workers, with shared pages counted once. The large-buffer
cases run afterwards, by themselves, so that they stay out of that figure.
"""
import json
import subprocess

from bench.footprint import watch
from bench.running import parser_for, report_in, start

LARGE_BUFFERS = "memory/large/"


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--driver", required=True)
    parser.add_argument("--tier", default="smoke")
    parser.add_argument("--tag", help="only the cases with this tag")
    parser.add_argument("more", nargs="*", help="further options for clgate run, after --")
    options = parser.parse_args()
    listed = subprocess.check_output([options.clgate, "list", "--json", "--tier", options.tier])
    names = [case["name"] for case in map(json.loads, listed.splitlines())
             if not case["name"].startswith("perf/")
             and (not options.tag or options.tag in case["tags"])]
    total = 0.0
    for part in "ordinary", "large-buffers":
        chosen = [name for name in names if name.startswith(LARGE_BUFFERS) == (part != "ordinary")]
        if not chosen:
            continue
        words = ["run", "--driver", options.driver, "--tier", options.tier, *options.more,
                 *(f"--filter={name}" for name in chosen)]
        seconds, peak = watch(start(options.clgate, words, options.out / part))
        report = report_in(options.out / part)
        total += seconds
        print(f"{part}: {len(chosen)} cases, {seconds:.0f} s, {peak / 1e6:.0f} MB;",
              f"{report['verdict']}: {report['summary']}", flush=True)
    print(f"in all: {total:.0f} s")


if __name__ == "__main__":
    main()
