"""Made-up machines whose nights go into a history, marked as simulated."""
import copy
import json
import math
import subprocess
import time
from pathlib import Path
from typing import Iterable, NamedTuple

from bench.output.recorded_noise import Json

DAY = 24 * 60 * 60


class Planted(NamedTuple):
    """A case's cost grows by `factor` from night `first` to night `last`."""
    case: str
    first: int
    last: int
    factor: float

    def at(self, night: int) -> float:
        share = (night + 1 - self.first) / (self.last + 1 - self.first)
        return math.pow(self.factor, min(1, max(0, share)))


class Calendar:
    """Nights count from 0, and the last one was yesterday's."""

    def __init__(self, nights: int) -> None:
        self.start = (int(time.time()) // DAY - nights) * DAY + 22 * 60 * 60

    def text(self, night: int, form: str = "%Y-%m-%d") -> str:
        return time.strftime(form, time.gmtime(self.start + night * DAY))


class Machine:
    """Change `device`, `results` and `planted` between nights."""

    def __init__(self, label: str, device: Json, results: list[Json]) -> None:
        self.label, self.device = label, copy.deepcopy(device)
        self.results = {result["name"]: result for result in results}
        self.metrics = [(result["name"], name, bool(metric.get("higher_is_better")))
                        for result in results for name, metric in result["metrics"].items()]
        self.timed = self.metrics[0][0]
        self.unsent = set(self.results)
        self.blocking: set[str] = set()
        self.planted: list[Planted] = []

    def update(self, name: str, **fields: object) -> None:
        self.results[name] = {**self.results[name], **fields}
        self.unsent.add(name)
        (self.blocking.add if self.results[name]["blocks"] else self.blocking.discard)(name)

    def set_governor(self, governor: str) -> None:
        self.update(self.timed, conditions={"settings": {"governor": governor}})

    def medians(self, night: int, measured: list[float]) -> list[float]:
        costs: dict[str, float] = {}
        for planted in self.planted:
            costs[planted.case] = costs.get(planted.case, 1) * planted.at(night)
        return [value / costs.get(case, 1) if higher else value * costs.get(case, 1)
                for (case, _, higher), value in zip(self.metrics, measured)]

    def report(self, calendar: Calendar, night: int, results: list[Json]) -> Json:
        run = {"id": f"{calendar.text(night, '%Y%m%d-%H%M%S')}-{self.label}", "mode": "run",
               "started": calendar.text(night, "%Y-%m-%dT%H:%M:%SZ"), "machine": self.label,
               "simulated": True, "duration_s": 1, "selection": {"tier": "nightly"}}
        return {"schema": 1, "verdict": "fail" if self.blocking else "pass", "run": run,
                "summary": f"simulated: {len(self.blocking)} of {len(self.results)} results block",
                "devices": [self.device], "results": results}

    def line(self, calendar: Calendar, night: int, measured: list[float]) -> str:
        """For clgate-simulate. One timed result always goes along, to carry the conditions."""
        whole = len(self.unsent) == len(self.results)
        names = self.results if whole else [self.timed, *sorted(self.unsent - {self.timed})]
        report = self.report(calendar, night, [self.results[name] for name in names])
        self.unsent.clear()
        return json.dumps({"report": report, "medians": self.medians(night, measured)}) + "\n"

    def whole_report(self, calendar: Calendar, night: int, measured: list[float]) -> Json:
        results: dict[str, Json] = {
            name: {**result, "machine": self.label, "metrics": dict(result["metrics"])}
            for name, result in self.results.items()}
        for (case, name, _), median in zip(self.metrics, self.medians(night, measured)):
            metrics = results[case]["metrics"]
            metrics[name] = {**metrics[name], "median": median}
        return self.report(calendar, night, list(results.values()))


def fill_history(clgate: Path, history: Path, lines: Iterable[str]) -> None:
    history.parent.mkdir(parents=True, exist_ok=True)
    history.unlink(missing_ok=True)
    with subprocess.Popen([clgate.with_name("clgate-simulate"), history], stdin=subprocess.PIPE,
                          text=True) as simulator:
        assert simulator.stdin
        simulator.stdin.writelines(lines)
    if simulator.returncode:
        raise SystemExit("the simulation failed")
