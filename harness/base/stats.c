#include "base/stats.h"

#include "base/pool.h"

#include <math.h>
#include <stdlib.h>

static int compare_values(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

static double *sorted_copy(struct pool *pool, const double *values, size_t count) {
    double *sorted = pool_copy(pool, values, count * sizeof *values);
    qsort(sorted, count, sizeof *sorted, compare_values);
    return sorted;
}

double stats_sorted_quantile(const double *sorted, size_t count, double share) {
    if (!count)
        return NAN;
    double place = share * (double)(count - 1);
    size_t below = (size_t)place, above = below + 1 < count ? below + 1 : below;
    return sorted[below] + (sorted[above] - sorted[below]) * (place - (double)below);
}

double stats_quantile(const double *values, size_t count, double share) {
    if (!count)
        return NAN;
    struct pool *pool = pool_new();
    double quantile = stats_sorted_quantile(sorted_copy(pool, values, count), count, share);
    pool_free(pool);
    return quantile;
}

double stats_median(const double *values, size_t count) {
    return stats_quantile(values, count, 0.5);
}

struct trimmed_mean stats_trimmed_mean(const double *values, size_t count) {
    if (count < 2)
        return (struct trimmed_mean){count ? values[0] : NAN, INFINITY, 0};
    struct pool *pool = pool_new();
    double *sorted = sorted_copy(pool, values, count);
    size_t cut = count / 5, kept = count - 2 * cut;
    double trimmed_sum = 0, winsorized_sum = 0, squares = 0;
    for (size_t i = 0; i < count; i++) {
        trimmed_sum += i >= cut && i < count - cut ? sorted[i] : 0;
        sorted[i] = fmin(fmax(sorted[i], sorted[cut]), sorted[count - 1 - cut]);
        winsorized_sum += sorted[i];
    }
    for (size_t i = 0; i < count; i++)
        squares += pow(sorted[i] - winsorized_sum / (double)count, 2);
    pool_free(pool);
    return (struct trimmed_mean){trimmed_sum / (double)kept,
                                 sqrt(squares / (double)(kept * (kept - 1))), kept - 1};
}

struct trimmed_mean stats_trimmed_difference(struct trimmed_mean a, struct trimmed_mean b) {
    if (!a.freedom || !b.freedom)
        return (struct trimmed_mean){a.mean - b.mean, INFINITY, 0};
    double first = a.error * a.error, second = b.error * b.error;
    double weight = first * first / (double)a.freedom + second * second / (double)b.freedom;
    /* Welch's approximation. */
    double freedom = weight > 0 ? pow(first + second, 2) / weight : (double)(a.freedom + b.freedom);
    return (struct trimmed_mean){a.mean - b.mean, sqrt(first + second), (size_t)(freedom + 1e-9)};
}

static double log_choices(size_t all, size_t chosen) {
    return lgamma((double)all + 1) - lgamma((double)chosen + 1) -
           lgamma((double)(all - chosen) + 1);
}

double stats_chance_of_excess(size_t hits, size_t tries, size_t other_hits, size_t other_tries) {
    size_t all_hits = hits + other_hits;
    double chance = 0;
    for (size_t ours = hits; ours <= tries && ours <= all_hits; ours++)
        chance += exp(log_choices(tries, ours) + log_choices(other_tries, all_hits - ours) -
                      log_choices(tries + other_tries, all_hits));
    return chance;
}

/* P(|T| < t), where tan(angle) = t / sqrt(freedom), by the finite series for whole freedom. */
static double central_probability(double angle, size_t freedom) {
    double cosine = cos(angle), term = freedom % 2 ? cosine : 1, sum = 0;
    for (size_t power = freedom % 2; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * (double)(power + 1) / (double)(power + 2);
    }
    return freedom % 2 ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
}

double stats_t_critical(double tail, size_t freedom) {
    if (!freedom)
        return INFINITY;
    double low = 0, high = M_PI_2;
    for (int step = 0; step < 44; step++) {
        double middle = (low + high) / 2;
        if (central_probability(middle, freedom) < 1 - 2 * tail)
            low = middle;
        else
            high = middle;
    }
    return sqrt((double)freedom) * tan(low);
}
