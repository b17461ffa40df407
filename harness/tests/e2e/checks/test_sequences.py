"""Generated API sequences and leak checks, on PoCL with and without a planted fault."""
import os
import subprocess
import unittest

from support import PATIENCE, PLANTED, POCL, ROOT, ClgateTest


def sequences(*features, **more):
    return {"name": "made", "probe": "generated-sequences",
            "with": {"features": list(features), "size": 600, **more}}


class Sequences(ClgateTest):
    def planted(self, fault, *args, **how):
        env = {"PLANTED_DRIVER": POCL.read_text().strip(), "PLANTED_FAULT": fault}
        return self.run_cases("--retries", "0", *args, driver=PLANTED, env=env, **how)

    def shrunk(self, run):
        """The result whose sequence was shrunk, and its case file."""
        (result,) = [result for result in run.results.values()
                     if result.get("evidence", {}).get("shrunk", "").startswith("from")]
        return result, run.folder / result["evidence"]["saved_as"]

    def test_a_wrong_driver_is_caught_and_shrunk_to_a_case(self):
        self.write_cases(sequences("maps", "queues", "events", "lifetimes", "threads", count=6))
        result, saved = self.shrunk(self.planted("fill-wide-pattern", expect=1))
        self.assertLess(len(saved.read_text().splitlines()), 25, saved.read_text())
        self.assertIn("clEnqueueFillBuffer", saved.read_text())
        self.assertEqual(result["signature"]["failures"][0]["symptoms"], ["values"])
        right = self.run_cases(saved, "--seed", "7", "--explore", "300ms", driver=POCL, expect=0)
        self.assertIn("made/seed-7.7", right.results)
        self.assertTrue(any(name.startswith("saved/") for name in right.results))

    @unittest.skipIf(os.environ.get("CLGATE_TEST_SANITIZED"), "ASan holds freed memory back")
    def test_a_small_leak_is_named(self):
        self.write_cases(sequences(count=2, steps=4, leak_rounds=8, shrink_steps=20))
        run = self.planted("fill-leaks", ROOT / "cases/memory/leaks.yaml", "--filter", "made",
                           "--filter", "memory/leaks/commands/with-event", expect=1)
        failed = [name for name, status in run.column("status").items()
                  if status != "pass" and name.startswith("memory/")]
        self.assertEqual(failed, ["memory/leaks/commands/with-event/fill"])
        self.assertRegex(run.results[failed[0]]["message"], r"leaves 1\d\d bytes of host memory")
        _, saved = self.shrunk(run)
        self.assertIn("leak_rounds: 8", saved.read_text())
        self.assertIn("clEnqueueFillBuffer", saved.read_text())
        self.assertNotIn("clEnqueueCopyBuffer", saved.read_text())

    def test_addresses_and_extensions_reach_a_reproducer(self):
        self.write_cases({"name": "recorded", "probe": "calls", "with": {"script": """
            x = buffer(pattern(64, 3))
            all = clCreateCommandBufferKHR(1, [queue], NULL)
            clCommandFillBufferKHR(all, NULL, NULL, x, pattern(4, 9), 4, 8, 16, 0, NULL, NULL, NULL)
            clEnqueueCommandBufferKHR(0, NULL, all, 0, NULL, NULL) -> CL_INVALID_OPERATION
            clFinalizeCommandBufferKHR(all)
            clEnqueueCommandBufferKHR(0, NULL, all, 0, NULL, &done)
            got = host_memory(64)
            clEnqueueReadBuffer(queue, x, CL_TRUE, 0, 64, got, 1, [done], NULL)
            must_hold(got + 8, pattern(16, 9, 0, 4))
            poke(got + 30, pattern(1, 3, 30, 0, 1))
            must_hold(got + 24, pattern(40, 3, 24))
            """}})
        run = self.run_cases("--retries", "0", driver=POCL, expect=1)
        self.assertIn("1 of 40 elements differ; bytes[6]", run.results["recorded"]["message"])
        self.clgate("repro", run.folder, "recorded", "--out", "repro", expect=0)
        (source,) = (self.dir / "repro").rglob("*.c")
        subprocess.run(["cc", "-w", source, "-o", "program", "-lOpenCL", "-lm"], cwd=self.dir,
                       check=True)
        shown = subprocess.run(["./program"], cwd=self.dir, text=True, capture_output=True,
                               env={**self.env, "OCL_ICD_VENDORS": str(POCL)}, timeout=PATIENCE,
                               check=False)
        self.assertIn("WRONG: byte 6 at", shown.stderr)
