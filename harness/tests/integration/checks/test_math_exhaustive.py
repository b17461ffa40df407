"""One wrong answer among 2^32 inputs and several widths."""
import math
import struct

from math_support import MathTest, accuracy, planting


def float_from(bits):
    return struct.unpack("<f", struct.pack("<I", bits))[0]


class Exhaustive(MathTest):
    def test_one_answer_just_past_the_bound_is_found_and_one_just_inside_is_not(self):
        # From Python's own exp: inputs whose results lie a hair above and below a float.
        offsets = {}
        for bits in range(0x3f812345, 0x3f812345 + 20000):
            steps = math.exp(float_from(bits)) * 2 ** 22
            offsets[bits] = (steps - round(steps), (round(steps) + 3) / 2 ** 22)
        past = max((b for b in offsets if offsets[b][0] < -1e-6), key=offsets.get)
        inside = min((b for b in offsets if offsets[b][0] > 1e-6), key=offsets.get)
        self.assertLess(offsets[inside][0] - offsets[past][0], 0.001)
        fault = "; ".join(f"first = as_uint8(x) == {bits}u ? {offsets[bits][1].hex()}f : first"
                          for bits in (past, inside))
        self.write_cases(accuracy(inputs="all", widths=[1, 8]))
        run = self.run_math(*planting("float8 first = exp(x);", fault), expect=1)
        result = run.results["math/float/exp"]
        self.assertEqual((result["inputs_checked"], result["wrong"]), (2 ** 32, 1))
        self.assertEqual(result["facts"]["symptoms"], ["accuracy/8"])
        self.assertEqual(float.fromhex(result["facts"]["worst_input"]), float_from(past))
