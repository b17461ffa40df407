"""Build-only cases, headers, structs and data files."""
import os
import shutil
import struct
import subprocess

from support import POCL, ClgateTest, case, faults

COPY = "kernel void k(global const uchar *a, global uchar *b) " \
       "{ b[get_global_id(0)] = a[get_global_id(0)]; }"


def npy(descr, shape, values, fortran=False, version=1):
    header = f"{{'descr': {descr!r}, 'fortran_order': {fortran}, 'shape': {shape}, }}\n".encode()
    length = struct.pack("<H" if version == 1 else "<I", len(header))
    return b"\x93NUMPY" + bytes([version, 0]) + length + header + values


class OnPocl(ClgateTest):
    def run_on_pocl(self, *args, **how):
        return self.run_cases("--retries", "0", "--cache", "cache", *args, driver=POCL, **how)

    def reproduces(self, run, name, flags):
        """The exit codes of its reproducer on PoCL, as it is and with these build options."""
        self.clgate("repro", run.folder, name, "--out", "repro", expect=0)
        subprocess.run(["cc", "repro/repro.c", "-l:libOpenCL.so.1"], cwd=self.dir, check=True)
        env = {**self.env, "OCL_ICD_VENDORS": str(POCL), "POCL_CACHE_DIR": str(self.dir / "cache")}
        return [subprocess.run([self.dir / "a.out"], env={**env, "POCL_EXTRA_BUILD_FLAGS": extra},
                               capture_output=True).returncode for extra in ("-w", flags)]

    def refusal(self, *cases):
        self.write_cases(*cases)
        return self.clgate("check", "cases.yaml", "--baselines", "", expect=2).stderr


class BuildOnly(OnPocl):
    def setUp(self):
        super().setUp()
        self.write("src/a.cl", "kernel void a(void) {}\nkernel void b(void) {}")
        self.write("src/deep/er/c.cl", "kernel void c(global int *x) { *x = VALUE; }")
        self.write("src/parts/d.cl", "not alone")

    def names(self, **keys):
        self.write_cases({"name": "all", **keys})
        return self.clgate("list", "cases.yaml", expect=0).stdout.split()

    def test_globs(self):
        self.assertEqual(self.names(build="src/*.cl"), ["all/src/a.cl"])
        self.assertEqual(self.names(build=["./src/**/*.cl", "src/a.cl"], exclude="*/parts/*"),
                         ["all/src/a.cl", "all/src/deep/er/c.cl"])
        self.assertEqual(self.names(build="src/a.cl", options="-DN=$n", matrix={"n": [1, 2]}),
                         ["all/1/src/a.cl", "all/2/src/a.cl"])

    def test_mistakes(self):
        for keys, message in [
            ({"build": "scr/*.cl"}, "no file matches"),
            ({"build": "src/*.cl", "exclude": "src/a.cl"}, "no file is left"),
            ({"build": "src/*.cl", "global": 4}, "'global' has no use"),
            ({"build": "src/*.cl", "source": "x"}, "write 'build: true'"),
            ({"build": "src/*.cl", "vendor_options": {"nvidea": "-w"}}, "did you mean 'nvidia'"),
            (case("k", min_work_group=4), "without 'build'"),
        ]:
            with self.subTest(keys):
                self.assertIn(message, self.refusal({"name": "all", **keys}))

    def test_each_file_has_a_result_with_its_own_vendors_options(self):
        self.write_cases({"name": "all", "build": "**/*.cl",
                          "vendor_options": {"pocl": "-DVALUE=1", "intel": "-no-such-option"}})
        outcome = self.run_on_pocl(expect=1)
        self.assertEqual(outcome.column("status"), {
            "all/src/a.cl": "pass", "all/src/deep/er/c.cl": "pass", "all/src/parts/d.cl": "fail"})
        self.assertIn("unknown type name 'not'", outcome.results["all/src/parts/d.cl"]["message"])
        facts = outcome.results["all/src/a.cl"]["facts"]
        self.assertGreater(facts["build_s"], 0)
        self.assertEqual(sorted(facts["kernels"]), ["a", "b"])
        self.assertEqual(sorted(facts["kernels"]["a"]),
                         ["local_bytes", "private_bytes", "work_group_size"])

    def test_a_limit_that_shrinks_is_flagged_and_a_floor_blocks(self):
        self.write_cases({"name": "all", "build": "src/a.cl", "min_work_group": 128})
        # The variable lowers the device's own limits too.
        self.write("clgate.yaml", "policy: [{area: capability, blocks: nothing}]")
        self.accept(self.run_on_pocl("--env", "POCL_MAX_WORK_GROUP_SIZE=256", expect=0))
        grown = self.run_on_pocl("--env", "POCL_MAX_WORK_GROUP_SIZE=512", expect=0)
        self.assertNotIn("work-group limit", grown.stdout)
        shrunk = self.run_on_pocl("--env", "POCL_MAX_WORK_GROUP_SIZE=128", expect=0)
        self.assertIn("the work-group limit of a shrank from 256 to 128", shrunk.stdout)
        blocked = self.run_on_pocl("--env", "POCL_MAX_WORK_GROUP_SIZE=64", expect=1)
        self.assertIn("below the min_work_group of 128", blocked.stdout)

    def test_a_failed_build_has_a_reproducer(self):
        self.write_cases({"name": "all", "build": "src/a.cl"})
        failed = self.run_on_pocl("--env", "POCL_EXTRA_BUILD_FLAGS=-Db=1", expect=1)
        self.assertEqual(self.reproduces(failed, "all/src/a.cl", "-Db=1"), [0, 1])

    def test_a_budget_times_the_build(self):
        self.write_cases({"name": "all", "build": "src/a.cl",
                          "budgets": {"build_time": {"max": "1h"}}})
        result = self.run_on_pocl("--samples", "1", expect=0).results["all/src/a.cl"]
        self.assertGreater(result["metrics"]["build_time"]["median"], 0)
        self.assertIn("a", result["facts"]["kernels"])


