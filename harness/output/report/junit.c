/* junit.xml: a suite for each device. Red means that it blocks; known failures show as skipped. */
#include "output/report/report.h"

#include "base/text.h"
#include "output/report/cluster.h"
#include "output/report/explain.h"
#include "output/report/junit_trim.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
#include <stdlib.h>

enum { EVIDENCE_LINES = 60 };

enum mark { MARK_FAILURE, MARK_ERROR, MARK_SKIPPED, MARK_NONE };

struct totals {
    size_t marks[MARK_NONE + 1], tests;
    double time;
};

static enum mark mark_of(const struct finding *finding) {
    if (finding->blocks)
        return MARK_FAILURE;
    if (finding->exempt)
        return MARK_SKIPPED;
    if (finding->change == CHANGE_INCONCLUSIVE)
        return MARK_ERROR;
    return finding->known || finding->status == STATUS_SKIP ? MARK_SKIPPED : MARK_NONE;
}

static void attribute(xmlTextWriterPtr xml, const char *name, const char *value) {
    xmlTextWriterWriteAttribute(xml, BAD_CAST name, BAD_CAST value);
}

static void start_suite(xmlTextWriterPtr xml, const char *name, const struct totals *totals) {
    xmlTextWriterStartElement(xml, BAD_CAST "testsuite");
    attribute(xml, "name", name);
    xmlTextWriterWriteFormatAttribute(xml, BAD_CAST "tests", "%zu", totals->tests);
    xmlTextWriterWriteFormatAttribute(xml, BAD_CAST "failures", "%zu", totals->marks[MARK_FAILURE]);
    xmlTextWriterWriteFormatAttribute(xml, BAD_CAST "errors", "%zu", totals->marks[MARK_ERROR]);
    xmlTextWriterWriteFormatAttribute(xml, BAD_CAST "skipped", "%zu", totals->marks[MARK_SKIPPED]);
    xmlTextWriterWriteFormatAttribute(xml, BAD_CAST "time", "%.3f", totals->time);
}

struct test {
    const char *suite, *name, *message, *type, *details;
    /* May be NULL. */
    const char *output;
    enum mark mark;
    double time;
};

static void write_test(xmlTextWriterPtr xml, const struct test *test) {
    static const char *const elements[] = {"failure", "error", "skipped"};
    xmlTextWriterStartElement(xml, BAD_CAST "testcase");
    attribute(xml, "classname", test->suite);
    attribute(xml, "name", test->name);
    xmlTextWriterWriteFormatAttribute(xml, BAD_CAST "time", "%.3f", test->time);
    if (test->mark != MARK_NONE) {
        xmlTextWriterStartElement(xml, BAD_CAST elements[test->mark]);
        attribute(xml, "message", test->message);
        if (test->mark != MARK_SKIPPED) {
            attribute(xml, "type", test->type);
            xmlTextWriterWriteString(xml, BAD_CAST test->details);
        }
        xmlTextWriterEndElement(xml);
    }
    if (test->output)
        xmlTextWriterWriteElement(xml, BAD_CAST "system-out", BAD_CAST test->output);
    xmlTextWriterEndElement(xml);
}

static void add_part(struct text *line, const char *label, const char *text) {
    if (text && *text)
        text_add(line, "; %s%s", label, text);
}

/* A line for each metric, or NULL. */
static const char *metric_lines(struct pool *pool, const struct finding *finding) {
    struct text lines = {.pool = pool};
    for (size_t i = 0; finding->timing && i < finding->timing->metrics.count; i++) {
        const struct metric_verdict *metric = &finding->timing->metrics.items[i];
        struct metric_words words = explain_metric(pool, finding, metric);
        text_add_item(&lines, "\n", "%s: %s%s%s in %zu processes", metric->now->name, words.old,
                      *words.old ? " -> " : "", words.now, metric->now->samples.count);
        add_part(&lines, "cost ", words.cost);
        add_part(&lines, "", words.limits);
        add_part(&lines, "budget ", words.budget);
        add_part(&lines, "", words.outcome);
    }
    return lines.data;
}

static void write_finding(xmlTextWriterPtr xml, const struct run *run, const char *suite,
                          const struct finding *finding, const char *cause) {
    struct pool *pool = pool_new();
    struct test test = {.suite = suite,
                        .name = finding->name,
                        .message = wording_message(pool, finding),
                        .type = wording_label(finding),
                        .output = metric_lines(pool, finding),
                        .mark = mark_of(finding),
                        .time = finding->now ? finding->now->duration : 0};
    if (finding->known)
        test.message = pool_printf(pool, "known failure (%s): %s",
                                   finding->reason ? finding->reason : "unreviewed", test.message);
    if (finding->exempt)
        test.message = pool_printf(pool, "%s (%s)", finding->exempt, test.message);
    if (!test.output)
        test.output = finding->drift;
    if (test.mark < MARK_SKIPPED)
        test.details =
            pool_printf(pool, "%s%s%s", explain_in_full(pool, run, finding, EVIDENCE_LINES),
                        cause ? "\nlikely one cause: " : "", cause ? cause : "");
    write_test(xml, &test);
    pool_free(pool);
}

