/* Adds runs to a history, and takes them out. Each call needs a transaction. */
#pragma once

#include "output/history/history.h"
#include "output/history/intake.h"

enum addition {
    ADDITION_NEW,
    /* It was there, and has since been resumed or judged again. */
    ADDITION_REPLACED,
    ADDITION_KNOWN,
    /* It was removed, or is a shard of a run that is there whole. */
    ADDITION_LEFT_OUT,
    ADDITION_COUNT,
};

/* `insist` adds even a run that was removed. */
enum addition history_add(struct history *history, const struct intake *run, bool insist);
/* Also keeps it out from now on. Returns whether it was there. */
bool history_remove(struct history *history, const char *run_id);

/* Whether a results.json with this hash has been added. */
bool history_has_digest(struct history *history, uint64_t digest);
/* The ids that need no fetching, as keys: all but the runs that may yet be resumed. */
struct map history_settled_ids(struct pool *pool, struct history *history);
