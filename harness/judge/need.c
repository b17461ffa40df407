#include "judge/need.h"

#include "base/stats.h"

#include <math.h>

/* Processes for what looks wrong, or nearly so. */
enum { SECOND_LOOK = 3 * SLOWDOWN_STRETCH };
/* Processes that a suspect takes in stretches apart. */
enum { SPREAD_OUT = 8 * SLOWDOWN_STRETCH };

/* Its processes differ so much that it takes many to find how fast the best are. */
static bool is_scattered(const struct metric_verdict *metric) {
    static const double WIDEST = 1.8;
    const double *samples = metric->now->samples.items;
    size_t count = metric->now->samples.count;
    return metric->gated &&
           stats_quantile(samples, count, 0.9) > stats_quantile(samples, count, 0.1) * WIDEST;
}

static bool is_near_its_limit(const struct metric_verdict *metric) {
    const struct slowdown *slowdown = &metric->slowdown;
    return metric->gated && slowdown->speed != SPEED_NOT_COMPARED &&
           (slowdown->unlike_hosts || slowdown->ratio > sqrt(slowdown->block_ratio));
}

/* With no old timings, tonight's may be accepted, and so become the old side of later runs. */
static bool calls_for_thoroughness(const struct timing_inputs *inputs,
                                   const struct timing *timing) {
    bool gated = false, compared = false;
    LIST_EACH (metric, timing->metrics) {
        gated = gated || metric->gated;
        compared = compared || metric->before;
    }
    return gated && (!compared || !run_driver_is_unchanged(inputs->run, inputs->device));
}

static enum need need_of_run(const struct timing_inputs *inputs, const struct timing *timing,
                             size_t rounds, bool may_be_thorough) {
    bool unclear = timing->undecided || timing->host_in_doubt;
    bool suspect = unclear || timing->slower || timing->further_over_budget;
    bool scattered = false, near = false;
    LIST_EACH (metric, timing->metrics) {
        scattered = scattered || is_scattered(metric);
        near = near || is_near_its_limit(metric);
    }
    if ((suspect || scattered || near || timing->newly_over_budget || timing->lost) &&
        rounds < SECOND_LOOK)
        return NEED_MORE;
    if (timing->beyond_doubt)
        return NEED_NOTHING;
    bool thorough = may_be_thorough && calls_for_thoroughness(inputs, timing);
    if (suspect && rounds < SPREAD_OUT && rounds % SLOWDOWN_STRETCH == 0 &&
        (!thorough || rounds >= SLOWDOWN_THOROUGH))
        return NEED_MORE_AFTER_PAUSE;
    bool more = (suspect && rounds < SPREAD_OUT) || (thorough && rounds < SLOWDOWN_THOROUGH) ||
                (scattered && (thorough || suspect));
    return more ? NEED_MORE : NEED_NOTHING;
}

enum need need_of(const struct timing_inputs *inputs, size_t rounds, bool may_be_thorough) {
    struct pool *pool = pool_new();
    struct timing timing = timing_judge(pool, inputs);
    enum need need = NEED_NOTHING;
    if (inputs->run->info.mode != MODE_GATE)
        need = need_of_run(inputs, &timing, rounds, may_be_thorough);
    else if (timing.undecided ||
             ((timing.newly_over_budget || timing.lost) && rounds < SECOND_LOOK))
        need = NEED_MORE;
    pool_free(pool);
    return need;
}
