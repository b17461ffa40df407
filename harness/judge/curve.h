/* Sweeps: the curves among a result's metrics, their cliffs, and where a device overtakes the
 * host. model/metric_info.h says how their points are named. */
#pragma once

#include "model/run.h"

struct point {
    double size, median;
};

struct cliff {
    /* The last swept size before it, and its own place. */
    double after, at;
    /* The share of the processes that saw it. */
    double seen;
};

struct curve {
    const char *name;
    enum unit unit;
    /* Both by rising size. */
    LIST(struct point) points;
    LIST(struct cliff) cliffs;
};

typedef LIST(struct curve) curve_list;

/* `result` may be NULL. */
curve_list curves_of(struct pool *pool, const struct result *result);
const struct curve *curve_named(const curve_list *curves, const char *name);

/* Whether enough processes saw it; the rest is noise. */
bool cliff_is_real(const struct cliff *cliff);

/* In words, a real cliff of `now` that `before` lacks or has elsewhere; else NULL. */
const char *curve_cliff_change(struct pool *pool, const struct curve *before,
                               const struct curve *now);
/* The size from which `curve` takes less time than `host` at every point, or NaN. */
double curve_crossover(const struct curve *curve, const struct curve *host);
/* The real cliffs and the crossovers in words, or NULL. */
const char *curves_remarks(struct pool *pool, const curve_list *curves);
