/* What a history keeps of a results.json. Texts are borrowed from the parsed file. */
#pragma once

#include "output/history/packing.h"
#include "output/history/setup.h"
#include "output/report/results.h"

struct intake_figure {
    const char *metric, *unit;
    double median;
    bool higher_is_better, gated;
};

struct intake_result {
    const char *name, *case_name;
    /* Any may be NULL. */
    const char *case_hash, *message, *reason;
    enum stored_state state;
    bool blocks;
    LIST(struct intake_figure) figures;
};

struct intake_device {
    const char *key;
    enum verdict verdict;
    struct setup setup;
    size_t blocking;
    LIST(struct intake_result) results;
};

/* Stands in for a device in a run that found none. */
#define INTAKE_NO_DEVICE "no device"

struct intake {
    const char *id, *mode, *machine, *summary;
    /* Seconds since 1970. */
    int64_t started;
    double duration;
    size_t shard, shards;
    /* The shards that this run was joined from. */
    string_list joined;
    /* It is unsettled when it has problems, as one that did not finish does. */
    bool simulated, unsettled;
    LIST(struct intake_device) devices;
    /* The caller sets these: a hash of the file, and the path or URL of the run's page. */
    uint64_t digest;
    const char *link;
};

/* Returns NULL, or what is wrong with the report. */
const char *intake_read(struct pool *pool, const struct results *report, struct intake *run);
