#include "output/history/track.h"

#include "base/text.h"
#include "output/history/nights.h"

device_list track_devices(struct pool *pool, struct history *history) {
    device_list devices = {0};
    sqlite3_stmt *row =
        database_query(history->db,
                       "SELECT id, machine, key, candidate FROM devices WHERE EXISTS"
                       " (SELECT 1 FROM reports WHERE device = devices.id)"
                       " ORDER BY machine, key, candidate",
                       "");
    while (database_step(history->db, row))
        LIST_PUSH(pool, devices,
                  (struct known_device){sqlite3_column_int64(row, 0), database_text(pool, row, 1),
                                        database_text(pool, row, 2), sqlite3_column_int(row, 3)});
    return devices;
}

typedef void *row_reader(struct pool *pool, sqlite3_stmt *row);

/* What `read` makes of the row with this id, which is read only once. NULL for a damaged one. */
static void *cached_row(struct track *track, struct map *cache, const char *sql, uint64_t id,
                        row_reader *read) {
    char key[17] = "";
    for (size_t i = 0; i < 16; i++)
        key[i] = (char)('a' + (id >> 4 * i & 15));
    void *value = map_get(cache, key);
    if (value)
        return value;
    struct database *db = track->history->db;
    sqlite3_stmt *row = database_query(db, sql, "i", (int64_t)id);
    value = database_step(db, row) ? read(track->pool, row) : NULL;
    if (value)
        map_put(track->pool, cache, pool_strdup(track->pool, key), value);
    else
        database_reject(db, "the history is damaged: a part of a run is gone");
    return value;
}

static void *read_setup(struct pool *pool, sqlite3_stmt *row) {
    json_t *json = json_loads(database_text(pool, row, 0), 0, NULL);
    void *setup = codec_decode_new((struct decoder){.pool = pool}, &setup_layout, json);
    json_decref(json);
    return setup;
}

static void *read_page(struct pool *pool, sqlite3_stmt *row) {
    const void *bytes = sqlite3_column_blob(row, 0);
    size_t size = (size_t)sqlite3_column_bytes(row, 0);
    if (!bytes || size > PAGE_NAMES * sizeof(uint64_t))
        return NULL;
    uint64_t *outcomes = memcpy(POOL_ARRAY(pool, uint64_t, PAGE_NAMES), bytes, size);
    for (size_t i = 0; i < PAGE_NAMES; i++)
        outcomes[i] = little_endian_64(outcomes[i]);
    return outcomes;
}

static void *read_outcome(struct pool *pool, sqlite3_stmt *row) {
    struct stored_outcome outcome = {database_text(pool, row, 0), database_text(pool, row, 1),
                                     database_text(pool, row, 2)};
    return pool_copy(pool, &outcome, sizeof outcome);
}

static const void *read_array(struct pool *pool, sqlite3_stmt *row, int column, size_t item_size,
                              size_t *count) {
    const void *bytes = sqlite3_column_blob(row, column);
    *count = (size_t)sqlite3_column_bytes(row, column) / item_size;
    return pool_copy(pool, bytes, *count * item_size);
}

static struct track_report read_report(struct track *track, sqlite3_stmt *row) {
    struct pool *pool = track->pool;
    int verdict = text_index(verdict_names, (const char *)sqlite3_column_text(row, 2));
    struct track_report report = {.run_id = database_text(pool, row, 0),
                                  .mode = database_text(pool, row, 1),
                                  .verdict =
                                      verdict < 0 ? VERDICT_INCONCLUSIVE : (enum verdict)verdict,
                                  .summary = database_text(pool, row, 3),
                                  .link = database_text(pool, row, 4),
                                  .started = sqlite3_column_int64(row, 5),
                                  .blocking = (size_t)sqlite3_column_int64(row, 6),
                                  .shard = (size_t)sqlite3_column_int64(row, 7),
                                  .shards = (size_t)sqlite3_column_int64(row, 8)};
    report.night = night_of(report.started);
    report.pages = read_array(pool, row, 9, sizeof *report.pages, &report.page_count);
    report.figures = read_array(pool, row, 10, sizeof *report.figures, &report.figure_count);
    report.setup = cached_row(track, &track->setups, "SELECT facts FROM setups WHERE id = ?",
                              (uint64_t)sqlite3_column_int64(row, 11), read_setup);
    if (track->reports.count && !track->history->db->fault)
        report.setup = setup_after(pool, report.setup, track_latest(track)->setup);
    return report;
}

