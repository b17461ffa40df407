"""How many faults planted in a real driver each tier blocks; see docs/benchmarks.md."""
import argparse
import ctypes
import itertools
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple, Optional

from bench import running

SHIPPED_BASELINES = Path(__file__).resolve().parents[3] / "baselines"
TIERS = ("smoke", "nightly")
SMOKE_TARGET = 0.85
TIMINGS, LEAKS = "perf", "perf/leaks"


class Fault(NamedTuple):
    """The first fields of `struct fault`."""
    name: str
    kind: str
    area: str
    report: str
    effect: str


def planted_faults(wrapper: Path) -> list[Fault]:
    fault_at = ctypes.CDLL(str(wrapper)).planted_fault
    fault_at.argtypes = [ctypes.c_size_t]
    fault_at.restype = ctypes.POINTER(ctypes.c_char_p * len(Fault._fields))
    pointers = itertools.takewhile(bool, map(fault_at, itertools.count()))
    return [Fault(*(text.decode() for text in pointer.contents)) for pointer in pointers]


def catalogue(faults: list[Fault]) -> str:
    rows = ["| Fault | Kind | What it does | Report |", "|---|---|---|---|"]
    for fault in sorted(faults, key=lambda fault: (fault.kind, fault.name)):
        repository, _, number = fault.report.split("/", 1)[1].split("/")
        rows.append(f"| `{fault.name}` | {fault.kind} | {fault.effect} | "
                    f"[{repository} {number}](https://github.com/{fault.report}) |")
    return "\n".join(rows)


def filters(areas: list[str]) -> list[str]:
    return [f"--filter={area}*" for area in areas]


def first_blocking(finished: running.Finished) -> Optional[str]:
    if finished.code != 1:
        return None
    first = next(result for result in finished.report["results"] if result["blocks"])
    return f"{first['name']}: {' '.join(first['message'].split())[:80]}"


class Bench:
    def __init__(self, options: argparse.Namespace):
        self.options = options
        self.wrapper = str(options.wrapper)
        self.folders = (options.out / str(number) for number in itertools.count())
        self.accepted: dict[str, list[str]] = {tier: [] for tier in TIERS}
        self.false_alarms: list[str] = []
        self.cases = {tier: subprocess.check_output([options.clgate, "list", "--tier", tier],
                                                    text=True).splitlines() for tier in TIERS}
        for tier in TIERS:
            shutil.copytree(SHIPPED_BASELINES, options.out / tier,
                            ignore=shutil.ignore_patterns("recorded"))

    def clgate(self, tier: str, words: list[str]) -> tuple[running.Finished, Path]:
        folder = next(self.folders)
        common = ["--tier", tier, "--baselines", str(self.options.out / tier),
                  "--env", f"PLANTED_DRIVER={self.options.library}"]
        return running.run(self.options.clgate, [*words, *common], folder), folder

    def areas(self, tier: str) -> list[str]:
        """All but the timings, whose noise must not pass for a catch."""
        return sorted({name.split("/")[0] for name in self.cases[tier]} - {TIMINGS}) + [LEAKS]

    def expect_pass(self, what: str, finished: running.Finished) -> None:
        print(f"no fault, {what}: exit {finished.code} in {finished.seconds:.0f} s", flush=True)
        if finished.code:
            self.false_alarms.append(f"{what}: {first_blocking(finished)}")

    def accept(self, tier: str, areas: list[str]) -> None:
        """Takes the old side of these areas, from the wrapper with no fault."""
        wanted = [area for area in areas if not area.startswith(tuple(self.accepted[tier]))]
        if not wanted:
            return
        finished, folder = self.clgate(tier, ["run", "--driver", self.wrapper, *filters(wanted)])
        self.expect_pass(f"{tier}, {' '.join(wanted)}", finished)
        subprocess.run([self.options.clgate, "accept", folder, "--baselines",
                        self.options.out / tier], check=True, stdout=subprocess.DEVNULL)
        self.accepted[tier] += wanted

    def run(self, tier: str, areas: list[str], fault: Optional[Fault]) -> running.Finished:
        self.accept(tier, areas)
        words = ["run", "--driver", self.wrapper, *filters(areas)]
        if fault:
            # A failure blocks whether or not it comes back.
            words += ["--retries", "0", "--env", f"PLANTED_FAULT={fault.name}"]
            words += ["--timeout", "3s"] if fault.kind == "hang" else []
        return self.clgate(tier, words)[0]

    def gate(self, tier: str, areas: list[str], fault: Optional[Fault]) -> running.Finished:
        planted = ["--new-env", f"PLANTED_FAULT={fault.name}"] if fault else []
        return self.clgate(tier, ["gate", "--old", self.wrapper, "--new", self.wrapper,
                                  *filters(areas), *planted])[0]

    def blocked_by(self, tier: str, fault: Fault) -> Optional[str]:
        """A part of the tier that blocks shows that the tier does. A miss needs all of it."""
        timed = fault.kind == "slowdown"
        parts = [[fault.area]] if any(n.startswith(fault.area) for n in self.cases[tier]) else []
        if not self.options.own_area_only:
            parts.append([TIMINGS] if timed else self.areas(tier))
        attempt = self.gate if timed else self.run
        return next(filter(None, (first_blocking(attempt(tier, areas, fault)) for areas in parts)),
                    None)

    def score(self, fault: Fault) -> str:
        started = time.monotonic()
        for tier in TIERS[:TIERS.index(self.options.tier) + 1]:
            found = self.blocked_by(tier, fault)
            if found:
                break
        tier = tier if found else "MISSED"
        print(f"{fault.name:26} {tier:7} {time.monotonic() - started:3.0f} s  {found or ''}",
              flush=True)
        return tier