class Headers(OnPocl):
    def setUp(self):
        super().setUp()
        self.write("my include/lib/outer.h", '#pragma once\n#include "inner.h"\n#include <both.h>\n'
                                             "int twice(int x) { return 2 * x; }")
        self.write("my include/lib/inner.h", '#ifndef INNER\n#define INNER\n#include "outer.h"\n'
                                             "#define BASE 20\n#endif\n")
        self.write("my include/both.h", "#define ONE 1")
        self.write("src/beside.h", "*x = twice(BASE) + ONE + EXTRA;")
        self.write("src/k.cl", '#ifdef HOST\n#include <absent.h>\n#include "lib/outer.h"\n#endif\n'
                               '#include "lib/outer.h"\n#include "lib/../lib/outer.h"\n'
                               'kernel void k(global int *x) {\n#include "beside.h"\n}\n')
        self.write_cases({"name": "k", "file": "src/k.cl", "global": 1,
                          "options": '-I"my include" -D EXTRA=1',
                          "args": [{"buffer": "int", "expect": [42]}]})

    def test_a_changed_header_is_a_changed_case_that_runs_from_the_run_folder(self):
        self.accept(self.run_on_pocl(expect=0))
        self.write("my include/both.h", "#define ONE 2")
        failed = self.run_on_pocl(expect=1)
        self.assertIn("not of the driver", failed.stdout)
        shutil.rmtree(self.dir / "my include")
        shutil.rmtree(self.dir / "src")
        again = self.run_on_pocl(cases=failed.folder / "cases" / "k.yaml", expect=1)
        self.assertIn("got 43", again.results["k"]["message"])

    def test_the_build_log_names_each_files_own_line(self):
        self.write("src/beside.h", "/* one\n   two */\nwrong_in_header;")
        with open(self.dir / "src/k.cl", "a") as source:
            source.write("#if 0\n#include <both.h>\n#endif\nwrong_after\n")
        log = self.run_on_pocl(expect=1).results["k"]["evidence"]["build_log"]
        self.assertRegex(log, r"beside\.h:3:\d+.*wrong_in_header")
        self.assertRegex(log, r"k\.cl:13:\d+.*wrong_after")

    def test_headers_that_all_include_each_other_stay_small(self):
        includes = "".join(f'#include "h{n}.h"\n' for n in range(40))
        for n in range(40):
            self.write(f"h{n}.h", f"#ifndef H{n}\n#define H{n}\n{includes}int v{n};\n#endif\n")
        self.write_cases({**case("k"), "source": includes})
        saved = self.run_cases(env=faults("k=wrong"), expect=1).folder / "cases" / "k.yaml"
        self.assertEqual([saved.read_text().count(f"int v{n};") for n in range(40)], [1] * 40)

    def test_headers_that_multiply_meet_the_limit(self):
        for n in range(40):
            self.write(f"h{n}.h", f'#include "h{n + 1}.h"\n' * 2 + "x" * 10000)
        self.assertIn("limit of 64 MiB", self.refusal({**case("k"), "source": '#include "h0.h"'}))


