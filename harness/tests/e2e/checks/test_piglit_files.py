"""Files in piglit's format: which are tests, what they are called, and their verdicts."""
import re

from support import POCL, ROOT, ClgateTest, faults

ADD_ONE = "kernel void k(global int *x) { x[get_global_id(0)] += 1; }\n"
ON_POCL = {"platform": "Portable Computing Language"}


def config(before="", expect="11 21", kernel="k"):
    return (f"[config]\n{before}\n[test]\nname: adds\nkernel_name: {kernel}\nglobal_size: 2 0 0\n"
            f"arg_in: 0 buffer int[2] 10 20\narg_out: 0 buffer int[2] {expect}\n")


def cl_file(source=ADD_ONE, **how):
    return f"/*!\n{config(**how)}!*/\n{source}"


class LoadingTest(ClgateTest):
    def listed(self, *paths, **how):
        return re.findall(r"^\S*piglit/\S+", self.clgate("list", *paths, expect=0, **how).stdout,
                          re.MULTILINE)

    def test_in_a_folder_only_files_with_the_header_are_tests(self):
        self.write("t/sub/a.cl", "/* Licence */\n/*! Doxygen */\n" + cl_file())
        self.write("t/plain.cl", "/*! \\brief Doxygen */\n" + ADD_ONE)
        self.write("t/b.program_test", config('program_source_file: "plain.cl"'))
        self.write("t/template_program.cl", "/*!\n[config]\nname:\n!*/")
        self.assertEqual(self.listed("t"), ["piglit/t/b.program_test", "piglit/t/sub/a.cl"])
        self.assertEqual(self.listed("t/plain.cl", "t/sub"),
                         ["piglit/t/plain.cl", "piglit/t/sub/a.cl"])

    def test_names_do_not_depend_on_where_piglit_is(self):
        path = self.write("somewhere/piglit/tests/cl/program/a.cl", cl_file())
        for operand in (path, "somewhere"):
            self.assertEqual(self.listed(operand), ["piglit/program/a.cl"])

    def test_malformed_files_stop_the_run_with_file_line_and_cause(self):
        self.write("t/good.cl", cl_file())
        self.write("t/count.cl", "\n\n" + cl_file(expect="11"))
        self.write("t/open.cl", "\n/*!\n[config]\n" + ADD_ONE)
        self.write("t/lost.program_test", config("program_source_file: gone.cl"))
        self.write("t/none.program_test", config())
        run = self.run_cases(cases="t", expect=2)
        for message in ("t/count.cl:11:1: error: the argument needs 2 values, but has 1",
                        "t/open.cl:2:1: error: the header comment is not closed",
                        "t/lost.program_test:2:1: error: cannot read 't/gone.cl'",
                        "t/none.program_test:1:1: error: there is no program"):
            self.assertIn(message, run.stderr)
        self.assertEqual(self.launches(), [])

    def test_what_is_unsupported_or_unmet_is_a_skip_with_its_cause(self):
        causes = {"program_binary_file: a.bin": "a program binary",
                  "need_svm: true": "the key 'need_svm'",
                  "require_device_extensions: cl_khr_fp64 cl_made_up": "requires cl_made_up",
                  "require_platform_extensions: cl_made_up": "requires cl_made_up",
                  "device_regex: ^gfx": "'^gfx'",
                  "platform_regex: ^Clover$": "'^Clover$'",
                  "clc_version_min: 30": "requires OpenCL C 3.0"}
        for number, line in enumerate(causes):
            self.write(f"t/{number}.cl", cl_file(before=line))
        run = self.run_cases(cases="t", expect=3)
        for number, cause in enumerate(causes.values()):
            result = run.results[f"piglit/t/{number}.cl"]
            self.assertEqual(result["status"], "skip")
            self.assertIn(cause, result["message"])

    def test_windows_line_ends_and_marks_change_nothing(self):
        text = "\ufeff" + config().replace("10 20", "10 \\\n 20") + "[program source]\n" + ADD_ONE
        (self.dir / "a.program_test").write_bytes(text.replace("\n", "\r\n").encode())
        run = self.run_cases(cases="a.program_test", expect=0)
        self.assertEqual(run.column("status"), {"piglit/a.program_test/adds": "pass"})

    def test_a_regression_blocks_and_its_saved_case_runs_without_the_file(self):
        path = self.write("a.cl", cl_file(ADD_ONE.replace(" k(", " add("), kernel="add"))
        self.accept(self.run_cases(cases=path, expect=0))
        run = self.run_cases(cases=path, env=faults("add=crash"), expect=1)
        self.assertEqual(run.column("change"), {"piglit/a.cl/adds": "regressed"})
        path.unlink()
        again = self.run_cases(cases=run.folder / "cases", expect=0)
        self.assertEqual(again.column("status"), {"piglit/a.cl/adds": "pass"})


