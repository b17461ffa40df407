/* One timed result, and all that it is judged by. */
#pragma once

#include "model/run.h"

struct timing_inputs {
    const struct run *run;
    /* The new side's device, for its rules. */
    const struct device *device;
    /* `before` may be NULL. */
    const struct result *now, *before;
    bool final;
};
