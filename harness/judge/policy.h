/* The team's own say in what blocks: the rules and waivers in a run's record. docs/policy.md has
 * their meaning. */
#pragma once

#include "judge/judge.h"

/* The keys by which a rule or waiver picks its results. The list ends with NULL. */
#define POLICY_SCOPE_KEYS "case", "area", "tag", "device", "driver", "machine"
extern const char *const policy_scope_keys[];

/* Changes what blocks among the findings, and lists the waivers. */
void policy_apply(struct pool *pool, struct judgement *judgement);
/* The limits of a timed result, after any rule's max_slowdown. */
struct limits policy_limits(const struct timing_inputs *inputs, struct limits limits);
