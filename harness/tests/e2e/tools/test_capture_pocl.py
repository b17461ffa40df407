"""Captures of real kernels, with faults planted in their source."""
import shutil
import struct

from capture_support import EDIT, CaptureTest
from support import POCL


class OnPocl(CaptureTest):
    def setUp(self):
        super().setUp()
        self.write("include/factor.h", "#define FACTOR 7\n")
        self.env["POCL_CACHE_DIR"] = str(self.shared / "own-cache")

    def test_data_arrives_by_every_route_and_repro_shows_the_launch(self):
        self.assertEqual(self.capture("routes", driver=POCL).stdout, "10 11 12 13 14 15 16 17 ")
        fault = self.edited("= all[get_global_id(0)]", "= all[get_global_id(0)] + 1")
        run = self.replay("--retries", "0", driver=EDIT, env=fault, expect=1)
        self.assertEqual(self.failing(run), {"app/gather": "fail"})
        [expected] = run.folder.rglob("expected.bin")
        self.assertEqual(struct.unpack("8i", expected.read_bytes()), tuple(range(10, 18)))
        made = self.repro(run, "app/gather")
        program = self.build(made)
        self.execute(program, POCL, 0)
        self.execute(program, EDIT, 1, env=fault)
        self.run_cases(driver=POCL, cases=made.folder / "case.yaml", expect=0)

    def test_rounding_and_order_pass_and_one_wrong_value_does_not(self):
        self.capture("chain", driver=POCL)
        shutil.rmtree(self.dir / "include")
        fair = self.edited("* 1.0f; }\nkernel void pick(global const int *x, global int *picked, "
                           "global int *n) {\n  int i = I;",
                           "* 1.00001f; }\nkernel void pick(global const int *x, global int "
                           "*picked, global int *n) {\n  int i = 4095 - I;")
        messages = self.replay(driver=EDIT, env=fair, expect=0).column("message")
        self.assertIn("1 gave other bits, within tolerance", messages["app/root"])
        self.assertIn("1 gave the same values in another order", messages["app/pick"])
        wrong = self.edited("* 1.0f", "* (I == 99 ? 1.1f : 1.0f)")
        run = self.replay("--retries", "0", driver=EDIT, env=wrong, expect=1)
        self.assertEqual(self.failing(run), {"app/root": "fail"})
        self.assertIn("launch 6 of 7, kernel `root`, argument `y`: 1 of 4096 values differ",
                      run.results["app/root"]["message"])

    def test_a_cached_binary_still_yields_source_with_its_headers(self):
        self.env["OPTIONS"] = f"-DWHERE={self.dir}/include"
        twice = ("capture", "--out", "app.clcap", "--driver", POCL, "--", "sh", "-c",
                 '"$0" cached && "$0" cached', self.application)
        self.write("cache", "from before the capture")
        self.assertEqual(self.clgate(*twice, expect=0).stdout, "compiled\nloaded\n")
        shutil.rmtree(self.dir / "include")
        run = self.replay(driver=POCL, expect=0)
        self.assertIn("2 of 2 launches compared", run.results["app/scale"]["message"])

    def test_what_cannot_be_replayed_is_named_and_gives_no_file(self):
        for word, name in (("native", "clEnqueueNativeKernel"), ("fine", "fine-grained SVM"),
                           ("extension", "clSetContentSizeBufferPoCL"), ("opengl", "OpenGL")):
            self.assertIn(name, self.capture(word, driver=POCL, expect=3).stderr)
            self.assertFalse((self.dir / "app.clcap").exists())
