#include "output/upload/cdash_tests.h"

#include "output/report/markup.h"

static void element(struct markup *xml, const char *name, const char *text) {
    markup_element(xml, name, NULL, text_or(text, ""));
}

static void measurement(struct markup *xml, const char *type, const char *name, const char *value) {
    markup_open(xml, "NamedMeasurement", ATTRIBUTES("type", type, "name", name));
    element(xml, "Value", value);
    markup_close(xml);
}

static void words(struct markup *xml, const char *name, const char *value) {
    if (value)
        measurement(xml, "text/string", name, value);
}

static void number(struct markup *xml, struct pool *pool, const char *name, double value) {
    measurement(xml, "numeric/double", name, pool_printf(pool, "%.9g", value));
}

/* Its device, and in a fleet's run its machine too. */
static const char *place_of(struct pool *pool, const struct results *report,
                            const struct results_entry *entry) {
    const char *device = text_or(entry->device, "");
    bool elsewhere = entry->machine && !text_equal(entry->machine, report->run.machine);
    return elsewhere ? pool_printf(pool, "%s/%s", entry->machine, device) : device;
}

static void write_full_name(struct markup *xml, const char *as, const struct results *report,
                            const struct results_entry *entry) {
    struct pool *pool = pool_new();
    element(xml, as,
            pool_printf(pool, "./%s/%s", place_of(pool, report, entry), text_or(entry->name, "")));
    pool_free(pool);
}

/* `status` is that of the entry, or a verdict. */
static void write_test(struct markup *xml, const struct results *report,
                       const struct results_entry *entry, const char *status, bool with_place) {
    struct pool *pool = pool_new();
    const char *name = text_or(entry->name, ""), *place = place_of(pool, report, entry);
    /* Red means that it blocks or has no verdict, as in junit.xml. */
    bool red = entry->blocks || (entry->change.value == CHANGE_INCONCLUSIVE && !entry->exempt);
    bool passed = text_equal(status, "pass") && !entry->exempt;
    markup_open(xml, "Test", ATTRIBUTES("Status", red ? "failed" : passed ? "passed" : "notrun"));
    element(xml, "Name", with_place ? pool_printf(pool, "%s on %s", name, place) : name);
    element(xml, "Path", pool_printf(pool, "./%s", place));
    write_full_name(xml, "FullName", report, entry);
    element(xml, "FullCommandLine", entry->rerun);
    markup_open(xml, "Results", NULL);
    number(xml, pool, "Execution Time", entry->duration_s);
    /* CDash counts any other test that did not run as a problem. */
    words(xml, "Completion Status", passed || red ? "Completed" : "Disabled");
    words(xml, "Exit Code", red ? status : NULL);
    words(xml, "Change", entry->change.given ? change_names[entry->change.value] : NULL);
    words(xml, "Known Failure", entry->reason);
    words(xml, "Exempt", entry->exempt);
    LIST_EACH (metric, entry->metrics)
        number(xml, pool,
               *text_or(metric->unit, "") ? pool_printf(pool, "%s (%s)", metric->name, metric->unit)
                                          : metric->name,
               metric->median.value);
    markup_open(xml, "Measurement", NULL);
    element(xml, "Value", entry->message);
    markup_close(xml);
    markup_close(xml);
    markup_open(xml, "Labels", NULL);
    element(xml, "Label", pool_strndup(pool, name, strcspn(name, "/")));
    markup_close(xml);
    markup_close(xml);
    pool_free(pool);
}

/* A run with no verdict must not look green, even when no single result is to blame. */
static struct results_entry verdict_as_entry(struct pool *pool, const struct news *news) {
    const char *verdict = results_verdict_name(news->report);
    struct text message = {.pool = pool};
    text_add(&message, "%s: %s", verdict, text_or(news->report->summary, ""));
    LIST_EACH (problem, news->report->problems)
        text_add(&message, "\n%s", *problem);
    LIST_EACH (waiver, news->report->waivers)
        text_add(&message, "\nwaiver: %s", text_or(waiver->summary, ""));
    if (news->link)
        text_add(&message, "\n%s", news->link);
    return (struct results_entry){.name = "verdict",
                                  .device = "clgate",
                                  .blocks = !text_equal(verdict, "pass"),
                                  .message = message.data};
}

static void write_time(struct markup *xml, struct pool *pool, const char *which, time_t when) {
    char date[32];
    struct tm parts;
    strftime(date, sizeof date, "%b %d %H:%M UTC", gmtime_r(&when, &parts));
    element(xml, pool_printf(pool, "%sDateTime", which), date);
    element(xml, pool_printf(pool, "%sTestTime", which),
            pool_printf(pool, "%lld", (long long)when));
}

const char *cdash_tests(struct pool *pool, const struct cdash_build *build,
                        const struct news *news) {
    const struct results *report = news->report;
    struct results_entry verdict = verdict_as_entry(pool, news);
    struct markup xml = {.text = &(struct text){.pool = pool}};
    const char *generator = "clgate-" CLGATE_VERSION;
    markup_verbatim(&xml, XML_DECLARATION);
    markup_open(&xml, "Site",
                ATTRIBUTES("BuildName", build->name, "BuildStamp", build->stamp, "Name",
                           build->site, "Generator", generator, "OSName", "Linux", "Hostname",
                           build->site));
    markup_open(&xml, "Testing", NULL);
    write_time(&xml, pool, "Start", news->started);
    markup_open(&xml, "TestList", NULL);
    write_full_name(&xml, "Test", report, &verdict);
    LIST_EACH (entry, report->entries)
        write_full_name(&xml, "Test", report, entry);
    markup_close(&xml);
    write_test(&xml, report, &verdict, results_verdict_name(report), false);
    LIST_EACH (entry, report->entries)
        write_test(&xml, report, entry, results_status_name(entry), report->devices.count != 1);
    double duration = report->run.duration_s.value;
    write_time(&xml, pool, "End", news->started + (time_t)duration);
    element(&xml, "ElapsedMinutes", pool_printf(pool, "%.1f", duration / 60));
    markup_close_all(&xml);
    return text_string(xml.text);
}

const char *cdash_done(struct pool *pool, const char *build_id) {
    struct markup xml = {.text = &(struct text){.pool = pool}};
    markup_verbatim(&xml, XML_DECLARATION);
    markup_open(&xml, "Done", NULL);
    element(&xml, "buildId", build_id);
    element(&xml, "time", pool_printf(pool, "%lld", (long long)time(NULL)));
    markup_close(&xml);
    return text_string(xml.text);
}
