/* Merges the results of runs into the recordings of their machines. */
#pragma once

#include "output/conclusion.h"

struct accept_params {
    string_list runs;
    /* The folder to write to; NULL for ./baselines. */
    const char *baselines;
    /* Empty for all. */
    string_list filters, devices;
    /* Why the failures are accepted, or NULL. */
    const char *reason;
    bool dry_run;
};

enum exit_code accept_runs(struct pool *pool, struct diag *diag,
                           const struct accept_params *params);