class Data(OnPocl):
    def copy(self, name, type_name, size, contents, expected, **more):
        (self.dir / f"{name}.npy").write_bytes(contents)
        return {"name": name, "source": COPY, "global": size, "args": [
            {"buffer": type_name, "data": {"file": f"{name}.npy"}, **more},
            {"buffer": type_name, "expect": expected, **more}]}

    def test_npy_files(self):
        six = [1, 2, 3, 4, 5, 6]
        floats = struct.pack("<6f", *six)
        fields = [{"type": "char"}, {"type": "short"}]
        (self.dir / "records.bin").write_bytes(struct.pack("<bbh", 7, 99, 300))
        self.write_cases(
            self.copy("plain", "float2", 24, npy("<f4", (2, 3), floats, version=3), six),
            self.copy("big-endian", "short", 12, npy(">i2", (6,), struct.pack(">6h", *six)), six),
            self.copy("three", "float3", 32, npy("<f4", (2, 3), floats), six),
            self.copy("padded", "uchar3", 4, npy("|u1", (1, 4), b"\1\2\3\4"), [1, 2, 3]),
            self.copy("complex", "float2", 24, npy("<c8", (3,), floats), six),
            self.copy("flags", "uchar", 2, npy("|b1", (2,), b"\1\0", fortran=True), [1, 0]),
            self.copy("fortran", "uchar", 12, npy("|u1", (2, 1, 3, 2), bytes(range(12)), True),
                      [0, 6, 2, 8, 4, 10, 1, 7, 3, 9, 5, 11]),
            self.copy("fortran-three", "float3", 32, npy("<f4", (2, 3), floats, True),
                      [1, 3, 5, 2, 4, 6]),
            self.copy("fortran-complex", "float2", 32,
                      npy(">c8", (2, 2), struct.pack(">8f", *range(8)), True),
                      [0, 1, 4, 5, 2, 3, 6, 7]),
            self.copy("records", "struct", 4,
                      npy([("a", "|i1"), ("", "|V1"), ("b", "<i2")], (1,),
                          struct.pack("<bxh", 7, 300)), {"file": "records.bin"}, fields=fields))
        self.assertEqual(set(self.run_on_pocl(expect=0).column("status").values()), {"pass"})

    def test_wrong_npy_files_are_refused_with_their_cause(self):
        for contents, message in [
            (npy("<f8", (1,), bytes(8)), "holds float64, not float; save it with .astype("),
            (npy("<f4", (3,), bytes(8)), "its shape calls for 12"),
            (npy("<f4", (2 ** 62, 2 ** 62), bytes(8)), "damaged"),
            (npy("<U3", (1,), bytes(12)), "'<U3' is no type"),
            (npy("<f4", (1,), bytes(4))[:20], "damaged"),
            (npy("<f4", (0,), b""), "has 0 bytes"),
            (bytes(16), "does not start as a .npy"),
        ]:
            with self.subTest(message):
                self.assertIn(message, self.refusal(self.copy("x", "float", 4, contents, [1])))

    def test_a_large_file_is_compared_to_its_last_byte(self):
        size = 32 << 20
        contents = os.urandom(size - 1)
        (self.dir / "expected.bin").write_bytes(contents + b"\1")
        self.write_cases(self.copy("large", "uchar", size, npy("|u1", (size,), contents + b"\2"),
                                   {"file": "expected.bin"}))
        self.assertIn(f"1 of {size} elements differ; arg1[{size - 1}]",
                      self.run_on_pocl(expect=1).results["large"]["message"])

    def test_limits_are_named_without_reading_the_data(self):
        with open(self.dir / "sparse.bin", "wb") as file:
            file.truncate(1 << 40)
        os.mkfifo(self.dir / "pipe")
        for argument, message in [
            ({"data": {"file": "sparse.bin"}}, "limit of 16 GiB for a data file"),
            ({"data": {"file": "pipe"}}, "it is not a file"),
            ({"count": 2 ** 63}, "limit of 16 GiB for one argument"),
            ({"buffer": "struct", "count": 1, "fields": [{"type": "long", "length": 1 << 20}]},
             "limit of 1 MiB for a struct"),
        ]:
            with self.subTest(message):
                self.assertIn(message, self.refusal(case("k", args={"buffer": "int", **argument})))
        self.assertIn("limit of 1024 arguments",
                      self.refusal(case("k", args=[{"local": 1}] * 1025)))
        self.assertIn("limit of 10,000 launches", self.refusal(case("k", launches=[{}] * 10001)))


