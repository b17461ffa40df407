#include "output/history/dashboard_data.h"

#include "base/text.h"
#include "judge/verdict.h"
#include "os/files.h"
#include "output/history/answers_features.h"
#include "output/history/answers_metrics.h"
#include "output/history/links.h"
#include "output/history/nights.h"
#include "output/history/spans.h"

#include <errno.h>
#include <time.h>

/* The first page stays small whatever a driver breaks; a device's own page has the rest. */
enum { MOST_ON_FIRST_PAGE = 4000, FEWEST_PER_DEVICE = 40 };

/* One of the first page's lists, of all devices. */
struct first_page_list {
    json_t *answers;
    size_t left_out;
};

struct metric_tally {
    /* By any device. */
    bool gated;
    /* The devices on which it has changed of late. */
    size_t worse, better;
};

struct dashboard_gathering {
    const struct inquiry *inquiry;
    struct dashboard_data *data;
    json_t *devices;
    struct first_page_list regressions, flaky, changes;
    /* By a metric's id. */
    struct metric_tally *metrics;

    /* The device at hand, its place among `devices`, and what keeps its answers. */
    struct track *track;
    size_t device;
    struct answers *answers;
};

/* A data file is a script, which a page can load from file://. Each line hands over one part. */
static FILE *begin_part(struct dashboard_data *data, const char *kind, size_t number) {
    struct pool *pool = pool_new();
    FILE *out = fopen(pool_printf(pool, "%s/%s-%zu.js", data->data_folder, kind, number), "ae");
    if (out)
        fprintf(out, "receive(\"%s-%zu\",", kind, number);
    else if (!data->error)
        data->error = errno;
    pool_free(pool);
    return out;
}

static void end_part(struct dashboard_data *data, FILE *out) {
    fputs(");\n", out);
    bool failed = ferror(out);
    if ((fclose(out) != 0 || failed) && !data->error)
        data->error = errno ? errno : EIO;
}

/* In ASCII, since a server may not say what encoding a script has. Takes the reference. */
static void write_json(FILE *out, json_t *value) {
    json_dumpf(value, out, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6));
    json_decref(value);
}

/* Takes the reference. */
static void write_part(struct dashboard_data *data, const char *kind, size_t number, json_t *part) {
    FILE *out = begin_part(data, kind, number);
    if (!out) {
        json_decref(part);
        return;
    }
    write_json(out, part);
    end_part(data, out);
}

static answer_list ask(const struct dashboard_gathering *gathering, const struct topic *topic,
                       int64_t since, bool all) {
    struct inquiry inquiry = *gathering->inquiry;
    inquiry.question.all = all;
    inquiry.question.since = since;
    gathering->answers->list = (answer_list){0};
    topic->answer(&inquiry, gathering->track, gathering->answers);
    return gathering->answers->list;
}

static void show_on_first_page(const struct dashboard_gathering *gathering,
                               struct first_page_list *list, const struct topic *topic,
                               answer_list answers) {
    size_t most = MOST_ON_FIRST_PAGE / gathering->inquiry->devices.count + FEWEST_PER_DEVICE;
    answers_sort_newest_first(&answers);
    for (size_t i = 0; i < answers.count && i < most; i++)
        json_array_append_new(list->answers, codec_encode(&topic->layout, &answers.items[i]));
    list->left_out += answers.count > most ? answers.count - most : 0;
}

static bool lacks_a_shard(const struct track_report *report, const struct track_report *first,
                          const struct track_report *end) {
    for (size_t shard = 1; shard <= report->shards; shard++) {
        const struct track_report *other = first;
        while (other < end && (other->shard != shard || other->shards != report->shards))
            other++;
        if (other == end)
            return true;
    }
    return false;
}

/* The first letter of the night's verdict; or s, where only a shard that did not report keeps it
 * from passing. */
static char night_letter(const struct track_report *first, const struct track_report *end) {
    struct verdict_tally tally = {0};
    size_t incomplete = 0;
    for (const struct track_report *report = first; report < end; report++) {
        tally.runs[report->verdict]++;
        incomplete += lacks_a_shard(report, first, end);
    }
    enum verdict verdict = verdict_of_several(&tally, incomplete);
    return *(tally.runs[verdict] ? verdict_names[verdict] : "s");
}

