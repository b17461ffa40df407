/* Which cases and devices a run covers. */
#pragma once

#include "model/device.h"
#include "model/policy.h"
#include "model/terms.h"

#include <stdint.h>

struct selection {
    /* The origins of the files and folders that the cases came from; see suite_origin. */
    string_list origins;
    string_list filters, devices, tags;
    /* Only what `waivers` name; and only the cases that `failed` in the run of that id, if it is
     * not NULL. The two lists are not kept in the journal. */
    bool waived;
    const char *failed_in;
    waiver_list waivers;
    string_list failed;
    /* Nothing is timed. */
    bool correctness_only;
    enum tier tier;
    /* `shard` counts from 1; both are 0 when the run is not sharded. */
    size_t shard, shards;
    /* Balance the shards; see engine/durations.h. They are not kept in the journal. */
    struct map durations;
    uint64_t seed;
    double explore;
};

extern const struct layout selection_layout;

/* Whether it picks cases by what a recording cannot tell: tags, waivers or another run. */
bool selection_is_by_trait(const struct selection *selection);
/* Whether it leaves out cases of its files and tier, shards aside. */
bool selection_is_narrowed(const struct selection *selection);
/* A phrase for each way in which it is, but for its filters, such as "tagged fp64". */
string_list selection_narrowings(struct pool *pool, const struct selection *selection);

/* A name, or a pattern for it. NULL matches nothing. */
bool name_matches(const char *pattern, const char *name);
/* No filters match everything. */
bool selection_matches_name(const string_list *filters, const char *name);
bool selection_holds_origin(const struct selection *selection, const char *origin);
/* One case had the origin `was` in an earlier run, and has `now`. Where that shows that the project
 * has moved, adds to `earlier` the origins that the selected files and folders had then. */
void selection_follow_move(struct pool *pool, const struct selection *selection, const char *was,
                           const char *now, string_list *earlier);
/* The path that leads to a case's file from the working folder of its run. */
const char *selection_path_of(struct pool *pool, const struct selection *selection,
                              const char *origin);

/* A selector is terms joined by commas, all of which must hold: an index, a type, a vendor, a
 * driver family, a key, a PCI address, or part of the name.  */
bool selection_matches_device(const char *selector, const struct device_info *device);
/* Whether any selector matches; no selectors match everything. */
bool selection_has_device(const string_list *selectors, const struct device_info *device);
