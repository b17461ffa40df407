#include "engine/supervise/series.h"

#include "base/text.h"
#include "engine/supervise/health.h"
#include "engine/supervise/replays.h"
#include "engine/supervise/timed_process.h"
#include "os/clock.h"
#include "os/files.h"

#include <errno.h>
#include <math.h>

/* Asking a GPU for its settings can take longer than a sample. */
enum { SAMPLES_PER_GPU_READING = 9 };
static const double LOOK_SECONDS = 30;

/* One pass over a case's stages. */
struct round {
    /* Whose files the stages use: the series' own, or for a hand-over the old side's. */
    const struct series *files;
    bool keeps_figures;
    /* A failure is tried as often as a known flake's. */
    bool persists;
};

/* A note is kept when most of a stage's processes made one; the rest is noise. */
struct stage_notes {
    const char *latest;
    size_t noted, processes;
};

static size_t stage_count(const struct test_case *test) {
    return test->stages ? test->stage_count : 1;
}

static struct stage stage_of(const struct test_case *test, size_t index) {
    return test->stages ? test->stages[index] : (struct stage){0};
}

struct series series_new(struct pool *pool, struct target *target, const struct test_case *test,
                         struct watch *watch) {
    const struct selection *selection = &target->supervisor->journal->run->info.selection;
    struct series series = {
        .pool = pool,
        .target = target,
        .test = test,
        .watch = watch,
        .result = {.name = test->name,
                   .case_name = test->name,
                   .hash = supervisor_case_hash(pool, selection, test)},
        .tally = target_tally(target, pool, test, target->supervisor->rules, NULL),
        .notes = POOL_ARRAY(pool, struct stage_notes, stage_count(test)),
    };
    LIST_MARK_GIVEN(pool, series.conditions.loops_s);
    LIST_MARK_GIVEN(pool, series.conditions.handoffs_s);
    target_recall_attempts(target, test, series.tally);
    result_list recalled = tally_results(series.tally);
    series.failures = recalled.count ? signature_failing_tries(&recalled.items[0].signature) : 0;
    /* Its figures are taken again, and only a failure is worth remembering. */
    if (!series.failures)
        series.tally = tally_new(pool, target->supervisor->rules);
    return series;
}

static void add_sample(const struct series *series, struct metric *metric, size_t round,
                       double value) {
    LIST_PUSH(series->pool, metric->samples, value);
    LIST_PUSH(series->pool, metric->rounds, round);
}

/* A process that saw no cliff has a zero there, so that samples stay in step with processes. */
static void fill_unseen_cliffs(const struct series *series, struct metric *metric) {
    while (strstr(metric->name, METRIC_CLIFF_SUFFIX "@") && metric->samples.count < series->samples)
        add_sample(series, metric, metric->samples.count, 0);
}

static void add_figure(struct series *series, const struct sample *sample) {
    struct pool *pool = series->pool;
    struct result *result = &series->result;
    const char *name = sample->metric;
    double value = MAYBE_OR(sample->value, NAN);
    bool gated = !sample->not_gated;
    if (!isfinite(value) || value < 0 || (gated && value == 0)) {
        series->rejection =
            pool_printf(pool, "an impossible figure for %s (%g) was rejected", name, value);
        return;
    }
    if (!result_metric(result, name)) {

        LIST_PUSH(pool, result->metrics,
                  (struct metric){.name = pool_strdup(pool, name),
                                  .unit = sample->unit,
                                  .higher_is_better = sample->higher_is_better,
                                  .gated = gated});
    }
    struct metric *metric = (struct metric *)result_metric(result, name);
    fill_unseen_cliffs(series, metric);
    if (isnan(metric_in_round(metric, series->samples)))
        add_sample(series, metric, series->samples, value);
}

/* A case with stages has a compile cache of its own, which a cold stage empties. */
static bool prepare_cache(struct series *series, struct pool *pool, struct stage stage,
                          const char **cache) {
    if (!series->test->stages)
        return true;
    if (!series->scratch)
        series->scratch = folder_temporary(series->pool);
    if (series->scratch) {
        *cache = path_join(pool, series->scratch, "cache");
        if (stage.cold_cache)
            folder_remove(*cache);
        if (folder_make(*cache))
            return true;
    }
    target_taint(series->target, "cannot make a temporary folder: %s", strerror(errno));
    return false;
}

