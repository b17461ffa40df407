/* The fleet's junit.xml: every machine's suites, and one in which each machine is a test. */
#include "output/fleet/survey_report.h"

#include "base/text.h"
#include "output/report/junit_trim.h"

#include <libxml/parser.h>
#include <sys/stat.h>

static bool is_device_suite(xmlNodePtr suite) {
    /* A run's own suite of problems would have the same name on every machine. */
    xmlChar *name = xmlGetProp(suite, BAD_CAST "name");
    bool of_device = name && !xmlStrEqual(name, BAD_CAST "clgate");
    xmlFree(name);
    return of_device;
}

static bool copy_suites(FILE *out, const char *path, size_t most_bytes) {
    xmlDocPtr document = xmlReadFile(path, NULL, XML_PARSE_NONET | XML_PARSE_HUGE);
    if (!document)
        return false;
    junit_trim(document, most_bytes);
    for (xmlNodePtr suite = xmlFirstElementChild(xmlDocGetRootElement(document)); suite;
         suite = xmlNextElementSibling(suite)) {
        if (!is_device_suite(suite))
            continue;
        xmlElemDump(out, document, suite);
        fputc('\n', out);
    }
    xmlFreeDoc(document);
    return true;
}

/* Returns whether it is an error. */
static bool add_test(struct pool *pool, xmlNodePtr suite, const char *name, const char *prefix,
                     const string_list *problems) {
    xmlNodePtr test = xmlNewChild(suite, NULL, BAD_CAST "testcase", NULL);
    xmlNewProp(test, BAD_CAST "classname", BAD_CAST "clgate.fleet");
    xmlNewProp(test, BAD_CAST "name", BAD_CAST name);
    if (!problems->count)
        return false;
    const char *lines = pool_printf(pool, "%s%s", prefix, text_join(pool, problems, "\n"));
    lines = text_printable(pool, lines, strlen(lines));
    xmlNodePtr error = xmlNewTextChild(test, NULL, BAD_CAST "error", BAD_CAST lines);
    xmlNewProp(error, BAD_CAST "message", BAD_CAST pool_strndup(pool, lines, strcspn(lines, "\n")));
    xmlNewProp(error, BAD_CAST "type", BAD_CAST "inconclusive");
    return true;
}

static void write_roll_call(FILE *out, struct pool *pool, const struct survey *survey) {
    xmlDocPtr document = xmlNewDoc(BAD_CAST "1.0");
    xmlNodePtr suite = xmlNewNode(NULL, BAD_CAST "testsuite");
    xmlDocSetRootElement(document, suite);
    size_t errors = add_test(pool, suite, "every input was counted", "", &survey->problems);
    for (size_t i = 0; i < survey->column_count; i++)
        errors += add_test(
            pool, suite, pool_printf(pool, "%s reported in full", survey->columns[i].machine),
            pool_printf(pool, "%s: ", survey->columns[i].machine), &survey->columns[i].problems);
    string_list notes = survey_all_notes(pool, survey);
    const char *lines = text_join(pool, &notes, "\n");
    xmlNewTextChild(suite, NULL, BAD_CAST "system-out",
                    BAD_CAST text_printable(pool, lines, strlen(lines)));
    xmlNewProp(suite, BAD_CAST "name", BAD_CAST "clgate.fleet");
    xmlNewProp(suite, BAD_CAST "tests",
               BAD_CAST pool_printf(pool, "%zu", survey->column_count + 1));
    xmlNewProp(suite, BAD_CAST "failures", BAD_CAST "0");
    xmlNewProp(suite, BAD_CAST "errors", BAD_CAST pool_printf(pool, "%zu", errors));
    xmlElemDump(out, document, suite);
    xmlFreeDoc(document);
}

static size_t size_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

/* What any one machine may take. Those that need less leave the rest to the others. */
static size_t share_of_each(const string_list *paths) {
    size_t share = 0;
    for (size_t earlier = SIZE_MAX; share != earlier;) {
        size_t room = JUNIT_MOST_BYTES, larger = 0;
        LIST_EACH (path, *paths) {
            size_t size = size_of(*path);
            larger += size > share;
            room -= size > share ? 0 : size;
        }
        earlier = share;
        share = larger ? room / larger : share;
    }
    return share;
}

bool survey_write_junit(FILE *out, struct pool *pool, const struct survey *survey) {
    string_list paths = {0};
    for (size_t i = 0; i < survey->column_count; i++)
        if (survey->columns[i].folder)
            LIST_PUSH(
                pool, paths,
                pool_printf(pool, "%s/%s/junit.xml", survey->folder, survey->columns[i].folder));
    size_t share = share_of_each(&paths);
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"clgate\">\n", out);
    LIST_EACH (path, paths)
        if (!copy_suites(out, *path, share))
            return false;
    write_roll_call(out, pool, survey);
    fputs("\n</testsuites>\n", out);
    return true;
}
