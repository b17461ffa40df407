/* The levels that explain a series best, when each night costs what its distance from the level
 * is worth under the series' own noise, and each change has a price. */
#include "output/history/changes.h"

#include "base/stats.h"
#include "output/history/creep.h"

#include <math.h>
#include <stdlib.h>

enum { FEWEST_VALUES = 6, SHORTEST_STAY = 3, FIRST_GUESS_REACH = 15 };
/* Prices are logs of odds. A step's sets the rate of false ones. */
static const double STEP_PRICE = 13, CREEP_SURCHARGE = 4, MOST_EVENT_DISCOUNT = 4.5;
/* Keeps a series with no noise, such as a size, from making steps of its last digit. */
static const double LEAST_SPREAD = 0.002;

/* Most steps come with a known change, and few nights have one; so there, less proof is needed. */
static double *step_prices(struct pool *pool, const struct shift_search *search,
                           const struct noise *noise) {
    size_t events = 0;
    for (size_t i = 0; search->events && i < search->count; i++)
        events += search->events[i];
    double odds = 3 * (double)(search->count - events) / (double)(events ? events : 1);
    double discount = fmax(0, fmin(MOST_EVENT_DISCOUNT, log(odds)));
    double *prices = POOL_ARRAY(pool, double, search->count);
    for (size_t i = 0; i < search->count; i++)
        prices[i] =
            noise->persistence * (STEP_PRICE - (events && search->events[i] ? discount : 0));
    return prices;
}

/* The cheapest way to be at one level now. */
struct path {
    long level;
    double cost;
    size_t since;
};

static int compare_levels(const void *a, const void *b) {
    long left = ((const struct path *)a)->level, right = ((const struct path *)b)->level;
    return (left > right) - (left < right);
}

/* One for each level, in bins, that the series held for a moment. */
static size_t start_paths(struct pool *pool, const struct staircase *stairs, struct path *paths) {
    const double *held = noise_running_median(pool, stairs->values, stairs->count, 2);
    size_t count = 0, distinct = 0;
    for (size_t i = 0; i < stairs->count; i++)
        if (!i || held[i] != held[i - 1])
            paths[count++].level = lrint(held[i] / stairs->noise->bin);
    qsort(paths, count, sizeof *paths, compare_levels);
    for (size_t i = 0; i < count; i++)
        if (!i || paths[i].level != paths[distinct - 1].level)
            paths[distinct++] = paths[i];
    return distinct;
}

/* Viterbi's algorithm over the levels. */
static shift_list find_steps(struct pool *pool, const struct staircase *stairs, double *levels) {
    struct path *paths = POOL_ARRAY(pool, struct path, stairs->count);
    struct path *cheapest = POOL_ARRAY(pool, struct path, stairs->count);
    size_t count = start_paths(pool, stairs, paths);
    for (size_t i = 0; i < stairs->count; i++) {
        long value = lrint(stairs->values[i] / stairs->noise->bin);
        double by_step = i ? cheapest[i - 1].cost + stairs->step_prices[i] : INFINITY;
        const struct path *best = paths;
        for (struct path *path = paths; path < paths + count; path++) {
            if (by_step < path->cost)
                *path = (struct path){path->level, by_step, i};
            path->cost += noise_cost_of_bins(stairs->noise, value - path->level);
            best = path->cost < best->cost ? path : best;
        }
        cheapest[i] = *best;
    }
    for (size_t end = stairs->count; end; end = cheapest[end - 1].since)
        for (size_t i = cheapest[end - 1].since; i < end; i++)
            levels[i] = (double)cheapest[end - 1].level * stairs->noise->bin;
    shift_list steps = {0};
    for (size_t i = 1; i < stairs->count; i++)
        if (levels[i] != levels[i - 1])
            LIST_PUSH(pool, steps, (struct shift){i, i, i, i, levels[i - 1], levels[i], false});
    return steps;
}

/* Weighs every place between `from` and `to`, and moves the step to the middle of the weight, or
 * to a known change that holds a good share of it. */
