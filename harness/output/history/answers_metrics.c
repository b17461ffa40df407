/* Answers about metrics. */
#include "output/history/answers.h"

#include "output/history/nights.h"

#include <math.h>

/* A median is kept as a float; more digits than it has would be noise. */
static double rounded(double value) {
    double scale = value != 0 ? pow(10, 5 - floor(log10(fabs(value)))) : 1;
    return round(value * scale) / scale;
}

static json_t *add_entry(json_t *list, const struct track *track, const struct series *series) {
    json_t *entry = inquiry_add_entry(list, track);
    json_set_text(entry, "metric", series->metric->label);
    json_set_text(entry, "unit", series->metric->unit);
    json_object_set_new(entry, "higher_is_better", json_boolean(series->metric->higher_is_better));
    json_object_set_new(entry, "gated", json_boolean(series->gated));
    return entry;
}

/* Between the value before `first` and the value at `last`. */
static json_t *causes_within(struct track *track, const struct series *series, size_t first,
                             size_t last) {
    return track_causes(track, series->reports[first ? first - 1 : 0], series->reports[last],
                        series->metric->name_id);
}

static void set_night(json_t *entry, const char *key, const struct track *track, size_t report) {
    json_set_text(entry, key, night_name(track->pool, track->reports.items[report].night));
}

static void tell_change(json_t *entry, struct track *track, const struct series *series,
                        const struct shift *change) {
    json_set_text(entry, "kind", change->creep ? "creep" : "step");
    json_set_number(entry, "before", rounded(change->before));
    json_set_number(entry, "after", rounded(change->after));
    json_set_number(entry, "ratio", rounded(change->after / change->before));
    json_object_set_new(
        entry, "worse",
        json_boolean((change->after > change->before) != series->metric->higher_is_better));
    inquiry_set_moment(entry, "since", track, series->reports[change->first]);
    inquiry_set_moment(entry, "until", track, series->reports[change->last]);
    set_night(entry, "earliest", track, series->reports[change->earliest]);
    set_night(entry, "latest", track, series->reports[change->latest]);
    json_t *causes =
        change->creep ? json_array() : causes_within(track, series, change->first, change->first);
    json_object_set_new(entry, "nearby",
                        json_array_size(causes)
                            ? json_array()
                            : causes_within(track, series, change->earliest, change->latest));
    json_object_set_new(entry, "causes", causes);
}

void answer_series_changes(const struct inquiry *inquiry, struct series_set *set,
                           const struct series *series, json_t *list) {
    struct track *track = set->track;
    shift_list changes = series_changes(track->pool, set, series, inquiry->question.least);
    LIST_EACH (change, changes)
        if (track->reports.items[series->reports[change->last]].night >= inquiry->question.since)
            tell_change(add_entry(list, track, series), track, series, change);
}

void answer_changes(const struct inquiry *inquiry, struct track *track, void *list) {
    struct series_set *set = series_load(track);
    bool ungated = inquiry->question.all || inquiry->question.patterns.count;
    for (size_t id = 0; id < track->history->metrics.count; id++)
        if (inquiry->metrics[id] && set->series[id].count && (ungated || set->series[id].gated))
            answer_series_changes(inquiry, set, &set->series[id], list);
}

static json_t *points_of(struct track *track, const struct series *series, size_t from) {
    json_t *points = json_array();
    for (size_t i = 0; i < series->count; i++) {
        if (series->reports[i] < from)
            continue;
        const struct report *report = &track->reports.items[series->reports[i]];
        json_t *point = json_object();
        json_set_text(point, "run", report->run_id);
        set_night(point, "night", track, series->reports[i]);
        json_set_text(point, "driver", json_text_or(report->setup, "driver_version", "unknown"));
        json_set_number(point, "median", rounded(series->values[i]));
        if (i && track_changed(track, series->reports[i - 1], series->reports[i],
                               series->metric->name_id))
            json_object_set_new(point, "causes", causes_within(track, series, i, i));
        json_array_append_new(points, point);
    }
    return points;
}

void answer_metric(const struct inquiry *inquiry, struct track *track, void *list) {
    struct series_set *set = series_load(track);
    size_t from = inquiry_first_report(track, inquiry->question.since);
    for (size_t id = 0; id < track->history->metrics.count; id++) {
        const struct series *series = &set->series[id];
        if (!inquiry->metrics[id] || !series->count || series->reports[series->count - 1] < from)
            continue;
        json_t *entry = add_entry(list, track, series), *changes = json_array();
        answer_series_changes(inquiry, set, series, changes);
        json_object_set_new(entry, "changes", changes);
        json_object_set_new(entry, "points", points_of(track, series, from));
    }
}
