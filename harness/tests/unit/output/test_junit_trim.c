#include "output/report/junit_file.h"

#include "tests/unit/unit.h"

enum { EACH = 100 };

/* Two suites, with that many tests of each outcome. */
static const char *trimmed(size_t most_bytes) {
    static const struct junit_test outcomes[] = {
        {.mark = JUNIT_PASSED},
        {.mark = JUNIT_SKIPPED, .message = "known"},
        {.mark = JUNIT_FAILURE, .message = "wrong", .details = "a long story of it"}};
    junit_suite_list suites = {0};
    for (int number = 0; number < 2; number++) {
        struct junit_suite suite = {.name = pool_printf(test_pool, "s%d", number)};
        for (int i = 0; i < 3 * EACH; i++) {
            struct junit_test test = outcomes[i % 3];
            test.name = pool_printf(test_pool, "t%d", i);
            LIST_PUSH(test_pool, suite.tests, test);
        }
        LIST_PUSH(test_pool, suites, suite);
    }
    junit_trim(test_pool, &suites, most_bytes);
    struct markup xml = junit_begin(NULL);
    xml.text = &(struct text){.pool = test_pool};
    LIST_EACH (suite, suites)
        junit_write_suite(&xml, suite);
    markup_close_all(&xml);
    CU_ASSERT(xml.bytes <= most_bytes);
    return text_string(xml.text);
}

static size_t count(const char *text, const char *part) {
    size_t found = 0;
    for (; (text = strstr(text, part)); text++)
        found++;
    return found;
}

static void a_file_that_fits_is_whole(void) {
    const char *text = trimmed(1 << 20);
    CU_ASSERT_EQUAL(count(text, "<testcase"), 6 * EACH);
    CU_ASSERT_EQUAL(count(text, "left out"), 0);
}

static void passes_and_skips_go_before_any_word_of_a_failure(void) {
    const char *text = trimmed(25000);
    CU_ASSERT_EQUAL(count(text, "a long story"), 2 * EACH);
    CU_ASSERT_EQUAL(count(text, "and 100 passed"), 2);
}

static void details_go_before_failures(void) {
    const char *text = trimmed(21000);
    CU_ASSERT_EQUAL(count(text, "message=\"wrong\""), 2 * EACH);
    CU_ASSERT(count(text, "a long story") < 2 * EACH);
}

static void a_suite_that_loses_its_failures_stays_red(void) {
    const char *text = trimmed(1500);
    CU_ASSERT(count(text, "<failure message=\"100 failures, 0 errors, 100 skipped") > 0);
    CU_ASSERT_EQUAL(count(text, "name=\"s1\" tests=\"1\" failures=\"1\""), 1);
}

const struct unit_test unit_tests[] = {UNIT_TEST(a_file_that_fits_is_whole),
                                       UNIT_TEST(passes_and_skips_go_before_any_word_of_a_failure),
                                       UNIT_TEST(details_go_before_failures),
                                       UNIT_TEST(a_suite_that_loses_its_failures_stays_red),
                                       {0}};
