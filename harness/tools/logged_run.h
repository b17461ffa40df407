/* A run that a tool makes on its way: it gets its reports, but its own verdict is not the tool's.
 */
#pragma once

#include "base/diag.h"
#include "engine/plan.h"

/* Adds to the file `log` what `clgate run` would print. False on bad input. */
bool run_into_log(struct diag *diag, const struct run_plan *plan, const char *log);
