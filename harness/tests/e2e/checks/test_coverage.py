"""ci/coverage counts what cases really do."""
import re
import subprocess
import sys

from support import CLGATE, PATIENCE, POCL, ROOT, ClgateTest, case

PASTED = """
#define CALL(a, b) a##b
kernel void k(global int *x) {
  /* rotate(1, 1) */
#ifdef NEVER
  x[0] = clz(1);
#endif
  x[get_global_id(0)] += CALL(pop, count)(F(1, 2));
}
"""


class Coverage(ClgateTest):
    def coverage(self, *args):
        return subprocess.run(
            [sys.executable, ROOT / "ci" / "coverage", "--clgate", CLGATE, "--cases", "cases.yaml",
             "--keep", "kept", "--page", "page.md", *args], cwd=self.dir, env=self.env, text=True,
            capture_output=True, timeout=PATIENCE, check=False)

    def test_only_what_was_called_or_compiled_counts(self):
        self.write_cases(case("t/pasted", "k", source=PASTED, options="-DF=hadd"), "t/plain",
                         case("t/skipped", "k", source=PASTED, options="-DF=min",
                              requires={"extensions": ["cl_khr_gl_sharing"]}))
        outcome = self.coverage("--", "--driver", POCL, "--jobs", "1")
        self.assertEqual(outcome.returncode, 1)
        gaps = set(outcome.stderr.partition("no case and no reason for: ")[2].split())
        self.assertLessEqual({"rotate", "clz", "min", "clSVMAlloc"}, gaps, outcome.stderr)
        self.assertFalse({"popcount", "hadd", "get_global_id", "clBuildProgram"} & gaps)

        page = (self.dir / "page.md").read_text()
        self.assertIn("clgate does not grant Khronos conformance", page)
        self.assertRegex(page, r"\| Integer \| 2 of \d+ \| 1 \| `t/pasted` \|")
        listed = set(re.findall(r"(?m)^\| `(cl\w+)` \| \d", page))
        table = (ROOT / "harness/opencl/entry_points.h").read_text()
        known = set(re.findall(r"X\((cl\w+),", table))
        self.assertEqual(known - listed, set())
        self.assertEqual(self.coverage("--who", "clBuildProgram").stdout, "t/pasted\nt/plain\n")

    def test_a_run_of_nothing_writes_no_page(self):
        self.write_cases("t/plain")
        outcome = self.coverage("--", "--driver", POCL, "--filter", "none")
        self.assertEqual(outcome.returncode, 1)
        self.assertIn("no case matches", outcome.stderr)
        self.assertFalse((self.dir / "page.md").exists())
