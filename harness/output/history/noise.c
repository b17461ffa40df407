#include "output/history/noise.h"

#include "base/stats.h"

#include <math.h>
#include <string.h>

/* No night counts for more than this, so that it takes three to prove a step. */
static const double MOST_COST = 6;
/* The weight, in nights, of a wide guess that stands in for what a short series has not shown. */
static const double GUESS_WEIGHT = 8;

static size_t place_in(const double *sorted, size_t count, double value) {
    size_t place = 0;
    for (size_t i = 0; i < count; i++)
        place += sorted[i] < value;
    return place;
}

double *noise_running_median(struct pool *pool, const double *values, size_t count, size_t reach) {
    double *medians = POOL_ARRAY(pool, double, count);
    double *window = POOL_ARRAY(pool, double, 2 * reach + 3);
    size_t from = 0, to = 0;
    for (size_t i = 0; i < count; i++) {
        size_t centre = i < 1 ? 1 : i + 2 > count ? count - 2 : i;
        size_t half = centre < reach ? centre : reach;
        half = count - 1 - centre < half ? count - 1 - centre : half;
        for (; to <= centre + half; to++) {
            double *at = window + place_in(window, to - from, values[to]);
            memmove(at + 1, at, (size_t)(window + (to - from) - at) * sizeof *at);
            *at = values[to];
        }
        for (; from < centre - half; from++) {
            double *at = window + place_in(window, to - from, values[from]);
            memmove(at, at + 1, (size_t)(window + (to - from) - at - 1) * sizeof *at);
        }
        medians[i] = window[half];
    }
    return medians;
}

/* Student's t with three degrees of freedom, up to a factor. */
static double bell(double distance, double width) {
    double base = 1 + distance * distance / (3 * width * width);
    return 1 / (width * base * base);
}

static void learn_costs(struct noise *noise, const double *distances, size_t count) {
    enum { BINS = 2 * NOISE_REACH + 1 };
    double seen[BINS] = {0}, density[BINS];
    for (size_t i = 0; i < count; i++)
        seen[lrint(fmax(-NOISE_REACH, fmin(NOISE_REACH, distances[i] / noise->bin))) +
             NOISE_REACH]++;
    for (int bin = 0; bin < BINS; bin++)
        density[bin] = GUESS_WEIGHT * bell(bin - NOISE_REACH, 2 * NOISE_BINS_PER_SPREAD);
    double narrowest = NOISE_BINS_PER_SPREAD * pow((double)count, -0.2), peak = 0;
    for (int from = 0; from < BINS; from++) {
        /* Outliers are few, so each stands for a wider range. */
        double width = hypot(narrowest, 0.15 * (from - NOISE_REACH));
        for (int bin = 0; seen[from] > 0 && bin < BINS; bin++)
            density[bin] += seen[from] * bell(bin - from, width);
    }
    for (int bin = 0; bin < BINS; bin++)
        peak = fmax(peak, density[bin]);
    for (int bin = 0; bin < BINS; bin++)
        noise->costs[bin] = (float)fmin(MOST_COST, log(peak / density[bin]));
}

static double persistence_of(const struct noise *noise, const double *distances, size_t count) {
    double sum = 0, squares = 0, products = 0, previous = 0;
    for (size_t i = 0; i < count; i++) {
        double distance = noise_tame(noise, distances[i]);
        sum += distance;
        squares += distance * distance;
        products += distance * previous;
        previous = distance;
    }
    double shared = sum * sum / (double)count;
    double least = (double)count * noise->spread * noise->spread / 2;
    double correlation = (products - shared) / fmax(squares - shared, least);
    /* The first guess of the levels has followed a part of what lasts, and so hides it. */
    correlation = fmax(0, fmin(0.8, 1.4 * correlation));
    return (1 + correlation) / (1 - correlation);
}

void noise_learn(struct pool *pool, struct noise *noise, const double *values, const double *levels,
                 size_t count, double least_spread) {
    double *distances = POOL_ARRAY(pool, double, count), *sizes = POOL_ARRAY(pool, double, count);
    size_t apart = 0;
    for (size_t i = 0; i < count; i++) {
        distances[i] = values[i] - levels[i];
        sizes[apart] = fabs(distances[i]);
        /* A value that is its own level tells nothing of the spread. */
        apart += distances[i] != 0;
    }
    double typical = apart > count / 4 ? stats_median(sizes, apart) : 0;
    noise->spread = fmax(least_spread, 1.4826 * typical);
    noise->bin = noise->spread / NOISE_BINS_PER_SPREAD;
    learn_costs(noise, distances, count);
    noise->persistence = persistence_of(noise, distances, count);
}

double noise_cost(const struct noise *noise, double distance) {
    return noise_cost_of_bins(noise, lrint(distance / noise->bin));
}

double noise_tame(const struct noise *noise, double distance) {
    double most = 2.5 * noise->spread;
    return distance > most ? most : distance < -most ? -most : distance;
}
