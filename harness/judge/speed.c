#include "judge/speed.h"

#include <math.h>

static double largest(const struct metric *metric) {
    double most = 0;
    LIST_EACH (sample, metric->samples)
        most = fmax(most, *sample);
    return most;
}

/* The host's hand-off time beside each sample, or NULL. */
static const double *handoffs_of(struct pool *pool, const struct result *result,
                                 const struct metric *metric, enum unit unit) {
    const number_list *by_round = &result_conditions(result)->handoffs_s;
    bool aligned = metric->rounds.count || metric->samples.count == by_round->count;
    if (!aligned || !speed_is_timed(unit))
        return NULL;
    double *handoffs = POOL_ARRAY(pool, double, metric->samples.count);
    for (size_t i = 0; i < metric->samples.count; i++)
        handoffs[i] = metric_round(metric, i) < by_round->count
                          ? by_round->items[metric_round(metric, i)]
                          : 0;
    return LIST_IS_GIVEN(*by_round) ? handoffs : NULL;
}

bool speed_is_timed(enum unit unit) {
    return unit != UNIT_BYTES && unit != UNIT_NONE;
}

static double best_of_old(const struct sample_sets *samples) {
    struct pool *pool = pool_new();
    double *costs = POOL_ARRAY(pool, double, samples->old_count);
    for (size_t i = 0; i < samples->old_count; i++)
        costs[i] = slowdown_log_cost(samples, samples->old[i]);
    double best = slowdown_floor(costs, samples->old_count);
    pool_free(pool);
    return exp(samples->higher_is_better ? -best : best);
}

/* The ratio is not that of the medians, and must not be shown beside two that gainsay it. Then the
 * new level is what the ratio makes of the old side's. */
static void set_levels(struct slowdown *slowdown, const struct metric *before,
                       const struct metric *now, const struct sample_sets *samples, bool at_best) {
    /* What is lost in printing three digits. */
    static const double ROUNDING = 0.0075;
    double was = metric_median(before), is = metric_median(now);
    double factor = samples->higher_is_better ? 1 / slowdown->ratio : slowdown->ratio;
    if (was > 0 && is > 0 && factor > 0 && isfinite(factor) &&
        fabs(log(is / was / factor)) > ROUNDING) {
        if (at_best)
            was = best_of_old(samples);
        is = was * factor;
    }
    slowdown->old_level = was;
    slowdown->new_level = is;
}

struct slowdown speed_compare(const struct timing_inputs *inputs, const struct metric *before,
                              const struct metric *now, bool higher_is_better,
                              struct limits limits) {
    struct pool *pool = pool_new();
    bool paired = inputs->run->info.mode == MODE_GATE;
    /* A ratio needs more than zero, which is what a leak measures where there is none. */
    double most = fmax(largest(before), largest(now)), floor = most > 0 ? most * 1e-9 : 1;
    number_list old = {0}, new = {0};
    for (size_t i = 0; i < now->samples.count; i++) {
        double partner = paired ? metric_in_round(before, metric_round(now, i)) : 0;
        if (isnan(partner))
            continue;
        LIST_PUSH(pool, new, fmax(now->samples.items[i], floor));
        if (paired)
            LIST_PUSH(pool, old, fmax(partner, floor));
    }
    for (size_t i = 0; !paired && i < before->samples.count; i++)
        LIST_PUSH(pool, old, fmax(before->samples.items[i], floor));
    size_t family = inputs->run->info.gated_metrics.value;
    struct sample_sets samples = {.old = old.items,
                                  .new = new.items,
                                  .old_count = old.count,
                                  .new_count = new.count,
                                  .higher_is_better = higher_is_better,
                                  .family = family ? family : 1,
                                  .final = inputs->final};
    samples.new_handoffs = handoffs_of(pool, inputs->now, now, now->unit);
    if (samples.new_handoffs)
        samples.old_handoffs = handoffs_of(pool, inputs->before, before, now->unit);
    bool has_pace = LIST_IS_GIVEN(result_conditions(inputs->before)->handoffs_s);
    struct slowdown slowdown = paired     ? slowdown_paired(&samples, limits)
                               : has_pace ? slowdown_unpaired(&samples, limits)
                                          : slowdown_without_pace(&samples, limits);
    set_levels(&slowdown, before, now, &samples, !paired && has_pace);
    pool_free(pool);
    return slowdown;
}

const char *speed_cost_words(struct pool *pool, const struct slowdown *slowdown) {
    if (slowdown->old_level == 0 && slowdown->new_level > 0 && slowdown->ratio > 1)
        return "up from 0";
    return pool_printf(pool, "x%.2f (%.2f to %.2f)", slowdown->ratio, slowdown->low,
                       slowdown->high);
}
