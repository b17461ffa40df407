/* On a shared host, most of a night's noise hits all timings at once. Other cases witness it, so
 * it can be taken out of a series. What lasts in a witness is a change, and is not taken out. */
#pragma once

#include "output/history/series.h"

/* Belongs to the track's pool. */
struct witnesses *witnesses_choose(const struct series_set *set);
/* The logarithms of a series, less the part that follows the other cases' noise. */
const double *witnesses_correct(struct pool *pool, const struct witnesses *witnesses,
                                const struct metric_series *series, const double *logs);