class SharingTest(ClgateTest):
    def test_only_pocl_shares_programs_and_a_failure_is_tried_again_alone(self):
        self.write("t/a.cl", cl_file())
        self.write("t/b.cl", cl_file(expect="0 0"))
        self.run_cases("--retries", "1", cases="t", expect=1)
        self.run_cases("--retries", "1", cases="t", env=faults("", **ON_POCL), expect=1)
        self.assertEqual(self.kernels_launched(), ["k", "k", "k", "clgate0_k", "clgate1_k", "k"])

    def test_a_file_cannot_use_what_its_neighbour_declares(self):
        for folder, giver, taker in (
                ("macro", "#define ONE 1\n" + ADD_ONE, ADD_ONE.replace("1", "ONE")),
                ("type", "typedef int whole;\n" + ADD_ONE, ADD_ONE.replace("int", "whole"))):
            self.write(f"{folder}/a.cl", cl_file(giver))
            self.write(f"{folder}/b.cl", cl_file(taker))
            run = self.run_cases("--retries", "0", cases=folder, driver=POCL, expect=1)
            self.assertEqual(run.column("status"), {f"piglit/{folder}/a.cl/adds": "pass",
                                                    f"piglit/{folder}/b.cl": "fail"})

    def test_a_file_that_crashes_the_compiler_spares_its_neighbour(self):
        self.write("t/a.cl", cl_file())
        self.write("t/deep.cl", cl_file(ADD_ONE.replace("1", "~" * 400_000 + "1")))
        run = self.run_cases("--retries", "0", cases="t", driver=POCL, expect=1)
        self.assertEqual(run.column("status"),
                         {"piglit/t/a.cl/adds": "pass", "piglit/t/deep.cl": "crash"})

    def test_files_with_the_same_names_share_one_build_and_keep_their_own_code(self):
        source = "#define K(T) kernel void k_##T(global T *x) { x[get_global_id(0)] += N; }\nK(int)"
        for step in (1, 2):
            self.write(f"t/{step}.cl", cl_file(source, before=f"build_options: -D N={step}",
                                               kernel="k_int", expect=f"1{step} 2{step}"))
        (self.dir / "log").mkdir()
        self.run_cases(cases="t", driver=POCL, env={"CLGATE_CALL_LOG": "log"}, expect=0)
        logged = "".join(path.read_text() for path in (self.dir / "log").iterdir())
        self.assertEqual(logged.count("K(int)"), 2)
        self.assertIn("clgate1_k_int", logged)


