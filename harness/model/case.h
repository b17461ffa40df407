/* A case as it was loaded: validated, expanded and hashed. */
#pragma once

#include "base/yaml/node.h"
#include "model/budget.h"
#include "model/case_plan.h"
#include "model/terms.h"

#include <stdint.h>

struct test_case {
    const char *name, *file;
    /* The file's place, in a form that holds on other machines; see engine/suite/origin.h. */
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
    /* It has that tag. */
    bool large;
    /* How an application would have loaded the driver; either calls for a worker of its own. */
    bool all_drivers;
    const char *preload;
    /* Set for a timed case. */
    const struct metric_info *metrics;
    const struct stage *stages;
    size_t stage_count;
    budget_list budgets;
    /* What a budget of its own would have it measure; NULL for nothing. */
    const char *const *budget_metrics;
    /* What every run of it is to tell the user, or NULL. */
    const char *notice;
};

typedef LIST(const struct test_case *) case_list;
