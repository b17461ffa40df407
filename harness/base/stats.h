/* Robust statistics. No function changes its input. */
#pragma once

#include <stddef.h>

/* Interpolated; NaN when there are no values. */
double stats_quantile(const double *values, size_t count, double share);
double stats_sorted_quantile(const double *sorted, size_t count, double share);
double stats_median(const double *values, size_t count);

/* A 20% trimmed mean, with the standard error and degrees of freedom of Yuen's method. */
struct trimmed_mean {
    double mean, error;
    size_t freedom;
};
struct trimmed_mean stats_trimmed_mean(const double *values, size_t count);
/* Of `a` minus `b`, for independent samples. */
struct trimmed_mean stats_trimmed_difference(struct trimmed_mean a, struct trimmed_mean b);

/* Fisher's exact test: the chance that `hits` or more of `tries` would be hits, if these and the
 * others came from one source. */
double stats_chance_of_excess(size_t hits, size_t tries, size_t other_hits, size_t other_tries);

/* The t that Student's distribution exceeds with probability `tail`; infinite without freedom. */
double stats_t_critical(double tail, size_t freedom);
