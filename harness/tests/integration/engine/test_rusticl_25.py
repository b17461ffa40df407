"""rusticl 25 comes with a newer C library than this system's, and loads from its prefix alone."""
from releases import prefixes_of
from support import ClgateTest


class Rusticl25(ClgateTest):
    def test_the_shipped_baseline_knows_a_sample_of_its_faults(self):
        prefix, = prefixes_of("rusticl-25")
        sample = ("errors/kernel", "errors/buffer/read*", "installed/*", "launch/range/2d",
                  "programs/spirv/version-1.0", "language/struct/by-value")
        run = self.clgate("run", "--driver", prefix, "--env", "RUSTICL_ENABLE=llvmpipe", "--tier",
                          "nightly", *(f"--filter={name}" for name in sample), "--out", "run",
                          expect=0)
        device, = run.report["devices"]
        self.assertRegex(device["driver_version"], r"^25\.")
        self.assertEqual(device["outside_libraries"], [])
        self.assertEqual(run.column("status")["errors/kernel/sub-group-info-no-input"], "crash")
        self.assertNotIn("improved", run.column("change").values())
