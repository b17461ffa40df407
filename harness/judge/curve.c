#include "judge/curve.h"

#include "base/stats.h"
#include "base/text.h"
#include "model/metric_info.h"

#include <math.h>
#include <stdlib.h>

/* A real cliff is seen by most processes, and a new one by next to none of the old side's. */
static const double SEEN_WHEN_REAL = 0.7, SEEN_BY_CHANCE = 0.15;
/* So that one or two sightings never make a cliff real. */
static const double FEWEST_PROCESSES = 3;
/* Two places closer than this ratio are one cliff. */
static const double SAME_PLACE = 1.15;
/* Past a new cliff the rate is this much below the old side's; otherwise what came before it has
 * only got faster. */
static const double SLOWER_PAST_CLIFF = 1.25;

const struct curve *curve_named(const curve_list *curves, const char *name) {
    LIST_EACH (curve, *curves)
        if (text_equal(curve->name, name))
            return curve;
    return NULL;
}

static struct curve *curve_for(struct pool *pool, curve_list *curves, const char *name) {
    if (!curve_named(curves, name))
        LIST_PUSH(pool, *curves, (struct curve){.name = name});
    return (struct curve *)curve_named(curves, name);
}

static void add_cliff(struct pool *pool, struct curve *curve, double after,
                      const struct metric *metric) {
    LIST(double) places = {0};
    LIST_EACH (sample, metric->samples)
        if (*sample > 0)
            LIST_PUSH(pool, places, *sample);
    double seen = (double)places.count / fmax((double)metric->samples.count, FEWEST_PROCESSES);
    if (places.count)
        LIST_PUSH(pool, curve->cliffs,
                  (struct cliff){after, stats_median(places.items, places.count), seen});
}

static void add_metric(struct pool *pool, curve_list *curves, const struct metric *metric) {
    const char *mark = strchr(metric->name, '@');
    struct quantity size;
    if (!mark || !quantity_parse(mark + 1, &size) || !metric->samples.count)
        return;
    char *name = pool_strndup(pool, metric->name, (size_t)(mark - metric->name));
    if (text_ends_with(name, METRIC_CLIFF_SUFFIX)) {
        name[strlen(name) - strlen(METRIC_CLIFF_SUFFIX)] = '\0';
        add_cliff(pool, curve_for(pool, curves, name), size.value, metric);
        return;
    }
    struct curve *curve = curve_for(pool, curves, name);
    curve->unit = metric->unit;
    LIST_PUSH(pool, curve->points, (struct point){size.value, metric_median(metric)});
}

/* Points and cliffs both begin with the size that they are sorted by. */
static int compare_sizes(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

curve_list curves_of(struct pool *pool, const struct result *result) {
    curve_list curves = {0};
    for (size_t i = 0; result && i < result->metrics.count; i++)
        add_metric(pool, &curves, &result->metrics.items[i]);
    LIST_EACH (curve, curves) {
        if (curve->points.count)
            qsort(curve->points.items, curve->points.count, sizeof(struct point), compare_sizes);
        if (curve->cliffs.count)
            qsort(curve->cliffs.items, curve->cliffs.count, sizeof(struct cliff), compare_sizes);
    }
    return curves;
}

bool cliff_is_real(const struct cliff *cliff) {
    return cliff->seen >= SEEN_WHEN_REAL;
}

/* At the first point of at least that size; NaN past the end. */
static double value_from(const struct curve *curve, double size) {
    LIST_EACH (point, curve->points)
        if (point->size >= size)
            return point->median;
    return NAN;
}

/* "write falls from 4.2 GB/s to 1.3 GB/s at 21 MiB". */
static const char *cliff_words(struct pool *pool, const struct curve *curve,
                               const struct cliff *cliff) {
    return pool_printf(pool, "%s falls from %s to %s at %s", curve->name,
                       quantity_format(pool, value_from(curve, cliff->after), curve->unit),
                       quantity_format(pool, value_from(curve, cliff->at), curve->unit),
                       quantity_format(pool, cliff->at, UNIT_BYTES));
}

static double seen_near(const struct curve *curve, double place) {
    double seen = 0;
    LIST_EACH (cliff, curve->cliffs)
        seen += fabs(log(cliff->at / place)) < log(SAME_PLACE) ? cliff->seen : 0;
    return seen;
}

/* The nearest of the old side's cliffs that the new side no longer has. */
static const struct cliff *vanished_cliff(const struct curve *before, const struct curve *now,
                                          double place) {
    const struct cliff *nearest = NULL;
    LIST_EACH (cliff, before->cliffs)
        if (cliff_is_real(cliff) && seen_near(now, cliff->at) <= SEEN_BY_CHANCE &&
            (!nearest || fabs(log(cliff->at / place)) < fabs(log(nearest->at / place))))
            nearest = cliff;
    return nearest;
}

const char *curve_cliff_change(struct pool *pool, const struct curve *before,
                               const struct curve *now) {
    LIST_EACH (cliff, now->cliffs) {
        if (!cliff_is_real(cliff) || seen_near(before, cliff->at) > SEEN_BY_CHANCE)
            continue;
        const struct cliff *former = vanished_cliff(before, now, cliff->at);
        if (former)
            return pool_printf(pool, "a cliff moved from %s: %s",
                               quantity_format(pool, former->at, UNIT_BYTES),
                               cliff_words(pool, now, cliff));
        if (value_from(before, cliff->at) > value_from(now, cliff->at) * SLOWER_PAST_CLIFF)
            return pool_printf(pool, "a new cliff: %s", cliff_words(pool, now, cliff));
    }
    return NULL;
}

double curve_crossover(const struct curve *curve, const struct curve *host) {
    double from = NAN;
    for (size_t i = curve->points.count;
         i-- && curve->points.items[i].median < value_from(host, curve->points.items[i].size);)
        from = curve->points.items[i].size;
    return from;
}

const char *curves_remarks(struct pool *pool, const curve_list *curves) {
    struct text remarks = {.pool = pool};
    const struct curve *host = curve_named(curves, METRIC_HOST_CURVE);
    LIST_EACH (curve, *curves) {
        LIST_EACH (cliff, curve->cliffs)
            if (cliff_is_real(cliff))
                text_add_item(&remarks, "; ", "%s", cliff_words(pool, curve, cliff));
        if (!host || curve == host || !curve->points.count)
            continue;
        double from = curve_crossover(curve, host);
        double size = isnan(from) ? curve->points.items[curve->points.count - 1].size : from;
        text_add_item(&remarks, "; ", "%s %s %s", curve->name,
                      isnan(from) ? "does not beat the host, even at" : "beats the host from",
                      quantity_format(pool, size, UNIT_BYTES));
    }
    return remarks.data;
}
