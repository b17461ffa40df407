"""Worse is not "same": a failure's stage, size and rate, and what a device offers."""
import shutil
import tempfile

from support import BUILD, LOST_FP64, POCL, ClgateTest, case, faults

EDIT = BUILD / "tests" / "libedit_icd.so"


class Signatures(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("a/fine", "b/bad")

    def judged(self, old, new, expect):
        """Each side counts its own launches."""
        states = [f"--{side}-env=FAULTY_STATE={tempfile.mkdtemp(dir=self.dir)}"
                  for side in ("old", "new")]
        return self.gate_faults(f"bad={old}", f"bad={new}", *states, expect=expect).results["b/bad"]

    WORSE = [("wrong", "wrong:2", "2 wrong values, up from 1"),
             ("wrong", "wrong+further:5", "largest error is 6, up from 1"),
             ("wrong:4", "refuse", "stops at the launch"),
             ("wrong:4", "idle", "stops at the launch"),
             ("refuse", "idle", "nothing-written is new"),
             ("crash", "unbuilt", "stops at the build"),
             ("vary:2", "wrong:4", "4 wrong values, up from 2"),
             ("flaky:2", "flaky:2+further:9", "largest error is 10, up from 1"),
             ("flaky:20", "flaky:2", "tries, up from"),
             ("flaky:3", "wrong", "tries, up from")]

    def test_a_failure_of_both_sides_blocks_when_it_gets_worse(self):
        for old, new, why in self.WORSE:
            with self.subTest(old=old, new=new):
                self.assertIn(why, self.judged(old, new, 1)["message"])

    def test_so_does_one_that_was_accepted(self):
        for old, new, why in self.WORSE:
            with self.subTest(old=old, new=new):
                (self.dir / "state" / "launches").unlink(missing_ok=True)
                shutil.rmtree(self.dir / "baselines/faulty", ignore_errors=True)
                self.accept(self.run_cases(env=faults(f"bad={old}")))
                (self.dir / "state" / "launches").unlink(missing_ok=True)
                outcome = self.run_cases(env=faults(f"bad={new}"), expect=1)
                self.assertIn(why, outcome.results["b/bad"]["message"])

    def test_one_that_is_the_same_or_milder_does_not(self):
        for old, new in [("vary:4", "vary:4"), ("vary:4", "wrong:4"), ("flaky:3", "flaky:3"),
                         ("wrong:2+further", "wrong"), ("refuse", "wrong:4"), ("crash", "refuse")]:
            with self.subTest(old=old, new=new):
                self.assertTrue(self.judged(old, new, 0)["known"])

    def test_a_flake_that_comes_to_crash_blocks(self):
        self.accept(self.run_cases(env=faults("bad=on:1+wrong"), expect=1))
        (self.dir / "state" / "launches").unlink()
        result = self.run_cases(env=faults("bad=on:1+crash"), expect=1).results["b/bad"]
        self.assertEqual((result["status"], result["change"]), ("flaky", "regressed"))

    def test_the_report_has_the_signature(self):
        self.assertEqual(self.judged("", "wrong:3+further", 1)["signature"], {
            "tries": 3, "failures": [{"status": "fail", "stage": "values", "symptoms": ["values"],
                                      "wrong": 3, "error": 2, "times": 3}]})

    def test_a_known_flake_excuses_only_its_symptom(self):
        self.write("baselines/faulty/known.yaml", {"layers": [
            {"known_flakes": [{"case": "b/bad", "symptoms": "values", "reason": "a race"}]}]})
        self.assertEqual(self.judged("", "flaky:2", 0)["reason"], "a race")
        self.judged("", "on:1+refuse", 1)


class Crowds(ClgateTest):
    def gate(self, old, new, expect):
        return self.gate_faults(old, new, "--jobs", "2", env={"FAULTY_TYPE": "gpu"}, expect=expect)

    def test_a_crash_that_needs_a_neighbour_is_a_flake(self):
        self.write_cases("one", "two")
        outcome = self.gate("", "one=crowd two=crowd", 1)
        self.assertEqual(outcome.column("status"), {"one": "flaky", "two": "flaky"})
        self.assertIn("beside other workers", outcome.results["one"]["message"])

    def test_unless_the_neighbour_crashes_alone_too(self):
        self.write_cases("one", "two")
        outcome = self.gate("", "one=crowd+crash two=crowd", 1)
        self.assertEqual(outcome.column("status"), {"one": "crash", "two": "pass"})


class Capabilities(ClgateTest):
    LOST = {"FAULTY_NO_FP64": "1", "FAULTY_LOCAL_MEMORY": "500", "FAULTY_MEMORY": "1000000"}
    NAMES = {*LOST_FP64, "capability/limit/local_mem_size"}

    def setUp(self):
        super().setUp()
        self.write_cases("one")
        self.env["FAULTY_LOCAL_MEMORY"] = "1000"

    def blocking(self, outcome):
        return {name for name, blocks in outcome.column("blocks").items() if blocks}

    def test_a_gate_blocks_what_no_case_uses(self):
        words = [f"--new-env={name}={value}" for name, value in self.LOST.items()]
        self.assertEqual(self.blocking(self.gate_cases(*words, expect=1)), self.NAMES | {
            "capability/limit/global_mem_size", "capability/limit/max_mem_alloc_size"})
        self.write("clgate.yaml", "policy: [{area: capability/limit, blocks: nothing}]\n"
                   "waivers: [{case: '*fp64', covers: capability, reason: r, expires: 2999-01-01}]")
        self.gate_cases(*words, expect=0)

    def test_a_run_exempts_the_hosts_memory_and_accept_takes_the_loss(self):
        self.accept(self.run_cases(expect=0))
        outcome = self.run_cases(env=self.LOST, expect=1)
        self.assertEqual(self.blocking(outcome), self.NAMES)
        self.accept(outcome, "--filter", "one")
        self.run_cases(env=self.LOST, expect=1)
        self.accept(outcome)
        self.run_cases(env=self.LOST, expect=0)


class Outputs(ClgateTest):
    """On PoCL, with the kernel's source edited on one side or both."""

    def write_kernel(self, value, **more):
        source = f"kernel void k(global float *y) {{ y[get_global_id(0)] = {value}; }}"
        self.write_cases(case("ours/k", kernel="k", source=source,
                              args=[{"name": "y", "buffer": "float", "count": 4}], **more))

    def gate(self, old, new, expect):
        self.env.update(EDIT_DRIVER=POCL.read_text().strip(), EDIT_FROM="30.0f")
        return self.gate_cases(f"--old-env=EDIT_TO={old}", f"--new-env=EDIT_TO={new}",
                               "--samples=1", "--time-limit=1ms", old=EDIT, new=EDIT, expect=expect)

    UNCHECKED = {"budgets": {"kernel_time": {"gated": False}}}

    def test_a_case_that_checks_none_is_held_to_the_old_side(self):
        self.write_kernel("30.0f", **self.UNCHECKED)
        failed = self.gate("20.0f", "23.0f", 1)
        self.assertIn("4 of 4 elements differ; y[0]: expected 20",
                      failed.results["ours/k/same-outputs"]["message"])
        self.assertIn("--record", self.clgate("repro", failed.folder, "ours/k", expect=2).stderr)
        passed = self.gate("20.0f", "20.001f", 0)
        self.accept(passed)
        # A busy host may leave its timing without a verdict, but nothing is missing.
        again = self.run_cases("--samples=1", driver=EDIT)
        self.assertEqual(again.column("blocks"), {"ours/k": False})

    def test_but_not_where_the_old_side_differs_from_itself(self):
        self.write_kernel("(float)(((ulong)y >> 12) * 7919 % 100003) + 30.0f", **self.UNCHECKED)
        result = self.gate("20.0f", "23.0f", 0).results["ours/k/same-outputs"]
        self.assertEqual(result["status"], "skip")

    def test_so_is_a_recorded_case_that_fails_on_both(self):
        self.write_kernel("30.0f")
        self.clgate("new", "cases.yaml", "--record", "--driver", POCL, expect=0)
        self.assertTrue(self.gate("20.0f", "23.0f", 1).results["ours/k/same-outputs"]["blocks"])
        self.gate("20.0f", "19.9999f", 0)
