#include "output/upload/cdash_tests.h"

#include "base/text.h"
#include "base/yaml/read.h"

#include <libxml/xmlwriter.h>

struct sheet {
    struct pool *pool;
    xmlTextWriterPtr xml;
};

/* `attributes` holds names and values in turn, up to a NULL name. */
static void open_element(const struct sheet *sheet, const char *name,
                         const char *const *attributes) {
    xmlTextWriterStartElement(sheet->xml, BAD_CAST name);
    for (; attributes && *attributes; attributes += 2)
        xmlTextWriterWriteAttribute(sheet->xml, BAD_CAST attributes[0], BAD_CAST attributes[1]);
}

static void element(const struct sheet *sheet, const char *name, const char *text) {
    xmlTextWriterWriteElement(sheet->xml, BAD_CAST name, BAD_CAST text);
}

static void measurement(const struct sheet *sheet, const char *type, const char *name,
                        const char *value) {
    if (!value)
        return;
    open_element(sheet, "NamedMeasurement", NAMES("type", type, "name", name));
    element(sheet, "Value", value);
    xmlTextWriterEndElement(sheet->xml);
}

static void number(const struct sheet *sheet, const char *name, double value) {
    measurement(sheet, "numeric/double", name, pool_printf(sheet->pool, "%.9g", value));
}

/* Its device, and in a fleet's run its machine too. */
static const char *place_of(struct pool *pool, const struct news *news, const json_t *result) {
    const char *machine = json_text(result, "machine"),
               *device = json_text_or(result, "device", "");
    bool elsewhere = machine && !text_equal(machine, json_text(news->run, "machine"));
    return elsewhere ? pool_printf(pool, "%s/%s", machine, device) : device;
}

static const char *full_name(struct pool *pool, const struct news *news, const json_t *result) {
    return pool_printf(pool, "./%s/%s", place_of(pool, news, result),
                       json_text_or(result, "name", ""));
}

/* Red means that it blocks or has no verdict, as in junit.xml. */
static bool is_red(const json_t *result) {
    return json_flag(result, "blocks") ||
           (text_equal(json_text(result, "change"), "inconclusive") &&
            !json_text(result, "exempt"));
}

static void write_measurements(const struct sheet *sheet, const json_t *result, bool ran) {
    number(sheet, "Execution Time", json_number_or(result, "duration_s", 0));
    /* CDash counts any other test that did not run as a problem. */
    measurement(sheet, "text/string", "Completion Status", ran ? "Completed" : "Disabled");
    measurement(sheet, "text/string", "Exit Code",
                is_red(result) ? json_text(result, "status") : NULL);
    measurement(sheet, "text/string", "Change", json_text(result, "change"));
    measurement(sheet, "text/string", "Known Failure", json_text(result, "reason"));
    measurement(sheet, "text/string", "Exempt", json_text(result, "exempt"));
    const char *name;
    json_t *metric;
    json_object_foreach (json_object_get(result, "metrics"), name, metric) {
        const char *unit = json_text_or(metric, "unit", "");
        number(sheet, *unit ? pool_printf(sheet->pool, "%s (%s)", name, unit) : name,
               json_number_or(metric, "median", 0));
    }
    open_element(sheet, "Measurement", NULL);
    element(sheet, "Value", json_text_or(result, "message", ""));
    xmlTextWriterEndElement(sheet->xml);
}

