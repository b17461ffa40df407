/* Lines up two sides' samples of a metric, and has them compared. */
#pragma once

#include "judge/slowdown.h"
#include "judge/timing_inputs.h"

/* Whether the host's speed bears on it: a busy host makes no leak. */
bool speed_is_timed(enum unit unit);
/* Both metrics have samples. */
struct slowdown speed_compare(const struct timing_inputs *inputs, const struct metric *before,
                              const struct metric *now, bool higher_is_better,
                              struct limits limits);
/* "x2.01 (1.93 to 2.06)". */
const char *speed_cost_words(struct pool *pool, const struct slowdown *slowdown);
