/* What a timed case measures. */
#pragma once

#include "base/units.h"

enum { METRIC_HIGHER_IS_BETTER = 1, METRIC_NOT_GATED = 2 };

/* Lists of these end with a NULL name. */
struct metric_info {
    const char *name;
    enum unit unit;
    /* METRIC_NOT_GATED: never compared with the old side; absolute budgets still apply. */
    unsigned flags;
};
