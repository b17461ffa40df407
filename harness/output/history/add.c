#include "output/history/add.h"

#include "base/hash.h"
#include "base/text.h"

#include <math.h>

/* One device's results, by the id of their names. */
struct outcome_sheet {
    struct pool *pool;
    struct history *history;
    const struct intake_result **results;
    size_t pages;
    LIST(struct packed_figure) figures;
};

static uint64_t outcome_id(const struct intake_result *result) {
    const char *texts[] = {result->case_hash, result->message, result->reason};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (texts[i])
            hash = hash_text(hash + i, texts[i]);
    return (hash & ~(uint64_t)OUTCOME_MARKS) | OUTCOME_PRESENT | result->state |
           (result->blocks ? OUTCOME_BLOCKS : 0);
}

static uint64_t store_page(struct database *db, const struct intake_result *const *results) {
    uint64_t outcomes[PAGE_NAMES];
    size_t count = 0;
    for (size_t i = 0; i < PAGE_NAMES; i++) {
        outcomes[i] = results[i] ? little_endian_64(outcome_id(results[i])) : 0;
        count = results[i] ? i + 1 : count;
    }
    if (!count)
        return 0;
    size_t size = count * sizeof *outcomes;
    uint64_t id = hash_bytes(0, outcomes, size) | 1;
    bool new = database_change(db, database_query(db, "INSERT OR IGNORE INTO pages VALUES (?, ?)",
                                                  "ib", (int64_t)id, outcomes, size));
    for (size_t i = 0; new &&i < count; i++)
        if (results[i])
            database_change(
                db, database_query(db, "INSERT OR IGNORE INTO outcomes VALUES (?, ?, ?, ?)", "ittt",
                                   (int64_t)little_endian_64(outcomes[i]), results[i]->case_hash,
                                   results[i]->message, results[i]->reason));
    return id;
}

static void pack_figures(struct outcome_sheet *sheet, const struct known_name *name,
                         const struct intake_result *result) {
    LIST_EACH (figure, result->figures) {
        const struct known_metric *metric = history_metric(sheet->history, name, figure->metric,
                                                           figure->unit, figure->higher_is_better);
        union {
            float value;
            uint32_t bits;
        } median = {(float)figure->median};
        uint32_t id = (uint32_t)metric->id | (figure->gated ? FIGURE_GATED : 0);
        if (isfinite(median.value))
            LIST_PUSH(sheet->pool, sheet->figures,
                      (struct packed_figure){little_endian_32(id), little_endian_32(median.bits)});
    }
}

/* A case that yields checks gets an outcome too. It shows that the case ran, and so ends a spell
 * in which the case crashed as a whole. */
static void stand_in_for_case(struct outcome_sheet *sheet, const struct known_name *name,
                              const struct intake_result *check) {
    if (sheet->results[name->case_id])
        return;
    struct intake_result whole = {.case_hash = check->case_hash, .state = STATE_CHECKS};
    sheet->results[name->case_id] = pool_copy(sheet->pool, &whole, sizeof whole);
}

static void fill_sheet(struct outcome_sheet *sheet, const struct intake_device *device) {
    size_t count = device->results.count;
    const struct known_name **names = POOL_ARRAY(sheet->pool, const struct known_name *, count);
    for (size_t i = 0; i < count; i++)
        names[i] = history_name(sheet->history, device->results.items[i].name,
                                device->results.items[i].case_name);
    sheet->pages = (sheet->history->names.count + PAGE_NAMES - 1) / PAGE_NAMES;
    sheet->results =
        POOL_ARRAY(sheet->pool, const struct intake_result *, sheet->pages *PAGE_NAMES);
    for (size_t i = 0; i < count; i++) {
        sheet->results[names[i]->id] = &device->results.items[i];
        stand_in_for_case(sheet, names[i], &device->results.items[i]);
        pack_figures(sheet, names[i], &device->results.items[i]);
    }
}

static int64_t store_setup(struct pool *pool, struct database *db, const struct setup *setup) {
    const char *facts = json_line(pool, json_owned(pool, codec_encode(&setup_layout, setup)));
    int64_t id = (int64_t)hash_text(0, facts);
    database_change(
        db, database_query(db, "INSERT OR IGNORE INTO setups VALUES (?, ?)", "it", id, facts));
    return id;
}

/* A line that was kept while the device's PCI domain was taken as 0 goes on under its new key. */
static void update_stored_key(struct database *db, const struct intake *run,
                              const struct intake_device *device) {
    const char *former = device->setup.device.former_key;
    if (former)
        database_change(
            db, database_query(db,
                               "UPDATE OR IGNORE devices SET key = ? WHERE machine = ? AND key = ?"
                               " AND NOT EXISTS (SELECT 1 FROM reports JOIN setups"
                               " ON setups.id = reports.setup WHERE reports.device = devices.id"
                               " AND instr(setups.facts, '\"former_key\":'))",
                               "ttt", device->key, run->machine, former));
}

/* A gate or a comparison tries a driver that is not the machine's own, so it has its own line. */
static int64_t store_device(struct database *db, const struct intake *run, const char *key) {
    int64_t candidate = !text_equal(run->mode, "run");
    database_change(db, database_query(db, "INSERT OR IGNORE INTO devices VALUES (NULL, ?, ?, ?)",
                                       "tti", run->machine, key, candidate));
    return database_number(
        db, database_query(db, "SELECT id FROM devices WHERE (machine, key, candidate) = (?, ?, ?)",
                           "tti", run->machine, key, candidate));
}

