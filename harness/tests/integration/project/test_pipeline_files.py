"""The pipelines in ci/, before the linters of their services."""
import shutil
import subprocess

from conda import conda_program
from support import CLGATE, ROOT, ClgateTest


class PipelineFiles(ClgateTest):
    def findings(self, *words):
        done = subprocess.run(words, cwd=self.dir, text=True, capture_output=True)
        return done.returncode, done.stdout + done.stderr

    def test_actionlint_accepts_the_workflows_where_users_put_them(self):
        actionlint = conda_program("actionlint", "actionlint")
        shutil.copytree(ROOT / "ci/github", self.dir / ".github/workflows")
        (self.dir / ".git").mkdir()
        self.assertEqual(self.findings(actionlint), (0, ""))
        leg = self.dir / ".github/workflows/clgate-upgrade-leg.yml"
        leg.write_text(leg.read_text().replace("      pause:\n", "      delay:\n"))
        self.assertIn("clgate-upgrade.yml", self.findings(actionlint)[1])

    def test_systemd_accepts_the_units(self):
        """It checks that their programs exist, so these are pointed at this checkout."""
        units = [self.write(unit.name, unit.read_text()
                            .replace("/opt/clgate/build/clgate", str(CLGATE))
                            .replace("/opt/clgate/ci", str(ROOT / "ci")))
                 for unit in (ROOT / "ci/systemd").iterdir()]
        self.assertEqual(len(units), 3)
        verify = ("systemd-analyze", "verify", "--man=no", *units)
        code, output = self.findings(*verify)
        # It also remarks on the system's own units.
        self.assertNotIn("clgate", output)
        self.assertEqual(code, 0, output)
        units[0].write_text(units[0].read_text() + "Misspelt=1\n")
        self.assertIn("Misspelt", self.findings(*verify)[1])
