#include "output/report/junit_file.h"

#include <libxml/xmlreader.h>

static const char *const mark_names[] = {"", "skipped", "error", "failure", NULL};
/* For a suite's test that counts the others. */
enum { ROOM_FOR_TALLY = 400 };

struct markup junit_begin(FILE *out) {
    struct markup xml = {.out = out};
    markup_verbatim(&xml, XML_DECLARATION);
    markup_open(&xml, "testsuites", ATTRIBUTES("name", "clgate"));
    return xml;
}

static void write_test(struct markup *xml, const struct junit_suite *suite,
                       const struct junit_test *test) {
    markup_open(xml, "testcase",
                ATTRIBUTES("classname", suite->name, "name", test->name, "time", test->time));
    if (test->mark != JUNIT_PASSED)
        markup_element(xml, mark_names[test->mark],
                       ATTRIBUTES("message", test->message, "type", test->type), test->details);
    if (test->output)
        markup_element(xml, "system-out", NULL, test->output);
    markup_close(xml);
}

void junit_write_suite(struct markup *xml, const struct junit_suite *suite) {
    size_t tests = 0, marks[JUNIT_MARK_COUNT] = {0};
    LIST_EACH (test, suite->tests) {
        tests += !test->left_out;
        marks[test->mark] += !test->left_out;
    }
    struct pool *pool = pool_new();
    /* A suite with no time is a roll call, in which nothing can be skipped. */
    const char *skipped = suite->time ? pool_printf(pool, "%zu", marks[JUNIT_SKIPPED]) : NULL;
    markup_open(xml, "testsuite",
                ATTRIBUTES("name", suite->name, "tests", pool_printf(pool, "%zu", tests),
                           "failures", pool_printf(pool, "%zu", marks[JUNIT_FAILURE]), "errors",
                           pool_printf(pool, "%zu", marks[JUNIT_ERROR]), "skipped", skipped, "time",
                           suite->time));
    pool_free(pool);
    LIST_EACH (test, suite->tests)
        if (!test->left_out)
            write_test(xml, suite, test);
    if (suite->output)
        markup_element(xml, "system-out", NULL, suite->output);
    markup_close(xml);
}

static const char *taken(struct pool *pool, xmlChar *text) {
    const char *kept = pool_strdup(pool, (const char *)text);
    xmlFree(text);
    return kept;
}

static const char *attribute(struct pool *pool, xmlTextReaderPtr reader, const char *name) {
    return taken(pool, xmlTextReaderGetAttribute(reader, BAD_CAST name));
}

static void read_element(struct pool *pool, xmlTextReaderPtr reader, junit_suite_list *suites) {
    const char *element = (const char *)xmlTextReaderConstName(reader);
    struct junit_suite *suite = suites->count ? &suites->items[suites->count - 1] : NULL;
    struct junit_test *test =
        suite && suite->tests.count ? &suite->tests.items[suite->tests.count - 1] : NULL;
    int mark = text_index(mark_names, element);
    const char *name = attribute(pool, reader, "name"), *time = attribute(pool, reader, "time");
    if (text_equal(element, "testsuite")) {
        LIST_PUSH(pool, *suites, (struct junit_suite){.name = name, .time = time});
    } else if (suite && text_equal(element, "testcase")) {
        LIST_PUSH(pool, suite->tests, (struct junit_test){.name = name, .time = time});
    } else if (test && text_equal(element, "system-out")) {
        test->output = text_or(taken(pool, xmlTextReaderReadString(reader)), "");
    } else if (test && mark > 0) {
        test->mark = (enum junit_mark)mark;
        test->message = attribute(pool, reader, "message");
        test->type = attribute(pool, reader, "type");
        test->details = taken(pool, xmlTextReaderReadString(reader));
    }
}

bool junit_file_read(struct pool *pool, const char *path, junit_suite_list *suites) {
    xmlTextReaderPtr reader = xmlReaderForFile(path, NULL, XML_PARSE_NONET | XML_PARSE_HUGE);
    int status;
    while ((status = xmlTextReaderRead(reader)) == 1)
        if (xmlTextReaderNodeType(reader) == XML_READER_TYPE_ELEMENT)
            read_element(pool, reader, suites);
    xmlFreeTextReader(reader);
    return status == 0;
}

static size_t bytes_of(const struct junit_suite *suite, const struct junit_test *test) {
    struct markup counter = {0};
    if (!test->left_out)
        write_test(&counter, suite, test);
    return counter.bytes;
}

/* From the last test that has the mark: the whole of it, or only its details. Returns the bytes
 * that are still too many. */
static size_t cut(junit_suite_list *suites, size_t excess, enum junit_mark mark, bool whole) {
    for (size_t i = suites->count; i--;) {
        const struct junit_suite *suite = &suites->items[i];
        for (size_t j = suite->tests.count; j-- && excess;) {
            struct junit_test *test = &suite->tests.items[j];
            if (test->mark != mark)
                continue;
            size_t saved = bytes_of(suite, test);
            test->details = NULL;
            test->left_out = whole;
            saved -= bytes_of(suite, test);
            excess -= saved < excess ? saved : excess;
        }
    }
    return excess;
}

static void add_tally(struct pool *pool, struct junit_suite *suite) {
    size_t out[JUNIT_MARK_COUNT] = {0};
    struct junit_test tally = {.name = "results left out for size", .mark = JUNIT_SKIPPED};
    LIST_EACH (test, suite->tests) {
        out[test->mark] += test->left_out;
        if (test->left_out && test->mark > tally.mark)
            tally.mark = test->mark;
    }
    tally.message = pool_printf(
        pool, "%zu failures, %zu errors, %zu skipped and %zu passed; results.json has them all",
        out[JUNIT_FAILURE], out[JUNIT_ERROR], out[JUNIT_SKIPPED], out[JUNIT_PASSED]);
    if (out[tally.mark] || out[JUNIT_PASSED])
        LIST_PUSH(pool, suite->tests, tally);
}

void junit_trim(struct pool *pool, junit_suite_list *suites, size_t most_bytes) {
    struct markup counter = junit_begin(NULL);
    LIST_EACH (suite, *suites)
        junit_write_suite(&counter, suite);
    markup_close_all(&counter);
    if (counter.bytes <= most_bytes)
        return;
    size_t excess = counter.bytes + suites->count * ROOM_FOR_TALLY - most_bytes;
    excess = cut(suites, excess, JUNIT_PASSED, true);
    excess = cut(suites, excess, JUNIT_SKIPPED, true);
    excess = cut(suites, excess, JUNIT_ERROR, false);
    excess = cut(suites, excess, JUNIT_FAILURE, false);
    excess = cut(suites, excess, JUNIT_ERROR, true);
    cut(suites, excess, JUNIT_FAILURE, true);
    LIST_EACH (suite, *suites)
        add_tally(pool, suite);
}
