/* Writes a waiver for what a run saw, and judges that run again. */
#pragma once

#include "output/conclusion.h"
#include "tools/waive/params.h"

enum exit_code waive_in_run(struct pool *pool, struct diag *diag,
                            const struct waive_params *params);
