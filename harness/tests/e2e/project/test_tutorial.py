"""Follows docs/tutorial.md, word for word."""
import re
import subprocess

from support import BUILD, PATIENCE, POCL, ROOT, ClgateTest, Outcome


def blocks(language):
    page = (ROOT / "docs" / "tutorial.md").read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.S | re.M)


class Tutorial(ClgateTest):
    def shell(self, line, out=""):
        env = {**self.env, "OLD": str(POCL), "NEW": str(POCL),
               "PATH": f"{BUILD}:{self.env['PATH']}"}
        done = subprocess.run(["sh", "-c", line], cwd=self.dir, env=env, text=True,
                              capture_output=True, timeout=PATIENCE)
        return Outcome(done.returncode, done.stdout, done.stderr, self.dir / out)

    def test_three_commands_make_a_gate(self):
        self.write("blur.cl", *blocks("c"))
        new, run, gate = blocks("sh")
        # A busy machine's timings are not this test's subject.
        settings = {"block_limit": "100000%", "pass_limit": "100000%", "cache": "cache"}
        self.write("clgate.yaml", settings)

        written = self.shell(new)
        self.assertEqual(written.code, 0, written.output)
        self.assertIn(*blocks("yaml"), (self.dir / "blur.yaml").read_text())

        for command, folder in ((run, "first"), (gate, "upgrade")):
            outcome = self.shell(command, folder)
            result = outcome.results["blur"]
            self.assertEqual(result["status"], "pass", outcome.output)
            self.assertIn("kernel_time", result["metrics"])
            self.assertEqual(outcome.code, 3 if result["change"] == "inconclusive" else 0)

        self.write("clgate.yaml", {**settings, "new_env": {"POCL_EXTRA_BUILD_FLAGS": "-DRADIUS=2"}})
        (self.dir / "upgrade").rename(self.dir / "before")
        blocked = self.shell(gate, "upgrade")
        self.assertEqual(blocked.code, 1, blocked.output)
        self.assertEqual(blocked.column("change"), {"blur": "regressed"})
        self.assertIn("recorded, not specified", blocked.stdout)
