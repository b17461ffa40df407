#include "output/history/history.h"

#include "base/text.h"

struct history *history_open(struct pool *pool, const char *path, bool create) {
    struct history *history = POOL_NEW(pool, struct history);
    *history = (struct history){.pool = pool, .db = database_open(pool, path, create)};
    return history;
}

static const struct known_name *remember_name(struct history *history, const char *text,
                                              size_t case_id) {
    struct known_name *name = POOL_NEW(history->pool, struct known_name);
    *name = (struct known_name){text, history->names.count, case_id};
    LIST_PUSH(history->pool, history->names, name);
    map_put(history->pool, &history->names_by_text, text, name);
    return name;
}

/* A metric that changes its unit starts a new series. */
static const char *metric_key(struct pool *pool, size_t name_id, const char *metric,
                              const char *unit) {
    return pool_printf(pool, "%zu\n%s\n%s", name_id, metric, unit);
}

static const struct known_metric *remember_metric(struct history *history,
                                                  struct known_metric metric) {
    struct pool *pool = history->pool;
    metric.id = history->metrics.count;
    metric.label =
        pool_printf(pool, "%s:%s", history->names.items[metric.name_id]->name, metric.metric);
    struct known_metric *kept = pool_copy(pool, &metric, sizeof metric);
    LIST_PUSH(pool, history->metrics, kept);
    map_put(pool, &history->metrics_by_key,
            metric_key(pool, metric.name_id, metric.metric, metric.unit), kept);
    return kept;
}

static size_t column_id(sqlite3_stmt *row, int column) {
    return (size_t)sqlite3_column_int64(row, column);
}

void history_begin(struct history *history, bool writing) {
    struct database *db = history->db;
    database_begin(db, writing);
    sqlite3_stmt *row =
        database_query(db, "SELECT id, name, case_id FROM names WHERE id >= ? ORDER BY id", "i",
                       (int64_t)history->names.count);
    while (database_step(db, row)) {
        if (column_id(row, 0) != history->names.count || column_id(row, 2) > history->names.count)
            database_reject(db, "the history is damaged: its table of names has a gap");
        else
            remember_name(history, database_text(history->pool, row, 1), column_id(row, 2));
    }
    row = database_query(db,
                         "SELECT id, name_id, metric, unit, higher_is_better FROM metrics"
                         " WHERE id >= ? ORDER BY id",
                         "i", (int64_t)history->metrics.count);
    while (database_step(db, row)) {
        if (column_id(row, 0) != history->metrics.count ||
            column_id(row, 1) >= history->names.count)
            database_reject(db, "the history is damaged: its table of metrics has a gap");
        else
            remember_metric(history,
                            (struct known_metric){.name_id = column_id(row, 1),
                                                  .metric = database_text(history->pool, row, 2),
                                                  .unit = database_text(history->pool, row, 3),
                                                  .higher_is_better = column_id(row, 4)});
    }
}

static const struct known_name *add_name(struct history *history, const char *name,
                                         size_t case_id) {
    database_change(history->db,
                    database_query(history->db, "INSERT INTO names VALUES (?, ?, ?)", "iti",
                                   (int64_t)history->names.count, name, (int64_t)case_id));
    return remember_name(history, pool_strdup(history->pool, name), case_id);
}

const struct known_name *history_name(struct history *history, const char *name,
                                      const char *case_name) {
    const struct known_name *known = map_get(&history->names_by_text, name);
    if (known)
        return known;
    const struct known_name *whole = map_get(&history->names_by_text, case_name);
    if (!whole)
        whole = add_name(history, case_name, history->names.count);
    return text_equal(name, case_name) ? whole : add_name(history, name, whole->id);
}

const struct known_metric *history_metric(struct history *history, const struct known_name *result,
                                          const char *metric, const char *unit,
                                          bool higher_is_better) {
    struct pool *scratch = pool_new();
    const struct known_metric *known =
        map_get(&history->metrics_by_key, metric_key(scratch, result->id, metric, unit));
    pool_free(scratch);
    if (known)
        return known;
    database_change(history->db,
                    database_query(history->db, "INSERT INTO metrics VALUES (?, ?, ?, ?, ?)",
                                   "iitti", (int64_t)history->metrics.count, (int64_t)result->id,
                                   metric, unit, (int64_t)higher_is_better));
    return remember_metric(history,
                           (struct known_metric){.name_id = result->id,
                                                 .metric = pool_strdup(history->pool, metric),
                                                 .unit = pool_strdup(history->pool, unit),
                                                 .higher_is_better = higher_is_better});
}
