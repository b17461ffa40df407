"""What it costs to record a program, and to gate a driver on its capture. Every run is cold."""
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.running import parser_for

# Runs the rest of its words, and leaves their seconds, CPU seconds and peak KiB in a file.
METER = """import resource, subprocess, sys, time
started = time.monotonic()
code = subprocess.run(sys.argv[2:]).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.monotonic() - started, used.ru_utime + used.ru_stime, used.ru_maxrss,
      file=open(sys.argv[1], "w"))
sys.exit(code)"""


def measure(before: list[str], command: list[str], vendors: Path) -> list[float]:
    with tempfile.TemporaryDirectory(prefix="clgate-bench-") as folder:
        meter = Path(folder, "meter")
        subprocess.run([*before, sys.executable, "-c", METER, str(meter), *command], cwd=folder,
                       env={**os.environ, "OCL_ICD_VENDORS": f"{vendors}/",
                            "XDG_CACHE_HOME": f"{folder}/cache"},
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return [float(word) for word in meter.read_text().split()]


def under_intercept_layer(library: Path, dump: Path) -> list[str]:
    """The words that make it keep every launch for a replay."""
    preloads = f"{library.resolve()}:{os.environ.get('LD_PRELOAD', '')}"
    return ["env", f"LD_PRELOAD={preloads}", "CLI_CaptureReplay=1", f"CLI_DumpDir={dump}"]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--vendors", type=Path, required=True, help="a folder with one .icd file")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--intercept", type=Path,
                        help="libOpenCL.so of Intel's intercept layer, to record with that too")
    parser.add_argument("command", nargs="+", help="with absolute paths")
    options = parser.parse_args()
    vendors, file = options.vendors.resolve(), options.out.resolve() / "program.clcap"
    capture = [str(options.clgate.resolve()), "capture", "--out", str(file), "--"]
    pairs = [(measure([], options.command, vendors), measure(capture, options.command, vendors))
             for _ in range(options.runs)]
    plain, recorded = ([statistics.median(figures) for figures in zip(*side)]
                       for side in zip(*pairs))
    gate = measure([], [str(options.clgate.resolve()), "gate", str(file), "--filter", "program",
                        "--old", str(vendors), "--new", str(vendors), "--out", "gate"], vendors)
    rows, dump = {"alone": plain, "recorded": recorded, "gate": gate}, file.with_name("intercept")
    if options.intercept:
        rows["intercept"] = measure([], [*under_intercept_layer(options.intercept, dump),
                                         *options.command], vendors)
    for name, (seconds, cpu, peak) in rows.items():
        print(f"{name:10}{seconds:7.2f} s {cpu:7.2f} CPU s ({cpu / plain[1]:.2f} times) "
              f"{peak / 1024:5.0f} MiB")
    print(f"file      {file.stat().st_size / 1e6:7.2f} MB")
    if options.intercept:
        print(f"its dump  {sum(path.stat().st_size for path in dump.rglob('*')) / 1e6:7.2f} MB")


if __name__ == "__main__":
    main()
