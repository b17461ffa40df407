#include "tests/unit/unit.h"

#include "checks/probes/api/script/helpers.h"
#include "opencl/c_text.h"
#include "tools/repro/runtime.h"
#include "tools/repro/translation.h"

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
    const char *helpers = runtime_helpers_for(test_pool, "tiled(\"joined\", x.noise); /* range */");
    CU_ASSERT(strstr(helpers, "*tiled(") && strstr(helpers, "*zeros("));
    CU_ASSERT_FALSE(strstr(helpers, "*joined(") || strstr(helpers, "*noise(") ||
                    strstr(helpers, "*range("));
}

/* So that a helper added to scripts cannot be forgotten here. */
static void every_helper_of_scripts_has_a_translation(void) {
    const struct term text = {.constant = value_text("")};
    const struct term *parts[] = {&text, &text, &text};
    const struct helper *tables[] = {data_helpers, object_helpers};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const struct helper *helper = tables[i]; helper->name; helper++) {
            struct subject subject = {.test = &(struct test_case){0}};
            struct translation translation = {.pool = test_pool, .subject = &subject};
            struct term term = {.kind = TERM_HELPER,
                                .parts = {.items = parts, .count = COUNT_OF(parts)},
                                .helper = helper};
            translate_helper(&translation, &term);
            CU_ASSERT_PTR_NULL(translation.program.obstacle);
        }
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(text_cannot_end_its_string_or_comment),
    UNIT_TEST(numbers_keep_their_value),
    UNIT_TEST(a_file_gets_the_helpers_that_its_code_uses),
    UNIT_TEST(every_helper_of_scripts_has_a_translation),
    {0},
};
