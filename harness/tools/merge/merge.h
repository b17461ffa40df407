/* From the runs of a fleet to one verdict. */
#pragma once

#include "model/machine.h"
#include "output/conclusion.h"

struct merge_params {
    /* Runs, or folders that hold some. */
    string_list folders;
    machine_list fleet;
    /* In seconds; 0 for any. */
    double max_age;
    /* NULL for a new folder under reports/fleet. */
    const char *out;
    const struct upload_plan *upload;
};

enum exit_code merge_runs(struct pool *pool, struct diag *diag, const struct merge_params *params);