/* A letter for each night from the first to the latest; '-' where it did not run. */
static const char *night_letters(const struct track *track, const struct track_report *first) {
    struct text letters = {.pool = track->pool};
    const struct track_report *end = track_latest(track) + 1;
    for (const struct track_report *report = first, *next = first; report < end; report = next) {
        while (next < end && next->night <= report->night)
            next++;
        while (first->night + (int64_t)letters.length < report->night)
            text_append(&letters, "-", 1);
        text_append(&letters, (char[]){night_letter(report, next)}, 1);
    }
    return text_string(&letters);
}

static void add_device(const struct dashboard_gathering *gathering,
                       const struct track_report *first) {
    const struct track *track = gathering->track;
    struct answer_place place = answers_place(gathering->answers, track);
    json_t *device = codec_encode(&answer_place_layout, &place);
    json_array_append_new(gathering->devices, device);
    json_object_set_new(device, "setup",
                        codec_encode(&setup_brief_layout, track_latest(track)->setup));
    json_object_set_new(device, "first_night", json_integer(first->night));
    json_set_text(device, "nights", night_letters(track, first));
    json_t *events = json_array();
    for (const struct track_report *report = first + 1; report <= track_latest(track); report++) {
        cause_list causes = setup_causes(track->pool, report[-1].setup, report->setup);
        if (causes.count)
            json_array_append_new(events,
                                  json_pack("{sIsIso}", "night", (json_int_t)report->night,
                                            "minute", (json_int_t)(report->started / 60), "causes",
                                            codec_encode(&causes_layout, &causes)));
    }
    json_object_set_new(device, "events", events);
}

/* [first night, last night, runs, status], and for what is news, [driver, message, causes, blocks].
 */
static json_t *span_row(struct pool *pool, struct track *track, size_t name_id,
                        const span_list *spans, const struct outcome_span *span) {
    const struct track_report *first = &track->reports.items[span->first];
    json_t *row = json_pack("[IIIs]", (json_int_t)first->night,
                            (json_int_t)track->reports.items[span->last].night,
                            (json_int_t)span->runs, outcome_label(span->last_outcome));
    if (spans->count == 1 && outcome_is_good(span->last_outcome))
        return row;
    json_array_append_new(row, json_from_text(setup_driver(first->setup)));
    json_array_append_new(row, json_from_text(track_outcome(track, span->last_outcome)->message));
    cause_list causes = span > spans->items
                            ? track_causes(pool, track, span[-1].last, span->first, name_id)
                            : (cause_list){0};
    json_array_append_new(row, codec_encode(&causes_layout, &causes));
    json_array_append_new(row, json_boolean(span->last_outcome & OUTCOME_BLOCKS));
    return row;
}

/* Returns a letter for each name: its state now is p pass, f failing, s skipped, or - none. Fills
 * `failing` with [status, blocks] by the name's id. */
static const char *write_results(const struct dashboard_gathering *gathering, json_t *failing) {
    struct track *track = gathering->track;
    size_t count = track->history->names.count;
    char *letters = memset(POOL_ARRAY(track->pool, char, count + 1), '-', count);
    for (size_t start = 0; start < count; start += PAGE_NAMES) {
        struct pool *pool = pool_new();
        json_t *results = json_array();
        for (size_t id = start; id < count && id < start + PAGE_NAMES; id++) {
            span_list spans = spans_of(pool, track, id);
            json_t *rows = json_array();
            json_array_append_new(results, rows);
            if (!spans_are_results(&spans))
                continue;
            LIST_EACH (span, spans)
                json_array_append_new(rows, span_row(pool, track, id, &spans, span));
            const struct outcome_span *now = spans_current(pool, track, id, &spans);
            if (now && outcome_state(now->last_outcome) != STATE_CHECKS)
                letters[id] = *(outcome_is_bad(now->last_outcome)    ? "f"
                                : outcome_is_good(now->last_outcome) ? "p"
                                                                     : "s");
            if (now && outcome_is_bad(now->last_outcome))
                json_object_set_new(failing, pool_printf(pool, "%zu", id),
                                    json_pack("[sb]", outcome_label(now->last_outcome),
                                              (now->last_outcome & OUTCOME_BLOCKS) != 0));
        }
        write_part(gathering->data, "results", start / PAGE_NAMES,
                   json_pack("{sIso}", "device", (json_int_t)gathering->device, "spans", results));
        pool_free(pool);
    }
    return letters;
}

