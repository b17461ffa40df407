/* The metrics of one device through time, and their changes. */
#pragma once

#include "output/history/changes.h"
#include "output/history/track.h"

struct series {
    const struct known_metric *metric;
    /* As in its latest run. */
    bool gated;
    /* A median for each report that has one, and the places of those reports in the track. */
    size_t count;
    double *values;
    size_t *reports;
};

struct series_set {
    struct track *track;
    /* By the metric's id; `count` is 0 for one that the device never measured. */
    struct series *series;
    /* Private. */
    struct witnesses *witnesses;
};

struct series_set *series_load(struct track *track);
/* The changes of at least `least`, such as 0.03, with their levels in the metric's unit. */
shift_list series_changes(struct pool *pool, struct series_set *set, const struct series *series,
                          double least);
/* For each value, whether the setup or the case changed since the one before. */
bool *series_events(struct pool *pool, struct track *track, const struct series *series);
/* Whether all values are above zero. */
bool series_is_positive(const struct series *series);
