"""Joins the timings of runs or gates of one driver into one recording, for clgate-replay."""
import argparse
import json
from pathlib import Path
from typing import Any

Record = dict[str, Any]
# The conditions that are kept for each round.
PACES = ("loops_s", "handoffs_s")


def timed_results(folder: Path) -> list[Record]:
    records = map(json.loads, (folder / "journal.jsonl").read_text().splitlines())
    return [record for record in records if "metrics" in record]


def processes_of(result: Record) -> list[dict[str, float]]:
    """Figures that only some processes gave, such as those of a stage run once, are left out."""
    columns = {name: metric["samples"] for name, metric in result["metrics"].items()}
    count = max(map(len, columns.values()))
    return [{name: samples[i] for name, samples in columns.items() if len(samples) == count}
            for i in range(count)]


def join(runs: list[list[Record]], case: str, only_side: str | None) -> Record:
    joined: Record = {"metrics": {}, "duration_s": 0.0, "conditions": {key: [] for key in PACES}}
    processes: list[dict[str, float]] = []
    for run in runs:
        sides = [result for result in run
                 if result["case"] == case and only_side in (None, result["side"])]
        for side in sides:
            joined["metrics"].update(side["metrics"])
            joined["duration_s"] += side["duration_s"]
        processes.extend(one for pair in zip(*map(processes_of, sides)) for one in pair)
        for key in PACES:
            joined["conditions"][key].extend(
                one for pair in zip(*(side["conditions"][key] for side in sides)) for one in pair)
    # A cliff that a run never saw is a zero.
    joined["metrics"] = {name: {**metric, "samples": [one.get(name, 0.0) for one in processes]}
                         for name, metric in joined["metrics"].items()
                         if any(name in one for one in processes)}
    return joined


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--pairs", action="store_true", help="keep the sides of gates apart")
    parser.add_argument("runs", type=Path, nargs="+", help="in the order in which they ran")
    options = parser.parse_args()
    runs = [timed_results(folder) for folder in options.runs]
    options.out.mkdir()
    with (options.out / "journal.jsonl").open("w") as journal:
        for line in (options.runs[0] / "journal.jsonl").read_text().splitlines():
            record = json.loads(line)
            if "metrics" in record:
                record.update(join(runs, record["case"], record["side"] if options.pairs else None))
            print(json.dumps(record), file=journal)


if __name__ == "__main__":
    main()
