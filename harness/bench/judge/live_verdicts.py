"""Repeats one clgate command, and counts its verdicts: the check on clgate-replay's estimates.

    ci/bench judge/live_verdicts --out DIR --times 20 -- gate --old D --new D --filter 'perf/*'
"""
import statistics
from collections import Counter

from bench.running import parser_for, run


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--times", type=int, default=20)
    parser.add_argument("words", nargs="+", help="the command and its options")
    options = parser.parse_args()
    verdicts: Counter[str] = Counter()
    seconds = []
    for number in range(1, options.times + 1):
        finished = run(options.clgate, options.words, options.out / str(number))
        verdicts[finished.report["verdict"]] += 1
        seconds.append(finished.seconds)
        print(f"{number}: {finished.report['verdict']} in {finished.seconds:.0f} s", flush=True)
        for result in finished.report["results"]:
            if result["blocks"] or result["change"] == "inconclusive":
                print(f"    {result['name']}: {result['message']}", flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()),
          f"in a median of {statistics.median(seconds):.0f} s, at most {max(seconds):.0f} s")


if __name__ == "__main__":
    main()
