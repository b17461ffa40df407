/* Compares separate runs where the old side was stored without the host's pace. Such a side has few
 * samples as a rule, so it is taken at its mean. */
#include "judge/slowdown.h"

#include "base/pool.h"
#include "base/stats.h"

static struct trimmed_mean mean_log_cost(const struct sample_sets *samples, const double *values,
                                         size_t count) {
    struct pool *pool = pool_new();
    double *costs = POOL_ARRAY(pool, double, count);
    for (size_t i = 0; i < count; i++)
        costs[i] = slowdown_log_cost(samples, values[i]);
    struct trimmed_mean mean = stats_trimmed_mean(costs, count);
    pool_free(pool);
    return mean;
}

/* A long recording has outlasted the host's slow spells, and is held to its best third. */
static struct trimmed_mean old_cost(const struct sample_sets *samples) {
    enum { LONG_RECORDING = 60 };
    struct trimmed_mean best = mean_log_cost(samples, samples->old, samples->old_count);
    size_t third = samples->old_count / 3;
    for (size_t part = 0; samples->old_count >= LONG_RECORDING && part < 3; part++) {
        struct trimmed_mean cost = mean_log_cost(samples, samples->old + part * third, third);
        best = cost.mean < best.mean ? cost : best;
    }
    return best;
}

static struct slowdown compare_stretch(const struct sample_sets *samples, struct trimmed_mean old,
                                       size_t first, size_t count, struct limits limits) {
    struct trimmed_mean estimate =
        stats_trimmed_difference(mean_log_cost(samples, samples->new + first, count), old);
    double margin = estimate.error * stats_t_critical(0.01, estimate.freedom);
    struct slowdown slowdown = slowdown_of_drift(estimate.mean, margin, count, limits);
    if (slowdown.high < 1 && slowdown.ratio < 1 / slowdown.block_ratio)
        slowdown.speed = SPEED_FASTER;
    return slowdown;
}

struct slowdown slowdown_without_pace(const struct sample_sets *samples, struct limits limits) {
    struct trimmed_mean old = old_cost(samples);
    struct slowdown whole = compare_stretch(samples, old, 0, samples->new_count, limits);
    if (whole.ratio <= whole.block_ratio)
        return whole;
    /* A host has slow spells, but nothing makes a slow driver fast for a while. */
    for (size_t first = 0; first + SLOWDOWN_STRETCH <= samples->new_count;
         first += SLOWDOWN_STRETCH) {
        struct slowdown stretch = compare_stretch(samples, old, first, SLOWDOWN_STRETCH, limits);
        if (stretch.ratio <= stretch.block_ratio)
            return stretch;
    }
    return whole;
}
