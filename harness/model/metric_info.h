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

/* A point of a curve is named CURVE@SIZE, as in "write@4MiB". Two names mean more:
 * "CURVE_cliff@SIZE" is the exact size, above SIZE, at which a process saw the curve fall
 * (0 where it saw none), and the curve "host" is the time that a result's other curves have to
 * beat. */
#define METRIC_CLIFF_SUFFIX "_cliff"
#define METRIC_HOST_CURVE "host"
/* "RATE_time" is the time that the gated metric RATE is taken from. Where only one side has the
 * rate, since the other copies nothing, the time is gated in its place. */
#define METRIC_TIME_SUFFIX "_time"