static void locate_step(struct pool *pool, const struct staircase *stairs, const bool *events,
                        size_t from, size_t to, struct shift *step) {
    double *weights = POOL_ARRAY(pool, double, to), cost = 0, least = INFINITY, total = 0;
    for (size_t i = from + 1; i < to; i++) {
        cost += noise_cost(stairs->noise, stairs->values[i - 1] - step->before) -
                noise_cost(stairs->noise, stairs->values[i - 1] - step->after);
        weights[i] = (cost + stairs->step_prices[i]) / stairs->noise->persistence;
        least = fmin(least, weights[i]);
    }
    for (size_t i = from + 1; i < to; i++) {
        weights[i] = exp(least - weights[i]);
        total += weights[i];
    }
    double below = 0, event_share = 0.25;
    size_t event = 0;
    for (size_t i = from + 1; i < to; i++) {
        step->earliest = below <= 0.05 ? i : step->earliest;
        step->first = below <= 0.5 ? i : step->first;
        step->latest = below <= 0.95 ? i : step->latest;
        below += weights[i] / total;
        if (events && events[i] && weights[i] / total > event_share) {
            event_share = weights[i] / total;
            event = i;
        }
    }
    step->first = step->last = event ? event : step->first;
}

/* Puts each step in its likeliest place, and gives the stretches between them their medians. */
static void settle_steps(struct pool *pool, const struct staircase *stairs, const bool *events,
                         shift_list *changes, double *levels) {
    for (size_t i = 0; i < changes->count; i++) {
        struct shift *step = &changes->items[i];
        size_t from = i ? step[-1].last : 0;
        size_t to = i + 1 < changes->count ? step[1].first : stairs->count;
        if (step->creep || step->first <= from || step->first >= to)
            continue;
        locate_step(pool, stairs, events, from, to, step);
        step->before = stats_median(stairs->values + from, step->first - from);
        step->after = stats_median(stairs->values + step->first, to - step->first);
        for (size_t place = from; place < to; place++)
            levels[place] = place < step->first ? step->before : step->after;
    }
}

/* A bad driver that was rolled back within days is too short for the first guess to follow, and
 * would be learnt as noise. Returns whether there was such a stretch. */
static bool follow_short_stays(const struct shift_search *search, const struct noise *noise,
                               double *guess) {
    bool any = false;
    for (size_t from = 0, to = 1; search->events && to <= search->count; to++) {
        if (to < search->count && !search->events[to])
            continue;
        size_t length = to - from;
        double level = length >= SHORTEST_STAY && length <= FIRST_GUESS_REACH
                           ? stats_median(search->values + from, length)
                           : guess[from + length / 2];
        bool apart = fabs(level - guess[from + length / 2]) > 6 * noise->spread;
        for (; from < to; from++)
            guess[from] = apart ? level : guess[from];
        any = any || apart;
    }
    return any;
}

shift_list changes_find(struct pool *pool, const struct shift_search *search, double *levels) {
    size_t count = search->count;
    shift_list changes = {0};
    if (count < FEWEST_VALUES) {
        for (size_t i = 0; i < count; i++)
            levels[i] = stats_median(search->values, count);
        return changes;
    }
    struct pool *scratch = pool_new();
    struct noise noise;
    double *guess = noise_running_median(scratch, search->values, count, FIRST_GUESS_REACH);
    noise_learn(scratch, &noise, search->values, guess, count, LEAST_SPREAD);
    if (follow_short_stays(search, &noise, guess))
        noise_learn(scratch, &noise, search->values, guess, count, LEAST_SPREAD);
    struct staircase stairs = {.values = search->values,
                               .count = count,
                               .noise = &noise,
                               .step_prices = step_prices(scratch, search, &noise),
                               .creep_price = noise.persistence * (STEP_PRICE + CREEP_SURCHARGE)};
    stairs.steps = find_steps(scratch, &stairs, levels);
    if (stairs.steps.count) {
        changes = creep_join_steps(pool, &stairs, levels);
        settle_steps(scratch, &stairs, search->events, &changes, levels);
    }
    pool_free(scratch);
    return changes;
}
