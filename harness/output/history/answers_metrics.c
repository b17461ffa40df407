#include "output/history/answers_metrics.h"

#include "output/history/nights.h"
#include "output/history/series_changes.h"

/* A median is kept as a float; more digits than it has would be noise. */
static double rounded(double value) {
    double scale = value != 0 ? pow(10, 5 - floor(log10(fabs(value)))) : 1;
    return round(value * scale) / scale;
}

static struct history_answer answer_about(struct answers *answers, const struct track *track,
                                          const struct metric_series *series) {
    return (struct history_answer){.place = answers_place(answers, track),
                                   .name = answers_keep(answers, series->metric->label),
                                   .metric = {answers_keep(answers, series->metric->unit),
                                              series->metric->higher_is_better, series->gated}};
}

/* Between the value before `first` and the value at `last`. */
static cause_list causes_within(struct answers *answers, struct track *track,
                                const struct metric_series *series, size_t first, size_t last) {
    return answers_causes(answers,
                          track_causes(track->pool, track, series->reports[first ? first - 1 : 0],
                                       series->reports[last], series->metric->name_id));
}

static const char *night_at(struct answers *answers, const struct track *track, size_t report) {
    return night_name(answers->pool, track->reports.items[report].night);
}

static struct history_answer tell_change(struct answers *answers, struct track *track,
                                         const struct metric_series *series,
                                         const struct shift *shift) {
    struct history_answer answer = answer_about(answers, track, series);
    answer.change = (struct answer_change){
        .kind = shift->creep ? SHIFT_CREEP : SHIFT_STEP,
        .before = number_if_finite(rounded(shift->before)),
        .after = number_if_finite(rounded(shift->after)),
        .ratio = number_if_finite(rounded(shift->after / shift->before)),
        .worse = (shift->after > shift->before) != series->metric->higher_is_better,
        .since = answers_moment(answers, track, series->reports[shift->first]),
        .until = answers_moment(answers, track, series->reports[shift->last]),
        .earliest = night_at(answers, track, series->reports[shift->earliest]),
        .latest = night_at(answers, track, series->reports[shift->latest])};
    answer.night = answer.change.until->night;
    if (!shift->creep)
        answer.causes = causes_within(answers, track, series, shift->first, shift->first);
    if (!answer.causes.count)
        answer.change.nearby =
            causes_within(answers, track, series, shift->earliest, shift->latest);
    return answer;
}

answer_list answers_changes_of(struct answers *answers, const struct inquiry *inquiry,
                               struct series_set *set, const struct metric_series *series) {
    struct track *track = set->track;
    shift_list shifts = series_changes(track->pool, set, series, inquiry->question.least);
    answer_list changes = {0};
    LIST_EACH (shift, shifts)
        if (track->reports.items[series->reports[shift->last]].night >= inquiry->question.since)
            LIST_PUSH(answers->pool, changes, tell_change(answers, track, series, shift));
    return changes;
}

static void answer_changes(const struct inquiry *inquiry, struct track *track, void *context) {
    struct answers *answers = context;
    struct series_set *set = series_load(track);
    bool ungated = inquiry->question.all || inquiry->question.patterns.count;
    for (size_t id = 0; id < track->history->metrics.count; id++) {
        if (!inquiry->metrics[id] || !set->series[id].count || !(ungated || set->series[id].gated))
            continue;
        answer_list changes = answers_changes_of(answers, inquiry, set, &set->series[id]);
        LIST_EXTEND(answers->pool, answers->list, changes);
    }
}

static struct answer_point point_of(struct answers *answers, struct track *track,
                                    const struct metric_series *series, size_t index) {
    const struct track_report *report = &track->reports.items[series->reports[index]];
    return (struct answer_point){
        answers_keep(answers, report->run_id), night_at(answers, track, series->reports[index]),
        answers_keep(answers, setup_driver(report->setup)), rounded(series->values[index]),
        causes_within(answers, track, series, index, index)};
}

static void answer_series(const struct inquiry *inquiry, struct track *track, void *context) {
    struct answers *answers = context;
    struct series_set *set = series_load(track);
    size_t from = inquiry_first_report(track, inquiry->question.since);
    for (size_t id = 0; id < track->history->metrics.count; id++) {
        const struct metric_series *series = &set->series[id];
        if (!inquiry->metrics[id] || !series->count || series->reports[series->count - 1] < from)
            continue;
        struct history_answer answer = answer_about(answers, track, series);
        answer.series =
            (struct answer_series){.changes = answers_changes_of(answers, inquiry, set, series)};
        for (size_t i = 0; i < series->count; i++)
            if (series->reports[i] >= from)
                LIST_PUSH(answers->pool, answer.series.points, point_of(answers, track, series, i));
        LIST_PUSH(answers->pool, answers->list, answer);
    }
}

#define WHICH_METRIC                                                                               \
    FIELDS_OF(history_answer, place, &answer_place_layout),                                        \
        FIELD_AS(history_answer, name, "metric", false), ANSWER_FIELD(metric, unit),               \
        ANSWER_ALWAYS(metric, higher_is_better), ANSWER_ALWAYS(metric, gated)

static const char *const kind_names[] = {"step", "creep", NULL};

static const struct layout_field change_fields[] = {
    WHICH_METRIC,
    ANSWER_OF(change, kind, CHOICE_OF(kind_names)),
    ANSWER_FIELD(change, before),
    ANSWER_FIELD(change, after),
    ANSWER_FIELD(change, ratio),
    ANSWER_ALWAYS(change, worse),
    ANSWER_MOMENT(change, since),
    ANSWER_MOMENT(change, until),
    ANSWER_FIELD(change, earliest),
    ANSWER_FIELD(change, latest),
    ANSWER_OF(change, nearby, &causes_layout),
    FIELD_ALWAYS_OF(history_answer, causes, &causes_layout),
};
const struct topic topic_changes = {
    "changes", answer_changes, STRUCT_LAYOUT(history_answer, change_fields), .about_metrics = true};

static const struct layout_field point_fields[] = {
    FIELD(answer_point, run),
    FIELD(answer_point, night),
    FIELD(answer_point, driver),
    FIELD_ALWAYS(answer_point, median),
    FIELD_OF(answer_point, causes, &causes_layout),
};
static const struct layout point_layout = STRUCT_LAYOUT(answer_point, point_fields);

static const struct layout_field series_fields[] = {
    WHICH_METRIC,
    ANSWER_OF(series, changes, LIST_OF(topic_changes.layout)),
    ANSWER_OF(series, points, LIST_OF(point_layout)),
};
const struct topic topic_series = {"series", answer_series,
                                   STRUCT_LAYOUT(history_answer, series_fields),
                                   .about_metrics = true, .most = 2500};
