/* Compares the samples of two separate runs. A host has slow spells, but nothing makes a slow
 * driver fast for a while: so each side is taken at its best, among processes that met the same
 * host. */
#include "judge/slowdown.h"

#include "base/pool.h"
#include "base/stats.h"

#include <math.h>
#include <stdlib.h>

/* Quantiles of a side's costs. The floor is not the very best, which may be a fluke. */
static const double FLOOR = 0.15, CEILING = 0.9;
/* Hand-off times within this ratio are of one state of the host; its states differ by far more. */
static const double SAME_STATE = 2;
/* The ratio of a steady metric's quartiles. */
static const double STEADY = 1.02;
enum { FEWEST_ALIKE = 4 };

typedef LIST(double) cost_list;

double slowdown_floor(const double *costs, size_t count) {
    return stats_quantile(costs, count, FLOOR);
}

static cost_list costs_of(struct pool *pool, const struct sample_sets *samples,
                          const double *values, size_t count) {
    cost_list costs = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(pool, costs, slowdown_log_cost(samples, values[i]));
    return costs;
}

static bool is_steady(const cost_list *costs) {
    return costs->count >= SLOWDOWN_STRETCH &&
           stats_quantile(costs->items, costs->count, 0.75) -
                   stats_quantile(costs->items, costs->count, 0.25) <
               log(STEADY);
}

/* Each is a new process's cost over what like processes of the old side had. */
struct excesses {
    cost_list over_floor, over_ceiling, over_median;
    /* Likewise for the old side's own processes, to show its noise. */
    cost_list old_over_median;
};

struct process {
    double cost, handoff;
};

static int compare_costs(const void *a, const void *b) {
    const struct process *left = a, *right = b;
    return (left->cost > right->cost) - (left->cost < right->cost);
}

struct old_side {
    /* By rising cost. */
    struct process *processes;
    size_t count, fewest_alike;
    double *room;
};

struct levels {
    double floor, median, ceiling;
};

/* False where too few of the old side's processes met the host in that state. */
static bool levels_in_state(const struct old_side *old, double handoff, struct levels *levels) {
    size_t alike = 0;
    for (const struct process *one = old->processes; one < old->processes + old->count; one++)
        if (one->handoff <= handoff * SAME_STATE && handoff <= one->handoff * SAME_STATE)
            old->room[alike++] = one->cost;
    *levels = (struct levels){stats_sorted_quantile(old->room, alike, FLOOR),
                              stats_sorted_quantile(old->room, alike, 0.5),
                              stats_sorted_quantile(old->room, alike, CEILING)};
    return alike >= old->fewest_alike;
}

/* With no `states`, every process is like every other. */
static struct excesses excesses_of(struct pool *pool, const cost_list *old, const cost_list *new,
                                   const struct sample_sets *states) {
    struct old_side side = {POOL_ARRAY(pool, struct process, old->count), old->count,
                            states ? FEWEST_ALIKE : 1, POOL_ARRAY(pool, double, old->count)};
    for (size_t i = 0; i < old->count; i++)
        side.processes[i] = (struct process){old->items[i], states ? states->old_handoffs[i] : 0};
    qsort(side.processes, side.count, sizeof *side.processes, compare_costs);
    struct excesses excesses = {0};
    struct levels levels;
    for (size_t i = 0; i < new->count; i++) {
        if (!levels_in_state(&side, states ? states->new_handoffs[i] : 0, &levels))
            continue;
        LIST_PUSH(pool, excesses.over_floor, new->items[i] - levels.floor);
        LIST_PUSH(pool, excesses.over_median, new->items[i] - levels.median);
        LIST_PUSH(pool, excesses.over_ceiling, new->items[i] - levels.ceiling);
    }
    for (const struct process *one = side.processes; one < side.processes + side.count; one++)
        if (levels_in_state(&side, one->handoff, &levels))
            LIST_PUSH(pool, excesses.old_over_median, one->cost - levels.median);
    return excesses;
}

static struct slowdown decide(const struct excesses *excesses, struct limits limits) {
    size_t count = excesses->over_floor.count;
    struct trimmed_mean difference = stats_trimmed_difference(
        stats_trimmed_mean(excesses->over_median.items, count),
        stats_trimmed_mean(excesses->old_over_median.items, excesses->old_over_median.count));
    double margin = difference.error * stats_t_critical(0.01, difference.freedom);
    double excess = slowdown_floor(excesses->over_floor.items, count);
    struct slowdown slowdown = slowdown_of_drift(excess, margin, count, limits);
    if (slowdown.speed != SPEED_SAME)
        return slowdown;
    double mostly = exp(stats_median(excesses->over_ceiling.items, count));
    /* It can be as fast as it was, but most of its processes are far slower than any were. */
    if (mostly > 1 + 2 * limits.drift)
        slowdown.speed = SPEED_UNDECIDED;
    else if (slowdown.high < 1 && exp(difference.mean) < 1 / slowdown.block_ratio &&
             slowdown.ratio < 1 / slowdown.block_ratio)
        slowdown.speed = SPEED_FASTER;
    return slowdown;
}

struct slowdown slowdown_unpaired(const struct sample_sets *samples, struct limits limits) {
    struct pool *pool = pool_new();
    cost_list old = costs_of(pool, samples, samples->old, samples->old_count);
    cost_list new = costs_of(pool, samples, samples->new, samples->new_count);
    bool steady = is_steady(&old) && is_steady(&new);
    bool by_state = samples->old_handoffs && !steady && old.count >= 2 * FEWEST_ALIKE;
    struct excesses excesses = excesses_of(pool, &old, &new, by_state ? samples : NULL);
    size_t alike = excesses.over_floor.count;
    bool unlike = alike < FEWEST_ALIKE && alike < new.count;
    if (unlike)
        excesses = excesses_of(pool, &old, &new, NULL);
    struct slowdown slowdown = decide(&excesses, limits);
    slowdown.steady = steady;
    slowdown.unlike_hosts = unlike;
    pool_free(pool);
    return slowdown;
}
