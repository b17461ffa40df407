/* One device of one machine through time. Reading needs a transaction. */
#pragma once

#include "judge/finding.h"
#include "output/history/history.h"
#include "output/history/packing.h"
#include "output/history/setup.h"

struct known_device {
    int64_t id;
    const char *machine, *key;
    /* Its runs are gates and comparisons. */
    bool candidate;
};
typedef LIST(struct known_device) device_list;

/* The device's part in one run. */
struct track_report {
    const char *run_id, *mode, *summary, *link;
    enum verdict verdict;
    int64_t started, night;
    size_t blocking, shard, shards;
    const struct setup *setup;
    const uint64_t *pages;
    const struct packed_figure *figures;
    size_t page_count, figure_count;
};

/* Reports that follow each other and share a page. `outcomes` has PAGE_NAMES entries. */
struct stretch {
    size_t first, last;
    const uint64_t *outcomes;
};
typedef LIST(struct stretch) stretch_list;

struct stored_outcome {
    /* Each is "" when there is none. */
    const char *case_hash, *message, *reason;
};

struct track {
    struct pool *pool;
    struct history *history;
    const struct known_device *device;
    /* Oldest first. */
    LIST(struct track_report) reports;
    /* Private: what has been read so far. */
    stretch_list **stretches;
    struct map pages, outcomes, setups;
};

/* Those that have a report, by machine. */
device_list track_devices(struct pool *pool, struct history *history);
/* NULL when the history is damaged. */
struct track *track_load(struct pool *pool, struct history *history,
                         const struct known_device *device);
const struct track_report *track_latest(const struct track *track);

/* Of the page that holds this name, leaving out the reports that lack the page. */
const stretch_list *track_stretches(struct track *track, size_t name_id);
/* 0 when the report has no such result. */
uint64_t track_outcome_id(struct track *track, size_t report, size_t name_id);
const struct stored_outcome *track_outcome(struct track *track, uint64_t id);

/* How the setup and the case differ between two reports. */
cause_list track_causes(struct pool *pool, struct track *track, size_t before, size_t after,
                        size_t name_id);
bool track_changed(struct track *track, size_t before, size_t after, size_t name_id);
