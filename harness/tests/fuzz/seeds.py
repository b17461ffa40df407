"""Small valid inputs for each fuzz target: the files in inputs/NAME, and those made here.

inputs/NAME also keeps each input that once broke the target.
"""
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

import yaml

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]


def entries(pattern, key):
    """The items of a top-level list, with every value as text and aliases resolved."""
    for path in sorted(ROOT.glob(pattern)):
        for document in yaml.load_all(path.read_text(), yaml.CBaseLoader):
            yield from document.get(key, [])


def one_file_each(pattern, key):
    return [yaml.dump({key: [entry]}, Dumper=yaml.CDumper, default_flow_style=None, width=1000)
            .replace("'<<':", "<<:") for entry in entries(pattern, key)]


def manual_examples():
    return [example for path in sorted(ROOT.glob("docs/*.md"))
            for example in re.findall(r"(?s)```yaml\n(.*?)```", path.read_text())]


def scripts():
    """Of the cases that define no names of their own."""
    parameters = [case["with"] for case in entries("cases/**/*.yaml", "cases")
                  if case.get("probe") == "calls" and "with" in case]
    return [script for given in parameters if set(given) == {"checks"}
            for script in given["checks"].values()]


def numpy_files():
    header = "{{'descr': {}, 'fortran_order': False, 'shape': (2, 3), }}\n"
    return [b"\x93NUMPY" + bytes([version, 0]) + len(text).to_bytes(width, "little") + text +
            bytes(96)
            for kind in ("'<f4'", "'>i8'", "'|b1'", "'<c8'", "[('a', '<i4'), ('b', '<f2', (2,))]")
            for text in [header.format(kind).encode()] for version, width in ((1, 2), (3, 4))]


def command_lines(build):
    def help_of(*words):
        return subprocess.run([build / "clgate", *words, "--help"], check=True, text=True,
                              capture_output=True).stdout
    return [f"{name}\n{value}" for command in re.findall(r"(?m)^  (\w+)  ", help_of())
            for name in re.findall(r"(?m)^  (--\S+)", help_of(command))
            for value in ("2/3", "10%", "a=1s")]


def written_by_clgate(build, pattern):
    """From a run on the test driver, its acceptance, and a second run with a crash."""
    cases = [{"name": f"t/{name}", "source": f"kernel void {name}(global int *x) {{}}",
              "kernel": name, "global": 1, "args": [{"buffer": "int", "data": 1, "expect": 2}]}
             for name in ("good", "bad")]
    cases.append({**cases[0], "name": "t/timed", "budgets": {"kernel_time": {"max": "1s"}}})
    run = ["run", "cases.yaml", "--driver", build / "tests/libfaulty_icd.so", "--samples", "3",
           "--time-limit", "1s", "--retries", "0", "--out"]
    with tempfile.TemporaryDirectory(prefix="clgate-seeds-") as folder:
        Path(folder, "cases.yaml").write_text(json.dumps({"cases": cases}))
        for words, faults in (([*run, "first"], ""), (["accept", "first"], ""),
                              ([*run, "second"], "bad=crash")):
            subprocess.run([build / "clgate", *words], cwd=folder, capture_output=True,
                           env={**os.environ, "FAULTY_FAULTS": faults})
        return [path.read_text() for path in sorted(Path(folder).glob(pattern))]


def captures(build):
    """Of the tests' own program on the test driver; and each chunk's records by themselves."""
    with tempfile.TemporaryDirectory(prefix="clgate-seeds-") as folder:
        subprocess.run(["cc", HERE.parent / "e2e/application/application.c", "-lOpenCL"],
                       cwd=folder, check=True)
        subprocess.run([build / "clgate", "capture", "--driver", build / "tests/libfaulty_icd.so",
                        "--out", "a.clcap", "--", "sh", "-c",
                        './a.out 2 && cp "$OCL_ICD_VENDORS"../spool/part-* part'],
                       cwd=folder, check=True, capture_output=True)
        seeds = [Path(folder, name).read_bytes() for name in ("a.clcap", "part")]
    rest = seeds[1][8:]
    while rest:
        end = 24 + int.from_bytes(rest[4:8], "little")
        seeds.append(rest[24:end])
        rest = rest[end:]
    return seeds


MAKERS = {
    "arguments": command_lines,
    "baseline": lambda build: one_file_each("baselines/*/*.yaml", "layers") + manual_examples(),
    "capture": captures,
    "cases": lambda build: one_file_each("cases/**/*.yaml", "cases") + manual_examples(),
    "journal": lambda build: written_by_clgate(build, "*/journal.jsonl"),
    "npy": lambda build: numpy_files(),
    "numbers": lambda build: ["# x\n1.5e+00 2\n3 nan\n", "a;b\r\n1,5;2\r\n", '"a","b"\n1,2,\n',
                              '{"x": [[1, 2], [NaN, -4]]}'],
    "recording": lambda build: written_by_clgate(build, "baselines/*/recorded/*/*"),
    "results": lambda build: written_by_clgate(build, "*/results.json"),
    "script": lambda build: scripts(),
    "settings": lambda build: manual_examples(),
    "values": lambda build: ["-0x1.8p-3", "18446744073709551615", "-.inf", "nan", "1e-45", "65504",
                             "20 µs", "4GB/s", "8.2MB", "10%", "float3", ">=3.1 <7", "OpenCL 1.2"],
    "yaml": lambda build: manual_examples(),
}


def seeds_of(name, build):
    seeds = [path.read_bytes() for path in sorted((HERE / "inputs" / name).glob("*"))]
    seeds += MAKERS[name](build) if name in MAKERS else []
    assert seeds, f"the target {name} has no seeds"
    return seeds
