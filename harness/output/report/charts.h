/* What the page plots for a timed result. reports/results.schema.json describes a chart. */
#pragma once

#include "judge/judge.h"

/* Of a finding that has a timing. NULL when there is nothing to plot. */
json_t *charts_of(struct pool *pool, const struct finding *finding);
