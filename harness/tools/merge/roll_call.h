/* Picks one run for each of a machine's shards, and finds why they may not be one whole run. */
#pragma once

#include "model/machine.h"
#include "model/run.h"
#include "tools/merge/arrivals.h"

struct shard_run {
    struct arrival arrival;
    const struct run *run;
};

struct roll_call {
    /* In the order of their numbers. */
    LIST(struct shard_run) shards;
    string_list problems, notes;
    /* Every shard is there, and has finished. */
    bool complete;
};

/* `runs` are of one machine, newest first, and at least one. `declared` may be NULL. */
struct roll_call roll_call_take(struct pool *pool, const arrival_list *runs,
                                const struct machine *declared);
