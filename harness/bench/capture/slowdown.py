"""How often a gate names a kernel that takes a tenth of a capture's stream, and is 25% slower."""
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.running import parser_for, run

SOURCE = Path(__file__).resolve().parents[2] / "tests/e2e/application/application.c"


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--library", required=True, help="the driver's library")
    parser.add_argument("--gates", type=int, default=20)
    parser.add_argument("--at-once", type=int, default=1, help="gates side by side")
    parser.add_argument("--rounds", type=int, default=500, help="400 for no slowdown")
    options = parser.parse_args()
    program, file = options.out / "application", options.out / "spin.clcap"
    options.out.mkdir(parents=True, exist_ok=True)
    subprocess.run(["cc", SOURCE, "-o", program, "-lOpenCL"], check=True)
    subprocess.run([options.clgate, "capture", "--driver", options.library, "--out", file, "--",
                    program, "spin"], check=True)
    editor = str(options.clgate.parent / "tests/libedit_icd.so")

    def gate(number: int) -> tuple[int, bool]:
        done = run(options.clgate,
                   ["gate", str(file), "--filter", "spin/stream-timing", "--old", editor,
                    "--new", editor, "--env", f"EDIT_DRIVER={options.library}",
                    "--env", "EDIT_FROM=SPIN(400)", "--new-env", f"EDIT_TO=SPIN({options.rounds})",
                    "--lock", str(options.out / f"lock-{number}")], options.out / f"gate-{number}")
        return done.code, any("slower: light" in result.get("message", "")
                              for result in done.report["results"])

    with ThreadPoolExecutor(options.at_once) as pool:
        gates = list(pool.map(gate, range(options.gates)))
    print(f"of {len(gates)} gates, {sum(code == 1 and named for code, named in gates)} blocked and "
          f"named it, {sum(code == 0 for code, _ in gates)} passed, "
          f"and {sum(code == 3 for code, _ in gates)} gave no verdict")


if __name__ == "__main__":
    main()
