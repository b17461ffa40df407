"""`clgate new`: cases from a kernel file, and their recorded outputs."""
import struct

import yaml
from support import FAULTY, POCL, ClgateTest, faults

TYPES = """
#ifdef NARROW
typedef short number;
#else
typedef float number;
#endif
#define TAPS 3
typedef struct { uchar used; number weights[TAPS]; } Filter;
struct __attribute__((aligned(32))) params {
    char tag;
    float3 along; /* int decoy; */
    Filter filters[2];
#ifdef NARROW
    int n, step;
#else
    long step, absent;
#endif
    union { int a; float b; } either;
};
typedef struct params Params;
typedef struct { float4 at; int id; } Particle;
"""
MOVE = """#include "types.h"
kernel void move(global Particle *p, Params q, global number *out) {
    int i = get_global_id(0);
    p[i].id = q.step;
    out[i] = q.filters[1].weights[2];
}
"""
SCALE = "kernel void scale(global const int *x, global int *y, int by) " \
        "{ y[get_global_id(0)] = x[get_global_id(0)] * by; }"
BY_HAND = """cases:
  # Keep this comment.
  - name: one
    file: scale.cl
    kernel: scale
    global: 2
    args:
      - {buffer: int, data: [1, 2]}
      - {name: größe, buffer: int, count: 2}  # and this one
      - {scalar: int, value: 3}
"""


