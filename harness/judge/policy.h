/* The team's own say in what blocks: the rules and waivers in a run's record. docs/policy.md has
 * their meaning. */
#pragma once

#include "judge/finding.h"

/* Changes what blocks among the findings, and lists the waivers. */
void policy_apply(struct pool *pool, struct judgement *judgement);
/* The sorts of harm that it can let through. */
harm_set policy_waiver_harms(const struct waiver *waiver);
