/* The options of shards, `merge` and `upgrade`. */
#pragma once

#include "model/machine.h"

enum rollback_when { ROLLBACK_NOT_PASSED, ROLLBACK_FAILED, ROLLBACK_ALWAYS };

struct fleet_options {
    machine_list machines;
    const char *durations, *lock;
    double max_age;
    bool expected;
    /* Hooks: a program and its arguments, or empty. */
    string_list install, reboot, rollback;
    enum rollback_when rollback_when;
    bool same_driver_ok;
};
