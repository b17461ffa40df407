"""From one finished run: how evenly its cases are cut into shards, and what it costs to merge a
simulated fleet whose machines each hand in a copy of it."""
import json
import resource
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from bench.running import parser_for, report_in


def longest_shard(words: list[str], count: int, seconds: Counter[str]) -> float:
    def shard(index: int) -> float:
        listed = subprocess.run([*words, "--shard", f"{index}/{count}"], text=True,
                                capture_output=True, check=True)
        return sum(seconds[name] for name in listed.stdout.splitlines())

    return max(shard(index) for index in range(1, count + 1))


def print_balance(clgate: Path, run: Path, durations: Path) -> None:
    report = report_in(run)
    seconds: Counter[str] = Counter()
    for result in report["results"]:
        seconds[result["case"]] += result["duration_s"]
    selection = report["run"]["selection"]
    words = [str(clgate), "list", *selection["cases"], "--tier", selection["tier"],
             *(f"--filter={glob}" for glob in selection["filters"])]
    print(f"{len(seconds)} cases; the longest shard, in seconds of its cases:\n")
    print("| Shards | An even share | Every Nth case | By durations |\n|--:|--:|--:|--:|")
    for count in (n for n in (2, 4, 8, 16) if n <= len(seconds)):
        print(f"| {count} | {sum(seconds.values()) / count:.1f} "
              f"| {longest_shard(words, count, seconds):.1f} "
              f"| {longest_shard([*words, '--durations', str(durations)], count, seconds):.1f} |")


def copy_as(run: Path, folder: Path) -> None:
    folder.mkdir(parents=True)
    with (run / "journal.jsonl").open() as source, (folder / "journal.jsonl").open("w") as copy:
        for record in map(json.loads, source):
            if record["type"] == "run":
                record["id"] += f"-{folder.name}"
            elif record["type"] == "side":
                record["machine"] = folder.name
            print(json.dumps(record), file=copy)


def print_merge_cost(clgate: Path, run: Path, out: Path, machines: int) -> None:
    for number in range(machines):
        copy_as(run, out / "runs" / f"simulated-{number:02}")
    started = time.monotonic()
    subprocess.run([clgate, "merge", out / "runs", "--out", out / "report"],
                   stdout=subprocess.DEVNULL)
    seconds = time.monotonic() - started
    memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    report = report_in(out / "report")
    if len(report["machines"]) != machines:
        sys.exit(f"the merge found {len(report['machines'])} machines")
    print(f"merging {machines} simulated machines, {len(report['results'])} results: "
          f"{seconds:.1f} s, at most {memory:.0f} MiB\n")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("run", type=Path, help="a finished run that is not a shard")
    parser.add_argument("--durations", type=Path,
                        help="an earlier run to balance by; by the run itself is the best case")
    parser.add_argument("--machines", type=int, default=50)
    args = parser.parse_args()
    print_merge_cost(args.clgate, args.run, args.out, args.machines)
    print_balance(args.clgate, args.run, args.durations or args.run)


if __name__ == "__main__":
    main()
