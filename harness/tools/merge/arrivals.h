/* The runs that came in from a fleet, found in folders and sorted by machine. */
#pragma once

#include "base/json.h"

/* The file by which the folder of an upgrade is known. */
#define UPGRADE_STATE_FILE "upgrade.json"

struct arrival {
    const char *folder, *id, *machine, *started;
    /* A run that is not sharded is shard 1 of 1. */
    size_t shard, shards;
    bool finished;
};

typedef LIST(struct arrival) arrival_list;

struct arrivals {
    /* By machine, and newest first. A run that was found twice is listed once. */
    arrival_list runs;
    /* What should have been a run, and cannot be counted. */
    string_list problems;
};

/* Each of `folders` is a run, or holds runs at any depth. `max_age` is in seconds; 0 for any. */
struct arrivals arrivals_find(struct pool *pool, const string_list *folders, double max_age);
arrival_list arrivals_of(struct pool *pool, const struct arrivals *arrivals, const char *machine);
