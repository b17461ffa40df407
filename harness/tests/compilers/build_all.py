"""Builds the programs of the nightly tier with Intel's and AMD's GPU compilers. No GPU is needed.

For each target, the cases run on Intel's CPU runtime, disguised as that GPU, so that they choose
and write their programs as they would there. Exits with 1 if a compiler refuses one, unless
refused.yaml says why the case is right all the same."""
import argparse
import concurrent.futures
import fnmatch
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

import gpu_drivers
from support import BUILD, CLGATE

HERE = Path(__file__).parent
LONGEST_BUILD_SECONDS = 900
PLACE = "0000:03:00.0"
TARGETS = {
    "gfx1100": gpu_drivers.rocm("gfx1100", "Radeon RX 7900 XTX", [PLACE]),
    "gfx90a": gpu_drivers.rocm("gfx90a", "AMD Instinct MI210", [PLACE]),
    "gfx942": gpu_drivers.rocm("gfx942", "AMD Instinct MI300X", [PLACE], images=False),
    "skl": gpu_drivers.intel("Intel(R) HD Graphics 530", PLACE, pipes=True),
    "dg2-g10": gpu_drivers.intel("Intel(R) Arc(TM) A770 Graphics", PLACE, fp64=False),
    "pvc": gpu_drivers.intel("Intel(R) Data Center GPU Max 1550", PLACE, images=False),
}
# Of each maker, one that has every feature of the others.
USUAL_TARGETS = ["gfx1100", "skl"]
# A compiler may refuse these, or they test how the runtime reads options and finds headers.
NOT_FOR_A_COMPILER = ("programs/sloppy", "programs/spelling/", "programs/cache/")


def collect(target, tools, folder, options):
    """Runs the cases, whose verdict means nothing, for their log of builds."""
    shutil.rmtree(folder, ignore_errors=True)
    gpu_drivers.write_answers(folder / "answers", TARGETS[target])
    engine = next(Path(tools.engine).glob("etc/OpenCL/vendors/*.icd")).read_text().strip()
    subprocess.run([CLGATE, "run", "--tier", "nightly", "--driver", BUILD / "tests/libmimic_icd.so",
                    "--baselines", "", "--retries", "0", "--samples", "1", "--time-limit", "1s",
                    "--out", folder / "run", *options], stdout=subprocess.DEVNULL,
                   env={**os.environ, "MIMIC_ENGINE": engine, "MIMIC_ANSWERS": f"{folder}/answers",
                        "CLGATE_CALL_LOG": f"{folder}/calls", "CLGATE_CALL_LOG_ATTEMPTS": "1"})


def cases_that_did_not_build(folder):
    """Unexpectedly, through a fault of the CPU runtime."""
    results = json.loads((folder / "run/results.json").read_text())["results"]
    return {result["case"] for result in results if result["status"] not in ("pass", "skip")
            and "clBuildProgram" in result["message"] and not result["case"].startswith("errors/")}


def programs_in(folder):
    """Each distinct one by its hash, with the cases that build it."""
    programs, unlucky = {}, cases_that_did_not_build(folder)
    for log in sorted(folder.glob("calls/*.jsonl")):
        # A worker that was killed can leave half a line.
        for entry in map(json.loads, log.read_text().split("\n")[:-1]):
            case = entry.pop("case")
            if (case or "").startswith(NOT_FOR_A_COMPILER):
                continue
            if "source" in entry and (entry.pop("succeeded") or case in unlucky):
                name = hashlib.sha256(json.dumps(entry).encode()).hexdigest()[:16]
                programs.setdefault(name, {**entry, "cases": set()})["cases"].add(case)
    return programs


def cases_cut_short(folder):
    """Those that may have programs that the log lacks."""
    results = json.loads((folder / "run/results.json").read_text())["results"]
    return sorted({one["case"] for one in results if one["status"] in ("error", "timeout")})


