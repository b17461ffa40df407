/* Loads and validates case files, and selects the cases of a run. */
#pragma once

#include "base/json.h"
#include "base/terms.h"
#include "kinds/kind.h"

struct test_case {
    const char *name, *file;
    /* The file's place, in a form that holds on other machines; see suite/origin.h. */
    const char *origin;
    /* Expanded and self-contained: no matrix, no tier sizes, and its source inside. */
    const struct node *body;
    /* Optional: a body for the first try, which shares work with other cases. */
    const struct node *shortcut;
    /* Of everything that decides the result; wording and budgets are left out. */
    uint64_t hash;
    enum tier tier;
    /* Another tier would give it another body. */
    bool sized_by_tier;
    /* Seconds without progress; 0 for the run's default. */
    double timeout;
    /* It may spoil its process, so no other case shares that. */
    bool alone;
    /* A wrong driver would send the device to a wild address, so it runs last and by itself. */
    bool endangers_device;
    /* How an application would have loaded the driver; either calls for a worker of its own. */
    bool all_drivers;
    const char *preload;
    /* Set for a timed case. */
    const struct metric_info *metrics;
    const struct stage *stages;
    size_t stage_count;
    json_t *budgets;
};

typedef LIST(const struct test_case *) case_list;

struct suite_params {
    /* Files or folders. */
    string_list paths;
    /* Picks among a case's sizes by tier. */
    enum tier tier;
};

/* All cases, of every tier, in file order. They belong to the pool. */
case_list suite_load(struct pool *pool, struct diag *diag, const struct suite_params *params);
/* The origin of a file or folder, as a path that leads to it from the working folder: where that
 * is not the top of the project, the top comes first, as in "/src/ours/./cases". */
const char *suite_origin(struct pool *pool, const char *path);

/* Writes the case as a file that runs by itself, with its data files beside it. */
bool suite_save_case(const struct test_case *test, const char *path);
