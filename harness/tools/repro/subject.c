#include "tools/repro/subject.h"

#include "base/text.h"
#include "engine/inputs.h"
#include "engine/journal.h"
#include "engine/suite/captures.h"
#include "engine/supervise/target.h"
#include "os/files.h"

#include <math.h>

enum { OTHERS_SHOWN = 5 };

typedef LIST(const struct finding *) finding_list;

const char *subject_text(const struct repro_subject *subject, const char *key) {
    const struct node *node = node_get(subject->test->body, key);
    return node_is(node, NODE_SCALAR) && !node_is_null(node) ? node->text : NULL;
}

static bool is_slow(const struct metric_verdict *metric) {
    return metric->over_budget || metric->slowdown.speed == SPEED_SLOWER;
}

/* Larger is worse; 0 for a metric with nothing wrong. */
static double badness(const struct metric_verdict *metric) {
    if (!is_slow(metric))
        return 0;
    return (metric->gated ? 1e6 : 1) * (metric->over_budget ? 1e3 : metric->slowdown.ratio);
}

static const struct metric_verdict *choose_metric(const struct finding *finding, const char *name) {
    const struct metric_verdict *chosen = NULL;
    if (!finding->timing)
        return NULL;
    LIST_EACH (metric, finding->timing->metrics)
        if (name ? text_equal(metric->now->name, name)
                 : badness(metric) > (chosen ? badness(chosen) : 0))
            chosen = metric;
    return chosen;
}

static bool is_wrong(const struct finding *finding, const char *metric) {
    return finding->now &&
           (status_is_failure(finding->now->status) || choose_metric(finding, metric));
}

static void explain_absence(struct diag *diag, const struct subject_params *params,
                            const struct judgement *judgement, const struct finding *named) {
    string_list wrong = {0}, metrics = {0};
    LIST_EACH (finding, judgement->findings)
        if (is_wrong(finding, NULL))
            LIST_PUSH(diag->pool, wrong, finding->name);
    LIST_PUSH(diag->pool, wrong, NULL);
    const char *near = text_closest(wrong.items, params->name);
    if (!named) {
        diag_error(diag, params->folder, 0, 0, "this run has no result '%s'%s%s", params->name,
                   params->devices.count ? " on such a device" : "",
                   near ? pool_printf(diag->pool, "; did you mean '%s'?", near) : "");
    } else if (params->metric && named->timing) {
        LIST_EACH (metric, named->timing->metrics)
            LIST_PUSH(diag->pool, metrics, metric->now->name);
        LIST_PUSH(diag->pool, metrics, NULL);
        diag_error(diag, params->folder, 0, 0, "%s has no metric '%s'%s", named->name,
                   params->metric, text_suggestion(diag->pool, metrics.items, params->metric));
    } else {
        diag_error(diag, params->folder, 0, 0,
                   "nothing to reproduce: %s did not fail or get slower (its status is '%s')",
                   params->name, status_names[named->status]);
    }
}

/* Those that block come first. */
static finding_list wrong_findings(struct diag *diag, const struct subject_params *params,
                                   const struct judgement *judgement) {
    finding_list wrong = {0};
    const struct finding *named = NULL;
    for (int blocks = 1; blocks >= 0; blocks--) {
        LIST_EACH (finding, judgement->findings) {
            if (finding->blocks != blocks ||
                !selection_has_device(&params->devices, finding->device->info) ||
                !(text_matches(params->name, finding->name) ||
                  text_equal(params->name, finding->name) ||
                  text_equal(params->name, finding->case_name)))
                continue;
            named = named && params->any_result ? named : finding;
            if (is_wrong(finding, params->metric))
                LIST_PUSH(diag->pool, wrong, finding);
        }
    }
    if (!wrong.count && params->any_result && named && named->now)
        LIST_PUSH(diag->pool, wrong, named);
    if (!wrong.count)
        explain_absence(diag, params, judgement, named);
    return wrong;
}

/* A run saves neither the cases that pass nor captures. */
static bool load_unchanged_original(struct pool *pool, struct repro_subject *subject) {
    const struct selection *selection = &subject->run->info.selection;
    case_list cases =
        inputs_load_cases(pool, &(struct diag){.pool = pool},
                          &(struct run_plan){.cases = selection->origins}, selection->tier);
    LIST_EACH (test, cases)
        if (text_equal((*test)->name, subject->result->case_name) &&
            text_equal(supervisor_case_hash(pool, selection, *test), subject->result->hash))
            subject->test = *test;
    subject->check = subject->result->check;
    return subject->test;
}

static bool load_case(struct pool *pool, struct diag *diag, const struct subject_params *params,
                      struct repro_subject *subject) {
    const char *whole = pool_printf(pool, "cases/%s.yaml", subject->result->case_name);
    const char *name =
        text_or(text_table_get(&subject->result->evidence, EVIDENCE_SAVED_AS), whole);
    const char *path = path_join(pool, subject->folder, name);
    if (!path_is_file(path) && params->any_result) {
        if (!load_unchanged_original(pool, subject))
            diag_error(diag, subject->folder, 0, 0,
                       "the run did not save %s, and %s does not have it as it was",
                       subject->result->case_name, text_or(subject->result->origin, "its file"));
        return subject->test;
    }
    if (!path_is_file(path) && name == whole &&
        capture_is_file(text_or(subject->result->origin, ""))) {
        diag_error(diag, subject->folder, 0, 0,
                   "%s has no launch to reproduce by itself: only one that dies or has wrong "
                   "values has, from one source and with plain arguments; send the capture instead",
                   subject->result->name);
        return false;
    }
    if (!path_is_file(path) ||
        !path_below(path_absolute(pool, subject->folder), path_absolute(pool, path))) {
        diag_error(diag, subject->folder, 0, 0,
                   "the run folder lacks %s, the saved case; an upload has it only with "
                   "--upload-all",
                   name);
        return false;
    }
    case_list cases = suite_load(
        pool, diag,
        &(struct suite_params){{.items = &path, .count = 1}, subject->run->info.selection.tier});
    if (!cases.count && !diag->errors)
        diag_error(diag, path, 0, 0, "the file holds no case");
    if (diag->errors || !cases.count)
        return false;
    subject->test = cases.items[0];
    subject->reduced = text_starts_with(name, "found/");
    subject->check = subject->reduced ? NULL : subject->result->check;
    return true;
}

