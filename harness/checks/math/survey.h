/* One function of one type, at several widths, over a table of inputs. */
#pragma once

#include "checks/job/job.h"
#include "checks/math/checker.h"

struct math_survey {
    struct math_rule rule;
    struct math_inputs inputs;
    struct math_widths widths;
    const char *options;
    /* The device compares the widths, and only what differs from the first is fetched. Otherwise
     * the host maps them all, which costs nothing where it shares the device's memory. */
    bool compare_on_device;
};