class New(ClgateTest):
    def new(self, *args, expect=0, driver=POCL, **how):
        return self.clgate("new", *args, "--driver", driver, expect=expect, **how)

    def cases(self, file):
        return yaml.safe_load((self.dir / file).read_text())["cases"]

    def run_once(self, file, *args, expect):
        return self.run_cases("--samples", "1", "--retries", "0", *args, cases=file, driver=POCL,
                              expect=expect)

    def recorded_ints(self, path):
        data = (self.dir / path).read_bytes()
        values = data[10 + data[8]:]
        return list(struct.unpack(f"<{len(values) // 4}i", values))

    def test_every_kind_of_argument_gets_a_valid_guess(self):
        self.write("my kernels/all.cl", """
            kernel __attribute__((reqd_work_group_size(4, 2, 1)))
            void tiles(constant uchar4 *a, local float2 *tile, uint width, ulong count, float2 v)
            { tile[get_local_id(0)] = v; }
            kernel void copy(read_only image2d_t from, write_only image2d_t to, sampler_t s)
            { int2 at = (int2)(get_global_id(0), get_global_id(1));
              write_imageui(to, at, read_imageui(from, s, at)); }
            kernel void texels(read_only image1d_buffer_t unsupported) {}""")
        outcome = self.new("my kernels/all.cl", "--out", "cases/all.yaml", "--set", "v=1,2")
        self.assertIn("left out texels", outcome.stdout)
        self.assertIn("checks no values", outcome.stdout)
        copy, tiles = self.cases("cases/all.yaml")
        self.assertEqual((tiles["name"], tiles["file"]), ("all/tiles", "../my kernels/all.cl"))
        self.assertEqual((tiles["global"], tiles["local"]), ([64, 64], [4, 2]))
        self.assertEqual(tiles["args"], [
            {"name": "a", "buffer": "uchar4", "count": 4096,
             "data": {"random": {"min": 0, "max": 255, "seed": 1}}},
            {"name": "tile", "local": 64},
            {"name": "width", "scalar": "uint", "value": 64},
            {"name": "count", "scalar": "ulong", "value": 4096},
            {"name": "v", "scalar": "float2", "value": [1, 2]}])
        self.assertEqual([(a.get("access"), a.get("channel")) for a in copy["args"]],
                         [("read_only", "UNSIGNED_INT8"), ("write_only", "UNSIGNED_INT8"),
                          (None, None)])
        self.run_once("cases/all.yaml", expect=0)

    def test_structs_and_typedefs_are_laid_out_by_the_driver_and_recorded(self):
        self.write("include/types.h", TYPES)
        self.write("move.cl", MOVE)
        self.new("move.cl", "--options", "-I include -DNARROW", "--global", "2", "--record",
                 "--set", "q.step=77", "--set", "q.filters.weights=1,2,3,4,5,6", "--ulp", "4")
        case, = self.cases("move.yaml")
        particles, params, out = case["args"]
        self.assertEqual((params["size"], out["buffer"]), (64, "short"))
        self.assertEqual([(f["name"], f["type"], f["offset"]) for f in params["fields"]],
                         [("tag", "char", 0), ("along", "float3", 16), ("filters", "struct", 32),
                          ("n", "int", 48), ("step", "int", 52), ("either", "uchar", 56)])
        self.assertEqual((particles["ulp"], "ulp" in out), (4, False))
        self.assertEqual((self.dir / out["expect"]["file"]).read_bytes()[-4:], b"\6\0\6\0")
        self.assertIn("pocl", case["recorded"])

        result = self.run_once("move.yaml", "--seed", "9", expect=0).results["move"]
        self.assertIn("recorded, not specified", result["message"])
        self.write("move.cl", MOVE.replace("q.step", "q.step + i"))
        result = self.run_once("move.yaml", expect=1).results["move"]
        self.assertIn("p.id[1]: expected 77", result["message"])
        self.assertIn(case["recorded"], result["spec"])

    def test_a_hand_written_case_is_recorded_again_with_its_text_kept(self):
        self.write("scale.cl", SCALE)
        path = self.write("mine.yaml", BY_HAND)
        self.new("mine.yaml", "--record")
        first = path.read_text()
        file = self.cases("mine.yaml")[0]["args"][1]["expect"]["file"]
        self.assertEqual(self.recorded_ints(file), [3, 6])
        self.assertIn("# Keep this comment.", first)
        self.assertIn("}}  # and this one", first)

        edited = first.replace("global: 2", "global: 3").replace("[1, 2]", "[1, 2, 5]")
        edited = edited.replace("count: 2", "count: 3")
        path.write_text(edited.replace("recorded: 'pocl", "recorded: 'it''s another"))
        self.new("mine.yaml", "--record")
        self.assertEqual(self.recorded_ints(file), [3, 6, 15])
        self.assertEqual(path.read_text(), edited)

    def test_what_cannot_be_trusted_is_not_recorded(self):
        self.write("scale.cl", SCALE)
        own = BY_HAND.replace("count: 2", "expect: [3, 6]")
        shared = BY_HAND.replace("    file:", "    matrix: {n: [1, 2]}\n    file:")
        self.write("wild.cl", SCALE.replace("y[get_global_id(0)]", "y[1L << 60]"))
        for text, code, message in [
            (BY_HAND.replace("count: 2", "count: 1"), 2, "written past its end"),
            (BY_HAND.replace("count: 2", "data: [3, 6]"), 2, "writes nothing"),
            (BY_HAND.replace("count: 2", "count: 3"), 2, "same outputs twice"),
            (own, 2, "without an 'expect' of its own"),
            (shared.replace("value: 3", "value: $n"), 2, "share an output"),
            (BY_HAND.replace("scale.cl", "wild.cl"), 3, "killed by SIG"),
            (BY_HAND.replace("scale.cl", "absent.cl"), 2, "no file 'absent.cl'"),
            (BY_HAND.replace("global", "glboal"), 2, "mine.yaml:6:5"),
        ]:
            with self.subTest(message):
                path = self.write("mine.yaml", text)
                self.assertIn(message, self.new("mine.yaml", "--record", expect=code).stderr)
                self.assertEqual(path.read_text(), text)
                self.assertFalse((self.dir / "mine.recorded").exists())

    def test_a_folder_gives_what_it_can_and_says_why_not_the_rest(self):
        self.write("src/a/k.cl", """
            kernel void rows(global const int (*m)[3], global int *out)
            { out[get_global_id(0)] = m[get_global_id(0)][2]; }
            kernel void spills(global int *out) { out[get_global_id(0) + 1] = -1; }""")
        self.write("src/broken.cl", "kernel void k(void) { oops; }")
        outcome = self.new("src", "--record", "--global", "2")
        rows, = self.cases("src.yaml")
        self.assertEqual((rows["name"], rows["args"][0]["count"]), ("a/k/rows", 6))
        self.assertEqual(len(self.recorded_ints(rows["args"][1]["expect"]["file"])), 2)
        self.assertRegex(outcome.stdout, "left out src/broken.cl: it does not build: .*oops")
        self.assertRegex(outcome.stdout, "left out a/k/spills: .*past its end")
        self.assertIn("[2/2] recording a/k/spills", outcome.stderr)

        path = self.dir / "src.yaml"
        restored = path.read_text().replace("\n#  ", "\n  ").replace("\n   clgate", "\n#")
        path.write_text(restored)
        self.assertIn("cannot record a/k/spills", self.new(path, "--record", expect=2).stderr)
        self.assertEqual(path.read_text(), restored)

    def test_bad_input_is_named_and_writes_nothing(self):
        self.write("scale.cl", SCALE)
        self.write("broken.cl", "\nkernel void k(void) { oops; }")
        taken = self.write("taken.yaml", "mine")
        for args, message in [
            (["absent.cl"], "no such file"),
            (["broken.cl"], "oops"),
            (["scale.cl", "--out", "taken.yaml"], "it exists"),
            (["scale.cl", "--kernel", "scael"], "did you mean 'scale'"),
            (["scale.cl", "--set", "bye=1"], "no kernel has a scalar argument 'bye'"),
            (["scale.cl", "--set", "by=0.5"], "'0.5' does not fit int"),
            (["scale.cl", "--global", "1,2,3,4"], "1 to 3 sizes"),
            (["scale.cl", "--budget", "20"], "--budget"),
            (["scale.cl", "--ulp", "2"], "needs --record"),
            (["taken.yaml", "--record", "--global", "4"], "edit the case"),
        ]:
            with self.subTest(args):
                self.assertIn(message, self.new(*args, expect=2).stderr)
                self.assertEqual([p.name for p in self.dir.glob("*.yaml")], ["taken.yaml"])
                self.assertEqual(taken.read_text(), "mine")

    def test_it_will_not_choose_the_device_to_trust(self):
        self.write("scale.cl", SCALE)
        outcome = self.new("scale.cl", "--record", driver=FAULTY, env=faults("", devices=2),
                           expect=2)
        self.assertIn("say which device to trust", outcome.stderr)
        self.assertIn("no OpenCL device",
                      self.new("scale.cl", "--device", "absent", driver=FAULTY, expect=3).stderr)
