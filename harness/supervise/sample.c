#include "supervise/sample.h"

#include "base/clock.h"
#include "base/rng.h"
#include "judge/slowdown.h"
#include "supervise/series.h"

struct timed_case {
    /* A side that is not measured is closed from the start. */
    struct series sides[SIDE_COUNT];
    struct conditions *conditions;
    size_t rounds;
    bool finished;
};

struct sampling_rules sampling_rules_for(bool paired, enum tier tier) {
    /* They leave a gate's last round time to end within 2, 15 and 60 minutes. */
    static const double time_limits[TIER_COUNT] = {110, 840, 3400};
    if (paired)
        return (struct sampling_rules){SLOWDOWN_FIRST_LOOK, SLOWDOWN_MOST_PAIRS, time_limits[tier]};
    return (struct sampling_rules){SLOWDOWN_FEWEST_ALONE, SLOWDOWN_MOST_ALONE, time_limits[tier]};
}

static bool needs_more(const struct sampling *sampling, struct timed_case *timed,
                       bool out_of_time) {
    const struct result *results[SIDE_COUNT] = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct series *series = &timed->sides[side];
        series->result.conditions = conditions_summary(timed->conditions);
        if (!series->closed)
            results[side] = &series->result;
    }
    if (!results[SIDE_NEW])
        return false;
    if (timed->rounds < sampling->rules.min_rounds)
        return true;
    return !out_of_time && timed->rounds < sampling->rules.max_rounds &&
           sampling->is_open(sampling->context, sampling->targets[SIDE_NEW]->key, results);
}

static void take_round(const struct supervisor *supervisor, struct timed_case *timed,
                       struct rng *order) {
    uint64_t first = rng_below(order, SIDE_COUNT);
    for (size_t turn = 0; turn < SIDE_COUNT && !supervisor_must_stop(supervisor); turn++) {
        struct series *series = &timed->sides[(first + turn) % SIDE_COUNT];
        if (!series->closed)
            series_sample(series);
    }
    if (!timed->rounds++ && !supervisor_must_stop(supervisor))
        series_take_over(&timed->sides[SIDE_NEW], &timed->sides[SIDE_OLD]);
}

void sample_cases(const struct sampling *sampling, const case_list *cases) {
    struct pool *pool = pool_new();
    const struct target *subject = sampling->targets[SIDE_NEW];
    const struct supervisor *supervisor = subject->supervisor;
    struct timed_case *all = POOL_ARRAY(pool, struct timed_case, cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        all[i].conditions = conditions_new(pool, subject->device.info);
        for (int side = 0; side < SIDE_COUNT; side++)
            all[i].sides[side] =
                sampling->targets[side]
                    ? series_new(pool, sampling->targets[side], cases->items[i], all[i].conditions)
                    : (struct series){.closed = true};
    }
    struct rng order = {(uint64_t)(clock_now() * 1e9)};
    double deadline = clock_now() + sampling->rules.time_limit;
    for (size_t open = cases->count; open && !supervisor_must_stop(supervisor);) {
        for (struct timed_case *timed = all; timed < all + cases->count; timed++) {
            if (timed->finished)
                continue;
            take_round(supervisor, timed, &order);
            if (supervisor_must_stop(supervisor) ||
                needs_more(sampling, timed, clock_now() > deadline))
                continue;
            for (int side = 0; side < SIDE_COUNT; side++)
                series_finish(&timed->sides[side]);
            timed->finished = true;
            open--;
        }
    }
    pool_free(pool);
}
