/* Keeps the runs that one destination has yet to get, and receipts for those that it got.
 *
 * FOLDER/ID/ holds a copy of a waiting run's files. FOLDER/.ID is its lock and its receipt. */
#pragma once

#include "base/pool.h"

struct spool_slot {
    const char *folder, *lock_path;
    /* The lock goes with its pool. */
    struct pool *pool;
    struct append_file *lock;
};

/* The ids of the runs that wait, oldest first. */
string_list spool_waiting(struct pool *pool, const char *spool);
/* False when the spool cannot be written, or when another process has the slot for more than
 * `patience` seconds. */
bool spool_claim(struct pool *pool, const char *spool, const char *id, double patience,
                 struct spool_slot *slot);
/* Copies the named files of a run folder into the slot: all of them, or none. */
bool spool_fill(struct pool *pool, const struct spool_slot *slot, const char *from,
                const string_list *names);
/* Whether the slot holds only what may leave. An earlier clgate spooled its reports as they were.
 */
bool spool_is_vetted(struct pool *pool, const struct spool_slot *slot);
bool spool_has_receipt(struct pool *pool, const struct spool_slot *slot, const char *receipt);
/* Empties the slot of a run that was delivered. `receipt` may be NULL. */
void spool_settle(struct pool *pool, const struct spool_slot *slot, const char *receipt);
void spool_release(const struct spool_slot *slot);

/* `root` holds every destination's spool. Drops the oldest runs that are past its limits, and adds
 * "FOLDER: WHY" for each. */
void spool_trim(struct pool *pool, const char *root, size_t limit, string_list *dropped);
