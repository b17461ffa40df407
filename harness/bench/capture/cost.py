"""What it costs to record a program, and to gate a driver on its capture. Every run is cold."""
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.running import parser_for, run

# Runs the rest of its words, and leaves their seconds and peak KiB in the file that comes first.
METER = """import resource, subprocess, sys, time
started = time.monotonic()
code = subprocess.run(sys.argv[2:]).returncode
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.monotonic() - started, peak, file=open(sys.argv[1], "w"))
sys.exit(code)"""


def measure(before: list[str], command: list[str], vendors: Path) -> tuple[float, float]:
    with tempfile.TemporaryDirectory(prefix="clgate-bench-") as folder:
        meter = Path(folder, "meter")
        subprocess.run([*before, sys.executable, "-c", METER, str(meter), *command], cwd=folder,
                       env={**os.environ, "OCL_ICD_VENDORS": f"{vendors}/",
                            "XDG_CACHE_HOME": f"{folder}/cache"},
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        seconds, peak = meter.read_text().split()
    return float(seconds), int(peak) / 1024


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--vendors", type=Path, required=True, help="a folder with one .icd file")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("command", nargs="+", help="with absolute paths")
    options = parser.parse_args()
    vendors, file = options.vendors.resolve(), options.out.resolve() / "program.clcap"
    capture = [str(options.clgate.resolve()), "capture", "--out", str(file), "--"]
    pairs = [(measure([], options.command, vendors), measure(capture, options.command, vendors))
             for _ in range(options.runs)]
    plain, recorded = (statistics.median(pair[side][0] for pair in pairs) for side in (0, 1))
    gate = run(options.clgate, ["gate", str(file), "--filter", "program", "--old", str(vendors),
                                "--new", str(vendors)], options.out / "gate")
    print(f"alone {plain:.2f} s, {pairs[0][0][1]:.0f} MiB; recorded {recorded:.2f} s "
          f"({recorded / plain:.2f} times), {pairs[0][1][1]:.0f} MiB; "
          f"file {file.stat().st_size / 1e6:.2f} MB; "
          f"gate {gate.seconds:.1f} s ({gate.seconds / plain:.1f} times), exit {gate.code}")


if __name__ == "__main__":
    main()
