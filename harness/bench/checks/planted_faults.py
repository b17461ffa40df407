"""How many faults planted in a real driver each tier blocks; see docs/benchmarks.md.

One run watches which cases set off each fault, and only those are then run with it. The same
--out goes on where it stopped, and with a higher --cap it goes on with the capped faults.
"""
import argparse
import dataclasses
import itertools
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Optional

from bench import planted, running
from bench.planted import Case, Fault, Watched

SHIPPED_BASELINES = Path(__file__).resolve().parents[3] / "baselines"
TIERS = ("smoke", "nightly")
# The share that each tier is to block.
TARGETS = {"unseen": {"smoke": 0.6, "nightly": 0.8}, "known": {"smoke": 0.85, "nightly": 1.0}}
COSTLY_KINDS = ("slowdown", "leak")
# The watching run leaves out the timings, so these are guesses.
TIMED_CASE_SECONDS, GATE_FACTOR = 1.0, 4
FIRST_BATCH_CASES, FIRST_BATCH_SECONDS, GROWTH = 4, 1.0, 3
# CI's sample must be quick, and have nothing that depends on speed or luck.
SAMPLE_SECONDS, SAMPLE_TRIES = 1.5, 2
UNSTEADY_KINDS = (*COSTLY_KINDS, "race", "broken ordering")


@dataclasses.dataclass
class Score:
    # The first tier that blocked, its case and what it said.
    tier: Optional[str] = None
    case: Optional[Case] = None
    message: str = ""
    seconds: float = 0
    # For each tier, the cases that did not block, and the number that the cap left no time for.
    tried: dict[str, list[str]] = dataclasses.field(default_factory=dict)
    capped: dict[str, int] = dataclasses.field(default_factory=dict)


def is_timing(name: str) -> bool:
    return name.startswith("perf/") and "leak" not in name


def cost(case: Case) -> float:
    return case.seconds * GATE_FACTOR if case.measured else case.seconds


def blocking(finished: running.Finished) -> list[dict[str, Any]]:
    results = finished.report["results"] if finished.code == 1 else []
    return [result for result in results if result["blocks"]]


def summary(result: dict[str, Any]) -> str:
    return f"{result['name']}: {' '.join(result.get('message', '').split())[:80]}"


def next_batch(waiting: list[Case], size: int, seconds_left: float) -> list[Case]:
    """The first case that there is time for, and those after it that can share its run."""
    batch: list[Case] = []
    seconds = 0.0
    for case in waiting:
        if seconds + cost(case) > seconds_left:
            continue
        if batch and (case.measured != batch[0].measured or len(batch) == size * FIRST_BATCH_CASES
                      or seconds + cost(case) > size * FIRST_BATCH_SECONDS):
            break
        batch.append(case)
        seconds += cost(case)
    return batch


