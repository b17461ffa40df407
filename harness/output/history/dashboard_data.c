#include "output/history/dashboard_data.h"

#include "base/text.h"
#include "os/files.h"
#include "output/history/answers.h"
#include "output/history/links.h"
#include "output/history/nights.h"
#include "output/history/setup.h"
#include "output/history/spans.h"

#include <errno.h>
#include <time.h>

/* The first page stays small whatever a driver breaks; a device's own page has the rest. */
enum { MOST_ON_FIRST_PAGE = 4000, FEWEST_PER_DEVICE = 40 };

struct gathering {
    const struct inquiry *inquiry;
    struct dashboard_data *data;
    struct track *track;
    /* The device's place in the overview. */
    size_t device;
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

/* In ASCII, since a server may not say what encoding a script has. */
static void write_json(FILE *out, const json_t *value) {
    json_dumpf(value, out, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6));
}

/* Takes the reference. */
static void write_part(struct dashboard_data *data, const char *kind, size_t number, json_t *part) {
    FILE *out = begin_part(data, kind, number);
    if (out) {
        write_json(out, part);
        end_part(data, out);
    }
    json_decref(part);
}

static json_t *answer(const struct gathering *gathering, track_visitor *visitor, bool all) {
    struct inquiry inquiry = *gathering->inquiry;
    inquiry.question.all = all;
    inquiry.question.since = 0;
    json_t *list = json_owned(gathering->track->pool, json_array());
    visitor(&inquiry, gathering->track, list);
    return list;
}

static void show_on_first_page(const struct gathering *gathering, const char *key, json_t *entries,
                               const char *moment) {
    json_t *overview = gathering->data->overview;
    size_t most = MOST_ON_FIRST_PAGE / gathering->inquiry->devices.count + FEWEST_PER_DEVICE;
    size_t count = json_array_size(entries);
    inquiry_sort_newest_first(entries, moment);
    for (size_t i = 0; i < count && i < most; i++)
        json_array_append(json_object_get(overview, key), json_array_get(entries, i));
    json_t *left_out = json_object_get(overview, "left_out");
    json_set_count(left_out, key, json_count(left_out, key) + (count > most ? count - most : 0));
}

/* f fail, i inconclusive, s a shard did not report, p pass: the worst of the night's runs. */
static char night_letter(const struct report *first, const struct report *end) {
    char letter = 'p';
    for (const struct report *report = first; report < end; report++) {
        if (*report->verdict == 'f')
            return 'f';
        if (*report->verdict != 'p')
            letter = 'i';
        for (size_t shard = 1; letter == 'p' && shard <= report->shards; shard++) {
            const struct report *other = first;
            while (other < end && (other->shard != shard || other->shards != report->shards))
                other++;
            letter = other < end ? 'p' : 's';
        }
    }
    return letter;
}

/* A letter for each night from the first to the latest; '-' where it did not run. */
static const char *night_letters(const struct track *track, const struct report *first) {
    struct text letters = {.pool = track->pool};
    const struct report *end = track_latest(track) + 1;
    for (const struct report *report = first, *next = first; report < end; report = next) {
        while (next < end && next->night <= report->night)
            next++;
        while (first->night + (int64_t)letters.length < report->night)
            text_append(&letters, "-", 1);
        text_append(&letters, (char[]){night_letter(report, next)}, 1);
    }
    return text_string(&letters);
}

static void add_device(const struct gathering *gathering, const struct report *first) {
    const struct track *track = gathering->track;
    json_t *device =
        inquiry_add_entry(json_object_get(gathering->data->overview, "devices"), track);
    json_object_set(device, "setup", (json_t *)track_latest(track)->setup);
    json_object_set_new(device, "first_night", json_integer(first->night));
    json_set_text(device, "nights", night_letters(track, first));
    json_t *events = json_array();
    for (const struct report *report = first + 1; report <= track_latest(track); report++) {
        json_t *causes = json_owned(track->pool, json_array());
        setup_list_changes(causes, report[-1].setup, report->setup);
        if (json_array_size(causes))
            json_array_append_new(events, json_pack("{sIsIsO}", "night", (json_int_t)report->night,
                                                    "minute", (json_int_t)(report->started / 60),
                                                    "causes", causes));
    }
    json_object_set_new(device, "events", events);
}

/* [first night, last night, runs, status], and for what is news, [driver, message, causes]. */
static json_t *span_row(struct track *track, size_t name_id, const span_list *spans,
                        const struct span *span) {
    const struct report *first = &track->reports.items[span->first];
    json_t *row = json_pack("[IIIs]", (json_int_t)first->night,
                            (json_int_t)track->reports.items[span->last].night,
                            (json_int_t)span->runs, outcome_label(span->last_outcome));
    if (spans->count == 1 && outcome_is_good(span->last_outcome))
        return row;
    json_array_append_new(row,
                          json_from_text(json_text_or(first->setup, "driver_version", "unknown")));
    json_array_append_new(row, json_from_text(track_outcome(track, span->last_outcome)->message));
    json_array_append_new(row, span > spans->items
                                   ? track_causes(track, span[-1].last, span->first, name_id)
                                   : json_array());
    return row;
}

