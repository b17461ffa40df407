"""How often `clgate why` names the right party: on kernels with planted bugs of their own, and on
the faults that the baselines know in the suite's kernel cases, as shipped and as a user's copies.
Each driver is the others' second opinion."""
import fnmatch
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from bench.running import parser_for, run

HERE = Path(__file__).resolve().parent
BASELINES = HERE.parents[2] / "baselines"
RIGHT_PARTY = {"planted": "kernel", "suite": "driver", "copies": "driver", "faults": "driver"}
FAILURES = {"fail", "crash", "timeout", "flaky"}


def known_kernel_cases(clgate: Path, vendor: str) -> list[str]:
    patterns = []
    for path in (BASELINES / vendor).glob("*.yaml"):
        for layer in yaml.safe_load(path.read_text())["layers"]:
            for entry in layer.get("known_failures", []):
                patterns += [entry["case"]] if isinstance(entry["case"], str) else entry["case"]
    listed = subprocess.run([str(clgate), "list", "--json", "--tier", "nightly"], text=True,
                            capture_output=True, check=True).stdout
    return [test["name"] for test in map(json.loads, listed.splitlines())
            if not test.keys() & {"probe", "measure", "external"}
            and any(fnmatch.fnmatch(test["name"], pattern) for pattern in patterns)]


class Tally:
    def __init__(self, args: Any) -> None:
        self.args = args
        self.common = [f"--env={entry}" for entry in args.env]
        self.common += ["--cache", str(args.cache or args.out / "cache")]
        self.counts: dict[str, Counter[str]] = {name: Counter() for name in RIGHT_PARTY}

    def ask(self, group: str, folder: Path, name: str) -> None:
        words = [str(self.args.clgate), "why", str(folder), name, "--json", *self.common,
                 *(f"--driver={driver}" for driver in self.args.driver)]
        answer = json.loads(subprocess.run(words + ([] if self.args.shrink else ["--no-shrink"]),
                                           text=True, stdout=subprocess.PIPE, check=True).stdout)
        blame = answer["blame"]
        outcome = {RIGHT_PARTY[group]: "right", "unclear": "unclear"}.get(blame, "WRONG")
        self.counts[group][outcome] += 1
        print(f"{outcome:8}{group} {name} on {answer['driver']}: {answer['reason']}", flush=True)

    def failures(self, folder: Path, driver: str, words: list[str]) -> dict[str, Any]:
        report = run(self.args.clgate, ["run", *words, "--tier=nightly", "--retries=0", "--jobs=1",
                                        f"--driver={driver}", *self.common], folder).report
        return {result["name"]: result for result in report["results"]
                if result["status"] in FAILURES}

    def ask_about_file(self, group: str, number: int, driver: str, path: Path) -> None:
        folder = self.args.out / f"{group}-{number}"
        for name in self.failures(folder, driver, [str(path)]):
            self.ask(group, folder, name)

    def ask_about_suite(self, number: int, driver: str) -> None:
        devices = subprocess.run([str(self.args.clgate), "devices", "--json", f"--driver={driver}",
                                  *(f"--env={entry}" for entry in self.args.env)], text=True,
                                 capture_output=True, check=True).stdout
        names = known_kernel_cases(self.args.clgate, json.loads(devices)["devices"][0]["vendor"])
        folder = self.args.out / f"suite-{number}"
        failed = self.failures(folder, driver, [f"--filter={name}" for name in names])
        for name, result in failed.items():
            if "suite" in self.args.groups and result.get("known"):
                self.ask("suite", folder, name)
        # A run saves its failed cases, and those files are no part of the suite.
        if "copies" in self.args.groups and failed:
            self.ask_about_file("copies", number, driver, folder / "cases")


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--driver", action="append", required=True)
    parser.add_argument("--on", action="append", help="the drivers to fail on (default: all)")
    parser.add_argument("--env", action="append", default=[])
    parser.add_argument("--cache", type=Path)
    parser.add_argument("--groups", nargs="+", choices=RIGHT_PARTY, default=list(RIGHT_PARTY))
    parser.add_argument("--faults", type=Path, help="more cases that only a wrong driver fails")
    parser.add_argument("--shrink", action="store_true")
    args = parser.parse_args()
    tally = Tally(args)
    for number, driver in enumerate(args.on or args.driver):
        if "planted" in args.groups:
            tally.ask_about_file("planted", number, driver, HERE / "planted_kernels.yaml")
        if {"suite", "copies"} & set(args.groups):
            tally.ask_about_suite(number, driver)
        if "faults" in args.groups and args.faults:
            tally.ask_about_file("faults", number, driver, args.faults)
    for group, counts in tally.counts.items():
        if counts:
            print(f"{group}: {counts['right']} right, {counts['unclear']} unclear, "
                  f"{counts['WRONG']} wrong")
    return int(any(counts["WRONG"] for counts in tally.counts.values()))


if __name__ == "__main__":
    sys.exit(main())
