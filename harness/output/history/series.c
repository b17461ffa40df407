#include "output/history/series.h"

#include "base/stats.h"
#include "output/history/witnesses.h"

#include <endian.h>
#include <math.h>

static void add_figure(struct series_set *set, size_t report, const struct packed_figure *figure) {
    struct track *track = set->track;
    size_t id = le32toh(figure->metric) & ~FIGURE_GATED;
    union {
        uint32_t bits;
        float value;
    } median = {le32toh(figure->median)};
    if (id >= track->history->metrics.count || !isfinite(median.value)) {
        database_reject(track->history->db, "the history is damaged: a metric makes no sense");
        return;
    }
    struct series *series = &set->series[id];
    if (!series->count) {
        series->metric = track->history->metrics.items[id];
        series->values = POOL_ARRAY(track->pool, double, track->reports.count - report);
        series->reports = POOL_ARRAY(track->pool, size_t, track->reports.count - report);
    } else if (series->reports[series->count - 1] == report) {
        return;
    }
    series->gated = le32toh(figure->metric) & FIGURE_GATED;
    series->values[series->count] = median.value;
    series->reports[series->count++] = report;
}

struct series_set *series_load(struct track *track) {
    struct series_set *set = POOL_NEW(track->pool, struct series_set);
    set->track = track;
    set->series = POOL_ARRAY(track->pool, struct series, track->history->metrics.count);
    for (size_t report = 0; report < track->reports.count; report++)
        for (size_t i = 0; i < track->reports.items[report].figure_count; i++)
            add_figure(set, report, &track->reports.items[report].figures[i]);
    return set;
}

bool *series_events(struct pool *pool, struct track *track, const struct series *series) {
    bool *events = POOL_ARRAY(pool, bool, series->count);
    for (size_t i = 1; i < series->count; i++)
        events[i] = track_changed(track, series->reports[i - 1], series->reports[i],
                                  series->metric->name_id);
    return events;
}

bool series_is_positive(const struct series *series) {
    for (size_t i = 0; i < series->count; i++)
        if (series->values[i] <= 0)
            return false;
    return true;
}

/* 0 for logarithms. A series that touches zero, such as a count of leaks, is taken in shares of
 * its largest value instead. */
static double linear_scale(const struct series *series) {
    if (series_is_positive(series))
        return 0;
    double largest = 0;
    for (size_t i = 0; i < series->count; i++)
        largest = fmax(largest, fabs(series->values[i]));
    return largest > 0 ? largest : 1;
}

/* Taking out the host's noise can leak another case's change in, so the figures as measured must
 * show a good part of the change too. */
static bool shows_in(const double *measured, size_t count, const shift_list *changes,
                     const struct shift *change) {
    size_t from = change > changes->items ? change[-1].last : 0;
    size_t to = change + 1 < changes->items + changes->count ? change[1].first : count;
    size_t middle = (change->first + change->last) / 2;
    if (from >= middle || middle >= to)
        return true;
    double seen = stats_trimmed_mean(measured + middle, to - middle).mean -
                  stats_trimmed_mean(measured + from, middle - from).mean;
    return seen / (change->after - change->before) > (change->creep ? 0.25 : 0.4);
}

shift_list series_changes(struct pool *pool, struct series_set *set, const struct series *series,
                          double least) {
    struct pool *scratch = pool_new();
    double scale = linear_scale(series), *measured = POOL_ARRAY(scratch, double, series->count);
    for (size_t i = 0; i < series->count; i++)
        measured[i] = scale ? series->values[i] / scale : log(series->values[i]);
    if (!set->witnesses)
        set->witnesses = witnesses_choose(set);
    struct shift_search search = {
        .values = scale ? measured : witnesses_correct(scratch, set->witnesses, series, measured),
        .count = series->count,
        .events = series_events(scratch, set->track, series)};
    shift_list all = changes_find(scratch, &search, POOL_ARRAY(scratch, double, series->count));
    shift_list kept = {0};
    LIST_EACH (found, all) {
        if (fabs(found->after - found->before) < log1p(least) ||
            !shows_in(measured, series->count, &all, found))
            continue;
        struct shift change = *found;
        change.before = scale ? change.before * scale : exp(change.before);
        change.after = scale ? change.after * scale : exp(change.after);
        LIST_PUSH(pool, kept, change);
    }
    pool_free(scratch);
    return kept;
}
