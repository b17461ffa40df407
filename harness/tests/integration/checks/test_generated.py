"""With no hand-written kernel, the generator finds real miscompiles and shrinks them."""
from releases import prefixes_of
from support import ClgateTest


def seeds(features, first, count=1, steps=120, **more):
    return {"name": "generated/kernels", "probe": "generated-kernels",
            "with": {"features": features, "first_seed": first, "count": count,
                     "shrink_steps": steps, **more}}


class GeneratedTest(ClgateTest):
    @classmethod
    def setUpClass(cls):
        cls.old, cls.new = prefixes_of("pocl-6.0", "pocl-7.1")

    def shrunk_case(self, run):
        """The one case file that the run found."""
        [path] = (run.folder / "found").rglob("*.yaml")
        self.assertLess(len(path.read_text().splitlines()), 30)
        return path

    def test_a_regression_is_shrunk_to_a_case_that_tells_the_drivers_apart(self):
        self.write_cases(seeds(["local"], first=1, count=2))
        gate = self.gate_cases("--retries", "0", old=self.old, new=self.new, expect=1)
        self.assertEqual(gate.column("change"), {"generated/kernels/seed-1": "regressed",
                                                 "generated/kernels/seed-2": "same"})
        saved = self.shrunk_case(gate)
        self.assertRegex(saved.read_text(), r"^# Cause: wrong values with barrier, .*local memory")
        self.run_cases(cases=saved, driver=self.old, expect=0)
        self.run_cases("--retries", "0", cases=saved, driver=self.new, expect=1)

    def test_a_crash_is_shrunk_in_its_retry(self):
        self.write_cases(seeds(["branches", "loops", "arrays", "barriers"], first=15, steps=12))
        run = self.run_cases("--retries", "1", driver=self.old, expect=1)
        self.assertEqual(run.column("status"), {"generated/kernels/seed-15": "crash"})
        [saved] = (run.folder / "found").rglob("*.yaml")
        again = self.run_cases("--retries", "0", cases=saved, driver=self.old, expect=1)
        self.assertEqual(set(again.column("status").values()), {"crash"})

    def test_a_seed_meets_the_unrolled_loop_with_one_work_item(self):
        self.write_cases(seeds(["unrolling"], first=1, statements=6, shapes=2, shrunk_kernels=0))
        gate = self.gate_cases("--retries", "0", old=self.old, new=self.new, expect=1)
        self.assertEqual(gate.column("change"), {"generated/kernels/seed-1": "regressed"})
        self.assertIn("with 1 group of 1", gate.column("message")["generated/kernels/seed-1"])

    def test_exploring_tries_further_kernels_of_the_run_seed(self):
        self.write_cases(seeds(["branches"], first=1))
        run = self.run_cases("--seed", "7", "--explore", "1s", driver=self.new, expect=0)
        self.assertLessEqual({"generated/kernels/seed-7.1", "generated/kernels/seed-7.2"},
                             set(run.results))