static void store_report(struct history *history, int64_t row, const struct intake *run,
                         const struct intake_device *device) {
    struct database *db = history->db;
    struct outcome_sheet sheet = {.pool = pool_new(), .history = history};
    fill_sheet(&sheet, device);
    uint64_t *pages = POOL_ARRAY(sheet.pool, uint64_t, sheet.pages);
    for (size_t i = 0; i < sheet.pages; i++)
        pages[i] = little_endian_64(store_page(db, sheet.results + i * PAGE_NAMES));
    update_stored_key(db, run, device);
    int64_t device_id = store_device(db, run, device->key);
    int64_t setup = store_setup(sheet.pool, db, &device->setup);
    database_change(db, database_query(db, "INSERT INTO reports VALUES (?, ?, ?, ?, ?, ?, ?)",
                                       "iitiibb", row, device_id, verdict_names[device->verdict],
                                       (int64_t)device->blocking, setup, pages,
                                       sheet.pages * sizeof *pages, sheet.figures.items,
                                       sheet.figures.count * sizeof *sheet.figures.items));
    pool_free(sheet.pool);
}

static bool delete_run(struct database *db, const char *id) {
    database_change(
        db,
        database_query(db, "DELETE FROM reports WHERE run = (SELECT id FROM runs WHERE run_id = ?)",
                       "t", id));
    return database_change(db, database_query(db, "DELETE FROM runs WHERE run_id = ?", "t", id));
}

/* `taken_by` is the run that a shard was joined into, "" for a join that a fuller one replaced,
 * and NULL for a run that the user removed. */
static bool leave_out(struct database *db, const char *id, const char *taken_by) {
    database_change(db, database_query(db, "INSERT OR REPLACE INTO left_out VALUES (?, ?)", "tt",
                                       id, taken_by));
    return delete_run(db, id);
}

/* Shards may be joined again when a late one comes. Returns false if a fuller join is there. */
static bool replace_shards(struct pool *pool, struct database *db, const struct intake *run) {
    string_list joins = {0};
    LIST_EACH (shard, run->joined) {
        sqlite3_stmt *row = database_query(
            db,
            "SELECT taken_by, count(*) FROM left_out WHERE taken_by = (SELECT taken_by"
            " FROM left_out WHERE run_id = ? AND taken_by NOT IN ('', ?)) GROUP BY taken_by",
            "tt", *shard, run->id);
        while (database_step(db, row)) {
            if ((size_t)sqlite3_column_int64(row, 1) > run->joined.count)
                return false;
            LIST_PUSH(pool, joins, database_text(pool, row, 0));
        }
    }
    LIST_EACH (join, joins)
        leave_out(db, *join, "");
    LIST_EACH (shard, run->joined)
        if (!text_equal(*shard, run->id))
            leave_out(db, *shard, run->id);
    return true;
}

enum addition history_add(struct history *history, const struct intake *run, bool insist) {
    struct database *db = history->db;
    if (insist)
        database_change(
            db, database_query(db, "DELETE FROM left_out WHERE run_id = ? AND taken_by IS NULL",
                               "t", run->id));
    if (database_number(
            db, database_query(db, "SELECT 1 FROM left_out WHERE run_id = ?", "t", run->id)))
        return ADDITION_LEFT_OUT;
    /* A copy from before the run was resumed is shorter, and must not undo the rest. */
    if (database_number(db, database_query(db,
                                           "SELECT 1 FROM runs WHERE run_id = ?"
                                           " AND (digest = ? OR duration_s > ?)",
                                           "tid", run->id, (int64_t)run->digest, run->duration)))
        return ADDITION_KNOWN;
    if (!replace_shards(history->pool, db, run))
        return ADDITION_LEFT_OUT;
    bool replaces = delete_run(db, run->id);
    database_change(db, database_query(db, "INSERT INTO runs VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?)",
                                       "titidiittii", run->id, (int64_t)run->digest, run->mode,
                                       run->started, run->duration, (int64_t)run->shard,
                                       (int64_t)run->shards, run->summary, run->link,
                                       (int64_t)run->simulated, (int64_t)run->unsettled));
    int64_t row = db->fault ? 0 : sqlite3_last_insert_rowid(db->handle);
    LIST_EACH (device, run->devices)
        store_report(history, row, run, device);
    return replaces ? ADDITION_REPLACED : ADDITION_NEW;
}

bool history_remove(struct history *history, const char *run_id) {
    return leave_out(history->db, run_id, NULL);
}

bool history_has_digest(struct history *history, uint64_t digest) {
    return database_number(
        history->db,
        database_query(history->db, "SELECT 1 FROM runs WHERE digest = ?", "i", (int64_t)digest));
}

struct map history_settled_ids(struct pool *pool, struct history *history) {
    struct map ids = {0};
    /* A run that had problems is fetched again until the history has moved on by a week. */
    sqlite3_stmt *row = database_query(
        history->db,
        "SELECT run_id FROM left_out UNION ALL SELECT run_id FROM runs"
        " WHERE started < (SELECT max(started) FROM runs) - 7 * 86400 OR NOT unsettled",
        "");
    while (database_step(history->db, row)) {
        const char *id = database_text(pool, row, 0);
        map_put(pool, &ids, id, (void *)id);
    }
    return ids;
}
