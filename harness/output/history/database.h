/* The SQLite file: its schema, and statements that need no error check of their own. The first
 * failure is kept in `fault`, and after it nothing more is read or written. */
#pragma once

#include "base/map.h"

#include <sqlite3.h>
#include <stdint.h>

struct database {
    struct pool *pool;
    sqlite3 *handle;
    struct map statements;
    const char *fault;
    /* The fault is in what the file holds, not in the disk or a lock. */
    bool unusable;
};

/* Closed with the pool. A file that is not a history, or is a later release's, is left alone. */
struct database *database_open(struct pool *pool, const char *path, bool create);
void database_reject(struct database *db, const char *format, ...) PRINTF_LIKE(2);

/* Waits for other writers. A reader sees one state of the file until it ends. */
void database_begin(struct database *db, bool writing);
/* Commits, or after a fault rolls back. */
bool database_end(struct database *db);

/* `sql` must outlive the database. `types` has a letter for each value that follows: i for an
 * int64_t, d a double, t text or NULL, b bytes and then their size_t. */
sqlite3_stmt *database_query(struct database *db, const char *sql, const char *types, ...);
/* Moves to the next row, if there is one. */
bool database_step(struct database *db, sqlite3_stmt *query);
/* Runs a query that returns nothing, and tells whether it changed a row. */
bool database_change(struct database *db, sqlite3_stmt *query);
/* The first column of the first row, or 0. */
int64_t database_number(struct database *db, sqlite3_stmt *query);
/* A copy; "" for NULL. */
const char *database_text(struct pool *pool, sqlite3_stmt *query, int column);
