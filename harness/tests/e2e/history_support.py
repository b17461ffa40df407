"""Made-up nights for the tests of `clgate history`, in the form of results.json."""
import json
import random
from datetime import date, timedelta

from support import ClgateTest

DEVICE = "made-up/gpu/0"


def night(number):
    return str(date(2020, 1, 1) + timedelta(number))


def timed(seconds, governor="performance", **more):
    return {"metrics": {"time": {"unit": "s", "median": seconds, "gated": True}},
            "conditions": {"settings": {"governor": governor}}, **more}


def jitter(number, salt=""):
    """A night's noise of about 1%."""
    return random.Random(f"{number}{salt}").lognormvariate(0, 0.01)


def ticket(state, driver, name="GPU-7"):
    """For the `tickets` of a night."""
    drivers = {"failing": {"failing_on": [driver]}, "fixed": {"fixed_in": [driver]}}
    return [{"ticket": name, "entries": [
        {"kind": "waiver", "subject": "case t/a", "ticket": name, "owner": "compute",
         "reason": "reported", "expires": "2999-01-01", "state": state, **drivers.get(state, {})}]}]


class HistoryTest(ClgateTest):
    def setUp(self):
        super().setUp()
        self.env["TZ"] = "UTC"

    def write_night(self, number, results, machine="a", device=None, run=None, **top):
        """Writes runs/ID. `results` maps a name, with | before a check, to a status or fields."""
        entries = []
        for name, about in results.items():
            about = {"status": about} if isinstance(about, str) else {"status": "pass", **about}
            failed = about["status"] not in ("pass", "skip", "error")
            entries.append({"name": name.replace("|", "/"), "case": name.split("|")[0], "hash": "1",
                            "device": DEVICE, "blocks": failed, "metrics": {},
                            "message": "it went wrong" if failed else "", **about})
        run = {"id": f"{machine}-{number}", "mode": "run", "machine": machine, "duration_s": 1,
               "started": f"{night(number)}T22:00:00Z", **(run or {})}
        info = {"key": DEVICE, "vendor": "acme", "type": "gpu", "driver_version": "1",
                "os_kernel": "6.1", **(device or {})}
        verdict = "fail" if any(entry["blocks"] for entry in entries) else "pass"
        self.write(f"runs/{run['id']}/report.html", f"<h1>{number}</h1>")
        return self.write(f"runs/{run['id']}/results.json",
                          {"schema": 1, "verdict": verdict, "summary": "made up", "run": run,
                           "devices": [info], "results": entries, **top}).parent

    def write_features(self):
        """a lost fp64 in its latest run, b has it, c does not say, and d is long gone."""
        both = ["cl_khr_fp64", "cl_khr_3d_image_writes"]
        for number, machine, extensions in ((40, "a", both), (41, "a", both[1:]),
                                            (41, "b", both[:1]), (0, "d", both)):
            self.write_night(number, {"t/a": "pass"}, machine, {"extensions": extensions})
        self.write_night(41, {"t/a": "pass"}, "c")

    def write_ticket(self):
        """It fails, is fixed by driver 2, stays so on driver 3, and then is not run."""
        for number, state in enumerate(("fixed", "failing", "fixed", "fixed", "not_run")):
            self.write_night(number, {"t/a": "pass"}, tickets=ticket(state, f"acme {number}"))

    def history(self, *args, expect=0, **how):
        return self.clgate("history", *args, expect=expect, **how)

    def add(self, *sources):
        """The counts that are not zero."""
        counts = json.loads(self.history("add", *(sources or ["runs"]), "--json").stdout)
        return {key: count for key, count in counts.items() if count and key != "schema"}

    def ask(self, *args):
        """The list in an answer."""
        answer = json.loads(self.history(*args, "--json").stdout)
        (entries,) = (value for value in answer.values() if isinstance(value, list))
        return entries

    def spans(self, name, *args):
        (entry,) = (entry for entry in self.ask("case", name, *args) if entry["name"] == name)
        return [(span["status"], span["first"]["night"], span["runs"]) for span in entry["spans"]]
