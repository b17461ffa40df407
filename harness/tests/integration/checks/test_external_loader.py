"""External programs under the Khronos loader, as CUDA ships it."""
from pathlib import Path

from checks import test_external_driver
from releases import prefixes_of


class Khronos(test_external_driver.OpeningTest):
    def setUp(self):
        super().setUp()
        prefix, = prefixes_of("cuda-loader")
        self.env["LD_LIBRARY_PATH"] = str(next(Path(prefix).rglob("libOpenCL.so.1")).parent)
