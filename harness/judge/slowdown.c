#include "judge/slowdown.h"

#include "base/pool.h"
#include "base/stats.h"

#include <math.h>

const char *const speed_names[] = {"not_compared", "same", "slower", "faster", "undecided", NULL};

static const size_t looks[] = {SLOWDOWN_FIRST_LOOK, 15, 20, 30, 45, 60, SLOWDOWN_MOST_PAIRS};
/* The look at the deadline counts too. */
static const size_t LOOK_COUNT = COUNT_OF(looks) + 1;
static const double FALSE_BLOCK = 0.01, FALSE_PASS = 0.05;

double slowdown_log_cost(const struct sample_sets *samples, double value) {
    return samples->higher_is_better ? -log(value) : log(value);
}

static struct slowdown look_at_pairs(const double *log_ratios, size_t count, size_t family,
                                     struct limits limits) {
    struct trimmed_mean estimate = stats_trimmed_mean(log_ratios, count);
    double sure = estimate.error *
                  stats_t_critical(FALSE_BLOCK / (double)(LOOK_COUNT * family), estimate.freedom);
    double likely =
        estimate.error * stats_t_critical(FALSE_PASS / (double)LOOK_COUNT, estimate.freedom);
    struct slowdown slowdown = {.speed = SPEED_UNDECIDED,
                                .ratio = exp(estimate.mean),
                                .low = exp(estimate.mean - sure),
                                .high = exp(estimate.mean + likely),
                                .block_ratio = 1 + limits.block,
                                .pass_ratio = 1 + limits.pass,
                                .processes = count};
    if (slowdown.low > 1 && slowdown.ratio > slowdown.block_ratio)
        slowdown.speed = SPEED_SLOWER;
    else if (estimate.mean + sure < 0 && slowdown.ratio < 1 / slowdown.block_ratio)
        slowdown.speed = SPEED_FASTER;
    else if (slowdown.high < slowdown.pass_ratio)
        slowdown.speed = SPEED_SAME;
    return slowdown;
}

struct slowdown slowdown_paired(const struct sample_sets *samples, struct limits limits) {
    size_t count =
        samples->old_count < samples->new_count ? samples->old_count : samples->new_count;
    struct pool *pool = pool_new();
    double *log_ratios = POOL_ARRAY(pool, double, count);
    for (size_t i = 0; i < count; i++)
        log_ratios[i] = slowdown_log_cost(samples, samples->new[i]) -
                        slowdown_log_cost(samples, samples->old[i]);
    struct slowdown slowdown = {.speed = SPEED_UNDECIDED};
    for (size_t i = 0;
         i < COUNT_OF(looks) && looks[i] <= count && slowdown.speed == SPEED_UNDECIDED; i++)
        slowdown = look_at_pairs(log_ratios, looks[i], samples->family, limits);
    if (slowdown.speed == SPEED_UNDECIDED && samples->final)
        slowdown = look_at_pairs(log_ratios, count, samples->family, limits);
    pool_free(pool);
    return slowdown;
}

struct slowdown slowdown_of_drift(double log_ratio, double margin, size_t processes,
                                  struct limits limits) {
    struct slowdown slowdown = {.speed = SPEED_SAME,
                                .ratio = exp(log_ratio),
                                .low = exp(log_ratio - margin),
                                .high = exp(log_ratio + margin),
                                .block_ratio = 1 + limits.drift,
                                .pass_ratio = 1 + limits.drift,
                                .processes = processes};
    if (slowdown.ratio > slowdown.block_ratio)
        slowdown.speed = slowdown.low > 1 ? SPEED_SLOWER : SPEED_UNDECIDED;
    return slowdown;
}
