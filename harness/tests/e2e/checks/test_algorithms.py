"""The values in cases/algorithms/ are those of independent references, and of no driver."""
import unittest

import algorithm_references
import yaml
from support import ROOT


def values_of(argument, key):
    given = argument[key]
    if not isinstance(given, dict):
        return given
    count = argument["count"] * int(argument["buffer"].lstrip("acfghilnorstu") or 1)
    if "fill" in given:
        pattern = given["fill"] if isinstance(given["fill"], list) else [given["fill"]]
        return (pattern * count)[:count]
    return [given["range"]["start"] + i * given["range"].get("step", 1) for i in range(count)]


def inputs_of(case):
    return {argument["name"]: values_of(argument, key) for argument in case["args"]
            for key in ("data", "value") if key in argument}


def reference_of(case):
    function = case["name"].removeprefix("algorithms/").replace("-", "_")
    return getattr(algorithm_references, function)(**inputs_of(case))


class Algorithms(unittest.TestCase):
    def test_each_case_expects_what_its_reference_gives(self):
        cases = [case for path in (ROOT / "cases/algorithms").glob("*.yaml")
                 for case in yaml.safe_load(path.read_text())["cases"]]
        self.assertEqual(len(cases), len(list((ROOT / "kernels/algorithms").iterdir())))
        for case in cases:
            with self.subTest(case["name"]):
                [checked] = [argument for argument in case["args"] if "expect" in argument]
                self.assertEqual(values_of(checked, "expect"), reference_of(case))
