"""The peak memory of a process and all below it, with shared pages counted once."""
import subprocess
import time
from pathlib import Path


def descendants(pid: int) -> list[int]:
    try:
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return []
    return [pid, *(found for child in " ".join(lists).split() for found in descendants(int(child)))]


def proportional_bytes(pid: int) -> int:
    try:
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    except OSError:
        return 0
    return sum(1024 * int(line.split()[1]) for line in lines if line.startswith("Pss:"))


def watch(process: "subprocess.Popen[bytes]") -> tuple[float, int]:
    """Waits for it. Gives its seconds and its peak bytes."""
    started, peak = time.monotonic(), 0
    while True:
        try:
            process.wait(timeout=0.25)
            return time.monotonic() - started, peak
        except subprocess.TimeoutExpired:
            peak = max(peak, sum(map(proportional_bytes, descendants(process.pid))))
