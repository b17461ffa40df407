#include "engine/supervise/sample.h"

#include "base/rng.h"
#include "engine/supervise/series.h"
#include "engine/supervise/timed_process.h"
#include "os/clock.h"

#include <math.h>

/* Five of these outlast most slow spells of a shared host. */
static const double LONGEST_PAUSE = 36;
/* Rounds that the old side must pass before the new side's failure, or its flake, is its own. */
enum { CONFIRMING_TRIES = 6, FLAKE_TRIES = 100 };

struct timed_case {
    /* A side that is not measured is halted and closed from the start. */
    struct series sides[SIDE_COUNT];
    struct watch *watch;
    size_t rounds;
    double paused_until;
    bool finished;
};

struct sampling_rules sampling_rules_for(bool paired, enum tier tier) {
    /* They leave a gate's last round time to end within 2, 15 and 60 minutes. */
    static const double time_limits[TIER_COUNT] = {110, 840, 3400};
    if (paired)
        return (struct sampling_rules){SLOWDOWN_STRETCH, SLOWDOWN_FIRST_LOOK, SLOWDOWN_MOST_PAIRS,
                                       time_limits[tier]};
    return (struct sampling_rules){SLOWDOWN_STRETCH, SLOWDOWN_STRETCH, SLOWDOWN_MOST_ALONE,
                                   fmax(time_limits[tier], 8 * LONGEST_PAUSE)};
}

double sampling_pause(const struct sampling_rules *rules) {
    return fmin(LONGEST_PAUSE, rules->time_limit / 8);
}

static enum need need_of_case(const struct sampling *sampling, struct timed_case *timed,
                              bool out_of_time) {
    const struct result *results[SIDE_COUNT] = {0};
    for (int side = 0; side < SIDE_COUNT; side++)
        if (!timed->sides[side].halted)
            results[side] = series_result(&timed->sides[side]);
    if (!results[SIDE_NEW])
        return NEED_NOTHING;
    if (timed->rounds < sampling->rules.min_rounds)
        return NEED_MORE;
    if ((out_of_time && timed->rounds >= sampling->rules.assured_rounds) ||
        timed->rounds >= sampling->rules.max_rounds)
        return NEED_NOTHING;
    return sampling->need(sampling->context, sampling->targets[SIDE_NEW]->key, results,
                          timed->rounds);
}

/* A flake can fail every try of the first round by luck, or pass it. */
static void check_first_round(struct series *old, struct series *new) {
    if (series_is_failing(old) && !series_is_failing(new))
        series_persist(old);
    if (series_is_failing(new))
        series_look_for_flake(old, CONFIRMING_TRIES);
    if (series_is_failing(new) && series_is_flaky(old))
        series_persist(new);
    series_take_over(new, old);
}

static void take_round(const struct supervisor *supervisor, struct timed_case *timed,
                       struct rng *order) {
    uint64_t first = rng_below(order, SIDE_COUNT);
    for (size_t turn = 0; turn < SIDE_COUNT && !supervisor_must_stop(supervisor); turn++) {
        struct series *series = &timed->sides[(first + turn) % SIDE_COUNT];
        if (!series->halted)
            series_sample(series);
    }
    if (!timed->rounds++ && !supervisor_must_stop(supervisor))
        check_first_round(&timed->sides[SIDE_OLD], &timed->sides[SIDE_NEW]);
}

/* Returns false when the run must stop first. */
static bool finish(const struct supervisor *supervisor, struct timed_case *timed) {
    if (series_is_flaky(&timed->sides[SIDE_NEW]))
        series_look_for_flake(&timed->sides[SIDE_OLD], FLAKE_TRIES);
    if (supervisor_must_stop(supervisor))
        return false;
    for (int side = 0; side < SIDE_COUNT; side++)
        series_finish(&timed->sides[side]);
    return true;
}

/* Returns whether that was the case's last round. */
static bool advance(const struct sampling *sampling, struct timed_case *timed, struct rng *order,
                    double deadline) {
    const struct supervisor *supervisor = sampling->targets[SIDE_NEW]->supervisor;
    take_round(supervisor, timed, order);
    if (supervisor_must_stop(supervisor))
        return false;
    enum need need = need_of_case(sampling, timed, clock_now() > deadline);
    if (need == NEED_MORE_AFTER_PAUSE)
        timed->paused_until = clock_now() + sampling_pause(&sampling->rules);
    timed->finished = need == NEED_NOTHING && finish(supervisor, timed);
    return timed->finished;
}

void sample_cases(const struct sampling *sampling, const case_list *cases) {
    struct pool *pool = pool_new();
    const struct target *subject = sampling->targets[SIDE_NEW];
    const struct supervisor *supervisor = subject->supervisor;
    struct timed_case *all = POOL_ARRAY(pool, struct timed_case, cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        all[i].watch = watch_new(pool, subject->device.info->pci);
        for (int side = 0; side < SIDE_COUNT; side++)
            all[i].sides[side] =
                sampling->targets[side]
                    ? series_new(pool, sampling->targets[side], cases->items[i], all[i].watch)
                    : (struct series){.halted = true, .closed = true};
    }
    struct rng order = {(uint64_t)(clock_now() * 1e9)};
    double deadline = clock_now() + sampling->rules.time_limit;
    for (size_t open = cases->count; open && !supervisor_must_stop(supervisor);) {
        size_t waiting = 0;
        for (struct timed_case *timed = all; timed < all + cases->count; timed++) {
            if (timed->finished)
                continue;
            if (clock_now() < timed->paused_until)
                waiting++;
            else
                open -= advance(sampling, timed, &order, deadline);
            /* Else the first pairs of a slow driver could leave its noisy cases no time. */
            if (sampling->targets[SIDE_OLD] && timed->rounds <= SLOWDOWN_FIRST_LOOK)
                deadline = fmax(deadline, clock_now() + sampling->rules.time_limit / 2);
        }
        if (waiting && waiting == open)
            clock_sleep(0.1);
    }
    timed_process_end_last();
    pool_free(pool);
}
