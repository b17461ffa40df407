#include "output/history/witnesses.h"

#include "output/history/changes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WITNESSES = 8, FEWEST_NIGHTS = 20 };
/* A weaker tie to the witnesses, or a steadier series, is not worth the noise that they bring. */
static const double LEAST_CORRELATION = 0.35, LEAST_NIGHTLY_CHANGE = 0.015;

struct witness {
    const struct metric_series *series;
    double *costs;
    const bool *events;
    /* By report: how much slower than its level it was, or NaN. */
    double *excess;
};

struct witnesses {
    LIST(struct witness) all;
};

/* A case's own metrics change together, so they cannot speak for each other. */
static double host_excess(const struct witnesses *witnesses, size_t report, size_t name_id) {
    double sum = 0, heard = 0;
    LIST_EACH (witness, witnesses->all) {
        if (witness->series->metric->name_id == name_id || isnan(witness->excess[report]))
            continue;
        sum += witness->excess[report];
        heard++;
    }
    return heard >= 2 ? sum / heard : 0;
}

const double *witnesses_correct(struct pool *pool, const struct witnesses *witnesses,
                                const struct metric_series *series, const double *logs) {
    double *host = POOL_ARRAY(pool, double, series->count);
    double products = 0, host_squares = 0, own_squares = 0;
    size_t restless = 0;
    for (size_t i = 0; i < series->count; i++) {
        host[i] = host_excess(witnesses, series->reports[i], series->metric->name_id);
        /* From night to night, where the series' own changes hardly count. */
        double own = i ? logs[i] - logs[i - 1] : 0, shared = i ? host[i] - host[i - 1] : 0;
        if (fabs(own) > 2 * M_LN2)
            continue;
        restless += fabs(own) > LEAST_NIGHTLY_CHANGE;
        products += own * shared;
        host_squares += shared * shared;
        own_squares += own * own;
    }
    if (series->count < FEWEST_NIGHTS || restless < series->count / 2 ||
        fabs(products) <= LEAST_CORRELATION * sqrt(host_squares * own_squares))
        return logs;
    for (size_t i = 0; i < series->count; i++)
        host[i] = logs[i] - products / host_squares * host[i];
    return host;
}

/* Finds the witness's own changes, with what the others have said so far, and keeps the rest. */
static void hear(const struct witnesses *witnesses, struct witness *witness) {
    struct pool *pool = pool_new();
    const struct metric_series *series = witness->series;
    double *levels = POOL_ARRAY(pool, double, series->count);
    changes_find(pool,
                 &(struct shift_search){witnesses_correct(pool, witnesses, series, witness->costs),
                                        series->count, witness->events},
                 levels);
    /* Twice as slow is more than a host does to all cases at once. */
    for (size_t i = 0; i < series->count; i++)
        witness->excess[series->reports[i]] =
            fmax(-M_LN2, fmin(M_LN2, witness->costs[i] - levels[i]));
    pool_free(pool);
}

static struct witness summon(struct track *track, const struct metric_series *series) {
    struct witness witness = {.series = series,
                              .costs = POOL_ARRAY(track->pool, double, series->count),
                              .events = series_events(track->pool, track, series),
                              .excess = POOL_ARRAY(track->pool, double, track->reports.count)};
    for (size_t i = 0; i < series->count; i++)
        witness.costs[i] = log(series->values[i]) * (series->metric->higher_is_better ? -1 : 1);
    for (size_t i = 0; i < track->reports.count; i++)
        witness.excess[i] = NAN;
    return witness;
}

static int compare_labels(const void *a, const void *b) {
    return strcmp((*(const struct metric_series *const *)a)->metric->label,
                  (*(const struct metric_series *const *)b)->metric->label);
}

/* Spread evenly over the metrics by name, so that the order in which runs came does not matter. */
struct witnesses *witnesses_choose(const struct series_set *set) {
    struct track *track = set->track;
    LIST(const struct metric_series *) able = {0};
    for (const struct metric_series *series = set->series;
         series < set->series + track->history->metrics.count; series++)
        if (series->count >= FEWEST_NIGHTS && series->gated && series_is_positive(series))
            LIST_PUSH(track->pool, able, series);
    struct witnesses *witnesses = POOL_NEW(track->pool, struct witnesses);
    if (!able.count)
        return witnesses;
    qsort(able.items, able.count, sizeof *able.items, compare_labels);
    size_t count = able.count < MOST_WITNESSES ? able.count : MOST_WITNESSES;
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(track->pool, witnesses->all, summon(track, able.items[i * able.count / count]));
    for (size_t round = 0; round < 2; round++)
        LIST_EACH (witness, witnesses->all)
            hear(witnesses, witness);
    return witnesses;
}
