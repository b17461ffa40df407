/* A series' own noise, learnt from it. Timings are skewed and often have two modes, so no
 * textbook distribution is assumed. */
#pragma once

#include "base/pool.h"

enum { NOISE_BINS_PER_SPREAD = 4, NOISE_REACH = 32 * NOISE_BINS_PER_SPREAD };

struct noise {
    /* A robust standard deviation, and the width of a bin. */
    double spread, bin;
    /* 1 for independent nights; more where a night resembles the one before. */
    double persistence;
    /* How unlikely each distance from the level is, in bins, as a negative log. */
    float costs[2 * NOISE_REACH + 1];
};

/* The median of each value and its neighbours; towards the ends, of fewer. */
double *noise_running_median(struct pool *pool, const double *values, size_t count, size_t reach);
/* `levels` is a first guess of the level at each value. */
void noise_learn(struct pool *pool, struct noise *noise, const double *values, const double *levels,
                 size_t count, double least_spread);

static inline float noise_cost_of_bins(const struct noise *noise, long bins) {
    long within = bins < -NOISE_REACH ? -NOISE_REACH : bins > NOISE_REACH ? NOISE_REACH : bins;
    return noise->costs[within + NOISE_REACH];
}
double noise_cost(const struct noise *noise, double distance);
/* The distance, cut off where it would be an outlier. */
double noise_tame(const struct noise *noise, double distance);