class Bench:
    def __init__(self, options: argparse.Namespace):
        self.options = options
        self.out: Path = options.out.resolve()
        self.baselines = self.out / "baselines"
        self.cases = [str(path) for path in options.cases]
        self.folders = (folder for number in itertools.count()
                        if not (folder := self.out / "runs" / str(number)).exists())
        self.names = {tier: subprocess.check_output(
            [options.clgate, "list", *self.cases, "--tier", tier], text=True).splitlines()
            for tier in TIERS}
        self.watched: dict[str, Watched] = {}
        self.false_alarms: list[str] = []
        if not self.baselines.exists() and not self.cases:
            shutil.copytree(SHIPPED_BASELINES, self.baselines,
                            ignore=shutil.ignore_patterns("recorded"))
        self.baselines.mkdir(parents=True, exist_ok=True)

    def clgate(self, words: list[str], tier: str, names: list[str],
               folder: Path) -> running.Finished:
        common = [*self.cases, "--tier", tier, "--baselines", str(self.baselines),
                  "--jobs", str(self.options.jobs),
                  "--env", f"PLANTED_DRIVER={self.options.library}",
                  *(f"--filter={name}" for name in names)]
        return running.run(self.options.clgate, [*words, *common], folder)

    def accept(self, folder: Path) -> None:
        subprocess.run([self.options.clgate, "accept", folder, "--baselines", self.baselines],
                       check=True, stdout=subprocess.DEVNULL)

    def watch(self, tier: str, names: list[str]) -> Watched:
        """The run has no fault in effect, so it is also the one that is accepted."""
        folder, notes = self.out / f"watch-{tier}", self.out / f"notes-{tier}"
        accepted = self.out / f"accepted-{tier}"
        if not accepted.exists():
            shutil.copytree(self.out / "watchers", notes, dirs_exist_ok=True)
            finished = self.clgate(
                ["run", "--driver", str(self.options.wrapper), "--resume",
                 "--env", f"PLANTED_WATCH={notes}",
                 "--env", f"PLANTED_JOURNAL={folder}/journal.jsonl"], tier, names, folder)
            print(f"watched {len(names)} cases of {tier}: exit {finished.code} in "
                  f"{finished.seconds:.0f} s", flush=True)
            self.accept(folder)
            accepted.write_text("".join(f"{summary(result)}\n" for result in blocking(finished)))
        self.false_alarms += accepted.read_text().splitlines()
        return planted.read_watch(folder, notes)

    def watch_tiers(self, faults: list[Fault]) -> None:
        watchers = self.out / "watchers"
        if not watchers.exists():
            watchers.mkdir()
            for fault in faults:
                shutil.copy(self.options.wrapper, watchers / f"{fault.name}.so")
        if not all((watchers / f"{fault.name}.so").exists() for fault in faults):
            sys.exit(f"{self.out} watched other faults than these; choose another --out")
        last = self.options.tier
        whole = self.watched[last] = self.watch(
            last, [name for name in self.names[last] if not is_timing(name)])
        if last == "smoke":
            return
        # Smoke's other cases are the same as in nightly.
        smoke = {name for name in self.names["smoke"] if not is_timing(name)}
        shared = (smoke & whole.cases.keys()) - whole.sized_by_tier
        own = (self.watch("smoke", sorted(smoke - shared)) if smoke - shared
               else Watched({}, set(), {}, set()))
        self.watched["smoke"] = Watched(
            {name: whole.cases[name] for name in shared} | own.cases, smoke - shared,
            {name: whole.fired.get(name, set()) & shared | own.fired.get(name, set())
             for name in whole.fired | own.fired}, whole.fired_outside | own.fired_outside)

    def candidates(self, tier: str, fault: Fault) -> list[Case]:
        """The cases that could block it: the likeliest first, and of those the cheapest."""
        watched, hints = self.watched[tier], fault.area.split()

        def rank(name: str) -> int:
            return next((place for place, hint in enumerate(hints) if hint in name), len(hints))

        names = set(watched.fired.get(fault.name, ()))
        if fault.name in watched.fired_outside:
            names |= {name for name in watched.cases if rank(name) < len(hints)}
            # Any case will do to show a lost capability.
            names.add(min(watched.cases.values(), key=cost).name)
        cases = [watched.cases[name] for name in names if name in watched.cases]
        if fault.kind in COSTLY_KINDS:
            cases = [case for case in cases if case.measured or rank(case.name) < len(hints)]
        if fault.kind == "slowdown":
            cases += [Case(name, TIMED_CASE_SECONDS, True)
                      for name in self.names[tier] if is_timing(name)]
        cases.sort(key=lambda case: (rank(case.name), cost(case), case.name))
        # These faults need a gate, so one starts whenever there is some time left.
        return [case._replace(seconds=TIMED_CASE_SECONDS)
                if case.measured and fault.kind in COSTLY_KINDS else case for case in cases]

    def run(self, tier: str, batch: list[Case], fault: Optional[Fault],
            folder: Optional[Path] = None) -> running.Finished:
        # A failure blocks whether or not it comes back.
        words = ["run", "--driver", str(self.options.wrapper), "--retries", "0"]
        if fault:
            words += ["--env", f"PLANTED_FAULT={fault.name}"]
        if fault and fault.kind == "hang":
            words += ["--timeout", f"{3 + 3 * max(case.seconds for case in batch):.0f}s"]
        return self.clgate(words, tier, [case.name for case in batch], folder or next(self.folders))

    def gate(self, tier: str, batch: list[Case], fault: Fault) -> running.Finished:
        wrapper = str(self.options.wrapper)
        return self.clgate(["gate", "--old", wrapper, "--new", wrapper,
                            "--time-limit", f"{self.options.cap}s",
                            "--new-env", f"PLANTED_FAULT={fault.name}"],
                           tier, [case.name for case in batch], next(self.folders))

    def is_earned(self, tier: str, case: Case, fault: Fault) -> bool:
        """The case must not block without the fault too."""
        folder = next(self.folders)
        alarms = blocking(self.run(tier, [case], None, folder))
        if not alarms:
            return True
        self.false_alarms.append(summary(alarms[0]))
        self.accept(folder)
        return self.run(tier, [case], None).code == 0 and self.run(tier, [case], fault).code == 1

    def try_batch(self, tier: str, batch: list[Case], fault: Fault, score: Score) -> bool:
        """Notes a catch in `score`. False if a gate ran out of time to decide."""
        gated = batch[0].measured
        finished = self.gate(tier, batch, fault) if gated else self.run(tier, batch, fault)
        by_name = {case.name: case for case in batch}
        # A lost capability or a failed proof belongs to no case, and comes with any.
        found = {by_name.get(result.get("case", ""), batch[0]): result
                 for result in reversed(blocking(finished))}
        for case in sorted(found, key=cost):
            if (found[case].get("old_status", "pass") == "pass" if gated
                    else self.is_earned(tier, case, fault)):
                score.tier, score.case, score.message = tier, case, summary(found[case])
                break
        return not (gated and finished.code == 3)

    def search(self, tier: str, fault: Fault, score: Score, cap: float) -> None:
        tried = score.tried.setdefault(tier, [])
        waiting = [case for case in self.candidates(tier, fault) if case.name not in tried]
        # A probe is told the tier, so even a case with the same body may do more in nightly.
        repeats = set(score.tried["smoke"]) - self.watched["smoke"].sized_by_tier
        waiting.sort(key=lambda case: case.name in repeats)
        size, undecided = 1, 0
        while not score.tier and (batch := next_batch(waiting, size, cap - score.seconds)):
            started = time.monotonic()
            if self.try_batch(tier, batch, fault, score):
                tried += [case.name for case in batch]
            else:
                undecided += len(batch)
            score.seconds += time.monotonic() - started
            waiting = [case for case in waiting if case not in batch]
            size *= GROWTH
        score.capped[tier] = 0 if score.tier else len(waiting) + undecided

    def score(self, fault: Fault) -> Score:
        path = self.out / "scores" / f"{fault.name}.json"
        score = Score(**json.loads(path.read_text())) if path.exists() else Score()
        score.case = Case(*score.case) if score.case else None
        for tier in TIERS[:TIERS.index(self.options.tier) + 1]:
            if not score.tier:
                # Smoke must leave time for nightly.
                self.search(tier, fault, score,
                            self.options.cap / (1 if tier == self.options.tier else 2))
        if score.case and score.case.name in self.names["smoke"] and score.capped["smoke"]:
            # Smoke had no time left for the case that then blocked in nightly.
            self.try_batch("smoke", [score.case], fault, score)
            if score.tier == "smoke":
                score.capped["smoke"] = 0
        path.parent.mkdir(exist_ok=True)
        path.with_suffix(".new").write_text(json.dumps(dataclasses.asdict(score)))
        path.with_suffix(".new").replace(path)
        tried = len(set().union(*score.tried.values()))
        words = [score.message or (f"{tried} cases tried" if tried or any(score.capped.values())
                                   else "no case sets it off"),
                 *(f"CAPPED in {tier}, {left} left" for tier, left in score.capped.items() if left)]
        print(f"{fault.name:28} {score.tier or 'MISSED':7} {score.seconds:3.0f} s  "
              f"{'; '.join(words)}", flush=True)
        return score

    def update_table(self, path: Path, scores: dict[Fault, Score]) -> None:
        """Enters the catches that are quick, and that come back each time with the case alone."""
        table = json.loads(path.read_text()) if path.exists() else {}
        for fault, score in scores.items():
            table.pop(fault.name, None)
            if (score.tier and score.case and fault.kind not in UNSTEADY_KINDS
                    and not score.case.measured and score.case.seconds <= SAMPLE_SECONDS
                    and all(self.run(score.tier, [score.case], fault).code == 1
                            for _ in range(SAMPLE_TRIES))):
                table[fault.name] = {"case": score.case.name, "tier": score.tier}
        rows = (f"  {json.dumps(name)}: {json.dumps(table[name])}" for name in sorted(table))
        path.write_text("{\n" + ",\n".join(rows) + "\n}\n")
        print(f"{path} names a case for {len(table)} faults")


