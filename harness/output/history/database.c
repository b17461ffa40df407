#include "output/history/database.h"

#include "base/text.h"
#include "os/files.h"

enum { APPLICATION_ID = 0x636c6774, PATIENCE_MS = 10 * 60 * 1000 };

/* Entry N takes a file from version N to N + 1. A released entry never changes.
 * output/history/packing.h describes the blobs. */
static const char *const migrations[] = {
    "CREATE TABLE runs (id INTEGER PRIMARY KEY, run_id TEXT NOT NULL UNIQUE,"
    " digest INTEGER NOT NULL, mode TEXT NOT NULL, started INTEGER NOT NULL,"
    " duration_s REAL NOT NULL, shard INTEGER NOT NULL, shards INTEGER NOT NULL,"
    " summary TEXT NOT NULL, link TEXT NOT NULL, simulated INTEGER NOT NULL,"
    " unsettled INTEGER NOT NULL);"
    "CREATE INDEX runs_by_digest ON runs (digest);"
    "CREATE TABLE left_out (run_id TEXT PRIMARY KEY, taken_by TEXT);"
    "CREATE TABLE devices (id INTEGER PRIMARY KEY, machine TEXT NOT NULL, key TEXT NOT NULL,"
    " candidate INTEGER NOT NULL, UNIQUE (machine, key, candidate));"
    "CREATE TABLE reports (run INTEGER NOT NULL, device INTEGER NOT NULL, verdict TEXT NOT NULL,"
    " blocking INTEGER NOT NULL, setup INTEGER NOT NULL, pages BLOB NOT NULL,"
    " figures BLOB NOT NULL, PRIMARY KEY (run, device));"
    "CREATE INDEX reports_by_device ON reports (device);"
    "CREATE TABLE setups (id INTEGER PRIMARY KEY, facts TEXT NOT NULL);"
    "CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE,"
    " case_id INTEGER NOT NULL);"
    "CREATE TABLE metrics (id INTEGER PRIMARY KEY, name_id INTEGER NOT NULL, metric TEXT NOT NULL,"
    " unit TEXT NOT NULL, higher_is_better INTEGER NOT NULL, UNIQUE (name_id, metric, unit));"
    "CREATE TABLE pages (id INTEGER PRIMARY KEY, outcomes BLOB NOT NULL);"
    "CREATE TABLE outcomes (id INTEGER PRIMARY KEY, case_hash TEXT, message TEXT, reason TEXT);",
};

void database_reject(struct database *db, const char *format, ...) {
    if (db->fault)
        return;
    va_list args;
    va_start(args, format);
    db->fault = pool_vprintf(db->pool, format, args);
    va_end(args);
    db->unusable = true;
}

