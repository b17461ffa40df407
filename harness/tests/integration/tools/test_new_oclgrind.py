"""`new --record` does not take the outputs of a kernel that is at fault as right."""
import yaml
from support import POCL, ClgateTest

KERNELS = """
kernel void fine(global const int *x, global int *y) { y[get_global_id(0)] = x[0] + 9; }
kernel void peeks(global const int *x, global int *y) {
    y[get_global_id(0)] = x[get_global_id(0) + 1] + 9;
}
"""


class NewOnOclgrind(ClgateTest):
    def test_a_read_past_the_end_is_left_out_with_its_line(self):
        self.env.pop("CLGATE_OCLGRIND", None)
        self.write("k.cl", KERNELS)
        outcome = self.clgate("new", "k.cl", "--record", "--global", "4", "--driver", POCL,
                              expect=0)
        cases = yaml.safe_load((self.dir / "k.yaml").read_text())["cases"]
        self.assertEqual([case["name"] for case in cases], ["k/fine"])
        self.assertRegex(outcome.stdout, r"(?s)left out k/peeks: .*Invalid read.*line 4: ")
        self.assertEqual(len(list((self.dir / "k.recorded").iterdir())), 1)