class VerdictTest(ClgateTest):
    def test_the_example_in_the_docs_passes(self):
        example = re.search(r"```c\n(.*?)```", (ROOT / "docs/piglit.md").read_text(), re.DOTALL)[1]
        run = self.run_cases(cases=self.write("scale.cl", example), driver=POCL, expect=0)
        self.assertEqual(run.column("status"), {"piglit/scale.cl/doubles": "pass"})

    def test_each_test_section_has_its_own_verdict(self):
        image = ("image_type 2d image_width 2 image_height 1 image_channel_order RGBA "
                 "image_channel_data_type UNSIGNED_INT8")
        tests = {
            "unwritten": ("fail", "idle", "arg_out: 0 buffer int[1] 0"),
            "expected to fail": ("pass", "idle", "expect_test_fail: true\n"
                                 "arg_in: 0 buffer int[1] 1\narg_out: 0 buffer int[1] 2"),
            "fails to fail": ("fail", "idle", "expect_test_fail: true\n"
                              "arg_in: 0 buffer int[1] 1\narg_out: 0 buffer int[1] 1"),
            "no kernel": ("fail", "absent", "arg_out: 0 buffer int[1] 0"),
            "too wide": ("skip", "idle", "global_size: 9999999 0 0\nlocal_size: 9999999 0 0"),
            "nan": ("pass", "idle", "arg_in: 0 buffer float[1] 1\narg_out: 0 buffer float[1] nan"),
            "nulls": ("pass", "nulls", "global_offset: 1 0 0\narg_out: 0 buffer int[1] 8\n"
                      "arg_in: 1 buffer int[4] NULL\narg_in: 2 buffer int[4] NULL\n"
                      "arg_in: 3 int3 0 0 6"),
            "images": ("pass", "flip", f"global_size: 2 0 0\n"
                       f"arg_in: 0 image uchar4 1 2 3 4 5 6 7 8 {image}\narg_in: 1 sampler "
                       "normalized_coords 0 addressing_mode CLAMP filter_mode NEAREST\n"
                       f"arg_out: 2 image uchar4 5 6 7 8 1 2 3 4 {image}"),
        }
        sections = "".join(f"[test]\nname: {name}\nkernel_name: {kernel}\n{lines}\n"
                           for name, (_, kernel, lines) in tests.items())
        self.write("a.program_test", f"""[config]\n{sections}[program source]
            kernel void idle(global int *x) {{}}
            kernel void nulls(global int *x, global int *none, local int *own, int3 v) {{
                own[3] = v.z; x[0] = own[3] + !none + get_global_id(0); x[2] = 0;
            }}
            kernel void flip(read_only image2d_t in, sampler_t s, write_only image2d_t out) {{
                int i = get_global_id(0);
                write_imageui(out, (int2)(i, 0), read_imageui(in, s, (int2)(1 - i, 0)));
            }}""")
        run = self.run_cases("--retries", "0", cases="a.program_test", driver=POCL, expect=1)
        self.assertEqual(run.column("status"), {f"piglit/a.program_test/{name}": test[0]
                                                for name, test in tests.items()})
        for name, words in (("unwritten", "never written"), ("nan", "piglit does not check"),
                            ("nulls", "8 bytes past")):
            self.assertIn(words,
                          run.results[f"piglit/a.program_test/{name}"]["message"])

    def test_builds_are_judged_with_the_files_own_lines(self):
        must_fail = "/*!\n[config]\nexpect_build_fail: true\n!*/\n"
        self.write("t/refused.cl", must_fail + "nonsense")
        self.write("t/accepted.cl", must_fail + ADD_ONE)
        self.write("t/broken.cl", "/*!\n[config]\n!*/\nnonsense;")
        self.write("t/version.cl", "/*!\n[config]\nclc_version_max: 11\n!*/\n"
                   "#if __OPENCL_C_VERSION__ != 110\n#error\n#endif\n" + ADD_ONE)
        run = self.run_cases("--retries", "0", cases="t", driver=POCL, expect=1)
        self.assertEqual(run.column("status"),
                         {"piglit/t/refused.cl": "pass", "piglit/t/accepted.cl": "fail",
                          "piglit/t/broken.cl": "fail", "piglit/t/version.cl": "pass"})
        self.assertIn(":4:1", run.results["piglit/t/broken.cl"]["evidence"]["build_log"])
