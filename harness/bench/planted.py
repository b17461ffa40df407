"""The faults of tests/planted_icd, and what a run that watched them says of each case."""
import bisect
import ctypes
import itertools
import json
from pathlib import Path
from typing import NamedTuple

from bench import running

SETS = ("first", "seen", "unseen")


class Fault(NamedTuple):
    """The first fields of `struct fault`."""
    name: str
    kind: str
    area: str
    report: str
    effect: str
    set: str


class Case(NamedTuple):
    name: str
    seconds: float
    # It has metrics, which only a gate can judge.
    measured: bool


class Watched(NamedTuple):
    cases: dict[str, Case]
    # Those that another tier would give another body.
    sized_by_tier: set[str]
    # For each fault, the cases that were running when it fired.
    fired: dict[str, set[str]]
    # The faults that fired with no case running, as when devices are listed.
    fired_outside: set[str]


def faults_of(wrapper: Path) -> list[Fault]:
    fault_at = ctypes.CDLL(str(wrapper)).planted_fault
    fault_at.argtypes = [ctypes.c_size_t]
    fault_at.restype = ctypes.POINTER(ctypes.c_char_p * len(Fault._fields))
    pointers = itertools.takewhile(bool, map(fault_at, itertools.count()))
    return [Fault(*(text.decode() if text else SETS[0] for text in pointer.contents))
            for pointer in pointers]


def catalogue(faults: list[Fault]) -> str:
    rows = ["| Fault | Set | Kind | What it does | Report |", "|---|---|---|---|---|"]
    for fault in sorted(faults, key=lambda fault: (fault.kind, fault.name)):
        repository, _, number = fault.report.split("/", 1)[1].split("/")
        effect = fault.effect.replace("|", "\\|")
        rows.append(f"| `{fault.name}` | {fault.set} | {fault.kind} | {effect} | "
                    f"[{repository} {number}](https://github.com/{fault.report}) |")
    return "\n".join(rows)


def cases_in(run: Path) -> dict[str, Case]:
    cases: dict[str, Case] = {}
    for result in running.report_in(run)["results"]:
        if name := result.get("case"):
            _, seconds, measured = cases.get(name, Case(name, 0, False))
            cases[name] = Case(name, seconds + result.get("duration_s", 0),
                               measured or bool(result.get("metrics")))
    return cases


def read_watch(run: Path, notes: Path) -> Watched:
    """A note is a length of the journal, so it names the cases that had begun and not ended."""
    watched = Watched(cases_in(run), set(), {}, set())
    lengths = [0]
    running_at: list[set[str]] = [set()]
    for line in (run / "journal.jsonl").read_bytes().splitlines(keepends=True):
        record, now = json.loads(line), running_at[-1]
        if record["type"] == "case" and record.get("sized_by_tier"):
            watched.sized_by_tier.add(record["name"])
        elif record["type"] == "begin":
            now = now | {record["case"]}
        elif record["type"] in ("result", "abandon") and not record.get("more"):
            now = now - {record["case"]}
        lengths.append(lengths[-1] + len(line))
        running_at.append(now)
    for path in notes.glob("*.fired"):
        moments = [running_at[bisect.bisect_right(lengths, int(length)) - 1]
                   for length in path.read_text().split()]
        watched.fired[path.stem] = set().union(*moments)
        if not all(moments):
            watched.fired_outside.add(path.stem)
    return watched
