/* An upgrade in place: where it has got to, kept so that it outlasts a reboot or a kill. */
#pragma once

#include "base/diag.h"
#include "base/json.h"
#include "tools/upgrade/params.h"

enum upgrade_step {
    UPGRADE_BEFORE,
    UPGRADE_INSTALL,
    UPGRADE_REBOOT,
    UPGRADE_AFTER,
    UPGRADE_COMPARE,
    UPGRADE_ROLLBACK,
    UPGRADE_REBOOT_BACK,
    UPGRADE_VERIFY,
    UPGRADE_DONE,
    UPGRADE_STEP_COUNT,
};
extern const char *const upgrade_step_names[];

struct upgrade {
    struct pool *pool;
    struct diag *diag;
    /* Set while it takes steps. */
    const struct upgrade_params *params;
    /* Absolute. The second is the working folder in which it began. */
    const char *folder, *began_in;
    /* The command line: lists of values by option name, and the cases. */
    list_table options;
    string_list cases;
    /* The first step that is not done. */
    enum upgrade_step step;
    /* Of this step's hook: how often it was started, in which boot, and as which process. */
    size_t tries;
    const char *boot;
    size_t hook_pid;
    /* The step is left to the user or the machine: to install, to reboot, or to mend a run. */
    bool waiting;
    /* Why there is nothing to compare; NULL when there is. */
    const char *failure;
    /* The exit code of the verdict, from UPGRADE_ROLLBACK on. */
    size_t exit_code;
};

bool upgrade_exists(struct pool *pool, const char *folder);
/* Makes the folder, locks it until the pool is freed, and reads its state if it has one. NULL on an
 * error. */
struct upgrade *upgrade_open(struct pool *pool, struct diag *diag, const char *folder);
/* Returns once the state would survive a power cut. False, after an error in `diag`, if not. */
bool upgrade_save(const struct upgrade *upgrade);
/* Moves on to a step, and saves. */
bool upgrade_enter(struct upgrade *upgrade, enum upgrade_step step);
/* Of the run that UPGRADE_BEFORE or UPGRADE_AFTER makes. */
const char *upgrade_run_folder(const struct upgrade *upgrade, enum upgrade_step step);
/* Removes the state, so that the folder can be used again. */
void upgrade_forget(const struct upgrade *upgrade);
