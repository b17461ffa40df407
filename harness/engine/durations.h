/* How long each case took in an earlier run, for balancing shards. */
#pragma once

#include "base/diag.h"
#include "model/run.h"

/* Seconds, as `const double *`, by case name. `path` is a run folder or a durations file. */
struct map durations_read(struct pool *pool, struct diag *diag, const char *path);
/* Leaves the cause of a failure in errno. */
bool durations_write(const struct run *run, const char *path);