def main() -> int:
    listing = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    listing.add_argument("--wrapper", type=Path, default=running.BUILD / "tests/libplanted_icd.so")
    listing.add_argument("--list", action="store_true")
    given, rest = listing.parse_known_args()
    faults = planted_faults(given.wrapper)
    if given.list:
        print(catalogue(faults))
        return 0
    parser = running.parser_for(f"{__doc__} --list alone prints the faults.")
    parser.add_argument("--library", type=Path, required=True, help="the real driver's library")
    parser.add_argument("--own-area-only", action="store_true",
                        help="call it a miss without the rest of the tier: a lower bound")
    parser.add_argument("--tier", choices=TIERS, default="nightly", help="the last tier to try")
    parser.add_argument("--control", choices=["none", *TIERS], default="smoke",
                        help="the tier that runs again whole with no fault (smoke)")
    parser.add_argument("names", nargs="*", help="only these faults, or kinds of fault")
    options = parser.parse_args(rest, given)
    unknown = set(options.names) - {word for fault in faults for word in (fault.name, fault.kind)}
    if unknown:
        parser.error(f"no such fault: {', '.join(sorted(unknown))}")
    chosen = [fault for fault in faults
              if not options.names or {fault.name, fault.kind} & set(options.names)]
    bench = Bench(options)
    if options.control != "none":
        tier = options.control
        bench.expect_pass(f"{tier} again", bench.run(tier, bench.areas(tier), None))
        bench.expect_pass(f"{tier} timings", bench.gate(tier, [TIMINGS], None))
    tiers = [bench.score(fault) for fault in chosen]
    smoke, nightly = tiers.count("smoke"), len(tiers) - tiers.count("MISSED")
    print(f"of {len(tiers)} faults, smoke blocks {smoke} ({smoke / len(tiers):.0%}) and nightly "
          f"{nightly}; false alarms: {'; '.join(bench.false_alarms) or 'none'}")
    return int(nightly < len(tiers) or smoke < SMOKE_TARGET * len(tiers)
               or bool(bench.false_alarms))


if __name__ == "__main__":
    sys.exit(main())
