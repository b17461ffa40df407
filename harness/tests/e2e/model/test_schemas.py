"""The JSON Schemas agree with the parser, in both directions."""
import json
import re
import subprocess
import sys

import jsonschema
import yaml

from support import CLGATE, ROOT, ClgateTest, case

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def validator(name):
    schema = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text())
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def documents(text):
    """As an editor sees them: dates are text, and so are all keys."""
    return [json.loads(json.dumps(document, default=str))
            for document in yaml.load_all(text, LOADER) if document]


class Schemas(ClgateTest):
    def generate(self, *args):
        return subprocess.run([sys.executable, ROOT / "ci" / "schemas", "--check", "--clgate",
                               CLGATE, *args], capture_output=True, text=True, env=self.env)

    def test_they_have_the_parsers_keys_and_choices(self):
        done = self.generate()
        self.assertEqual((done.stderr, done.returncode), ("", 0))

    def test_a_difference_either_way_is_found(self):
        keys = yaml.safe_load((ROOT / "schemas" / "keys.yaml").read_text())
        match = keys["match"]["keys"]
        match.update(colour=match.pop("device"), type="text; x", driver="choice; x")
        keys["layer"]["keys"]["limits"] = "any; x"
        keys["budget"]["keys"]["gated"] = "text; x"
        done = self.generate("--only", "baseline", "--keys", self.write("keys.yaml", keys))
        self.assertEqual(done.returncode, 1)
        for problem in ("has the key 'device'", "has no key 'colour'", "type: the parser has a",
                        "driver: the parser lacks a", "limits: the parser takes a mapping",
                        "gated: its type is 'flag'"):
            self.assertIn(problem, done.stderr)

    def assert_valid(self, checker, where, text):
        for document in documents(text):
            error = jsonschema.exceptions.best_match(checker.iter_errors(document))
            self.assertIsNone(error and f"{where}: {error.json_path}: {error.message[:300]}")

    def test_the_shipped_files_are_valid(self):
        cases = [*ROOT.glob("cases/**/*.yaml"), *ROOT.glob("harness/tests/e2e/format/*.yaml")]
        for name, paths in (("case", cases), ("baseline", list(ROOT.glob("baselines/*/*.yaml")))):
            self.assertGreater(len(paths), 10)
            checker = validator(name)
            for path in paths:
                self.assert_valid(checker, path, path.read_text())

    def test_the_manuals_examples_are_valid(self):
        checkers = {name: validator(name) for name in ("case", "baseline", "settings")}
        seen = set()
        for page in ROOT.glob("docs/*.md"):
            for example in re.findall(r"^```yaml\n(\w+)(:.*?)^```", page.read_text(), re.S | re.M):
                text = "".join(example)
                name = "case" if re.search(r"^cases:\n +- name:", text, re.M) else \
                    "baseline" if "\nlayers:" in f"\n{text}" else "settings"
                another_format = text.startswith(("schema:", "durations:\n"))
                if example[0] in checkers[name].schema["properties"] and not another_format:
                    self.assert_valid(checkers[name], page, text)
                    seen.add(name)
        self.assertEqual(seen, set(checkers))

    def test_what_the_parser_refuses_they_refuse(self):
        for name, file, document in [
            ("case", "cases.yaml", {"cases": [case("k", expcet_log="x")]}),
            ("case", "cases.yaml", {"cases": [case("k", tier="weekly")]}),
            ("case", "cases.yaml", {"cases": [case("k", timeout=30)]}),
            ("case", "cases.yaml", {"cases": [case("k", args={"buffer": "int5", "count": 1})]}),
            ("case", "cases.yaml", {"cases": [case("k", args={"local": 4, "count": 1})]}),
            ("case", "cases.yaml", {"cases": {"name": "m", "measure": "launch", "with": {"x": 1}}}),
            ("baseline", "baselines/pocl/a.yaml", {"layers": [{"known_failures": {"reason": 1}}]}),
            ("settings", "clgate.yaml", {"jobs": "many"}),
        ]:
            with self.subTest(document):
                self.write_cases("k")
                path = self.write(file, document)
                self.clgate("check", "cases.yaml", "--baselines", "baselines", expect=2)
                self.assertFalse(validator(name).is_valid(document))
                path.unlink()
