"""The driver with planted faults, and the benchmark that scores the suite on it."""
import subprocess

from support import CLGATE, PATIENCE, PLANTED, POCL, ROOT, ClgateTest


class Planted(ClgateTest):
    def bench(self, *args):
        return subprocess.run([ROOT / "ci/bench", "checks/planted_faults",
                               "--wrapper", PLANTED, *args], cwd=self.dir, env=self.env, text=True,
                              capture_output=True, timeout=PATIENCE, check=False)

    def test_every_fault_is_listed_with_its_report(self):
        table = self.bench("--list").stdout
        self.assertGreaterEqual(table.count("https://"), 40)
        self.assertEqual([row for row in table.splitlines()[2:] if "https://" not in row], [])

    def test_faults_of_the_compiler_and_the_runtime_are_scored(self):
        # A suite that has a case for two of the three faults.
        self.env["CLGATE_DATA"] = str(self.dir)
        self.write_cases(
            {"name": "builtins/high", "global": [1],
             "source": "kernel void k(global ulong *x) { *x = mul_hi(*x, *x); }",
             "args": [{"buffer": "ulong", "data": [2**64 - 1], "expect": [2**64 - 2]}]},
            {"name": "memory/fill", "probe": "buffer-commands", "with": {"commands": ["fill"]},
             "source": (ROOT / "kernels/memory/scramble.cl").read_text()},
            file="cases/cases.yaml")
        scored = self.bench("--clgate", CLGATE, "--library", POCL.read_text().strip(), "--out",
                            "out", "--cap", "600", "--tier", "smoke",
                            "mul-hi-carry", "fill-odd-end", "sub-buffer-read")
        self.assertRegex(scored.stdout, r"mul-hi-carry +smoke .* builtins/high: 1 of",
                         scored.stderr)
        self.assertRegex(scored.stdout, r"fill-odd-end +smoke .* memory/fill")
        self.assertRegex(scored.stdout, "sub-buffer-read +MISSED")
        self.assertIn("smoke blocks 2 of 3 (67%)", scored.stdout)
        self.assertIn("blocked with no fault: nothing", scored.stdout)
        self.assertEqual(scored.returncode, 1)