def intel_command(tools, target, program, folder):
    libraries = next(Path(tools.ocloc).glob("usr/lib/*-linux-gnu"))
    c_library = Path(tools.ocloc, "lib", libraries.name)
    # The runtime gives the compiler the device's extensions; ocloc's own list lacks some.
    extensions = TARGETS[target][0][gpu_drivers.EXTENSIONS].decode().rstrip(" \0").split()
    return [next(c_library.glob("ld-linux*")), "--library-path", f"{libraries}:{c_library}",
            f"{tools.ocloc}/usr/bin/ocloc", "compile", "-file", "program.cl", "-device", target,
            *["-spv_only"] * program["only_compiled"],
            "-internal_options", "-cl-ext=+" + ",+".join(extensions),
            "-options", f"{program['options']} -I {folder}"]


def amd_command(tools, target, program, folder):
    images = TARGETS[target][0][gpu_drivers.IMAGE_SUPPORT] != gpu_drivers.uint(0)
    return [sys.executable, HERE / "comgr.py", tools.comgr, target,
            "compile" if program["only_compiled"] else "build", "program.cl",
            "-D__OPENCL_VERSION__=200", *["-D__IMAGE_SUPPORT__=1"] * images,
            "-Xclang", "-cl-ext=+" + ",+".join(gpu_drivers.OF_ROCM),
            *shlex.split(program["options"]), f"-I{folder}"]


def build(tools, target, program, folder):
    """None, or the compiler's words. A refused program stays in the folder."""
    if (folder / "built").exists():
        return None
    for name, content in {"program.cl": program["source"], **program["headers"]}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode())
    command = (amd_command if target.startswith("gfx") else intel_command)(
        tools, target, program, folder)
    try:
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True, errors="replace", timeout=LONGEST_BUILD_SECONDS)
    except subprocess.TimeoutExpired:
        return f"error: not done in {LONGEST_BUILD_SECONDS} s"
    if done.returncode:
        return f"{done.stdout}\nerror: exit {done.returncode}"
    shutil.rmtree(folder)
    folder.mkdir()
    (folder / "built").touch()
    return None


def excuse_for(target, program, log):
    for entry in yaml.safe_load((HERE / "refused.yaml").read_text())["refused"]:
        if (target in entry["targets"] and entry["says"] in log and all(
                any(fnmatch.fnmatch(case, pattern) for pattern in entry["cases"])
                for case in program["cases"])):
            return entry["reason"]
    return None


def check(tools, target, folder):
    """Prints what is refused, and returns whether all is well."""
    programs, excused, refused = programs_in(folder / "cases"), 0, 0
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as threads:
        logs = threads.map(lambda name: build(tools, target, programs[name], folder / name),
                           programs)
        for (name, program), log in zip(programs.items(), logs):
            if log and excuse_for(target, program, log):
                excused += 1
            elif log:
                refused += 1
                first = next(line for line in log.splitlines() if "error" in line.lower())
                print(f"{target} refuses {folder / name}/program.cl of {min(program['cases'])}, "
                      f"with options '{program['options']}':\n    {first[:300]}", flush=True)
    for case in cases_cut_short(folder / "cases"):
        print(f"{target}: {case} ended early on the CPU, so it may have more programs")
    cases = set().union(*(program["cases"] for program in programs.values()))
    print(f"{target}: {len(programs) - excused - refused} of {len(programs)} programs of "
          f"{len(cases)} cases built; {excused} are in refused.yaml, {refused} refused",
          flush=True)
    return programs and not refused


def main():
    parser = argparse.ArgumentParser(prog="ci/gpu-compilers", description=__doc__,
                                     epilog="Other arguments, such as --filter, go to clgate run.")
    for tool in ("engine", "ocloc", "comgr"):
        parser.add_argument(f"--{tool}", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--target", action="append", choices=TARGETS,
                        help=f"may be repeated; by default {' and '.join(USUAL_TARGETS)}")
    parser.add_argument("--work", type=Path, metavar="DIR",
                        help="keeps the programs; those that were built are not built again")
    tools, options = parser.parse_known_args()
    work = (tools.work or Path(tempfile.mkdtemp(prefix="gpu-compilers-"))).resolve()
    well = True
    for target in tools.target or USUAL_TARGETS:
        collect(target, tools, work / target / "cases", options)
        if not (work / target / "cases/run/results.json").exists():
            return 3
        well = check(tools, target, work / target) and well
    if well and not tools.work:
        shutil.rmtree(work)
    return 0 if well else 1


if __name__ == "__main__":
    sys.exit(main())
