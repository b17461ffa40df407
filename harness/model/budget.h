/* Budgets, as cases and baselines write them. */
#pragma once

#include "base/json.h"
#include "base/yaml/read.h"
#include "model/metric_info.h"

/* A list of budgets in the journal's form, owned by the reader's pool. Names and units are
 * checked against `metrics` unless that is NULL. */
json_t *budgets_read(struct reader *reader, const struct node *node,
                     const struct metric_info *metrics);
/* "block", "pass" and "drift", as shares; the object belongs to the pool. */
json_t *limits_read(struct reader *reader, const struct node *node);
