"""What any installed clgate must carry, and do for an ordinary user."""
import json
import os

from shipping import AS_ORDINARY_USER, NOBODY
from support import POCL, ROOT

SHIPPED_CASES = "launch/range/[23]d"


class InstalledCopy:
    """`install` puts clgate somewhere under self.dir, and returns its prefix."""

    def setUp(self):
        super().setUp()
        self.prefix = self.install()
        self.program, self.launcher = self.prefix / "bin" / "clgate", AS_ORDINARY_USER
        self.dir.chmod(0o755)
        self.dir = self.dir / "a project"
        self.dir.mkdir()
        if AS_ORDINARY_USER:
            os.chown(self.dir, NOBODY, NOBODY)
        self.env.update(HOME=str(self.dir), TMPDIR=str(self.dir))

    def check_what_it_carries(self):
        for folder in ("cases", "kernels", "baselines"):
            self.assertEqual(files_under(self.prefix / "share/clgate" / folder),
                             files_under(ROOT / folder))
        schemas = [*ROOT.glob("schemas/*.schema.json"), ROOT / "reports/results.schema.json"]
        for path in (*(f"clgate/schemas/{schema.name}" for schema in schemas), "man/man1/clgate.1",
                     "bash-completion/completions/clgate", "doc/clgate/LICENSE"):
            self.assertGreater((self.prefix / "share" / path).stat().st_size, 0, path)

    def check_the_main_job(self):
        first = json.loads(self.clgate("list", "--json", expect=0).stdout.splitlines()[0])
        self.assertTrue(first["file"].startswith(f"{self.prefix}/share/clgate/cases/"))
        before = files_under(self.prefix)
        options = ("--driver", POCL, "--filter", SHIPPED_CASES, "--cache", "cache")
        run = self.clgate("run", *options, "--out", "first", expect=0)
        self.assertIn("pass", run.column("status").values())
        self.clgate("accept", "first", expect=0)
        self.assertEqual(len(list(self.dir.glob("baselines/pocl/recorded/bench/*.yaml"))), 1)
        self.assertEqual(files_under(self.prefix), before)
        again = self.clgate("run", *options, "--out", "second", expect=0)
        self.assertEqual(set(again.column("change").values()), {"same"})

    def test_it_is_whole_and_does_its_job(self):
        self.check_what_it_carries()
        self.check_the_main_job()


def files_under(folder):
    return {path.relative_to(folder): path.stat().st_size
            for path in folder.rglob("*") if path.is_file()}