def report(name: str, scores: list[Score], last_tier: str) -> bool:
    """Prints the score of one set, and says whether it meets the targets."""
    met, caught = True, 0
    for tier in TIERS[:TIERS.index(last_tier) + 1]:
        caught += sum(score.tier == tier for score in scores)
        capped = sum(bool(score.capped.get(tier)) for score in scores)
        print(f"{name}: {tier} blocks {caught} of {len(scores)} ({caught / len(scores):.0%}); "
              f"{capped} of its misses were capped")
        met = met and caught >= TARGETS.get(name, TARGETS["known"])[tier] * len(scores)
    return met


def main() -> int:
    listing = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    listing.add_argument("--wrapper", type=lambda path: Path(path).resolve(),
                         default=running.BUILD / "tests/libplanted_icd.so")
    listing.add_argument("--list", action="store_true")
    given, rest = listing.parse_known_args()
    faults = planted.faults_of(given.wrapper)
    if given.list:
        print(planted.catalogue(faults))
        return 0
    parser = running.parser_for(f"{__doc__} --list alone prints the faults.")
    parser.add_argument("--library", type=Path, required=True, help="the real driver's library")
    parser.add_argument("--cases", type=Path, action="append", default=[],
                        help="in place of the shipped cases and baselines")
    parser.add_argument("--tier", choices=TIERS, default="nightly", help="the last tier to try")
    parser.add_argument("--cap", type=float, default=30,
                        help="seconds for a fault, after which no further run starts (30)")
    parser.add_argument("--jobs", type=int, default=1,
                        help="cases at once; a trigger counts for all that are running (1)")
    parser.add_argument("--watch-all", action="store_true",
                        help="watch the other faults too, so that --out can score them later")
    parser.add_argument("--table", type=Path, help="enter the catches in this table for CI")
    parser.add_argument("names", nargs="*",
                        help=f"only these faults, kinds, or sets: {', '.join(planted.SETS)}")
    options = parser.parse_args(rest, given)
    words = {fault: {fault.name, fault.kind, fault.set} for fault in faults}
    if unknown := set(options.names).difference(*words.values()):
        parser.error(f"no such fault: {', '.join(sorted(unknown))}")
    chosen = [fault for fault in faults if not options.names or words[fault] & set(options.names)]
    bench = Bench(options)
    bench.watch_tiers(faults if options.watch_all else chosen)
    scores = {fault: bench.score(fault) for fault in chosen}
    if options.table:
        bench.update_table(options.table, scores)
    met = [report(name, [scores[fault] for fault in chosen if fault.set == name], options.tier)
           for name in planted.SETS if any(fault.set == name for fault in chosen)]
    print(f"blocked with no fault: {'; '.join(bench.false_alarms) or 'nothing'}")
    return int(not all(met) or bool(bench.false_alarms))


if __name__ == "__main__":
    sys.exit(main())
