/* The changes of a metric, once the host's noise is taken out. */
#pragma once

#include "output/history/changes.h"
#include "output/history/series.h"

/* The changes of at least `least`, such as 0.03, with their levels in the metric's unit. */
shift_list series_changes(struct pool *pool, struct series_set *set,
                          const struct metric_series *series, double least);
