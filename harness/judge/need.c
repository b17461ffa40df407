#include "judge/need.h"

/* Processes for what looks wrong, or is unsteady. */
enum { SECOND_LOOK = 3 * SLOWDOWN_STRETCH };
/* The standard error, in drift limits, past which a metric is unsteady. */
static const double UNSTEADY = 0.125;

static bool is_unsteady(const struct metric_verdict *metric) {
    const struct sample_sets samples = {.new = metric->now->samples.items,
                                        .new_count = metric->now->samples.count};
    return slowdown_uncertainty(&samples) > metric->limits.drift * UNSTEADY;
}

static enum need need_of_run(const struct timing *timing, size_t rounds) {
    bool suspect = timing->slower || timing->undecided;
    bool unsteady = false;
    LIST_EACH (metric, timing->metrics)
        unsteady = unsteady || (metric->gated && is_unsteady(metric));
    /* Tonight's run may be accepted, and so become the old side of later ones. */
    bool second_look = suspect || unsteady || timing->newly_over_budget;
    if (suspect && !timing->beyond_doubt)
        return rounds % SLOWDOWN_STRETCH ? NEED_MORE : NEED_MORE_AFTER_PAUSE;
    return second_look && rounds < SECOND_LOOK ? NEED_MORE : NEED_NOTHING;
}

enum need need_of(const struct timing_inputs *inputs, size_t rounds) {
    struct pool *pool = pool_new();
    struct timing timing = timing_judge(pool, inputs);
    enum need need = NEED_NOTHING;
    if (!run_mode_is(inputs->run, "gate"))
        need = need_of_run(&timing, rounds);
    else if (timing.undecided || (timing.newly_over_budget && rounds < SECOND_LOOK))
        need = NEED_MORE;
    pool_free(pool);
    return need;
}