/* Written by hand: there are millions of these numbers. */
static void write_series(const struct dashboard_gathering *gathering,
                         const struct metric_series *series, const answer_list *changes) {
    const struct track_report *reports = gathering->track->reports.items;
    FILE *out = begin_part(gathering->data, "metric", series->metric->id);
    if (!out)
        return;
    fprintf(out, "{\"device\":%zu,\"changes\":", gathering->device);
    write_json(out, answers_to_json(&topic_changes, changes));
    fputs(",\"points\":[", out);
    int64_t previous = 0;
    for (size_t i = 0; i < series->count; i++) {
        const struct track_report *report = &reports[series->reports[i]];
        if (report->night < gathering->inquiry->question.since)
            continue;
        int64_t minute = report->started / 60;
        fprintf(out, "%s%lld,%.4g", previous ? "," : "", (long long)(minute - previous),
                series->values[i]);
        previous = minute;
    }
    fputs("]}", out);
    end_part(gathering->data, out);
}

static answer_list recent_changes(const struct dashboard_gathering *gathering,
                                  const answer_list *changes) {
    struct pool *pool = gathering->track->pool;
    const char *since = night_name(pool, gathering->inquiry->latest_night - RECENT_NIGHTS + 1);
    answer_list recent = {0};
    LIST_EACH (answer, *changes)
        if (strcmp(answer->change.latest, since) >= 0)
            LIST_PUSH(pool, recent, *answer);
    return recent;
}

static void tally_metric(const struct dashboard_gathering *gathering,
                         const struct metric_series *series, const answer_list *changes) {
    struct metric_tally *tally = &gathering->metrics[series->metric->id];
    answer_list recent = recent_changes(gathering, changes);
    bool worse = false, better = false;
    LIST_EACH (answer, recent)
        *(answer->change.worse ? &worse : &better) = true;
    tally->gated = tally->gated || series->gated;
    tally->worse += worse;
    tally->better += better;
}

/* Fills `latest` with each metric's last value, and returns the changes of the gated ones. */
static answer_list write_metrics(const struct dashboard_gathering *gathering, json_t *latest) {
    struct track *track = gathering->track;
    struct series_set *set = series_load(track);
    answer_list gated_changes = {0};
    for (size_t id = 0; id < track->history->metrics.count; id++) {
        const struct metric_series *series = &set->series[id];
        json_array_append_new(latest, series->count ? json_real(series->values[series->count - 1])
                                                    : json_null());
        if (!series->count)
            continue;
        answer_list changes =
            answers_changes_of(gathering->answers, gathering->inquiry, set, series);
        write_series(gathering, series, &changes);
        tally_metric(gathering, series, &changes);
        if (series->gated)
            LIST_EXTEND(track->pool, gated_changes, changes);
    }
    return gated_changes;
}

/* Each list that the latest run has, by its number. */
static void write_features(const struct dashboard_gathering *gathering) {
    const struct track *track = gathering->track;
    json_t *lists = json_object();
    for (enum offer_list list = OFFER_EXTENSIONS; list < OFFER_LISTS; list++) {
        string_list names = offers_of(track->pool, &track_latest(track)->setup->device, list);
        if (LIST_IS_GIVEN(names))
            json_object_set_new(lists, pool_printf(track->pool, "%u", list),
                                json_from_list(&names));
    }
    write_part(gathering->data, "features", 0,
               json_pack("{sIso}", "device", (json_int_t)gathering->device, "offers", lists));
}

