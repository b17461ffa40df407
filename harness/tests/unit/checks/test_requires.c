#include "checks/kinds/requires.h"

#include "tests/unit/yaml_support.h"

static const struct ocl_device old_device = {
    .version = 110, .c_version = 110, .extensions = "cl_khr_fp64_not cl_khr_fp16", .features = ""};
static const struct ocl_device new_device = {.version = 300,
                                             .c_version = 300,
                                             .extensions = "cl_khr_fp64",
                                             .features = "__opencl_c_pipes",
                                             .images = true};

static struct requirements needs_of(const char *text) {
    struct reader *reader = new_reader();
    struct requirements needs = requires_read(reader, parse(reader, text));
    CU_ASSERT_EQUAL(reader->diag->errors, 0);
    return needs;
}

static const char *unmet(const char *text, const struct ocl_device *device) {
    struct requirements needs = needs_of(text);
    const char *missing = requires_unmet(test_pool, &needs, device);
    return missing ? missing : "";
}

static void everything_missing_is_named(void) {
    const char *text = "{opencl: 1.2, opencl_c: 2.0, images: True, features: __opencl_c_pipes,"
                       " extensions: [cl_khr_fp64]}";
    CU_ASSERT_STRING_EQUAL(unmet(text, &new_device), "");
    CU_ASSERT_STRING_EQUAL(unmet(text, &old_device),
                           "OpenCL 1.2 (the device has 1.1), OpenCL C 2.0 (the device has 1.1), "
                           "images, cl_khr_fp64, __opencl_c_pipes");
    CU_ASSERT_STRING_EQUAL(unmet("{images: false, extensions: cl_khr_fp16}", &old_device), "");
    CU_ASSERT_STRING_EQUAL(unmet("{images: 3d_writes}", &new_device), "cl_khr_3d_image_writes");
}

static const char *options_for(const char *text, const char *options) {
    struct requirements needs = needs_of(text);
    return requires_options(test_pool, &needs, &new_device, options);
}

static void a_newer_language_is_asked_of_the_compiler(void) {
    CU_ASSERT_STRING_EQUAL(options_for("{opencl_c: 1.2}", "-w"), "-w");
    CU_ASSERT_STRING_EQUAL(options_for("{opencl_c: 2.0}", "-w"), "-cl-std=CL3.0 -w");
    CU_ASSERT_STRING_EQUAL(options_for("{features: __opencl_c_pipes}", ""), "-cl-std=CL3.0");
    CU_ASSERT_STRING_EQUAL(options_for("{opencl_c: 2.0}", "-cl-std=CL2.0"), "-cl-std=CL2.0");
}

static void what_no_device_could_meet_is_an_error(void) {
    struct reader *reader = new_reader();
    requires_read(reader,
                  parse(reader,
                        "{opencl: 12, extensions: [fp64, 'cl_a cl_b', cl_khr_fp46], images: 4d,"
                        " features: pipes, limits: {local_memsize: 1}}"));
    CU_ASSERT(reported(reader, "'12' is no OpenCL version"));
    CU_ASSERT(reported(reader, "found 'fp64'") && reported(reader, "found 'cl_a cl_b'"));
    CU_ASSERT(reported(reader, "unknown value '4d'") && reported(reader, "found 'pipes'"));
    CU_ASSERT(reported(reader, "did you mean 'cl_khr_fp64'"));
    CU_ASSERT(reported(reader, "did you mean 'local_mem_size'"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(everything_missing_is_named),
    UNIT_TEST(a_newer_language_is_asked_of_the_compiler),
    UNIT_TEST(what_no_device_could_meet_is_an_error),
    {0},
};
