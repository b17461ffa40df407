/* An upgrade in place: run, install, reboot, run, compare, and roll back. Each step is saved as it
 * is entered, and can be taken again after a kill. */
#pragma once

#include "output/conclusion.h"
#include "tools/upgrade/state.h"

/* Opens the upgrade in the plan's folder, or starts one there. One that is resumed returns to the
 * working folder in which it began. NULL on an error. */
struct upgrade *upgrade_begin(struct pool *pool, struct diag *diag, const struct folder_plan *plan);
/* Takes as many steps as it can. */
enum exit_code upgrade_continue(struct upgrade *upgrade, const struct upgrade_params *params);