static void gather_track(const struct inquiry *inquiry, struct track *track, void *context) {
    struct dashboard_gathering *gathering = context;
    struct dashboard_data *data = gathering->data;
    size_t first = inquiry_first_report(track, inquiry->question.since);
    if (data->error || first == track->reports.count)
        return;
    gathering->track = track;
    gathering->device = json_array_size(gathering->devices);
    gathering->answers = POOL_NEW(track->pool, struct answers);
    gathering->answers->pool = track->pool;
    LIST_EACH (report, track->reports)
        report->link = link_to_run(track, report, data->run_url, data->folder);
    add_device(gathering, &track->reports.items[first]);
    json_t *latest = json_array(), *failing = json_object();
    answer_list changes = write_metrics(gathering, latest);
    write_part(data, "latest", 0,
               json_pack("{sIsssoso}", "device", (json_int_t)gathering->device, "results",
                         write_results(gathering, failing), "failing", failing, "metrics", latest));
    write_features(gathering);
    answer_list tickets = ask(gathering, &topic_tickets, 0, false);
    write_part(data, "tickets", 0, answers_to_json(&topic_tickets, &tickets));
    show_on_first_page(gathering, &gathering->regressions, &topic_failures,
                       ask(gathering, &topic_failures, 0, false));
    show_on_first_page(gathering, &gathering->flaky, &topic_flaky,
                       ask(gathering, &topic_flaky, 0, false));
    show_on_first_page(gathering, &gathering->changes, &topic_changes,
                       recent_changes(gathering, &changes));
    answer_list runs = ask(gathering, &topic_runs, inquiry->question.since, false);
    answer_list failures = ask(gathering, &topic_failures, 0, true);
    write_part(data, "device", gathering->device,
               json_pack("{sososo}", "runs", answers_to_json(&topic_runs, &runs), "changes",
                         answers_to_json(&topic_changes, &changes), "failures",
                         answers_to_json(&topic_failures, &failures)));
}

static json_t *metrics_json(const struct dashboard_gathering *gathering) {
    json_t *metrics = json_array();
    LIST_EACH (metric, gathering->inquiry->history->metrics) {
        json_t *json = json_object();
        json_set_text(json, "label", (*metric)->label);
        json_set_text(json, "unit", (*metric)->unit);
        json_set_flag(json, "higher_is_better", (*metric)->higher_is_better);
        const struct metric_tally *tally = &gathering->metrics[(*metric)->id];
        json_set_flag(json, "gated", tally->gated);
        json_set_count(json, "worse", tally->worse);
        json_set_count(json, "better", tally->better);
        json_array_append_new(metrics, json);
    }
    return metrics;
}

static json_t *overview_of(const struct dashboard_gathering *gathering) {
    const struct inquiry *inquiry = gathering->inquiry;
    json_t *left_out = json_object();
    json_t *overview = json_pack(
        "{sssbsIsisisososo}", "folder", path_name(gathering->data->data_folder), "simulated",
        inquiry->simulated, "latest_night", (json_int_t)inquiry->latest_night, "page_names",
        PAGE_NAMES, "recent_nights", RECENT_NIGHTS, "metrics", metrics_json(gathering), "devices",
        gathering->devices, "left_out", left_out);
    const struct first_page_list *lists[] = {&gathering->regressions, &gathering->flaky,
                                             &gathering->changes};
    const char *keys[] = {"regressions", "flaky", "changes"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        json_object_set_new(overview, keys[i], lists[i]->answers);
        if (json_array_size(gathering->devices))
            json_set_count(left_out, keys[i], lists[i]->left_out);
    }
    json_object_set_new(overview, "night_shift", json_integer(night_shift(time(NULL))));
    return overview;
}

void dashboard_data_gather(struct pool *pool, const struct inquiry *inquiry,
                           struct dashboard_data *data) {
    json_t *names = json_array();
    LIST_EACH (name, inquiry->history->names)
        json_array_append_new(names, json_from_text((*name)->name));
    write_part(data, "names", 0, names);
    struct dashboard_gathering gathering = {
        .inquiry = inquiry,
        .data = data,
        .devices = json_array(),
        .regressions.answers = json_array(),
        .flaky.answers = json_array(),
        .changes.answers = json_array(),
        .metrics = POOL_ARRAY(pool, struct metric_tally, inquiry->history->metrics.count)};
    inquiry_visit(inquiry, gather_track, &gathering);
    data->overview = json_owned(pool, overview_of(&gathering));
}
