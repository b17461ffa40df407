/* What a verdict does not speak for. Results that have no verdict are a group of their own. */
#pragma once

#include "judge/finding.h"

/* A line for each: cases that were left out or skipped, and timings that were not compared. */
string_list gaps_of(struct pool *pool, const struct judgement *judgement);