class Structs(OnPocl):
    SOURCE = """
        typedef struct __attribute__((packed)) { char c; int i; } Tight;
        typedef struct { char c; float3 v; Tight t[2]; short s; } Mixed;
        kernel void k(global Mixed *out, Mixed in) {
            out[get_global_id(0)] = in;
        #ifdef SPOIL
            out[get_global_id(0)].t[1].i++;
        #endif
        }"""

    def fields(self, key, c, v, inner_c, inner_i, s):
        return [{"type": "char", key: c}, {"name": "v", "type": "float3", key: v},
                {"name": "t", "type": "struct", "packed": True, "length": 2, "fields": [
                    {"type": "char", key: inner_c}, {"name": "i", "type": "int", key: inner_i}]},
                {"type": "short", key: s}]

    def mixed(self, name, v, inner_i):
        given = self.fields("value", 1, [2, 3, 4], [5, 6], [70000, 80000], 9)
        expected = self.fields("expect", [1, 1], v, [5, 6, 5, None], inner_i, {"fill": 9})
        return {"name": name, "source": self.SOURCE, "global": 2, "args": [
            {"name": "out", "buffer": "struct", "abs": 1, "fields": expected},
            {"scalar": "struct", "fields": given}]}

    def test_the_layout_is_the_compilers_and_a_wrong_field_is_named(self):
        self.write_cases(self.mixed("right", {"fill": [2, 3, 4.5]}, [70000, 80000] * 2),
                         self.mixed("wrong", {"fill": [2, 3, 4]}, [70000, 80000, 70000, 80001]))
        outcome = self.run_on_pocl(expect=1)
        self.assertEqual(outcome.column("status"), {"right": "pass", "wrong": "fail"})
        self.assertIn("out.t.i[3]: expected 80001", outcome.results["wrong"]["message"])

    def test_a_reproducer_checks_the_fields(self):
        self.write_cases(self.mixed("k", {"fill": [2, 3, 4]}, [70000, 80000] * 2))
        failed = self.run_on_pocl("--env", "POCL_EXTRA_BUILD_FLAGS=-DSPOIL", expect=1)
        self.assertEqual(self.reproduces(failed, "k", "-DSPOIL"), [0, 1])

    def test_mistakes(self):
        one = {"type": "int", "value": 1}
        for argument, message in [
            ({"fields": [{"type": "int"}]}, "missing key 'value'"),
            ({"fields": []}, "at least one field"),
            ({"fields": [one, {**one, "offset": 2}]}, "fields before it end at 4"),
            ({"fields": [one, one], "size": 4}, "the fields take 8 bytes"),
            ({"fields": [{**one, "length": 2}]}, "must hold 2"),
            ({"fields": [one], "value": [1]}, "takes only {file"),
        ]:
            with self.subTest(message):
                wrong = case("k", args={"scalar": "struct", **argument})
                self.assertIn(message, self.refusal(wrong))
