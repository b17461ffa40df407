/* A plan in, a run out. The journal that comes back has the run and its folder, and stays locked
 * until the pool is freed. It is NULL after an error in `diag`, also one that was there before. */
#pragma once

#include "engine/journal.h"
#include "engine/plan.h"

/* Runs the cases. An interrupt (see os/interrupt.h) leaves a run that can be resumed. */
struct journal *engine_run(struct pool *pool, struct diag *diag, const struct run_plan *plan);

/* Makes a run whose sides are the new sides of the runs in two folders. */
struct journal *engine_compare(struct pool *pool, struct diag *diag, const struct run_plan *plan,
                               const char *old_folder, const char *new_folder);