static void check(struct database *db, int code) {
    if (db->fault || code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return;
    const char *cause = sqlite3_errmsg(db->handle);
    int system_error = sqlite3_system_errno(db->handle);
    if (code == SQLITE_NOTADB)
        database_reject(db, "this is not a clgate history");
    else if (code == SQLITE_CORRUPT || code == SQLITE_ERROR)
        database_reject(db, "the history is damaged: %s", cause);
    else if (code == SQLITE_BUSY)
        db->fault = "another program has kept the history locked for 10 minutes";
    else if (system_error && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        db->fault = pool_printf(db->pool, "%s: %s", cause, strerror(system_error));
    else
        db->fault = pool_strdup(db->pool, cause);
}

static void execute(struct database *db, const char *sql) {
    if (!db->fault)
        check(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

static void finalize(void *statement) {
    sqlite3_finalize(statement);
}

sqlite3_stmt *database_query(struct database *db, const char *sql, const char *types, ...) {
    sqlite3_stmt *query = map_get(&db->statements, sql);
    if (!query && !db->fault) {
        check(db, sqlite3_prepare_v2(db->handle, sql, -1, &query, NULL));
        map_put(db->pool, &db->statements, sql, query);
        pool_defer(db->pool, finalize, query);
    }
    if (db->fault)
        return NULL;
    sqlite3_reset(query);
    va_list args;
    va_start(args, types);
    for (int i = 0; types[i]; i++) {
        if (types[i] == 'i') {
            check(db, sqlite3_bind_int64(query, i + 1, va_arg(args, int64_t)));
        } else if (types[i] == 'd') {
            check(db, sqlite3_bind_double(query, i + 1, va_arg(args, double)));
        } else if (types[i] == 't') {
            check(db, sqlite3_bind_text(query, i + 1, va_arg(args, char *), -1, SQLITE_STATIC));
        } else {
            const void *bytes = va_arg(args, void *);
            check(db, sqlite3_bind_blob64(query, i + 1, bytes ? bytes : "", va_arg(args, size_t),
                                          SQLITE_STATIC));
        }
    }
    va_end(args);
    return query;
}

bool database_step(struct database *db, sqlite3_stmt *query) {
    int code = db->fault ? SQLITE_DONE : sqlite3_step(query);
    check(db, code);
    return code == SQLITE_ROW;
}

bool database_change(struct database *db, sqlite3_stmt *query) {
    database_step(db, query);
    return !db->fault && sqlite3_changes(db->handle) > 0;
}

int64_t database_number(struct database *db, sqlite3_stmt *query) {
    int64_t number = database_step(db, query) ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_reset(query);
    return number;
}

const char *database_text(struct pool *pool, sqlite3_stmt *query, int column) {
    const unsigned char *text = sqlite3_column_text(query, column);
    return text ? pool_strdup(pool, (const char *)text) : "";
}

void database_begin(struct database *db, bool writing) {
    execute(db, writing ? "BEGIN IMMEDIATE" : "BEGIN");
}

bool database_end(struct database *db) {
    /* A query that has rows left would keep its lock. */
    for (sqlite3_stmt *query = NULL; db->handle && (query = sqlite3_next_stmt(db->handle, query));)
        sqlite3_reset(query);
    execute(db, "COMMIT");
    if (db->fault && db->handle)
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    return !db->fault;
}

static size_t checked_version(struct database *db) {
    int64_t owner = database_number(db, database_query(db, "PRAGMA application_id", ""));
    int64_t version = database_number(db, database_query(db, "PRAGMA user_version", ""));
    bool empty = !database_number(db, database_query(db, "SELECT count(*) FROM sqlite_master", ""));
    if (version < 0 || (owner != APPLICATION_ID && (owner || version || !empty)))
        database_reject(db, "this is another program's database, not a clgate history");
    else if ((size_t)version > COUNT_OF(migrations))
        database_reject(db,
                        "the history has schema %lld, and this release reads up to %zu; "
                        "use a newer clgate",
                        (long long)version, COUNT_OF(migrations));
    return (size_t)version;
}

static void migrate(struct database *db) {
    database_begin(db, false);
    size_t version = checked_version(db);
    if (!database_end(db) || version == COUNT_OF(migrations))
        return;
    /* A report's figures would half fill a page of the default size. */
    execute(db, "PRAGMA page_size = 16384");
    database_begin(db, true);
    /* Another writer may have come first. */
    for (version = checked_version(db); version < COUNT_OF(migrations); version++)
        execute(db, migrations[version]);
    execute(db, pool_printf(db->pool, "PRAGMA application_id = %d; PRAGMA user_version = %zu",
                            APPLICATION_ID, COUNT_OF(migrations)));
    database_end(db);
}

static void close_handle(void *handle) {
    sqlite3_close(handle);
}

/* The default rollback journal stays: unlike a write-ahead log it works on a network file system,
 * and leaves one file that can be copied or read from a read-only folder. */
struct database *database_open(struct pool *pool, const char *path, bool create) {
    struct database *db = POOL_NEW(pool, struct database);
    db->pool = pool;
    /* SQLite gives names such as ":memory:" and "file:x" a meaning of their own. */
    const char *file = *path == '/' ? path : pool_printf(pool, "./%s", path);
    if (path_is_folder(file))
        database_reject(db, "this is a folder; a history is a file");
    else if (!create && !path_is_file(file))
        database_reject(db, "there is no such history; `clgate history add RUN...` starts one");
    if (db->fault)
        return db;
    if (create)
        folder_make(path_folder(pool, file));
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
    int code = sqlite3_open_v2(file, &db->handle, flags, NULL);
    pool_defer(pool, close_handle, db->handle);
    check(db, code);
    if (!db->fault)
        sqlite3_busy_timeout(db->handle, PATIENCE_MS);
    migrate(db);
    return db;
}
