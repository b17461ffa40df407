#include "output/history/series.h"

#include <math.h>

static void add_figure(struct series_set *set, size_t report, const struct packed_figure *figure) {
    struct track *track = set->track;
    size_t id = little_endian_32(figure->metric) & ~FIGURE_GATED;
    union {
        uint32_t bits;
        float value;
    } median = {little_endian_32(figure->median)};
    if (id >= track->history->metrics.count || !isfinite(median.value)) {
        database_reject(track->history->db, "the history is damaged: a metric makes no sense");
        return;
    }
    struct metric_series *series = &set->series[id];
    if (!series->count) {
        series->metric = track->history->metrics.items[id];
        series->values = POOL_ARRAY(track->pool, double, track->reports.count - report);
        series->reports = POOL_ARRAY(track->pool, size_t, track->reports.count - report);
    } else if (series->reports[series->count - 1] == report) {
        return;
    }
    series->gated = little_endian_32(figure->metric) & FIGURE_GATED;
    series->values[series->count] = median.value;
    series->reports[series->count++] = report;
}

struct series_set *series_load(struct track *track) {
    struct series_set *set = POOL_NEW(track->pool, struct series_set);
    set->track = track;
    set->series = POOL_ARRAY(track->pool, struct metric_series, track->history->metrics.count);
    for (size_t report = 0; report < track->reports.count; report++)
        for (size_t i = 0; i < track->reports.items[report].figure_count; i++)
            add_figure(set, report, &track->reports.items[report].figures[i]);
    return set;
}

bool *series_events(struct pool *pool, struct track *track, const struct metric_series *series) {
    bool *events = POOL_ARRAY(pool, bool, series->count);
    for (size_t i = 1; i < series->count; i++)
        events[i] = track_changed(track, series->reports[i - 1], series->reports[i],
                                  series->metric->name_id);
    return events;
}

bool series_is_positive(const struct metric_series *series) {
    for (size_t i = 0; i < series->count; i++)
        if (series->values[i] <= 0)
            return false;
    return true;
}
