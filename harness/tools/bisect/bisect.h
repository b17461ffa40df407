/* Finds the first bad driver for each failing case or slowed metric. */
#pragma once

#include "base/diag.h"
#include "tools/bisect/params.h"

/* Returns an enum exit_code, or with `git` what `git bisect run` understands. */
int bisect_drivers(struct pool *pool, struct diag *diag, const struct bisect_params *params);