/* Returns how many findings, from `first` on, belong to the same device. */
static size_t write_device(xmlTextWriterPtr xml, const struct judgement *judgement, size_t first,
                           const char *const *causes) {
    const struct finding *findings = judgement->findings.items + first;
    struct totals totals = {0};
    for (; first + totals.tests < judgement->findings.count &&
           findings[totals.tests].device == findings->device;
         totals.tests++) {
        const struct finding *finding = &findings[totals.tests];
        totals.marks[mark_of(finding)]++;
        totals.time += finding->now ? finding->now->duration : 0;
    }
    struct pool *pool = pool_new();
    /* Jenkins splits a class name at its last dot, into package and class. */
    char *device = pool_strdup(pool, findings->device->key);
    for (char *dot; (dot = strchr(device, '.'));)
        *dot = '_';
    const char *suite = pool_printf(
        pool, "%s.%s", text_or(judgement->run->sides[SIDE_NEW].info.machine, "clgate"), device);
    start_suite(xml, suite, &totals);
    for (size_t i = 0; i < totals.tests; i++)
        write_finding(xml, judgement->run, suite, &findings[i], causes[first + i]);
    xmlTextWriterEndElement(xml);
    pool_free(pool);
    return totals.tests;
}

/* A run with no verdict must not look green, even when no single result is to blame. */
static void write_problems(xmlTextWriterPtr xml, const struct judgement *judgement) {
    struct pool *pool = pool_new();
    const char *problems = text_join(pool, &judgement->problems, "\n");
    start_suite(xml, "clgate", &(struct totals){.marks[MARK_ERROR] = 1, .tests = 1});
    write_test(xml, &(struct test){.suite = "clgate",
                                   .name = "verdict",
                                   .message = judgement->problems.items[0],
                                   .type = "inconclusive",
                                   .details = problems,
                                   .mark = MARK_ERROR});
    xmlTextWriterEndElement(xml);
    pool_free(pool);
}

static void write_waivers(xmlTextWriterPtr xml, struct pool *pool,
                          const struct judgement *judgement) {
    size_t count = judgement->waivers.count;
    start_suite(xml, "clgate.waivers",
                &(struct totals){.marks[MARK_SKIPPED] = count, .tests = count});
    for (size_t i = 0; i < count; i++)
        write_test(xml,
                   &(struct test){.suite = "clgate.waivers",
                                  .name = pool_printf(pool, "waiver %zu", i + 1),
                                  .message = wording_waiver(pool, &judgement->waivers.items[i]),
                                  .mark = MARK_SKIPPED});
    xmlTextWriterEndElement(xml);
}

/* For each finding that blocks together with others, the title of their cause. */
static const char **causes_by_finding(struct pool *pool, const struct judgement *judgement) {
    const char **causes = POOL_ARRAY(pool, const char *, judgement->findings.count);
    struct clusters clusters = clusters_of(pool, judgement, GROUP_BLOCKING);
    LIST_EACH (cluster, clusters.list) {
        const char *title = (*cluster)->others.count ? cluster_title(pool, *cluster) : NULL;
        for (size_t i = 0; i < cluster_size(*cluster); i++)
            causes[cluster_member(*cluster, i) - judgement->findings.items] = title;
    }
    return causes;
}

static bool write_whole(FILE *out, const struct judgement *judgement) {
    xmlTextWriterPtr xml = xmlNewTextWriter(xmlOutputBufferCreateFile(out, NULL));
    if (!xml)
        return false;
    xmlTextWriterSetIndent(xml, 1);
    xmlTextWriterStartDocument(xml, NULL, "UTF-8", NULL);
    xmlTextWriterStartElement(xml, BAD_CAST "testsuites");
    attribute(xml, "name", "clgate");
    struct pool *pool = pool_new();
    const char **causes = causes_by_finding(pool, judgement);
    for (size_t first = 0; first < judgement->findings.count;)
        first += write_device(xml, judgement, first, causes);
    if (judgement->waivers.count)
        write_waivers(xml, pool, judgement);
    pool_free(pool);
    if (judgement->problems.count)
        write_problems(xml, judgement);
    bool ok = xmlTextWriterEndDocument(xml) >= 0;
    xmlFreeTextWriter(xml);
    return ok;
}

static bool write_trimmed(FILE *out, const char *whole) {
    xmlDocPtr document = xmlReadDoc(BAD_CAST whole, NULL, NULL, XML_PARSE_NONET | XML_PARSE_HUGE);
    if (!document)
        return false;
    junit_trim(document, JUNIT_MOST_BYTES);
    bool ok = xmlDocDump(out, document) >= 0;
    xmlFreeDoc(document);
    return ok;
}

static bool write_junit(FILE *out, const struct judgement *judgement) {
    char *whole = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&whole, &size);
    bool ok = memory && write_whole(memory, judgement);
    ok =
        memory && fclose(memory) == 0 && ok &&
        (size > JUNIT_MOST_BYTES ? write_trimmed(out, whole) : fwrite(whole, 1, size, out) == size);
    free(whole);
    return ok;
}

const struct report_format format_junit = {"junit.xml", "application/xml", write_junit};
