#include "checks/kinds/piglit/data.h"
#include "engine/suite/piglit_outline.h"

#include "checks/kinds/piglit/config.h"
#include "tests/unit/yaml_support.h"

#include <math.h>

static const struct piglit_config *read_clean(const char *text) {
    struct reader *reader = new_reader();
    const struct piglit_config *config = piglit_config_read(reader, text, 1);
    CU_ASSERT_FALSE_FATAL(diag_flush(reader->diag));
    return config;
}

/* Its lines start at the fourth. */
static const char *in_test(const char *lines) {
    return pool_printf(test_pool, "[config]\nkernel_name: k\n[test]\n%s\n", lines);
}

static const struct piglit_argument *argument_of(const char *line) {
    return read_clean(in_test(line))->tests.items[0].arguments.items;
}

static bool rejects(const char *text, const char *message) {
    struct reader *reader = new_reader();
    piglit_config_read(reader, text, 1);
    return reported(reader, message);
}

static void tests_start_from_the_config(void) {
    const struct piglit_config *config = read_clean("[config] # all\n"
                                                    "kernel_name: a\n"
                                                    "dimensions: 2\n"
                                                    "local_size: 2 2 0\n"
                                                    "[ test ]\n"
                                                    "name : twin\n"
                                                    "[test]\n"
                                                    "name: twin\n"
                                                    "kernel_name: b\n"
                                                    "local_size: NULL\n"
                                                    "global_offset: 0x10 010 0\n"
                                                    "[test]\n");
    const struct piglit_test *tests = config->tests.items;
    CU_ASSERT_EQUAL_FATAL(config->tests.count, 3);
    CU_ASSERT(text_equal(tests[0].kernel, "a") && tests[0].has_local && tests[0].global[0] == 1);
    CU_ASSERT(text_equal(tests[1].kernel, "b") && !tests[1].has_local && tests[1].dimensions == 2);
    CU_ASSERT(tests[1].offset[0] == 16 && tests[1].offset[1] == 8 && !tests[2].has_offset);
    CU_ASSERT_STRING_EQUAL(tests[0].name, "twin");
    CU_ASSERT_STRING_EQUAL(tests[1].name, "twin #2");
    CU_ASSERT_STRING_EQUAL(tests[2].name, "test 3");
}

static void values_continue_repeat_and_pad(void) {
    const struct piglit_argument *argument =
        argument_of("arg_in: 0 buffer char3[2] repeat 0xff \\ # wraps\n  2 \\\n\nname: after");
    signed char bytes[8] = {0};
    piglit_fill(argument, 0, bytes);
    CU_ASSERT(memcmp(bytes, (signed char[]){-1, 2, -1, 0, 2, -1, 2, 0}, sizeof bytes) == 0);
}

static void halves_are_cut_towards_zero(void) {
    const uint64_t *bits = argument_of("arg_in: 0 half4 2049.9 -2051 65530 0xdeadp1")->values.items;
    CU_ASSERT(scalar_value(SCALAR(HALF), bits[0]) == 2048);
    CU_ASSERT(scalar_value(SCALAR(HALF), bits[1]) == -2050);
    CU_ASSERT(scalar_value(SCALAR(HALF), bits[2]) == 65504);
    CU_ASSERT(isnan(scalar_value(SCALAR(HALF), bits[3])));
}

static bool accepts(const char *expectation, long double got) {
    const struct piglit_argument *out =
        argument_of(pool_printf(test_pool, "arg_out: 0 buffer %s", expectation));
    return piglit_accepts(out, out->values.items[0], scalar_from_value(out->type.scalar, got));
}

static void tolerances_follow_piglit(void) {
    CU_ASSERT(accepts("float[1] 0", -0.0));
    CU_ASSERT(!accepts("float[1] 1", 1 + 0x1p-23));
    CU_ASSERT(accepts("float[1] 1 tolerance 2 ulp", 1 + 0x2p-23));
    CU_ASSERT(!accepts("float[1] 1 tolerance 2 ulp", 1 + 0x3p-23));
    /* The unit is that of the expected value, though floats below it lie closer. */
    CU_ASSERT(accepts("float[1] 1 tolerance 2 ulp", 1 - 0x4p-24));
    CU_ASSERT(!accepts("float[1] 1 tolerance 2 ulp", 1 - 0x5p-24));
    CU_ASSERT(!accepts("float[1] 1 tolerance 2 ulp", NAN));
    CU_ASSERT(!accepts("float[1] 0x1.fffffep127 tolerance 2 ulp", 1));
    CU_ASSERT(accepts("double[1] 1 tolerance 0.1", 1.05));
    CU_ASSERT(!accepts("float[1] 1 tolerance 0.1", 1.2));
    CU_ASSERT(accepts("int[1] 7 tolerance 2", 5));
    CU_ASSERT(!accepts("int[1] 2147483647 tolerance 1", -2147483648.0));
    CU_ASSERT(accepts("float[1] nan", 1) && accepts("float[1] inf", 1));
    CU_ASSERT(!accepts("float[1] inf", NAN));
}

static void an_output_starts_wrong(void) {
    const struct piglit_argument *out = argument_of("arg_out: 0 buffer uchar[2] 0xa5 0");
    unsigned char bytes[2];
    piglit_fill(out, 0, bytes);
    CU_ASSERT(bytes[0] != 0xa5 && bytes[1] != 0);
}

