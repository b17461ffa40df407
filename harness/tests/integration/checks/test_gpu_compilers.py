"""A sample of the suite's programs before Intel's and AMD's GPU compilers."""
import subprocess

from support import BUILD, ROOT, ClgateTest, case

SAMPLE = ("fp64/butterfly*", "images/basic/*3d*", "language/sub-group/arithmetic/int",
          "execution/device-enqueue", "math/float/exp", "memory/svm/atomics",
          "programs/link/two-objects", "queries/features/generic*")


class GpuCompilers(ClgateTest):
    def build_all(self, *args, expect):
        done = subprocess.run([ROOT / "ci/gpu-compilers", *args], cwd=self.dir, text=True,
                              env={**self.env, "CLGATE_BUILD": str(BUILD)}, capture_output=True)
        self.assertEqual(done.returncode, expect, done.stdout + done.stderr)
        return done.stdout

    def test_the_sample_builds_for_both(self):
        said = self.build_all(*(f"--filter={pattern}" for pattern in SAMPLE), expect=0)
        for target in ("gfx1100", "skl"):
            self.assertRegex(said, rf"{target}: \d\d of \d\d programs.* 0 refused")

    def test_a_program_is_built_only_where_its_features_are_and_a_refusal_is_reported(self):
        needy = {"source": "kernel void k(global int *x) { x[get_global_id(0)] += (double)1; }"}
        self.write_cases(case("t/says", "k", **needy, requires={"extensions": ["cl_khr_fp64"]}),
                         case("t/silent", "k", **needy, options="-DOTHER"), "t/add")
        said = self.build_all("cases.yaml", "--target", "dg2-g10", expect=1)
        self.assertRegex(said, r"dg2-g10 refuses \S+ of t/silent.*\n.*double")
        self.assertIn("1 of 2 programs", said)
