/* What the user says about an upgrade in place. */
#pragma once

#include "engine/plan.h"
#include "output/upload/send.h"

enum rollback_when { ROLLBACK_NOT_PASSED, ROLLBACK_FAILED, ROLLBACK_ALWAYS };

struct upgrade_params {
    /* Hooks: a program and its arguments, or empty. */
    string_list install, reboot, rollback;
    enum rollback_when rollback_when;
    bool same_driver_ok;
    /* Of both runs and of their comparison, but for the folder. */
    const struct run_plan *plan;
    const struct upload_plan *upload;
};
