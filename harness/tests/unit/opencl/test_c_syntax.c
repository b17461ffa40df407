#include "tests/unit/unit.h"

#include "opencl/api.h"
#include "opencl/c/runtime.h"
#include "opencl/c/syntax.h"

#include <math.h>

static void text_cannot_end_its_string_or_comment(void) {
    CU_ASSERT_STRING_EQUAL(c_string(test_pool,
                                    "a\"\\\n\xc3"
                                    "1?\?/",
                                    false),
                           "\"a\\\"\\\\\\n\\3031?\\?/\"");
    CU_ASSERT_STRING_EQUAL(c_comment(test_pool, "a */ b\n/* c"), "a * / b / * c");
}

static void numbers_keep_their_value(void) {
    CU_ASSERT_STRING_EQUAL(c_number(test_pool, SCALAR(FLOAT), 0.1F), "0.1f");
    CU_ASSERT_STRING_EQUAL(c_number(test_pool, SCALAR(FLOAT), -0.0F), "-0.0f");
    CU_ASSERT_STRING_EQUAL(c_number(test_pool, SCALAR(DOUBLE), nextafter(1, 2)),
                           "1.0000000000000002");
    CU_ASSERT_STRING_EQUAL(c_number(test_pool, SCALAR(ULONG), UINT64_MAX), "18446744073709551615u");
    CU_ASSERT_STRING_EQUAL(c_number(test_pool, SCALAR(LONG), INT64_MIN), "INT64_MIN");
}

static void a_file_gets_the_helpers_that_its_code_uses(void) {
    const char *helpers = c_runtime_for(test_pool, "tiled(\"joined\", x.noise); /* range */");
    CU_ASSERT(strstr(helpers, "*tiled(") && strstr(helpers, "*zeros("));
    CU_ASSERT_FALSE(strstr(helpers, "*joined(") || strstr(helpers, "*noise(") ||
                    strstr(helpers, "*range("));
}

static void constants_have_their_names(void) {
    CU_ASSERT_STRING_EQUAL(c_constant(test_pool, FAMILY_MEM, CL_MEM_READ_ONLY | 1 << 20),
                           "CL_MEM_READ_ONLY | 0x100000");
    CU_ASSERT_STRING_EQUAL(c_constant(test_pool, FAMILY_ERROR, (cl_uint)-30), "CL_INVALID_VALUE");
    CU_ASSERT_STRING_EQUAL(c_constant(test_pool, FAMILY_STATUS, (cl_uint)-77), "-77");
    CU_ASSERT_STRING_EQUAL(c_constant(test_pool, FAMILY_MAP, 0), "0");
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(text_cannot_end_its_string_or_comment),
    UNIT_TEST(numbers_keep_their_value),
    UNIT_TEST(a_file_gets_the_helpers_that_its_code_uses),
    UNIT_TEST(constants_have_their_names),
    {0},
};
