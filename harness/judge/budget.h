/* The budgets that apply to a metric, from its case and from the baselines. */
#pragma once

#include "judge/timing_inputs.h"

/* Later ones come first in what they set. */
budget_list budgets_for(struct pool *pool, const struct timing_inputs *inputs, const char *metric);
bool budget_sets_limit(const struct budget *budget);
/* What its limit bounds: the metric, or its ratio to another. NULL when the result, which may be
 * NULL, lacks either. */
const struct metric *budget_subject(struct pool *pool, const struct budget *budget,
                                    const struct result *result, const char *metric);
/* What is held against its limit; NaN likewise. */
double budget_value(const struct budget *budget, const struct result *result, const char *metric);
bool budget_is_broken(const struct budget *budget, double value);
const char *budget_words(struct pool *pool, const struct budget *budget, enum unit unit);
