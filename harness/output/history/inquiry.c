#include "output/history/inquiry.h"

#include "base/text.h"
#include "model/selection.h"
#include "output/history/nights.h"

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
    struct device_info device = track_latest(track)->setup->device;
    device.key = track->device->key;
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