/* Returns a letter for each name: its state now is p pass, f failing, s skipped, or - none. */
static const char *write_results(const struct gathering *gathering) {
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
                json_array_append_new(rows, span_row(track, id, &spans, span));
            const struct span *now = spans_current(pool, track, id, &spans);
            if (now && outcome_state(now->last_outcome) != STATE_CHECKS)
                letters[id] = *(outcome_is_bad(now->last_outcome)    ? "f"
                                : outcome_is_good(now->last_outcome) ? "p"
                                                                     : "s");
        }
        write_part(gathering->data, "results", start / PAGE_NAMES,
                   json_pack("{sIso}", "device", (json_int_t)gathering->device, "spans", results));
        pool_free(pool);
    }
    return letters;
}

/* Written by hand: there are millions of these numbers. */
static void write_series(const struct gathering *gathering, const struct series *series,
                         const json_t *changes) {
    const struct report *reports = gathering->track->reports.items;
    FILE *out = begin_part(gathering->data, "metric", series->metric->id);
    if (!out)
        return;
    fprintf(out, "{\"device\":%zu,\"changes\":", gathering->device);
    write_json(out, changes);
    fputs(",\"points\":[", out);
    int64_t previous = 0;
    for (size_t i = 0; i < series->count; i++) {
        const struct report *report = &reports[series->reports[i]];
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

/* Fills `latest` with each metric's last value, and returns the changes of the gated ones. */
static json_t *write_metrics(const struct gathering *gathering, json_t *latest) {
    struct track *track = gathering->track;
    struct series_set *set = series_load(track);
    json_t *gated_changes = json_owned(track->pool, json_array());
    for (size_t id = 0; id < track->history->metrics.count; id++) {
        const struct series *series = &set->series[id];
        json_array_append_new(latest, series->count ? json_real(series->values[series->count - 1])
                                                    : json_null());
        if (!series->count)
            continue;
        json_t *changes = json_owned(track->pool, json_array());
        answer_series_changes(gathering->inquiry, set, series, changes);
        write_series(gathering, series, changes);
        if (series->gated) {
            json_array_extend(gated_changes, changes);
            json_set_flag(json_array_get(json_object_get(gathering->data->overview, "metrics"), id),
                          "gated", true);
        }
    }
    return gated_changes;
}

static json_t *recent_changes(const struct gathering *gathering, const json_t *changes) {
    struct pool *pool = gathering->track->pool;
    const char *since = night_name(pool, gathering->inquiry->latest_night - RECENT_NIGHTS + 1);
    json_t *recent = json_owned(pool, json_array());
    for (size_t i = 0; i < json_array_size(changes); i++)
        if (strcmp(json_text(json_array_get(changes, i), "latest"), since) >= 0)
            json_array_append(recent, json_array_get(changes, i));
    return recent;
}

static void gather_track(const struct inquiry *inquiry, struct track *track, void *context) {
    struct dashboard_data *data = context;
    size_t first = inquiry_first_report(track, inquiry->question.since);
    if (data->error || first == track->reports.count)
        return;
    struct gathering gathering = {inquiry, data, track,
                                  json_array_size(json_object_get(data->overview, "devices"))};
    LIST_EACH (report, track->reports)
        report->link = link_to_run(track, report, data->run_url, data->folder);
    add_device(&gathering, &track->reports.items[first]);
    json_t *latest = json_array(), *changes = write_metrics(&gathering, latest);
    write_part(data, "latest", 0,
               json_pack("{sIssso}", "device", (json_int_t)gathering.device, "results",
                         write_results(&gathering), "metrics", latest));
    show_on_first_page(&gathering, "regressions", answer(&gathering, answer_failures, false),
                       "since");
    show_on_first_page(&gathering, "flaky", answer(&gathering, answer_flaky, false),
                       "last_failure");
    show_on_first_page(&gathering, "changes", recent_changes(&gathering, changes), "until");
    json_t *runs = json_array();
    answer_runs(inquiry, track, runs);
    write_part(data, "device", gathering.device,
               json_pack("{sosOsO}", "runs", runs, "changes", changes, "failures",
                         answer(&gathering, answer_failures, true)));
}

void dashboard_data_gather(struct pool *pool, const struct inquiry *inquiry,
                           struct dashboard_data *data) {
    json_t *metrics = json_array(), *names = json_array();
    LIST_EACH (metric, inquiry->history->metrics) {
        json_t *json = json_object();
        json_set_text(json, "label", (*metric)->label);
        json_set_text(json, "unit", (*metric)->unit);
        json_set_flag(json, "higher_is_better", (*metric)->higher_is_better);
        json_array_append_new(metrics, json);
    }
    LIST_EACH (name, inquiry->history->names)
        json_array_append_new(names, json_from_text((*name)->name));
    write_part(data, "names", 0, names);
    data->overview =
        json_owned(pool, json_pack("{sssbsIsisiso s[]s[]s[]s[]s{}}", "folder",
                                   path_name(data->data_folder), "simulated", inquiry->simulated,
                                   "latest_night", (json_int_t)inquiry->latest_night, "page_names",
                                   PAGE_NAMES, "recent_nights", RECENT_NIGHTS, "metrics", metrics,
                                   "devices", "regressions", "flaky", "changes", "left_out"));
    json_object_set_new(data->overview, "night_shift", json_integer(night_shift(time(NULL))));
    inquiry_visit(inquiry, gather_track, data);
}
