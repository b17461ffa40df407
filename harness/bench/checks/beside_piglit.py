"""CPU time and verdicts of piglit's OpenCL program tests, under cl-program-tester and clgate.

Both start with empty compile caches. piglit's own Python runner is left out of its time.
"""
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from bench import running

CACHES = ("POCL_CACHE_DIR", "CUDA_CACHE_PATH", "MESA_SHADER_CACHE_DIR", "NEO_CACHE_DIR",
          "AMD_COMGR_CACHE_DIR")
FOLDERS = ("tests/cl/program", "generated_tests/cl")
TIMEOUT = 300


def children_cpu() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def piglit_verdict(piglit: Path, file: Path, env: dict[str, str]) -> str:
    try:
        ended = subprocess.run([piglit / "bin/cl-program-tester", file], env=env, timeout=TIMEOUT,
                               capture_output=True, text=True, errors="replace", check=False)
    except subprocess.TimeoutExpired:
        return "timeout"
    said = re.search(r'^PIGLIT: \{"result": "(\w+)"', ended.stdout, re.MULTILINE)
    return said[1] if said and ended.returncode >= 0 else "crash"


def piglit_verdicts(piglit: Path, driver: Path, files: list[Path]) -> dict[str, str]:
    vendors = driver / "etc/OpenCL/vendors"
    with tempfile.TemporaryDirectory() as cache:
        env = {**os.environ, **dict.fromkeys(CACHES, cache),
               "OCL_ICD_VENDORS": str(vendors if vendors.is_dir() else driver)}
        env.pop("OCL_ICD_FILENAMES", None)
        return {file.name: piglit_verdict(piglit, file, env) for file in files}


def clgate_verdicts(report: dict[str, Any], files: list[Path]) -> dict[str, str]:
    """The worst status among each file's results."""
    order = ("skip", "pass", "flaky", "fail", "timeout", "crash", "error")
    return {file.name: max((result["status"] for result in report["results"]
                            if f"/{file.name}/" in result["name"] + "/"),
                           key=order.index, default="missing")
            for file in files}


def main() -> None:
    parser = running.parser_for(__doc__)
    parser.add_argument("--piglit", type=Path, required=True, help="the folder that holds its bin/")
    parser.add_argument("--driver", type=Path, required=True,
                        help="an .icd file, a vendors folder or an install prefix")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth file")
    parser.add_argument("--also", nargs="+", default=[], metavar="NAME",
                        help="and the files with these names")
    args = parser.parse_args()
    piglit, driver, out = args.piglit.resolve(), args.driver.resolve(), args.out.resolve()
    found = sorted(file for folder in FOLDERS for file in (piglit / folder).rglob("*")
                   if file.suffix in (".cl", ".program_test"))
    files = [file for i, file in enumerate(found) if i % args.every == 0 or file.name in args.also]
    if not files:
        sys.exit(f"{piglit} holds no OpenCL program tests")
    (out / "baselines").mkdir(parents=True, exist_ok=True)
    clgate = args.clgate.resolve()
    # Build options name folders from here.
    os.chdir(piglit)

    start = children_cpu()
    report = running.run(clgate, ["run", *map(str, files), "--driver", str(driver), "--jobs", "1",
                                  "--baselines", str(out / "baselines")], out / "run").report
    middle = children_cpu()
    theirs = piglit_verdicts(piglit, driver, files)
    seconds = {"clgate": middle - start, "piglit": children_cpu() - middle}
    ours = clgate_verdicts(report, files)

    (out / "verdicts.json").write_text(json.dumps({"piglit": theirs, "clgate": ours}, indent=1))
    print(f"{len(files)} of {len(found)} files")
    for tool, verdicts in (("piglit", theirs), ("clgate", ours)):
        counts = ", ".join(f"{n} {word}" for word, n in Counter(verdicts.values()).most_common())
        print(f"{tool}: {seconds[tool]:.1f} s of CPU; {counts}")
    print(f"piglit takes {seconds['piglit'] / seconds['clgate']:.2f} times clgate's CPU time")
    for name in ours:
        if ours[name] != theirs[name]:
            print(f"differs: {name}: piglit {theirs[name]}, clgate {ours[name]}")


if __name__ == "__main__":
    main()