struct track *track_load(struct pool *pool, struct history *history,
                         const struct known_device *device) {
    struct track *track = POOL_NEW(pool, struct track);
    *track = (struct track){
        .pool = pool,
        .history = history,
        .device = device,
        .stretches = POOL_ARRAY(pool, stretch_list *, history->names.count / PAGE_NAMES + 1)};
    sqlite3_stmt *row = database_query(
        history->db,
        "SELECT run_id, mode, verdict, summary, link, started, blocking, shard, shards, pages,"
        " figures, setup FROM reports JOIN runs ON runs.id = run WHERE device = ?"
        " ORDER BY started, run_id",
        "i", device->id);
    while (database_step(history->db, row)) {
        struct track_report report = read_report(track, row);
        LIST_PUSH(pool, track->reports, report);
    }
    if (!track->reports.count)
        database_reject(history->db, "the history is damaged: a run is gone");
    return history->db->fault ? NULL : track;
}

const struct track_report *track_latest(const struct track *track) {
    return &track->reports.items[track->reports.count - 1];
}

const stretch_list *track_stretches(struct track *track, size_t name_id) {
    size_t place = name_id / PAGE_NAMES;
    if (track->stretches[place])
        return track->stretches[place];
    stretch_list *stretches = track->stretches[place] = POOL_NEW(track->pool, stretch_list);
    uint64_t previous = 0;
    for (size_t i = 0; i < track->reports.count; i++) {
        const struct track_report *report = &track->reports.items[i];
        uint64_t id = place < report->page_count ? little_endian_64(report->pages[place]) : 0;
        if (id && id == previous) {
            stretches->items[stretches->count - 1].last = i;
        } else if (id) {
            const uint64_t *outcomes = cached_row(
                track, &track->pages, "SELECT outcomes FROM pages WHERE id = ?", id, read_page);
            if (!outcomes)
                break;
            LIST_PUSH(track->pool, *stretches, (struct stretch){i, i, outcomes});
        }
        previous = id;
    }
    return stretches;
}

uint64_t track_outcome_id(struct track *track, size_t report, size_t name_id) {
    const stretch_list *stretches = track_stretches(track, name_id);
    for (size_t low = 0, high = stretches->count; low < high;) {
        size_t middle = (low + high) / 2;
        const struct stretch *stretch = &stretches->items[middle];
        if (report < stretch->first)
            high = middle;
        else if (report > stretch->last)
            low = middle + 1;
        else
            return stretch->outcomes[name_id % PAGE_NAMES];
    }
    return 0;
}

const struct stored_outcome *track_outcome(struct track *track, uint64_t id) {
    static const struct stored_outcome none = {"", "", ""};
    const struct stored_outcome *outcome =
        id ? cached_row(track, &track->outcomes,
                        "SELECT case_hash, message, reason FROM outcomes WHERE id = ?", id,
                        read_outcome)
           : NULL;
    return outcome ? outcome : &none;
}

cause_list track_causes(struct pool *pool, struct track *track, size_t before, size_t after,
                        size_t name_id) {
    cause_list causes =
        setup_causes(pool, track->reports.items[before].setup, track->reports.items[after].setup);
    const char *was = track_outcome(track, track_outcome_id(track, before, name_id))->case_hash;
    const char *is = track_outcome(track, track_outcome_id(track, after, name_id))->case_hash;
    if (*was && *is)
        causes_add(pool, &causes, "case", was, is);
    return causes;
}

bool track_changed(struct track *track, size_t before, size_t after, size_t name_id) {
    if (track->reports.items[before].setup == track->reports.items[after].setup &&
        track_outcome_id(track, before, name_id) == track_outcome_id(track, after, name_id))
        return false;
    struct pool *scratch = pool_new();
    bool changed = track_causes(scratch, track, before, after, name_id).count;
    pool_free(scratch);
    return changed;
}
