"""Times `clgate history` on a simulated fleet whose runs are copies of real ones.

Needs GNU time and Chromium.
"""
import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Iterator, NamedTuple

from bench import running
from bench.output.recorded_noise import Json, Recording, recordings_in, reports_in
from bench.output.simulated import Calendar, Machine, Planted, fill_history

NIGHTS_UNTIL_ACCEPTED = 5


class Release(NamedTuple):
    night: int
    version: str
    broken: list[str]
    slower: list[tuple[str, float]]


class Kind:
    """Machines with one driver: a real run, timed cases, their noise, and a year's releases."""

    def __init__(self, suite: Json, timed: list[Json], recordings: list[Recording],
                 args: argparse.Namespace, rng: random.Random) -> None:
        self.device = {key: value for key, value in suite["devices"][0].items()
                       if isinstance(value, str)}
        real = [result for result in suite["results"] if not result["metrics"]]
        copies = (real * (args.results // len(real) + 1))[:max(0, args.results - len(timed))]
        renamed = [{**result, **{key: result[key].replace("/", f"/copy-{i // len(real)}/", 1)
                                 for key in ("name", "case") if i >= len(real)}}
                   for i, result in enumerate(copies)]
        self.results = [{**result, "device": self.device["key"], "blocks": False}
                        for result in renamed + timed]
        self.passing = [result["name"] for result in renamed if result["status"] == "pass"]
        self.timed = [result["name"] for result in timed]
        self.recording = next((each for each in recordings
                               if each.report["devices"][0]["vendor"] == self.device["vendor"]),
                              recordings[0])
        self.sources = self.noise_sources(timed)
        self.releases = [self.release(night, rng)
                         for night in range(args.nights - rng.randint(4, 30), 10, -60)]

    def noise_sources(self, timed: list[Json]) -> list[tuple[int, float]]:
        """For each metric, a recorded one and a scale. One that was not recorded borrows."""
        columns = list(zip(*self.recording.nights))
        usable = [place for place, column in enumerate(columns) if min(column) > 0]
        own = {self.recording.metrics[place]: place for place in usable}
        metrics = [((result["name"], name), metric["median"])
                   for result in timed for name, metric in result["metrics"].items()]
        places = [own.get(key, usable[i % len(usable)]) for i, (key, _) in enumerate(metrics)]
        return [(place, median / statistics.median(columns[place]))
                for place, (_, median) in zip(places, metrics)]

    def release(self, night: int, rng: random.Random) -> Release:
        start = rng.randrange(len(self.passing))
        return Release(night, f"{self.device['driver_version'][:10]}-sim{night}",
                       self.passing[start:start + rng.choice((0, 1, 3, 12))],
                       [(rng.choice(self.timed), rng.choice((0.8, 1.1, 1.3, 2))) for _ in range(2)])


class Member(Machine):
    """Takes its kind's releases a little late, flakes, and misses a night now and then."""

    def __init__(self, number: int, kind: Kind, nights: int) -> None:
        super().__init__(f"sim-{kind.device['vendor']}-{number:02}", kind.device, kind.results)
        self.kind, self.rng = kind, random.Random(number)
        self.noise = kind.recording.draws(self.rng, spells=False)
        self.delay, self.broken = self.rng.randrange(4), list[str]()
        self.flaky = self.rng.choice(kind.passing[::len(kind.passing) // 3])
        self.set_governor("performance")
        first = self.rng.randrange(nights)
        self.planted.append(Planted(self.rng.choice(kind.timed), first, first + 120, 1.2))

    def upgrade(self, night: int, release: Release) -> None:
        self.device.update(driver_version=release.version, identity=release.version)
        for name in self.broken:
            self.update(name, status="pass", blocks=False, message="")
        self.broken = release.broken
        for name in self.broken:
            self.update(name, status="fail", blocks=True, message="simulated: 3 values are wrong")
        self.planted += [Planted(case, night, night, factor) for case, factor in release.slower]

    def live_through(self, night: int) -> list[float]:
        """Returns the night's figures, before the planted changes."""
        for release in self.kind.releases:
            if night == release.night + self.delay:
                self.upgrade(night, release)
            if night == release.night + self.delay + NIGHTS_UNTIL_ACCEPTED:
                for name in self.broken:
                    self.update(name, blocks=False, reason="simulated: reported to the vendor")
        if self.rng.random() < 1 / 90:
            self.device["os_kernel"] = f"6.{night}-sim"
        if self.rng.random() < 1 / 1000:
            self.set_governor(f"sim-{night}")
            self.planted += [Planted(case, night, night, 1.2) for case in self.kind.timed]
        flakes = self.rng.random() < 0.02
        if self.flaky not in self.broken:
            self.update(self.flaky, status="flaky" if flakes else "pass", blocks=flakes,
                        message="simulated: failed 1 of 3 tries" if flakes else "")
        figures = next(self.noise)
        return [figures[place] * scale for place, scale in self.kind.sources]


def earlier_nights(fleet: list[Member], calendar: Calendar, nights: int) -> Iterator[str]:
    for night in range(nights):
        for member in fleet:
            figures = member.live_through(night)
            if not night or member.rng.random() > 0.005:
                yield member.line(calendar, night, figures)


def simulate(args: argparse.Namespace, history: Path, tonight: Path) -> None:
    rng, calendar = random.Random(0), Calendar(args.nights)
    timed = [result for result in reports_in([args.timings])[0]["results"] if result["metrics"]]
    recordings = recordings_in(args.noise)
    kinds = [Kind(suite, timed, recordings, args, rng) for suite in reports_in(args.suite)]
    fleet = [Member(i + 1, kinds[i % len(kinds)], args.nights) for i in range(args.machines)]
    last = args.nights - 1
    fill_history(args.clgate, history, earlier_nights(fleet, calendar, last))
    shutil.rmtree(tonight, ignore_errors=True)
    for member in fleet:
        (tonight / member.label).mkdir(parents=True)
        report = member.whole_report(calendar, last, member.live_through(last))
        (tonight / member.label / "results.json").write_text(
            json.dumps(report, separators=(",", ":")))


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def time_command(args: argparse.Namespace, title: str, *words: object) -> None:
    started = time.monotonic()
    # A child's peak memory starts at its parent's, so `time` stands between them.
    done = subprocess.run(["time", "-f", "%M", args.clgate, "history", *map(str, words), "--db",
                           args.out / "fleet.db"], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True, env={**os.environ, "TZ": "UTC"})
    if done.returncode:
        sys.exit(done.stderr)
    print(f"| {title} | {time.monotonic() - started:.2f} s | {int(done.stderr) / 1000:.0f} MB |",
          flush=True)


def time_first_page(page: Path) -> None:
    tests = Path(__file__).resolve().parents[2] / "tests"
    script = ("import sys, time, browser; tab = browser.Browser(); start = time.monotonic(); "
              "tab.open(sys.argv[1]); tab.evaluate('new Promise(requestAnimationFrame)'); "
              "assert tab.texts('#fleet'); print(time.monotonic() - start); tab.close()")
    seconds = subprocess.check_output(
        [sys.executable, "-B", "-c", script, page.resolve().as_uri()],
        env={**os.environ, "PYTHONPATH": f"{tests / 'integration'}:{tests / 'e2e'}"})
    print(f"| Open its first page in Chromium | {float(seconds):.2f} s | |")


def main() -> None:
    parser = running.parser_for(__doc__)
    parser.add_argument("--suite", type=Path, nargs="+", required=True,
                        help="a real nightly run for each kind of machine")
    parser.add_argument("--timings", type=Path, required=True, help="a run of the timed cases")
    parser.add_argument("--noise", type=Path, nargs="+", required=True,
                        help="folders of runs with many samples")
    parser.add_argument("--machines", type=int, default=50)
    parser.add_argument("--nights", type=int, default=365)
    parser.add_argument("--results", type=int, default=10000, help="in a run; copies fill it up")
    parser.add_argument("--again", action="store_true", help="reuse the simulation in --out")
    args = parser.parse_args()
    earlier, tonight, site = args.out / "earlier.db", args.out / "tonight", args.out / "dashboard"
    if not args.again:
        simulate(args, earlier, tonight)
    shutil.copy(earlier, args.out / "fleet.db")
    os.sync()
    results = reports_in([min(tonight.iterdir())])[0]["results"]
    timed = next(result for result in results
                 if any(metric["gated"] for metric in result["metrics"].values()))
    print(f"Simulated: {args.machines} machines, {args.nights} nights, {len(results)} results and "
          f"{sum(len(result['metrics']) for result in results)} metrics a run.\n\n"
          "| | Time | Memory |\n|---|---|---|")
    time_command(args, f"Add one night's runs, {megabytes(tonight):.0f} MB", "add", tonight)
    time_command(args, "One case's history", "case", results[0]["case"])
    time_command(args, "One metric's history, with its changes", "metric",
                 f"{timed['name']}:{next(iter(timed['metrics']))}")
    for question in ("failures", "flaky", "changes"):
        time_command(args, f"`{question}`", question)
    time_command(args, "Build the dashboard", "dashboard", "--out", site)
    time_first_page(site / "index.html")
    print(f"\nOn disk: the history {(args.out / 'fleet.db').stat().st_size / 1e6:.0f} MB, "
          f"the dashboard {megabytes(site):.0f} MB.")


if __name__ == "__main__":
    main()
