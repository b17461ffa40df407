"""Shows that work which is queued before a read is not billed to the read.

Exits with 1 unless the read takes under a quarter of the time of one that waits for that work.
"""
import json
import sys

from bench.running import parser_for, run

CASE = {"name": "perf/read", "measure": "readback",
        "with": {"size": "64KiB", "rounds": 4000, "kernels_ahead": 4}}


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--driver", required=True)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    cases = args.out / "cases.yaml"
    cases.write_text(json.dumps({"cases": [CASE]}))
    words = ["run", str(cases), "--driver", args.driver, "--samples", "5"]
    metrics = run(args.clgate, words, args.out / "run").report["results"][0]["metrics"]
    alone, waiting = (metrics[name]["median"] for name in ("read_time", "undrained_read_time"))
    print(f"a read takes {alone * 1e6:.1f} us, and {waiting * 1e6:.1f} us behind four kernels")
    return 0 if alone < waiting / 4 else 1


if __name__ == "__main__":
    sys.exit(main())