static void malformed_tests_name_line_and_cause(void) {
    static const char *const samples[][2] = {
        {"arg_in: 0 buffer int[3] 1 \\\n 2\n",
         "4:1: error: the argument needs 3 values, but has 2"},
        {"arg_in: 0 int \\\n 1\narg_in: 0 int 2", "6:1: error: the test already has an arg_in 0"},
        {"arg_in: 0 buffer flaot[1] 1", "did you mean 'float'?"},
        {"arg_in: 0 buffer int 1", "as in int[4]"},
        {"arg_in: 0 buffer int[0] NULL", "from 1 to"},
        {"arg_in: 0 int 1.5", "'1.5' is no value of type int"},
        {"arg_in: 0 uint -1", "'-1' is no value of type uint"},
        {"arg_in: 0 buffer int[1] 1 tolerance 1", "only an arg_out can have a tolerance"},
        {"arg_out: 0 int 1", "only a buffer or an image"},
        {"arg_out: 0 buffer int[1] random", "cannot be NULL or random"},
        {"arg_out: 0 buffer int[1] repeat", "has no values"},
        {"arg_out: 0 buffer int[1] 1 tolerance 1 ulp", "needs a floating-point type"},
        {"arg_out: 0 buffer float[1] 1 tolerance nan", "a tolerance cannot be nan"},
        {"arg_out: 0 buffer float[1] 1 tolerance 1 ulps", "unexpected 'ulps'"},
        {"arg_in: 0 buffer int[1] 1\narg_out: 0 buffer char[1] 1", "1 bytes here, but 4"},
        {"arg_in: 0 sampler normalized_coords 0 addressing_mode WRAP", "unknown addressing_mode"},
        {"arg_in: 0 image int4 1 2 3 4 image_type 2d", "expected 'image_width'"},
        {"arg_ot: 0 buffer int[1] 1", "did you mean 'arg_out'?"},
        {"build_options: -w", "does not belong in a [test]"},
        {"global_size: 4", "expected three sizes"},
        {"dimensions: 4", "from 1 to 3"},
        {"expect_test_fail: maybe", "expected true or false"},
        {"name: a/b", "3:1: error: the name of a test"},
        {"name:", "has no value"},
        {"1 2 3", "expected 'key: value'"},
        {"[tset]", "did you mean 'test'?"},
        {"[config]", "one [config] section"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        CU_ASSERT(rejects(in_test(samples[i][0]), samples[i][1]));
    CU_ASSERT(rejects("# nothing\n", "there is no [config]"));
    CU_ASSERT(rejects("name: a\n[config]\n", "1:1: error: 'name' comes before"));
    CU_ASSERT(rejects("[config]\n[test]\n", "2:1: error: neither this [test]"));
    CU_ASSERT(rejects("[config]\ndevice_regex: (\n", "is no regular expression"));
    CU_ASSERT(rejects("[config]\nexpect_build_fail: 1\n[test]\n", "there can be no [test]"));
}

static void unsupported_things_are_no_errors(void) {
    CU_ASSERT(!!strstr(read_clean("[config]\n[program binary]\n\x7f")->unsupported, "binary"));
    CU_ASSERT(!!strstr(read_clean(in_test("svm_pointers: 1"))->unsupported, "'svm_pointers'"));
    CU_ASSERT(
        !!strstr(read_clean(in_test("arg_in: 0 image int 1 image_type 3d"))->unsupported, "3d"));
}

static void only_plain_programs_are_shared(void) {
    struct outline outline;
    CU_ASSERT(outline_program(test_pool,
                              "/* a */\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
                              "typedef TYPE real;\n"
                              "#define K(T) \\\nkernel void k_##T(global T *x) { *x = 1; }\n"
                              "K(int)\n"
                              "__kernel void last(global real *x) { if (*x) { *x = 2; } } // z",
                              &outline));
    CU_ASSERT_STRING_EQUAL(text_join(test_pool, &outline.names, " "), "real last");
    CU_ASSERT_STRING_EQUAL(text_join(test_pool, &outline.macros, " "), "K");
    CU_ASSERT(!!strstr(outline.prologue, "cl_khr_fp64"));
    for (const char *const *source = NAMES(
             "int helper(void) { return 1; }", "constant int table[1] = {1};", "#include \"a.h\"",
             "kernel void k(global int *x) { *x = __LINE__; }", "kernel void k(void) {",
             "kernel void k(void) {} }", "kernel void k(void) {} /* open", "#undef M_PI",
             "kernel void k(void) {}\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable",
             "#pragma OPENCL FP_CONTRACT OFF", "#define END } int leak(void) {",
             "#define F(n) int n(void) { return 1; }\nF(leak)", "#define kernel int leak; kernel",
             "kernel void k(void) {\n#define LEAK 1\n}", "kernel void k(void) { %> int leak; <% }",
             "kernel void k(void) { __LI\\\nNE__; }", "kernel void k(void) {} // \\\n");
         *source; source++)
        CU_ASSERT_FALSE(outline_program(test_pool, *source, &outline));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(tests_start_from_the_config),
    UNIT_TEST(values_continue_repeat_and_pad),
    UNIT_TEST(halves_are_cut_towards_zero),
    UNIT_TEST(tolerances_follow_piglit),
    UNIT_TEST(an_output_starts_wrong),
    UNIT_TEST(malformed_tests_name_line_and_cause),
    UNIT_TEST(unsupported_things_are_no_errors),
    UNIT_TEST(only_plain_programs_are_shared),
    {0},
};