/* NULL when the run or the target must stop. */
static const struct exchange *run_process(struct series *series, struct pool *pool, size_t stage,
                                          const struct series *files) {
    struct target *target = series->target;
    const struct test_case *test = series->test;
    const char *cache = NULL;
    if (!prepare_cache(series, pool, stage_of(test, stage), &cache))
        return NULL;
    struct request request = target_case_request(target, pool, test);
    request.stage = stage;
    request.scratch = files->scratch;
    replays_shape_request(target, pool, test, &request);
    request.settings = series->samples % SAMPLES_PER_GPU_READING == 0;
    double started = clock_now();
    const struct exchange *exchange = timed_process_run(
        pool, &(struct timed_process){target, test, &request, cache, series->watch});
    series->result.duration += clock_now() - started;
    if (!exchange->done)
        return NULL;
    if (exchange->answer)
        watch_observe(series->watch, &exchange->answer->settings);
    enum status status = exchange_outcome(exchange)->status;
    if (status_is_failure(status) ? health_check_host(target, exchange)
                                  : target_check_driver(target))
        return NULL;
    if (!status_is_failure(status))
        return exchange;
    struct checkup checkup = {test, started, .fatal = !exchange->answer,
                              .no_values = !series->failures};
    if (checkup.fatal || !series->failures)
        worker_stop(health_check(target, &checkup));
    if (checkup.was_down && checkup.fatal)
        health_blame(exchange, started);
    return target->tainted ? NULL : exchange;
}

static void count_failure(struct series *series, const struct outcome *outcome) {
    series->failures++;
    tally_add_outcome(series->tally, outcome, NULL);
    result_list news = tally_take_news(series->tally);
    target_note_attempts(series->target, series->test, &news);
}

static void count_pass(struct series *series) {
    series->passes++;
    tally_add_outcome(series->tally, &(struct outcome){.message = ""}, NULL);
}

static void take_figures(struct series *series, size_t stage, const struct exchange *exchange) {
    const struct outcome *outcome = exchange_outcome(exchange);
    LIST_EACH (sample, exchange->samples)
        add_figure(series, sample);
    if (outcome->facts)
        series->result.facts = codec_copy(series->pool, &facts_layout, outcome->facts);
    struct stage_notes *notes = &series->notes[stage];
    notes->processes++;
    notes->noted += *outcome->message != '\0';
    notes->latest = *outcome->message ? pool_strdup(series->pool, outcome->message) : notes->latest;
}

static void halt(struct series *series, struct stage stage, struct result result) {
    series->halted = true;
    if (stage.handover)
        result.message =
            pool_printf(series->pool, "given the old driver's binary: %s", result.message);
    if (stage.handover || !status_is_failure(result.status))
        series->ending = pool_copy(series->pool, &result, sizeof result);
}

static void free_pool(void *pool) {
    pool_free(pool);
}

/* Tries it as often as its failures call for. Returns whether it passed. */
static bool run_stage(struct series *series, size_t stage, const struct round *round) {
    struct target *target = series->target;
    struct pool *pool = pool_new();
    struct tally *tally =
        tally_new(pool, (struct tally_rules){1, .retries = target->supervisor->rules.retries});
    bool handover = stage_of(series->test, stage).handover;
    if (round->persists || (series->passes && !handover) ||
        target_knows_flake(target, series->test, NULL))
        tally_expect_flake(tally, NULL);
    size_t failures = series->failures;
    const struct exchange *exchange;
    bool passed = false;
    for (bool again = true; again && (exchange = run_process(series, pool, stage, round->files));) {
        const struct outcome *outcome = exchange_outcome(exchange);
        passed = outcome->status == STATUS_PASS;
        if (status_is_failure(outcome->status))
            count_failure(series, outcome);
        again = tally_add(tally, exchange, NULL) && status_is_failure(outcome->status) &&
                !target->stopped;
    }
    if (passed && round->keeps_figures)
        take_figures(series, stage, exchange);
    else if (exchange && !passed)
        halt(series, stage_of(series->test, stage), tally_results(tally).items[0]);
    /* What went wrong is kept for the result. */
    if (!passed || series->failures > failures)
        pool_defer(series->pool, free_pool, pool);
    else
        pool_free(pool);
    return passed;
}

