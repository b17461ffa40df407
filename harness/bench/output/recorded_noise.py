"""Night-to-night noise for simulations, cut from the timings of real runs."""
import json
import random
import statistics
import sys
from pathlib import Path
from typing import Any, Iterator, NamedTuple

Json = dict[str, Any]
# A nightly run's figure is the median of this many processes.
PROCESSES = 5
FEWEST_NIGHTS = 30


class Recording(NamedTuple):
    """One driver and one set of cases. A night has a figure for each metric, measured together."""
    report: Json
    metrics: list[tuple[str, str]]
    nights: list[list[float]]

    def draws(self, rng: random.Random, spells: bool) -> Iterator[list[float]]:
        """Nights at random; with `spells`, two in three go on where the last one ended."""
        at = 0
        while True:
            goes_on = spells and at and at + PROCESSES < len(self.nights) and rng.random() < 2 / 3
            at = at + PROCESSES if goes_on else rng.randrange(len(self.nights))
            yield self.nights[at]


def reports_in(folders: list[Path]) -> list[Json]:
    reports = [json.loads(path.read_text())
               for folder in folders for path in sorted(folder.rglob("results.json"))]
    return sorted((report for report in reports if report["run"]["mode"] in ("run", "gate")),
                  key=lambda report: str(report["run"]["started"]))


def recordings_in(folders: list[Path]) -> list[Recording]:
    found: dict[Any, Recording] = {}
    for report in reports_in(folders):
        samples = {(result["name"], name): metric["samples"] for result in report["results"]
                   for name, metric in result["metrics"].items()
                   if len(metric["samples"]) >= PROCESSES and "_cliff" not in name}
        if not samples:
            continue
        recording = found.setdefault((report["devices"][0]["identity"], tuple(samples)),
                                     Recording(report, list(samples), []))
        for at in range(min(map(len, samples.values())) - PROCESSES + 1):
            recording.nights.append(
                [statistics.median(each[at:at + PROCESSES]) for each in samples.values()])
    usable = [each for each in found.values() if len(each.nights) >= FEWEST_NIGHTS]
    return usable or sys.exit("too few timings: record some with `clgate run --samples 100`")
