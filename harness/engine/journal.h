/* The journal: one JSON record a line, appended as things happen. All reports derive from it. */
#pragma once

#include "base/diag.h"
#include "model/record.h"

#define JOURNAL_FILE "journal.jsonl"

struct journal {
    struct run *run;
    const char *folder;
    struct append_file *file;
    /* The errno of the first write that failed; nothing more is written after it. */
    int error;
};

bool journal_exists(const char *folder);
/* NULL on an error. An end that a kill or a frozen host tore is left out. */
struct run *journal_read(struct pool *pool, struct diag *diag, const char *folder);

/* Makes the folder and locks the journal until the pool is freed. A folder that already holds a
 * run is an error, unless `resume` is set. NULL on an error. */
struct journal *journal_open(struct pool *pool, struct diag *diag, const char *folder, bool resume);
/* Writes the record, and applies to the run what a reader would. */
void journal_add(struct journal *journal, const struct record *record);
void journal_add_result(struct journal *journal, enum side_id side, const char *device_key,
                        const struct result *result);
void journal_end(struct journal *journal, bool finished, double seconds);
/* Waits until what was added would survive a frozen host. */
void journal_sync(struct journal *journal);
void journal_note(struct journal *journal, const char *format, ...) PRINTF_LIKE(2);
void journal_problem(struct journal *journal, const char *format, ...) PRINTF_LIKE(2);
/* A problem that also keeps the run from being accepted, until --resume has mended it. */
void journal_taint(struct journal *journal, const char *message);
/* Adds the devices and results of a side of another run, as `side` of this one. */
void journal_add_side(struct journal *journal, enum side_id side, const struct side *from);
/* Adds what the journal in `folder` has of plan, sides and results, so that nothing is lost that a
 * report may want. */
void journal_add_shard(struct journal *journal, const char *folder);
