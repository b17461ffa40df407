/* The recording of one device while `accept` changes it. */
#pragma once

#include "judge/baseline/recording.h"

/* A case as one tier sizes it. */
struct draft_size {
    const char *hash, *sized_for;
    /* By name; NULL for one that is dropped. */
    struct map results;
    string_list names;
};

struct draft_case {
    const char *origin;
    LIST(struct draft_size *) sizes;
};

struct draft {
    struct pool *pool;
    const char *path, *machine;
    /* The device record to write, and the one that the file held; NULL for a new file. */
    const struct device_info *device, *recorded_device;
    /* Once another driver takes the file: where the one that it held is to be kept, and where that
     * of the new one was. Either may be NULL. */
    const char *keep_at, *restored_from;
    /* struct draft_case by name. */
    struct map cases;
    string_list case_names;
};

/* Starts from the file at `path`, if there is one. */
struct draft *draft_open(struct pool *pool, struct diag *diag, const char *path,
                         const char *machine);
/* Comes before the results of each run. A driver that was accepted before starts from its own. */
void draft_take_driver(struct draft *draft, struct diag *diag, const struct device_info *driver);
/* The size that takes a run's results of a case. Other tiers' sizes stay beside it. */
struct draft_size *draft_size_for(struct draft *draft, const struct planned_case *planned,
                                  enum tier tier);
void draft_put(struct draft *draft, struct draft_size *size, const struct result *result);
/* From every size. Returns whether there was one. */
bool draft_drop(struct draft *draft, const char *case_name, const char *name);
recorded_results draft_results(const struct draft *draft);
