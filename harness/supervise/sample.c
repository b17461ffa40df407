#include "supervise/sample.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/rng.h"
#include "base/text.h"
#include "supervise/conditions.h"

#include <errno.h>
#include <math.h>

/* One case on one side. */
struct series {
    struct target *target;
    struct result result;
    /* It has its result already: it failed, was skipped, or cannot run. */
    bool closed;
};

struct timed_case {
    const struct test_case *test;
    struct series sides[SIDE_COUNT];
    struct conditions *conditions;
    size_t rounds;
    bool finished;
};

/* Where the stages of one sample keep their files. */
struct sample_folders {
    const char *scratch, *cache;
};

static void add_sample(struct pool *pool, struct result *result, const json_t *sample) {
    const char *name = json_text_or(sample, "metric", "");
    double value = json_number_or(sample, "value", NAN);
    bool gated = !json_flag(sample, "not_gated");
    if (!isfinite(value) || (gated && value <= 0)) {
        result->message =
            pool_printf(pool, "an impossible figure for %s (%g) was rejected", name, value);
        return;
    }
    if (!result_metric(result, name)) {
        int unit = text_index(unit_names, json_text(sample, "unit"));
        LIST_PUSH(pool, result->metrics,
                  (struct metric){.name = pool_strdup(pool, name),
                                  .unit = unit < 0 ? UNIT_NONE : (enum unit)unit,
                                  .higher_is_better = json_flag(sample, "higher_is_better"),
                                  .gated = gated});
    }
    struct metric *metric = (struct metric *)result_metric(result, name);
    LIST_PUSH(pool, metric->samples, value);
}

static bool prepare_stage(struct pool *pool, const struct test_case *test, size_t stage,
                          struct sample_folders *folders) {
    if (!test->stages)
        return true;
    if (!folders->scratch)
        folders->scratch = folder_temporary(pool);
    if (!folders->scratch || !test->stages[stage].cold_cache)
        return folders->scratch;
    folders->cache = path_join(pool, folders->scratch, "cache");
    folder_remove(folders->cache);
    return folder_make(folders->cache);
}

/* Tries a stage as often as its failures call for. NULL when the run must stop. */
static const struct exchange *run_stage(struct pool *pool, struct timed_case *timed,
                                        struct target *target, size_t stage,
                                        struct sample_folders *folders, struct result *result) {
    const struct test_case *test = timed->test;
    struct tally *tally =
        tally_new(pool, (struct tally_rules){1, target->supervisor->rules.retries});
    const struct exchange *exchange;
    do {
        if (!prepare_stage(pool, test, stage, folders)) {
            journal_problem(target->supervisor->journal, "cannot make a temporary folder: %s",
                            strerror(errno));
            return NULL;
        }
        json_t *request = target_case_request(target, pool, test);
        json_set_count(request, "stage", stage);
        json_set_text(request, "scratch", folders->scratch);
        json_set_text(request, "pci", json_text(target->device.info, "pci"));
        double started = clock_now();
        conditions_before(timed->conditions);
        struct worker *worker = target_start_worker(target, test, folders->cache);
        exchange = worker_ask(worker, pool, request, target_case_timeout(target, test));
        worker_stop(worker);
        conditions_after(timed->conditions);
        if (!exchange->done)
            return NULL;
        bool recovered;
        if (!exchange->answer && exchange_outcome(exchange)->status != STATUS_ERROR)
            worker_stop(target_check_health(target, test, started, &recovered));
    } while (tally_add(tally, exchange, NULL) && !target->wedged);
    conditions_observe(timed->conditions, json_object_get(exchange->answer, "settings"));
    *result = tally_results(tally).items[0];
    return exchange;
}

static void take_sample(struct pool *lasting, struct timed_case *timed, struct series *series) {
    const struct test_case *test = timed->test;
    series->closed = !target_begin(series->target, test);
    if (series->closed)
        return;
    struct pool *pool = pool_new();
    struct sample_folders folders = {0};
    double started = clock_now();
    for (size_t stage = 0; !series->closed && (!stage || stage < test->stage_count); stage++) {
        struct result result;
        const struct exchange *exchange =
            run_stage(pool, timed, series->target, stage, &folders, &result);
        if (!exchange)
            break;
        if (result.status != STATUS_PASS) {
            /* It worked in the processes before this one. */
            if (timed->rounds && status_is_failure(result.status))
                result.status = STATUS_FLAKY;
            target_finish(series->target, test, &(result_list){.items = &result, .count = 1});
            series->closed = true;
            break;
        }
        LIST_EACH (sample, exchange->samples)
            add_sample(lasting, &series->result, *sample);
        if (*result.message)
            series->result.message = pool_strdup(lasting, result.message);
    }
    series->result.duration += clock_now() - started;
    if (!series->closed)
        target_abandon(series->target, test);
    pool_free(pool);
}

static bool needs_more(const struct sampling *sampling, struct timed_case *timed,
                       bool out_of_time) {
    const struct result *results[SIDE_COUNT] = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct series *series = &timed->sides[side];
        series->result.conditions = conditions_summary(timed->conditions);
        if (series->target && !series->closed)
            results[side] = &series->result;
    }
    if (!results[SIDE_NEW])
        return false;
    if (timed->rounds < sampling->min_rounds)
        return true;
    return !out_of_time && timed->rounds < sampling->max_rounds &&
           sampling->is_open(sampling->context, timed->sides[SIDE_NEW].target->key, results);
}

static void finish(struct timed_case *timed) {
    timed->finished = true;
    for (struct series *series = timed->sides; series < timed->sides + SIDE_COUNT; series++) {
        if (!series->target || series->closed)
            continue;
        if (!series->result.metrics.count) {
            series->result.status = STATUS_ERROR;
            series->result.message =
                series->result.message ? series->result.message : "the measurement gave no figure";
        }
        target_finish(series->target, timed->test,
                      &(result_list){.items = &series->result, .count = 1});
    }
}

void sample_cases(const struct sampling *sampling, const case_list *cases) {
    struct pool *pool = pool_new();
    const struct target *subject = sampling->targets[SIDE_NEW];
    const struct supervisor *supervisor = subject->supervisor;
    struct timed_case *all = POOL_ARRAY(pool, struct timed_case, cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        const struct test_case *test = all[i].test = cases->items[i];
        all[i].conditions = conditions_new(pool, subject->device.info);
        for (int side = 0; side < SIDE_COUNT; side++)
            all[i].sides[side] =
                (struct series){.target = sampling->targets[side],
                                .result = {.name = test->name,
                                           .case_name = test->name,
                                           .hash = supervisor_case_hash(
                                               pool, &supervisor->journal->run->selection, test)}};
    }
    struct rng order = {(uint64_t)(clock_now() * 1e9)};
    double deadline = clock_now() + sampling->time_limit;
    for (size_t open = cases->count; open && !supervisor_must_stop(supervisor);) {
        for (struct timed_case *timed = all; timed < all + cases->count; timed++) {
            uint64_t first = rng_below(&order, SIDE_COUNT);
            for (size_t turn = 0; turn < SIDE_COUNT; turn++) {
                struct series *series = &timed->sides[(first + turn) % SIDE_COUNT];
                if (!timed->finished && series->target && !series->closed &&
                    !supervisor_must_stop(supervisor))
                    take_sample(pool, timed, series);
            }
            if (timed->finished || supervisor_must_stop(supervisor))
                continue;
            timed->rounds++;
            if (!needs_more(sampling, timed, clock_now() > deadline)) {
                finish(timed);
                open--;
            }
        }
    }
    pool_free(pool);
}
