/* Which results a rule or waiver speaks of. */
#pragma once

#include "judge/slowdown.h"
#include "judge/timing_inputs.h"

struct policy_subject {
    const struct run *run;
    const struct device *device;
    const char *name, *case_name;
};

bool policy_in_scope(const struct policy_scope *scope, const struct policy_subject *subject);
/* The limits of a timed result, after any rule's max_slowdown. */
struct limits policy_limits(const struct timing_inputs *inputs, struct limits limits);
