#include "output/history/creep.h"

#include <math.h>

enum { SHORTEST_CREEP = 8, PLACES_TRIED = 32 };

/* Running sums of the values with their outliers tamed, so that any ramp is fitted at once. */
struct sums {
    double *plain, *by_place;
    /* What the steps cost, and by how much the tamed values lie above them. */
    double *cost, *lean;
};

static struct sums sum_up(struct pool *pool, const struct staircase *stairs, const double *levels) {
    size_t size = stairs->count + 1;
    struct sums sums = {POOL_ARRAY(pool, double, size), POOL_ARRAY(pool, double, size),
                        POOL_ARRAY(pool, double, size), POOL_ARRAY(pool, double, size)};
    for (size_t i = 0; i < stairs->count; i++) {
        double distance = stairs->values[i] - levels[i],
               tamed = noise_tame(stairs->noise, distance);
        sums.plain[i + 1] = sums.plain[i] + levels[i] + tamed;
        sums.by_place[i + 1] = sums.by_place[i] + (double)i * (levels[i] + tamed);
        sums.cost[i + 1] = sums.cost[i] + noise_cost(stairs->noise, distance);
        sums.lean[i + 1] = sums.lean[i] + tamed;
    }
    return sums;
}

/* Fills in the levels by least squares over [from, to), and returns the squares explained. */
static double fit_ramp(const struct sums *sums, size_t from, size_t to, struct shift *ramp) {
    size_t first = ramp->first, end = ramp->last + 1;
    double length = (double)(end - first), rest = (double)(to - end), count = (double)(to - from);
    double shares = (length + 1) / 2 + rest;
    double squares =
        (length + 1) * (2 * length + 1) / (6 * length) + rest - shares * shares / count;
    double mean = (sums->plain[to] - sums->plain[from]) / count;
    double rising = sums->by_place[end] - sums->by_place[first] -
                    ((double)first - 1) * (sums->plain[end] - sums->plain[first]);
    double products = rising / length + sums->plain[to] - sums->plain[end] - shares * mean;
    double height = products / squares;
    ramp->before = mean - height * shares / count - (sums->lean[to] - sums->lean[from]) / count;
    ramp->after = ramp->before + height;
    return products * height;
}

static double level_at(const struct shift *ramp, size_t place) {
    if (place < ramp->first || place > ramp->last)
        return place < ramp->first ? ramp->before : ramp->after;
    double share = (double)(place + 1 - ramp->first) / (double)(ramp->last + 1 - ramp->first);
    return ramp->before + share * (ramp->after - ramp->before);
}

/* The values between the steps that come before and after these. */
static void bounds_of(const struct staircase *stairs, size_t first, size_t last, size_t *from,
                      size_t *to) {
    *from = first ? stairs->steps.items[first - 1].first : 0;
    *to = last + 1 < stairs->steps.count ? stairs->steps.items[last + 1].first : stairs->count;
}

/* What is saved by one ramp in place of the steps `first` to `last`. */
static double try_ramp(const struct staircase *stairs, const struct sums *sums, size_t first,
                       size_t last, struct shift *best) {
    size_t from, to;
    bounds_of(stairs, first, last, &from, &to);
    size_t inner_first = stairs->steps.items[first].first;
    size_t inner_last = stairs->steps.items[last].first;
    double most = 0;
    for (size_t start = from + 1; start <= inner_first;
         start += (inner_first - from) / PLACES_TRIED + 1) {
        for (size_t back = 1; back <= to - inner_last;
             back += (to - inner_last) / PLACES_TRIED + 1) {
            struct shift ramp = {start, to - back, start, to - back, .creep = true};
            double explained =
                ramp.last + 1 >= start + SHORTEST_CREEP ? fit_ramp(sums, from, to, &ramp) : 0;
            if (explained > most) {
                most = explained;
                *best = ramp;
            }
        }
    }
    if (most <= 0)
        return 0;
    double saved = sums->cost[to] - sums->cost[from] - stairs->creep_price;
    for (size_t i = from; i < to; i++)
        saved -= noise_cost(stairs->noise, stairs->values[i] - level_at(best, i));
    for (size_t i = first; i <= last; i++)
        saved += stairs->step_prices[stairs->steps.items[i].first];
    return saved;
}

static bool rises(const struct shift *step) {
    return step->after > step->before;
}

/* A creep that changes its pace is still one. */
static bool prolong(struct shift *earlier, const struct shift *later) {
    if (!earlier->creep || !later->creep || rises(earlier) != rises(later) ||
        later->first > earlier->last + SHORTEST_CREEP)
        return false;
    earlier->last = earlier->latest = later->last;
    earlier->after = later->after;
    return true;
}

/* The best reading of the steps from one on: its first change, and the step after that. */
struct reading {
    struct shift change;
    size_t next;
    double saved;
};

shift_list creep_join_steps(struct pool *pool, const struct staircase *stairs, double *levels) {
    const struct shift *steps = stairs->steps.items;
    size_t count = stairs->steps.count;
    struct sums sums = sum_up(pool, stairs, levels);
    struct reading *readings = POOL_ARRAY(pool, struct reading, count + 1);
    for (size_t first = count; first--;) {
        readings[first] = (struct reading){steps[first], first + 1, readings[first + 1].saved};
        for (size_t last = first; last < count && rises(&steps[last]) == rises(&steps[first]);
             last++) {
            struct shift ramp = {0};
            double saved = try_ramp(stairs, &sums, first, last, &ramp);
            if (saved > 0 && saved + readings[last + 1].saved > readings[first].saved)
                readings[first] =
                    (struct reading){ramp, last + 1, saved + readings[last + 1].saved};
        }
    }
    shift_list changes = {0};
    for (size_t first = 0; first < count; first = readings[first].next) {
        const struct shift *change = &readings[first].change;
        size_t from, to;
        bounds_of(stairs, first, readings[first].next - 1, &from, &to);
        if (changes.count && changes.items[changes.count - 1].last > from)
            from = changes.items[changes.count - 1].last;
        for (size_t i = from; change->creep && i < to; i++)
            levels[i] = level_at(change, i);
        if (!changes.count || !prolong(&changes.items[changes.count - 1], change))
            LIST_PUSH(pool, changes, *change);
    }
    return changes;
}
