#include "judge/speed.h"

#include <math.h>

typedef LIST(double) value_list;

static double largest(const struct metric *metric) {
    double most = 0;
    LIST_EACH (sample, metric->samples)
        most = fmax(most, *sample);
    return most;
}

/* The host's hand-off time beside each sample, or NULL. */
static const double *handoffs_of(struct pool *pool, const struct result *result,
                                 const struct metric *metric, enum unit unit) {
    const json_t *by_round = json_object_get(result->conditions, CONDITION_HANDOFFS);
    bool aligned = metric->rounds.count || metric->samples.count == json_array_size(by_round);
    if (!aligned || !speed_is_timed(unit))
        return NULL;
    double *handoffs = POOL_ARRAY(pool, double, metric->samples.count);
    for (size_t i = 0; i < metric->samples.count; i++)
        handoffs[i] = json_number_value(json_array_get(by_round, metric_round(metric, i)));
    return by_round ? handoffs : NULL;
}

bool speed_is_timed(enum unit unit) {
    return unit != UNIT_BYTES && unit != UNIT_NONE;
}

struct slowdown speed_compare(const struct timing_inputs *inputs, const struct metric *before,
                              const struct metric *now, bool higher_is_better,
                              struct limits limits) {
    struct pool *pool = pool_new();
    bool paired = run_mode_is(inputs->run, "gate");
    /* A ratio needs more than zero, which is what a leak measures where there is none. */
    double most = fmax(largest(before), largest(now)), floor = most > 0 ? most * 1e-9 : 1;
    value_list old = {0}, new = {0};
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
    size_t family = json_count(inputs->run->info, "gated_metrics");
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
    bool has_pace = json_object_get(inputs->before->conditions, CONDITION_HANDOFFS);
    struct slowdown slowdown = paired     ? slowdown_paired(&samples, limits)
                               : has_pace ? slowdown_unpaired(&samples, limits)
                                          : slowdown_without_pace(&samples, limits);
    pool_free(pool);
    return slowdown;
}
