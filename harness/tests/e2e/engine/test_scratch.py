"""A killed run's temporary folders go with the next run, and nothing else does."""
import shutil

from support import FAULTY, ClgateTest


class ScratchTest(ClgateTest):
    def folders(self):
        return set((self.dir / "tmp").iterdir())

    def start_waiting(self, name):
        """A run that is in its case, and the temporary folders that it made."""
        before = self.folders()
        self.write_cases({"name": "a", "uses_opencl": False, "timeout": "5min", "external": [
            "sh", "-c", f"touch {name}; until test -e go; do sleep 0.05; done"]})
        process = self.start("run", "cases.yaml", "--driver", FAULTY, *self.usual_options(()))
        self.wait_until((self.dir / name).exists, process)
        return process, self.folders() - before

    def test_only_what_a_dead_run_made_goes(self):
        live, of_live = self.start_waiting("first")
        dead, of_dead = self.start_waiting("second")
        self.assertTrue(of_live and of_dead)
        dead.kill()
        self.finish(dead)
        tmp, orphan = self.dir / "tmp", min(of_dead)
        shutil.copytree(orphan, tmp / "clgate-copied", symlinks=True)
        self.write("tmp/clgate-backup/notes", "mine")
        precious = self.write("elsewhere/notes", "mine")
        (tmp / "clgate-linked").symlink_to(precious.parent)
        (orphan / "link").symlink_to(precious.parent)
        others = self.folders() - of_live - of_dead
        self.clgate("devices", "--driver", FAULTY, expect=0)
        self.assertEqual(self.folders(), of_live | others)
        self.assertTrue(precious.exists())
        self.write("go", "")
        self.finish(live, expect=0)
        self.assertEqual(self.folders(), others)
