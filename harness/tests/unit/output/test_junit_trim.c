#include "output/report/junit_trim.h"

#include "base/text.h"
#include "tests/unit/unit.h"

#include <libxml/parser.h>

enum { EACH = 100 };

/* Two suites, with that many tests of each outcome. */
static const char *trimmed(size_t most_bytes) {
    static const char *const marks[] = {"", "<skipped message=\"known\"/>",
                                        "<failure message=\"wrong\">a long story of it</failure>"};
    struct text whole = {.pool = test_pool};
    for (int suite = 0; suite < 2; suite++) {
        text_add(&whole, "<testsuite name=\"s%d\" tests=\"%d\">", suite, 3 * EACH);
        for (int i = 0; i < 3 * EACH; i++)
            text_add(&whole, "\n  <testcase name=\"t%d\">%s</testcase>", i, marks[i % 3]);
        text_add(&whole, "</testsuite>");
    }
    const char *text = pool_printf(test_pool, "<testsuites>%s</testsuites>", whole.data);
    xmlDocPtr document = xmlReadDoc(BAD_CAST text, NULL, NULL, 0);
    junit_trim(document, most_bytes);
    xmlChar *bytes;
    int size;
    xmlDocDumpMemory(document, &bytes, &size);
    CU_ASSERT((size_t)size <= most_bytes);
    text = pool_strdup(test_pool, (const char *)bytes);
    xmlFree(bytes);
    xmlFreeDoc(document);
    return text;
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
    const char *text = trimmed(20000);
    CU_ASSERT_EQUAL(count(text, "a long story"), 2 * EACH);
    CU_ASSERT_EQUAL(count(text, "and 100 passed"), 2);
}

static void details_go_before_failures(void) {
    const char *text = trimmed(16500);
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
