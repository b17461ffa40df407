/* The parts of an upgrade that are clgate's own: its two runs, its verdict, and the look at the
 * driver after a roll-back. */
#pragma once

#include "output/conclusion.h"
#include "tools/upgrade/state.h"

/* Makes or finishes the run of the current step, UPGRADE_BEFORE or UPGRADE_AFTER. NULL on bad
 * input, which is left in its diag. */
const struct run *upgrade_run(const struct upgrade *upgrade);
/* Why the run is no ground to judge an upgrade by; NULL when it is. */
const char *upgrade_unfit_reason(struct pool *pool, const struct run *run);
/* Compares the runs, or reports the failure that left nothing to compare. */
enum exit_code upgrade_conclude(const struct upgrade *upgrade);
/* The devices whose driver is not the one that the first run had. */
string_list upgrade_devices_not_restored(const struct upgrade *upgrade);
/* Adds what happened after the verdict to its journal and reports. */
void upgrade_amend(const struct upgrade *upgrade, const char *message, bool is_problem);
