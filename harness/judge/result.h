/* What one result means, given its old side and the baseline. */
#pragma once

#include "judge/finding.h"

/* Fills in a finding from its `now`, `before` and `device`. */
void judge_result(struct pool *pool, const struct run *run, struct finding *finding);
