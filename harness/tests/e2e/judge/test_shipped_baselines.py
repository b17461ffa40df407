"""The shipped baselines excuse no more than was seen."""
import unittest

import yaml
from support import ROOT


class ShippedBaselines(unittest.TestCase):
    def test_each_excuse_states_its_symptom_its_type_of_device_and_its_reason(self):
        excuses = 0
        for path in ROOT.glob("baselines/*/*.yaml"):
            for layer in yaml.safe_load(path.read_text())["layers"]:
                for entry in layer.get("known_failures", []) + layer.get("known_flakes", []):
                    with self.subTest(path.relative_to(ROOT), case=entry["case"]):
                        self.assertIn("type", layer["match"])
                        self.assertTrue(entry["reason"])
                        symptoms = entry["symptoms"]
                        self.assertNotIn("*", [symptoms] if isinstance(symptoms, str) else symptoms)
                    excuses += 1
        self.assertGreater(excuses, 100)