/* The broken one of the limits in words, such as "min 2 GB/s, max 9 GB/s; at most 5% slower". */
static double broken_budget(struct pool *pool, const struct metric_verdict *metric) {
    string_list parts = text_split(pool, metric->budget ? metric->budget : "", ",;");
    const char *word = metric->now->higher_is_better ? "min " : "max ";
    LIST_EACH (part, parts) {
        const char *words = text_trim(pool, *part);
        struct quantity limit;
        if (text_starts_with(words, word) && quantity_parse(words + strlen(word), &limit) &&
            limit.unit == metric->now->unit &&
            (limit.value > metric->median) == metric->now->higher_is_better)
            return limit.value;
    }
    return NAN;
}

static bool set_limit(struct pool *pool, struct diag *diag, struct repro_subject *subject) {
    const struct metric_verdict *metric = subject->metric;
    subject->limit = metric->over_budget ? broken_budget(pool, metric) : NAN;
    subject->limit_reason = "its budget";
    if (isnan(subject->limit)) {
        subject->limit = sqrt(metric->median * metric->old_median);
        subject->limit_reason = "the geometric mean of the old driver's figure and this one's";
    }
    if (isnan(subject->limit))
        diag_error(diag, subject->folder, 0, 0,
                   "%s has neither a broken absolute budget nor an old figure to be held against",
                   metric->now->name);
    return !isnan(subject->limit);
}

static bool can_be_reproduced(struct pool *pool, struct diag *diag, struct repro_subject *subject) {
    if (!text_equal(subject->result->check, CHECK_OF_OUTPUTS) ||
        node_get(subject->test->body, "external"))
        return !subject->metric || set_limit(pool, diag, subject);
    diag_error(diag, subject->folder, 0, 0,
               "%s has no right values to reproduce; record the old driver's with `clgate new "
               "CASES --record --driver OLD`, and run the case on the new one",
               subject->result->name);
    return false;
}

const struct repro_subject *subject_find(struct pool *pool, struct diag *diag,
                                         const struct subject_params *params) {
    const struct run *run = journal_read(pool, diag, params->folder);
    finding_list wrong =
        run ? wrong_findings(diag, params, judge_run(pool, run)) : (finding_list){0};
    if (!wrong.count)
        return NULL;
    const struct finding *finding = wrong.items[0];
    struct repro_subject *subject = POOL_NEW(pool, struct repro_subject);
    *subject = (struct repro_subject){params->folder, run, finding, .result = finding->now};
    for (size_t i = 1; i < wrong.count; i++)
        LIST_PUSH(pool, subject->others,
                  wrong.items[i]->device == finding->device
                      ? wrong.items[i]->name
                      : pool_printf(pool, "%s --device %s", wrong.items[i]->name,
                                    wrong.items[i]->device->key));
    if (!status_is_failure(subject->result->status))
        subject->metric = choose_metric(finding, params->metric);
    if (!load_case(pool, diag, params, subject))
        return NULL;
    return params->any_result || can_be_reproduced(pool, diag, subject) ? subject : NULL;
}

const char *subject_symptom(struct pool *pool, const struct repro_subject *subject) {
    const struct metric_verdict *metric = subject->metric;
    if (!metric)
        return subject->result->message ? subject->result->message : "";
    enum unit unit = metric->now->unit;
    struct text text = {.pool = pool};
    text_add(&text, "%s is %s", metric->now->name, quantity_format(pool, metric->median, unit));
    if (!isnan(metric->old_median))
        text_add(&text, ", and was %s", quantity_format(pool, metric->old_median, unit));
    if (metric->over_budget)
        text_add(&text, "; its budget is %s", metric->budget);
    return text_string(&text);
}

void subject_print_others(const struct repro_subject *subject) {
    size_t count = subject->others.count;
    if (count)
        printf("%zu other result%s of that name can be reproduced:\n", count, text_plural(count));
    for (size_t i = 0; i < count && i < OTHERS_SHOWN; i++)
        printf("  %s\n", subject->others.items[i]);
    if (count > OTHERS_SHOWN)
        puts("  ...");
}

/* A run folder may come from anywhere, so it must not choose code to load: not a library of its
 * own, and not through the dynamic linker. */
struct driver_params subject_driver(struct pool *pool, const struct repro_subject *subject,
                                    enum side_id side, const string_list *environment) {
    const struct device *device =
        side_device(&subject->run->sides[side], subject->finding->device->key);
    struct driver_params params = {.location = device ? device->info->library : NULL};
    if (!params.location || (*params.location != '/' && strchr(params.location, '/')) ||
        path_below(path_absolute(pool, subject->folder), path_absolute(pool, params.location)))
        return (struct driver_params){0};
    LIST_EACH (variable, subject->run->sides[side].info.environment)
        if (!text_starts_with(*variable, "LD_") && !strchr(*variable, '/') &&
            !text_starts_with(*variable, "CLGATE_"))
            LIST_PUSH(pool, params.environment, *variable);
    LIST_EXTEND(pool, params.environment, *environment);
    return params;
}
