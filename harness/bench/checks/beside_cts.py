"""Times clgate's math cases beside a test_bruteforce of the Khronos CTS that is already built.

Both get one driver, cold caches and all six widths. `all` is every float through the functions that
are named; `sample` is about 2^20 inputs through each float and double function that both have.
Intel's runtime needs its own C++ library: put its prefix's lib folder in LD_LIBRARY_PATH.
"""
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, NamedTuple, TypeVar

from bench.footprint import watch
from bench.running import parser_for, report_in, start

CTS_NAMES = {"negate": "negation"}
CTS_TOGGLES = {"cl_khr_fp16": "-g", "cl_khr_fp64": "-d"}
ROUNDED_ON_REQUEST = {"sqrt_cr": "math/float-rounded/sqrt",
                      "divide_cr": "math/float-rounded/divide"}
Outcome = TypeVar("Outcome")


class Cost(NamedTuple):
    wall: float
    cpu: float


def cost_of(work: Callable[[], Outcome]) -> tuple[Cost, Outcome]:
    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    started, used = time.monotonic(), cpu()
    outcome = work()
    return Cost(time.monotonic() - started, cpu() - used), outcome


def shared_functions(clgate: Path, cts: Path) -> dict[str, list[str]]:
    """The CTS's name for each function, and clgate's cases for it."""
    def words(*command: str) -> list[str]:
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()

    theirs = words(str(cts), "--list")
    functions = {name: [case] for name, case in ROUNDED_ON_REQUEST.items()}
    for case in words(str(clgate), "list", "--filter=math/float/*", "--filter=math/double/*"):
        name = case.split("/")[-1]
        functions.setdefault(CTS_NAMES.get(name, name), []).append(case)
    return {name: cases for name, cases in functions.items() if name in theirs}


def flags_without(clgate: Path, library: str, extensions: list[str]) -> list[str]:
    """The CTS's flags toggle: on a device that lacks a type, the flag would switch it on."""
    listed = subprocess.check_output([clgate, "devices", "--json", "--driver", library])
    present = json.loads(listed)["devices"][0]["extensions"]
    return [CTS_TOGGLES[name] for name in extensions if name in present]


def run_cts(cts: Path, library: str, flags: list[str], groups: list[list[str]], log: Path) -> None:
    """A process for each group of functions."""
    with tempfile.TemporaryDirectory() as scratch, log.open("w") as out:
        vendors = Path(scratch, "vendors")
        vendors.mkdir()
        (vendors / "only.icd").write_text(library + "\n")
        environment = {**os.environ, "OCL_ICD_VENDORS": f"{vendors}/", "POCL_CACHE_DIR": scratch,
                       "CUDA_CACHE_PATH": scratch, "MESA_SHADER_CACHE_DIR": scratch}
        environment.pop("OCL_ICD_FILENAMES", None)
        for names in groups:
            subprocess.run([str(cts), *flags, *names], env=environment, stdout=out, stderr=out)


def print_cts_failures(log: Path, processes: int) -> None:
    """It leaves a function at the first failure, which shortens its time."""
    text = log.read_text(errors="replace")
    ended = re.findall(r"^(?:PASSED|FAILED) (?:\d+ of \d+ )?tests?\.", text, re.MULTILINE)
    if "clBuildProgram failed" in text or len(ended) != processes:
        sys.exit(f"the CTS did not do all its work; see {log}")
    failed = re.findall(r"^(\w+) FAILED$", text, re.MULTILINE)
    print(f"the CTS failed: {' '.join(failed) or 'nothing'}")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--cts", type=Path, required=True, help="the test_bruteforce program")
    parser.add_argument("--library", required=True, help="the driver's, as its .icd file names it")
    parser.add_argument("--apart", action="store_true", help="start the CTS anew for each function")
    parser.add_argument("work", choices=["all", "sample"])
    parser.add_argument("functions", nargs="*", help="for `sample`, all by default")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    functions = shared_functions(options.clgate, options.cts)
    names = options.functions or (list(functions) if options.work == "sample" else ["exp"])
    cases = [case for name in names for case in functions[name]]
    # -r switches off the CTS's relaxed bounds.
    tier, flags, left_out = "nightly", ["-r", "-w", "-[512]"], ["cl_khr_fp16"]
    if options.work == "all":
        tier, flags, left_out = "exhaustive", ["-r"], list(CTS_TOGGLES)
        cases = [case for case in cases if "/double/" not in case]
    flags += flags_without(options.clgate, options.library, left_out)
    words = ["run", "--driver", options.library, "--tier", tier,
             *(f"--filter={case}" for case in cases)]
    ours, (_, peak) = cost_of(lambda: watch(start(options.clgate, words, options.out / "clgate")))
    summary = report_in(options.out / "clgate")["summary"]
    groups = [[name] for name in names] if options.apart else [names]
    theirs, _ = cost_of(
        lambda: run_cts(options.cts, options.library, flags, groups, options.out / "cts.txt"))
    print_cts_failures(options.out / "cts.txt", len(groups))
    print(f"clgate: {summary}")
    print(f"{len(names)} functions, {len(cases)} cases; clgate's peak memory {peak / 1e6:.0f} MB")
    print(f"{'seconds':8}{'clgate':>9}{'CTS':>9}{'ratio':>8}")
    for label, mine, its in zip(Cost._fields, ours, theirs):
        print(f"{label:8}{mine:9.1f}{its:9.1f}{its / mine:8.1f}")


if __name__ == "__main__":
    main()
