/* The team's own say in what blocks: the rules and waivers in a run's record. docs/policy.md has
 * their meaning. */
#pragma once

#include "judge/judge.h"

/* Changes what blocks among the findings, and lists the waivers. */
void policy_apply(struct pool *pool, struct judgement *judgement);
/* The limits of a timed result, after any rule's max_slowdown. */
struct limits policy_limits(const struct timing_inputs *inputs, struct limits limits);
