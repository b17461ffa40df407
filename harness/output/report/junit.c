/* junit.xml: a suite for each device. Red means that it blocks; known failures show as skipped. */
#include "output/report/formats.h"

#include "output/report/cluster.h"
#include "output/report/explain.h"
#include "output/report/junit_file.h"

enum { EVIDENCE_LINES = 60 };
static const char NO_TIME[] = "0.000";

static enum junit_mark mark_of(const struct finding *finding) {
    static const enum junit_mark marks[GROUP_QUIET + 1] = {[GROUP_BLOCKING] = JUNIT_FAILURE,
                                                           [GROUP_UNCLEAR] = JUNIT_ERROR,
                                                           [GROUP_EXEMPT] = JUNIT_SKIPPED,
                                                           [GROUP_KNOWN] = JUNIT_SKIPPED};
    enum junit_mark mark = marks[finding_group(finding)];
    return mark == JUNIT_PASSED && finding->status == STATUS_SKIP ? JUNIT_SKIPPED : mark;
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
        add_part(&lines, metric->gated ? "limit " : "", words.limit);
        add_part(&lines, "budget ", words.budget);
        add_part(&lines, "", words.outcome);
    }
    return lines.data;
}

static const char *message_of(struct pool *pool, const struct finding *finding) {
    const char *message = wording_message(pool, finding);
    if (finding->known)
        message = pool_printf(pool, "known failure (%s): %s",
                              text_or(finding->reason, "unreviewed"), message);
    return finding->exempt ? pool_printf(pool, "%s (%s)", finding->exempt, message) : message;
}

static double duration_of(const struct finding *finding) {
    return finding->now ? finding->now->duration : 0;
}

/* `cause` may be NULL. */
static struct junit_test test_of(struct pool *pool, const struct run *run,
                                 const struct finding *finding, const char *cause) {
    struct pool *scratch = pool_new();
    struct junit_test test = {
        .name = finding->name,
        .time = pool_printf(pool, "%.3f", duration_of(finding)),
        .output = text_or(pool_strdup(pool, metric_lines(scratch, finding)), finding->drift),
        .mark = mark_of(finding)};
    if (test.mark != JUNIT_PASSED)
        test.message = pool_strdup(pool, message_of(scratch, finding));
    if (test.mark > JUNIT_SKIPPED) {
        test.type = wording_label(finding);
        test.details =
            pool_printf(pool, "%s%s%s", explain_in_full(scratch, run, finding, EVIDENCE_LINES),
                        cause ? "\nlikely one cause: " : "", text_or(cause, ""));
    }
    pool_free(scratch);
    return test;
}

/* Of the findings from `first` on that belong to the same device. */
static struct junit_suite device_suite(struct pool *pool, const struct judgement *judgement,
                                       size_t first, const char *const *causes) {
    const struct finding *findings = judgement->findings.items;
    /* Jenkins splits a class name at its last dot, into package and class. */
    char *device = pool_strdup(pool, findings[first].device->key);
    for (char *dot; (dot = strchr(device, '.'));)
        *dot = '_';
    struct junit_suite suite = {
        .name =
            pool_printf(pool, "%s.%s",
                        text_or(judgement->run->sides[SIDE_NEW].info.machine, "clgate"), device)};
    double time = 0;
    for (size_t i = first;
         i < judgement->findings.count && findings[i].device == findings[first].device; i++) {
        LIST_PUSH(pool, suite.tests, test_of(pool, judgement->run, &findings[i], causes[i]));
        time += duration_of(&findings[i]);
    }
    suite.time = pool_printf(pool, "%.3f", time);
    return suite;
}

/* A run with no verdict must not look green, even when no single result is to blame. */
static struct junit_suite problem_suite(struct pool *pool, const string_list *problems) {
    struct junit_suite suite = {.name = JUNIT_SUITE_OF_PROBLEMS, .time = NO_TIME};
    LIST_PUSH(pool, suite.tests,
              (struct junit_test){.name = "verdict",
                                  .time = NO_TIME,
                                  .mark = JUNIT_ERROR,
                                  .message = problems->items[0],
                                  .type = "inconclusive",
                                  .details = text_join(pool, problems, "\n")});
    return suite;
}

static struct junit_suite waiver_suite(struct pool *pool, const struct judgement *judgement) {
    struct junit_suite suite = {.name = "clgate.waivers", .time = NO_TIME};
    standing_list standings = standings_of(pool, judgement);
    for (size_t i = 0; i < judgement->waivers.count; i++)
        LIST_PUSH(pool, suite.tests,
                  (struct junit_test){.name = pool_printf(pool, "waiver %zu", i + 1),
                                      .time = NO_TIME,
                                      .mark = JUNIT_SKIPPED,
                                      .message = tickets_entry(pool, &standings.items[i])});
    return suite;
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

bool report_junit(FILE *out, struct pool *pool, const struct judgement *judgement) {
    const char **causes = causes_by_finding(pool, judgement);
    junit_suite_list suites = {0};
    for (size_t first = 0; first < judgement->findings.count;) {
        struct junit_suite suite = device_suite(pool, judgement, first, causes);
        first += suite.tests.count;
        LIST_PUSH(pool, suites, suite);
    }
    if (judgement->waivers.count)
        LIST_PUSH(pool, suites, waiver_suite(pool, judgement));
    if (judgement->problems.count)
        LIST_PUSH(pool, suites, problem_suite(pool, &judgement->problems));
    junit_trim(pool, &suites, JUNIT_MOST_BYTES);
    struct markup xml = junit_begin(out);
    LIST_EACH (suite, suites)
        junit_write_suite(&xml, suite);
    markup_close_all(&xml);
    return true;
}
