/* The facts of a math result, held against the old side's. */
#pragma once

#include "model/run.h"

/* How the outputs changed, in words; NULL when they did not, or when the inputs differed. */
const char *accuracy_drift(struct pool *pool, const struct result *before,
                           const struct result *now);
/* A symptom that `now` has and `before` lacks, or NULL. */
const char *accuracy_new_symptom(const struct result *before, const struct result *now);
/* For an old failure that has its facts but no signature: how its error grew, or NULL. */
const char *accuracy_larger_error(struct pool *pool, const struct result *before,
                                  const struct result *now);
/* Whether `now` was too small a sample to show that an earlier failure is gone. */
bool accuracy_tried_less(const struct result *before, const struct result *now);