/* Returns whether all its stages passed. */
static bool run_round(struct series *series, const struct round *round) {
    struct target *target = series->target;
    if (target->stopped) {
        series->halted = true;
        return false;
    }
    if (!target_begin(target, series->test)) {
        series->halted = series->closed = true;
        return false;
    }
    bool passed = true;
    for (size_t index = 0; passed && index < stage_count(series->test); index++) {
        struct stage stage = stage_of(series->test, index);
        if (stage.handover == (round->files != series) && !(stage.once && series->passes))
            passed = run_stage(series, index, round);
    }
    target_abandon(target, series->test);
    series->halted = series->halted || target->stopped;
    return passed;
}

static void take_round(struct series *series, bool persists) {
    if (!run_round(series, &(struct round){series, true, persists}))
        return;
    count_pass(series);
    struct pace pace = watch_pace(series->watch);
    LIST_PUSH(series->pool, series->conditions.loops_s, pace.loop);
    LIST_PUSH(series->pool, series->conditions.handoffs_s, pace.handoff);
    series->samples++;
    LIST_EACH (metric, series->result.metrics)
        fill_unseen_cliffs(series, metric);
}

void series_sample(struct series *series) {
    take_round(series, false);
}

void series_take_over(struct series *series, const struct series *old) {
    if (old->scratch && !old->halted && !series->halted)
        run_round(series, &(struct round){.files = old, .keeps_figures = true});
}

bool series_is_failing(const struct series *series) {
    return series->halted && !series->closed && series->failures && !series->passes &&
           !series->ending && !series->target->stopped;
}

bool series_is_flaky(const struct series *series) {
    return series->failures && series->passes;
}

void series_persist(struct series *series) {
    series->halted = false;
    take_round(series, true);
}

void series_look_for_flake(struct series *series, size_t tries) {
    double deadline = clock_now() + LOOK_SECONDS;
    while (!series->halted && !series->failures && series->passes < tries &&
           clock_now() < deadline && run_round(series, &(struct round){.files = series}))
        count_pass(series);
}

const struct result *series_result(struct series *series) {
    watch_summarize(series->watch, &series->conditions);
    series->result.conditions = &series->conditions;
    return &series->result;
}

static const char *remarks_of(const struct series *series) {
    struct text notes = {.pool = series->pool};
    for (size_t i = 0; i < stage_count(series->test); i++) {
        const struct stage_notes *stage = &series->notes[i];
        if (2 * stage->noted > stage->processes && !strstr(text_string(&notes), stage->latest))
            text_add_item(&notes, "; ", "%s", stage->latest);
    }
    if (series->rejection)
        text_add_item(&notes, "; ", "%s", series->rejection);
    if (!series->result.metrics.count)
        text_add_item(&notes, "; ", "the measurement gave no figure");
    return notes.data;
}

static struct result final_result(struct series *series) {
    struct result result = *series_result(series);
    bool cut_short = series->halted && series->target->stopped;
    if (series->ending || series->failures) {
        struct result tried =
            series->ending ? *series->ending : tally_results(series->tally).items[0];
        /* A skip or an error after a failure does not make up for it. */
        if (series->failures && !status_is_failure(tried.status))
            tried = tally_results(series->tally).items[0];
        tried.duration = result.duration;
        if (tried.status != STATUS_FLAKY)
            return tried;
        tried.metrics = result.metrics;
        tried.conditions = result.conditions;
        tried.facts = result.facts;
        return tried;
    }
    if (cut_short)
        return (struct result){.status = STATUS_ERROR, .message = series->target->stopped};
    result.signature.tries = series->passes;
    result.status = result.metrics.count ? STATUS_PASS : STATUS_ERROR;
    result.message = remarks_of(series);
    return result;
}

void series_finish(struct series *series) {
    if (series->closed)
        return;
    struct result result = final_result(series);
    target_finish(series->target, series->test, &(result_list){.items = &result, .count = 1});
    series->closed = true;
}
