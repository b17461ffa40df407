/* Robust statistics. No function changes its input. */
#pragma once

#include <stddef.h>

/* Interpolated; NaN when there are no values. */
double stats_quantile(const double *values, size_t count, double share);
double stats_median(const double *values, size_t count);

/* A 20% trimmed mean, with the standard error and degrees of freedom of Yuen's method. */
struct trimmed_mean {
    double mean, error;
    size_t freedom;
};
struct trimmed_mean stats_trimmed_mean(const double *values, size_t count);
/* Of `a` minus `b`, for independent samples. */
struct trimmed_mean stats_trimmed_difference(struct trimmed_mean a, struct trimmed_mean b);

/* The t that Student's distribution exceeds with probability `tail`; infinite without freedom. */
double stats_t_critical(double tail, size_t freedom);
