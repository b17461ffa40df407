"""Plants steps and creeps in a year of real noise, and scores `clgate history changes`."""
import json
import math
import os
import random
import statistics
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from typing import Iterator

from bench import running
from bench.output.recorded_noise import Json, Recording, recordings_in
from bench.output.simulated import Calendar, Machine, Planted, fill_history

NIGHTS, MARGIN, EVENTS = 365, 14, 12
STEP, CREEP, WITHIN = 1.10, 1.15, 2


def gated_part(recording: Recording) -> tuple[list[Json], list[int]]:
    """Its results with only their gated metrics, and those metrics' places in a night."""
    kept = ("unit", "median", "gated", "higher_is_better")
    results: list[Json] = [
        {**result, "charts": None, "metrics": {
            name: {key: metric.get(key) for key in kept}
            for name, metric in result["metrics"].items()
            if metric["gated"] and (result["name"], name) in recording.metrics}}
        for result in recording.report["results"]]
    results = [result for result in results if result["metrics"]]
    return results, [recording.metrics.index((result["name"], name))
                     for result in results for name in result["metrics"]]


def plant(machine: Machine, rng: random.Random, events: list[int]) -> None:
    """On one machine in ten, all cases change together, as with a new governor."""
    together = rng.random() if rng.random() < 0.1 else None
    for case in machine.results:
        dice = random.Random(together or rng.random())
        kind, sign = dice.random(), dice.choice((1, -1))
        if kind < 0.6:
            quiet = [night for night in range(MARGIN, NIGHTS - MARGIN) if night not in events]
            night = dice.choice(events if kind < 0.3 else quiet)
            machine.planted.append(Planted(case, night, night, STEP ** sign))
        elif kind < 0.7:
            first = dice.randrange(MARGIN, NIGHTS - 120)
            machine.planted.append(Planted(case, first, first + 119, CREEP))


def year_of(machine: Machine, events: list[int], calendar: Calendar,
            nights: Iterator[list[float]], places: list[int]) -> Iterator[str]:
    for night, figures in zip(range(NIGHTS), nights):
        if night in events:
            machine.device["driver_version"] = f"simulated-{night}"
        yield machine.line(calendar, night, [figures[place] for place in places])


def score(counts: Counter[str], planted: Planted | None, events: list[int], found: list[Json],
          night_of: dict[str, int]) -> None:
    """One change in the planted direction counts as the planted one; any other is false."""
    counts["series"] += 1
    candidates = [change for change in found if planted and change["worse"] == (planted.factor > 1)]
    counts["false"] += len(found) - bool(candidates)
    if planted and planted.first < planted.last:
        counts["creeps"] += 1
        counts["creeps seen"] += bool(candidates)
        counts["creeps named"] += any(change["kind"] == "creep" for change in candidates)
    elif planted:
        kind = "tied" if planted.first in events else "silent"
        counts[kind] += 1
        counts["steps seen"] += bool(candidates)
        counts[f"{kind} located"] += any(
            change["kind"] == "step"
            and abs(night_of[change["since"]["night"]] - planted.first) <= WITHIN
            for change in candidates)


def evaluate(clgate: Path, history: Path, recording: Recording, machines: int, spells: bool,
             rng: random.Random) -> Counter[str]:
    calendar = Calendar(NIGHTS)
    results, places = gated_part(recording)
    device = {key: recording.report["devices"][0][key] for key in ("key", "driver_version")}
    fleet = [(Machine(f"m{i}", device, results), rng.sample(range(MARGIN, NIGHTS - MARGIN), EVENTS))
             for i in range(machines)]
    for machine, events in fleet:
        plant(machine, rng, events)
    fill_history(clgate, history, (
        line for machine, events in fleet
        for line in year_of(machine, events, calendar, recording.draws(rng, spells), places)))
    answer = subprocess.run([clgate, "history", "changes", "--json", "--db", history], check=True,
                            stdout=subprocess.PIPE, env={**os.environ, "TZ": "UTC"})
    found = defaultdict(list)
    for change in json.loads(answer.stdout)["changes"]:
        found[change["machine"], change["metric"]].append(change)
    night_of = {calendar.text(night): night for night in range(NIGHTS)}
    counts: Counter[str] = Counter()
    for machine, events in fleet:
        by_case = {planted.case: planted for planted in machine.planted}
        for case, name, _ in machine.metrics:
            score(counts, by_case.get(case), events, found[machine.label, f"{case}:{name}"],
                  night_of)
    return counts


def row(recording: Recording, counts: Counter[str]) -> str:
    def share(part: str, *wholes: str) -> str:
        whole = sum(counts[name] for name in wholes)
        return f"{counts[part] / whole:.0%} of {whole}" if whole else "none"

    spreads = [statistics.pstdev(math.log(night[place]) for night in recording.nights)
               for place in gated_part(recording)[1]]
    device = recording.report["devices"][0]
    cells = [f"{device['vendor']} {device['driver_version']}, {len(spreads)} metrics",
             f"{min(spreads):.1%} to {max(spreads):.1%}", share("steps seen", "tied", "silent"),
             share("tied located", "tied"), share("silent located", "silent"),
             share("creeps seen", "creeps"), share("creeps named", "creeps"),
             f"{100 * counts['false'] / counts['series']:.2f} ({counts['false']})"]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = running.parser_for(__doc__)
    parser.add_argument("noise", type=Path, nargs="+", help="folders of runs with many samples")
    parser.add_argument("--machines", type=int, default=100, help="for each recording")
    parser.add_argument("--seed", type=int, default=1000, help="those below 100 were used to tune")
    parser.add_argument("--spells", action="store_true", help="let noise last for some nights")
    args = parser.parse_args()
    print("| Noise of | Its spread | Steps seen | Located, at a driver change | Located, on any "
          "other night | Creeps seen | Called a creep | False per 100 series a year |")
    print("|---" * 8 + "|")
    for recording in recordings_in(args.noise):
        counts = evaluate(args.clgate, args.out / "change-points.db", recording, args.machines,
                          args.spells, random.Random(args.seed))
        print(row(recording, counts), flush=True)


if __name__ == "__main__":
    main()
