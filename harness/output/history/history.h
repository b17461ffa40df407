/* An open history, and the names of the results and metrics that it has met. */
#pragma once

#include "output/history/database.h"

/* A case, or a check of one. Ids count from 0, and are places in the lists below. */
struct known_name {
    const char *name;
    size_t id, case_id;
};

struct known_metric {
    /* `label` is RESULT:METRIC. */
    const char *label, *metric, *unit;
    size_t id, name_id;
    bool higher_is_better;
};

struct history {
    struct pool *pool;
    struct database *db;
    LIST(struct known_name *) names;
    LIST(struct known_metric *) metrics;
    struct map names_by_text, metrics_by_key;
};

/* Whether it worked is in `db->fault`. */
struct history *history_open(struct pool *pool, const char *path, bool create);
/* Begins a transaction, and catches up with the names that other writers added. */
void history_begin(struct history *history, bool writing);

/* These add what is new, so they need a transaction that writes. */
const struct known_name *history_name(struct history *history, const char *name,
                                      const char *case_name);
const struct known_metric *history_metric(struct history *history, const struct known_name *result,
                                          const char *metric, const char *unit,
                                          bool higher_is_better);
