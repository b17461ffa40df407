#include "checks/kinds/external/figures.h"
#include "checks/kinds/external/subtests.h"

#include "tests/unit/yaml_support.h"

#include <math.h>

typedef const char *results_reader(struct subtests *subtests, const char *text, size_t length);

/* "NAME=STATUS(MESSAGE)" for each subtest, then what was malformed. */
static bool reads(results_reader *read, const char *text, const char *wanted) {
    struct subtests subtests = {.pool = test_pool};
    const char *problem = read(&subtests, text, strlen(text));
    struct text got = {.pool = test_pool};
    LIST_EACH (entry, subtests.list) {
        text_add_item(&got, ", ", "%s=%s", (*entry)->name, status_names[(*entry)->status]);
        if ((*entry)->message)
            text_add(&got, "(%s)", (*entry)->message);
    }
    if (problem)
        text_add_item(&got, ", ", "%s", problem);
    if (strcmp(text_string(&got), wanted) != 0)
        printf("\nwanted: %s\ngot:    %s\n", wanted, text_string(&got));
    return text_equal(text_string(&got), wanted);
}

static void junit_gives_a_result_for_each_case(void) {
    CU_ASSERT(reads(junit_read,
                    "<?xml version='1.0'?><testsuites><testsuite name='s'>"
                    "<testcase classname='c' name='a'><system-out>failure</system-out></testcase>"
                    "<testcase name='b'><failure message='1 &lt; 2'>trace</failure></testcase>"
                    "<testcase name='b'><error><![CDATA[ <boom> ]]></error><skipped/></testcase>"
                    "<testsuite><testcase name='two&#10;lines'><skipped message='no fp16'/>"
                    "</testcase></testsuite></testsuite></testsuites>",
                    "c.a=pass, b=fail(1 < 2), b #3=fail(<boom>), two lines=skip(no fp16)"));
}

static void junit_dialects_never_pass_by_silence(void) {
    CU_ASSERT(reads(junit_read,
                    "<testsuite name='setup'><error message='no device'/>"
                    "<testcase name='a' classname='a' status='fail'/>"
                    "<testcase name='b' status='notrun'/><testcase name='c' result='skipped'/>"
                    "<testcase name='d'><skipped/><failure message='late'/></testcase></testsuite>",
                    "setup=fail(no device), a=fail, b=skip, c=skip, d=fail(late)"));
}

static void malformed_junit_names_its_line(void) {
    CU_ASSERT(reads(junit_read, "<testsuite><testcase name='a'/>\n<testcase name='cut'>",
                    "a=pass, 2: no element found"));
    CU_ASSERT(reads(junit_read, "\n<html><testcase/></html>",
                    "2: expected <testsuites> or <testsuite>, not <html>"));
    CU_ASSERT(reads(junit_read, "", "1: no element found"));
}

static void cts_results_are_read(void) {
    CU_ASSERT(reads(cts_read, "{\"results\": {\"b\": \"pass\", \"a\": \"fail\", \"c\": \"skip\"}}",
                    "b=pass, a=fail, c=skip"));
    CU_ASSERT(reads(cts_read, "{\"results\": {\n\"a\": \"crash\"}}",
                    "2: the result of 'a' is not pass, fail or skip"));
    CU_ASSERT(reads(cts_read, "[]", "1: there is no object 'results'"));
}

static void the_cts_log_counts_only_what_began(void) {
    struct cts_log log = {.ended.pool = test_pool};
    CU_ASSERT_EQUAL(cts_follow(&log, "float4 passed"), CTS_NOTHING);
    CU_ASSERT_EQUAL(cts_follow(&log, "Initializing random seed..."), CTS_NOTHING);
    CU_ASSERT_EQUAL(cts_follow(&log, "mix..."), CTS_BEGAN);
    CU_ASSERT_EQUAL(cts_follow(&log, "mix..."), CTS_NOTHING);
    CU_ASSERT_EQUAL_FATAL(cts_follow(&log, "mix FAILED"), CTS_ENDED);
    CU_ASSERT_EQUAL(cts_follow(&log, "mix passed"), CTS_NOTHING);
    CU_ASSERT_EQUAL(log.ended.list.items[0]->status, STATUS_FAIL);
    string_list names = cts_listed(test_pool, "Options:\n\t-w\t-d\n\tclamp\n\tmix\n");
    CU_ASSERT_STRING_EQUAL(text_join(test_pool, &names, ","), "clamp,mix");
}

static void figures_are_found_and_scaled(void) {
    struct reader *reader = new_reader();
    external_figure_list figures = figures_read(
        reader, parse(reader, "read: {after: ^Read, pattern: 'rate: (.*) GB', unit: GB/s}"));
    CU_ASSERT_EQUAL_FATAL(reader->diag->errors, 0);
    CU_ASSERT_EQUAL(figures.items[0].metric.flags, METRIC_HIGHER_IS_BETTER);
    double value = 0;
    CU_ASSERT_PTR_NULL(
        figure_find(test_pool, figures.items, "Write\nrate: 1 GB\nRead\nrate: 2.5 GB\n", &value));
    CU_ASSERT(fabs(value - 2.5e9) < 1);
    for (const char *const *output = NAMES("rate: 1 GB\nRead", "Read rate: 1,5 GB",
                                           "Read rate: 0 GB", "Read rate: inf GB", "rate: 1 GB");
         *output; output++)
        CU_ASSERT_PTR_NOT_NULL(figure_find(test_pool, figures.items, *output, &value));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(junit_gives_a_result_for_each_case),
    UNIT_TEST(junit_dialects_never_pass_by_silence),
    UNIT_TEST(malformed_junit_names_its_line),
    UNIT_TEST(cts_results_are_read),
    UNIT_TEST(the_cts_log_counts_only_what_began),
    UNIT_TEST(figures_are_found_and_scaled),
    {0},
};
