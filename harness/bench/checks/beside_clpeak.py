"""Sets clgate's throughput and bandwidth beside those of a clpeak that is already built.

Intel's runtime needs its own C++ library: put its prefix's lib folder in LD_LIBRARY_PATH.
"""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.running import parser_for, run

# A case and its metric; then clpeak's section and line.
PAIRS = [
    ("throughput/float", "rate", "Single-precision", "float"),
    ("throughput/float16", "rate", "Single-precision", "float16"),
    ("throughput/double", "rate", "Double-precision", "double"),
    ("throughput/double8", "rate", "Double-precision", "double8"),
    ("throughput/int", "rate", "Integer compute", "int"),
    ("throughput/int16", "rate", "Integer compute", "int16"),
    ("throughput/global-memory", "rate", "Global memory", "float4"),
    ("bandwidth/large", "write@256MiB", "Transfer", "enqueueWriteBuffer"),
    ("bandwidth/large", "read@256MiB", "Transfer", "enqueueReadBuffer"),
]


def run_clpeak(clpeak: Path, library: str) -> str:
    with tempfile.TemporaryDirectory() as vendors:
        Path(vendors, "only.icd").write_text(library + "\n")
        environment = {**os.environ, "OCL_ICD_VENDORS": vendors + "/"}
        environment.pop("OCL_ICD_FILENAMES", None)
        tests = ["--global-bandwidth", "--compute-sp", "--compute-dp", "--compute-integer",
                 "--transfer-bandwidth"]
        return subprocess.run([str(clpeak), *tests], env=environment, check=True,
                              stdout=subprocess.PIPE, text=True).stdout


def clpeak_figure(output: str, section: str, label: str) -> float:
    found = re.search(rf"{section}.*?^\s+{label}\s+: ([0-9.]+)", output, re.DOTALL | re.MULTILINE)
    if not found:
        sys.exit(f"clpeak gave no figure for {label}; it said:\n{output}")
    return float(found[1])


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--clpeak", type=Path, required=True)
    parser.add_argument("--library", required=True, help="the driver's, as its .icd file names it")
    options = parser.parse_args()
    filters = [f"--filter=perf/{case}" for case, *_ in PAIRS]
    words = ["run", "--driver", options.library, "--tier", "nightly", "--baselines", "", *filters,
             "--samples", "3", "--time-limit", "1ms"]
    report = run(options.clgate, words, options.out / "clgate").report
    metrics = {result["name"]: result["metrics"] for result in report["results"]}
    output = run_clpeak(options.clpeak, options.library)
    (options.out / "clpeak.txt").write_text(output)
    print(f"{'Gop/s or GB/s':42}{'clgate':>10}{'clpeak':>10}{'ratio':>8}")
    for case, metric, section, label in PAIRS:
        if metric in metrics[f"perf/{case}"]:
            ours = metrics[f"perf/{case}"][metric]["median"] / 1e9
            theirs = clpeak_figure(output, section, label)
            print(f"{case + ' ' + metric:42}{ours:10.4g}{theirs:10.4g}{ours / theirs:8.2f}")


if __name__ == "__main__":
    main()