static void write_test(xmlTextWriterPtr xml, const struct news *news, const json_t *result,
                       bool with_device) {
    struct sheet sheet = {pool_new(), xml};
    const char *name = json_text_or(result, "name", ""),
               *device = place_of(sheet.pool, news, result);
    bool passed = text_equal(json_text(result, "status"), "pass") && !json_text(result, "exempt");
    open_element(&sheet, "Test",
                 NAMES("Status", is_red(result) ? "failed"
                                 : passed       ? "passed"
                                                : "notrun"));
    element(&sheet, "Name", with_device ? pool_printf(sheet.pool, "%s on %s", name, device) : name);
    element(&sheet, "Path", pool_printf(sheet.pool, "./%s", device));
    element(&sheet, "FullName", full_name(sheet.pool, news, result));
    element(&sheet, "FullCommandLine", json_text_or(result, "rerun", ""));
    open_element(&sheet, "Results", NULL);
    write_measurements(&sheet, result, passed || is_red(result));
    xmlTextWriterEndElement(xml);
    open_element(&sheet, "Labels", NULL);
    element(&sheet, "Label", pool_strndup(sheet.pool, name, strcspn(name, "/")));
    xmlTextWriterEndElement(xml);
    xmlTextWriterEndElement(xml);
    pool_free(sheet.pool);
}

/* A run with no verdict must not look green, even when no single result is to blame. */
static json_t *verdict_as_result(struct pool *pool, const struct news *news) {
    const char *verdict = json_text_or(news->report, "verdict", "");
    struct text message = {.pool = pool};
    text_add(&message, "%s: %s", verdict, json_text_or(news->report, "summary", ""));
    string_list problems = json_list(pool, news->report, "problems");
    LIST_EACH (problem, problems)
        text_add(&message, "\n%s", *problem);
    size_t i;
    json_t *waiver;
    json_array_foreach (json_object_get(news->report, "waivers"), i, waiver)
        text_add(&message, "\nwaiver: %s", json_text_or(waiver, "summary", ""));
    if (news->link)
        text_add(&message, "\n%s", news->link);
    return json_pack("{sssssssbss}", "name", "verdict", "device", "clgate", "status", verdict,
                     "blocks", !text_equal(verdict, "pass"), "message", message.data);
}

static void write_time(const struct sheet *sheet, const char *which, time_t when) {
    char date[32];
    struct tm parts;
    strftime(date, sizeof date, "%b %d %H:%M UTC", gmtime_r(&when, &parts));
    element(sheet, pool_printf(sheet->pool, "%sDateTime", which), date);
    element(sheet, pool_printf(sheet->pool, "%sTestTime", which),
            pool_printf(sheet->pool, "%lld", (long long)when));
}

const char *cdash_tests(struct pool *pool, const struct cdash_build *build,
                        const struct news *news) {
    xmlBufferPtr buffer = xmlBufferCreate();
    xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT);
    struct sheet sheet = {pool, xmlNewTextWriterMemory(buffer, 0)};
    json_t *results = json_owned(pool, json_array()), *result;
    json_array_append_new(results, verdict_as_result(pool, news));
    json_array_extend(results, json_object_get(news->report, "results"));
    double duration = json_number_or(news->run, "duration_s", 0);
    xmlTextWriterSetIndent(sheet.xml, 1);
    xmlTextWriterStartDocument(sheet.xml, NULL, "UTF-8", NULL);
    const char *generator = "clgate-" CLGATE_VERSION;
    open_element(&sheet, "Site",
                 NAMES("BuildName", build->name, "BuildStamp", build->stamp, "Name", build->site,
                       "Generator", generator, "OSName", "Linux", "Hostname", build->site));
    open_element(&sheet, "Testing", NULL);
    write_time(&sheet, "Start", news_started(news));
    open_element(&sheet, "TestList", NULL);
    size_t i;
    json_array_foreach (results, i, result)
        element(&sheet, "Test", full_name(pool, news, result));
    xmlTextWriterEndElement(sheet.xml);
    json_array_foreach (results, i, result)
        write_test(sheet.xml, news, result,
                   i && json_array_size(json_object_get(news->report, "devices")) != 1);
    write_time(&sheet, "End", news_started(news) + (time_t)duration);
    element(&sheet, "ElapsedMinutes", pool_printf(pool, "%.1f", duration / 60));
    xmlTextWriterEndDocument(sheet.xml);
    xmlFreeTextWriter(sheet.xml);
    const char *text = pool_strdup(pool, (const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return text;
}
