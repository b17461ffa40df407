/* Loads and validates case files, and selects the cases of a run. */
#pragma once

#include "checks/kinds/kind.h"
#include "model/case.h"

struct suite_params {
    /* Files or folders. */
    string_list paths;
    /* Picks among a case's sizes by tier. */
    enum tier tier;
};

/* All cases, of every tier, in file order. They belong to the pool. */
case_list suite_load(struct pool *pool, struct diag *diag, const struct suite_params *params);
/* The shipped timed cases, at their largest size. */
case_list suite_load_measurements(struct pool *pool);
/* The origin of a file or folder, as a path that leads to it from the working folder: where that
 * is not the top of the project, the top comes first, as in "/src/ours/./cases". */
const char *suite_origin(struct pool *pool, const char *path);

/* Writes the case as a file that runs by itself, with its data files beside it. */
bool suite_save_case(const struct test_case *test, const char *path);
