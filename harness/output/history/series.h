/* The metrics of one device through time. */
#pragma once

#include "output/history/track.h"

struct metric_series {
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
    struct metric_series *series;
    /* For series_changes, which chooses them when first asked. */
    struct witnesses *witnesses;
};

struct series_set *series_load(struct track *track);
/* For each value, whether the setup or the case changed since the one before. */
bool *series_events(struct pool *pool, struct track *track, const struct metric_series *series);
/* Whether all values are above zero. */
bool series_is_positive(const struct metric_series *series);
