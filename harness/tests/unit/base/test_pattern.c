#include "base/pattern.h"

#include "tests/unit/yaml_support.h"

static void everyday_patterns_are_within_the_limit(void) {
    for (const char *const *pattern =
             NAMES("", "time: +([0-9.]+) ms", "[0-9]{4}(-[0-9]{2}){2} .{1,80}", "a{900}b{900}",
                   "[]{[:alpha:]{9999}]", "\\{9999}", "[", "[^", "a{", "a{1,", "\\", ")");
         *pattern; pattern++)
        CU_ASSERT_PTR_NULL(pattern_past_limit(*pattern));
}

static void repeats_multiply(void) {
    for (const char *const *pattern = NAMES("a{2001}", "a{1,2001}", "(a{50}b){50}", "a{50}?{50}",
                                            "a+++++++++++", "(a{50}[)]){50}", "(){99}{99}");
         *pattern; pattern++)
        CU_ASSERT_PTR_NOT_NULL(pattern_past_limit(*pattern));
    char deep[66] = {0};
    CU_ASSERT_PTR_NOT_NULL(pattern_past_limit(memset(deep, '(', sizeof deep - 1)));
}

static void the_longest_alternative_wins(void) {
    const struct pattern *pattern =
        pattern_compile(test_pool, "^t=([0-9]+|[0-9]+\\.[0-9]+)", true, NULL);
    struct pattern_match found = pattern_search(pattern, "first\nt=1.5 ms");
    CU_ASSERT_STRING_EQUAL(found.group, "1.5 ms");
    CU_ASSERT_EQUAL(found.group_length, 3);
    CU_ASSERT_PTR_NULL(pattern_search(pattern, "at=1").end);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(everyday_patterns_are_within_the_limit),
    UNIT_TEST(repeats_multiply),
    UNIT_TEST(the_longest_alternative_wins),
    {0},
};
