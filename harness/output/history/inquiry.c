#include "output/history/inquiry.h"

#include "base/text.h"
#include "model/selection.h"
#include "output/history/nights.h"

#include <stdlib.h>

static void match_patterns(struct pool *pool, struct inquiry *inquiry) {
    const struct history *history = inquiry->history;
    const string_list *patterns = &inquiry->question.patterns;
    inquiry->names = POOL_ARRAY(pool, bool, history->names.count);
    inquiry->metrics = POOL_ARRAY(pool, bool, history->metrics.count);
    /* A case comes before its checks. */
    LIST_EACH (name, history->names) {
        inquiry->names[(*name)->id] =
            inquiry->names[(*name)->case_id] || selection_matches_name(patterns, (*name)->name);
        inquiry->name_count += inquiry->names[(*name)->id];
    }
    LIST_EACH (metric, history->metrics) {
        inquiry->metrics[(*metric)->id] = inquiry->names[(*metric)->name_id] ||
                                          selection_matches_name(patterns, (*metric)->label) ||
                                          text_list_has(patterns, (*metric)->metric);
        inquiry->metric_count += inquiry->metrics[(*metric)->id];
    }
}

struct inquiry *inquiry_new(struct pool *pool, struct history *history, struct question question) {
    struct database *db = history->db;
    struct inquiry *inquiry = POOL_NEW(pool, struct inquiry);
    int64_t latest = database_number(db, database_query(db, "SELECT max(started) FROM runs", ""));
    *inquiry = (struct inquiry){.history = history,
                                .question = question,
                                .latest_night = night_of(latest),
                                .simulated = database_number(
                                    db, database_query(db, "SELECT max(simulated) FROM runs", ""))};
    if (question.nights)
        inquiry->question.since = inquiry->latest_night - question.nights + 1;
    match_patterns(pool, inquiry);
    device_list devices = track_devices(pool, history);
    LIST_EACH (device, devices)
        if (selection_matches_name(&question.machines, device->machine))
            LIST_PUSH(pool, inquiry->devices, *device);
    return inquiry;
}

static bool device_is_wanted(const struct inquiry *inquiry, const struct track *track) {
    struct device_info device = {.key = track->device->key};
    codec_decode((struct decoder){.pool = track->pool}, &device_layout, track_latest(track)->setup,
                 &device);
    return selection_has_device(&inquiry->question.devices, &device);
}

void inquiry_visit(const struct inquiry *inquiry, track_visitor *visit, void *context) {
    size_t visited = 0;
    LIST_EACH (device, inquiry->devices) {
        struct pool *pool = pool_new();
        struct track *track = track_load(pool, inquiry->history, device);
        if (track && device_is_wanted(inquiry, track)) {
            visit(inquiry, track, context);
            visited++;
        }
        pool_free(pool);
    }
    if (!visited)
        database_reject(inquiry->history->db, "no device matches --device");
}

size_t inquiry_first_report(const struct track *track, int64_t night) {
    size_t first = track->reports.count;
    while (first && track->reports.items[first - 1].night >= night)
        first--;
    return first;
}

json_t *inquiry_add_entry(json_t *list, const struct track *track) {
    json_t *entry = json_object();
    json_set_text(entry, "machine", track->device->machine);
    json_set_text(entry, "device", track->device->key);
    json_set_text(entry, "vendor", json_text(track_latest(track)->setup, "vendor"));
    json_set_flag(entry, "candidate", track->device->candidate);
    json_array_append_new(list, entry);
    return entry;
}

void inquiry_set_moment(json_t *entry, const char *key, const struct track *track, size_t report) {
    const struct report *at = &track->reports.items[report];
    struct pool *pool = pool_new();
    json_t *moment = key ? json_object() : json_incref(entry);
    json_set_text(moment, "run", at->run_id);
    json_set_text(moment, "night", night_name(pool, at->night));
    json_set_text(moment, "started", night_timestamp(pool, at->started));
    json_set_text(moment, "driver", json_text_or(at->setup, "driver_version", "unknown"));
    json_set_text(moment, "link", at->link);
    if (key)
        json_object_set(entry, key, moment);
    json_decref(moment);
    pool_free(pool);
}

struct dated {
    const char *night;
    size_t place;
    json_t *entry;
};

static int compare_dated(const void *a, const void *b) {
    const struct dated *left = a, *right = b;
    int order = strcmp(right->night, left->night);
    return order ? order : (left->place > right->place) - (left->place < right->place);
}

void inquiry_sort_newest_first(json_t *list, const char *key) {
    struct pool *pool = pool_new();
    size_t count = json_array_size(list);
    struct dated *dated = POOL_ARRAY(pool, struct dated, count);
    for (size_t i = 0; i < count; i++) {
        json_t *entry = json_incref(json_array_get(list, i));
        dated[i] = (struct dated){
            json_text_or(key ? json_object_get(entry, key) : entry, "night", ""), i, entry};
    }
    qsort(dated, count, sizeof *dated, compare_dated);
    for (size_t i = 0; i < count; i++)
        json_array_set_new(list, i, dated[i].entry);
    pool_free(pool);
}
