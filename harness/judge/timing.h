/* Judges the metrics of one timed result: budgets, slowdowns, and whether conditions allow it. */
#pragma once

#include "judge/slowdown.h"
#include "judge/timing_inputs.h"

struct metric_verdict {
    const struct metric *now, *before;
    double median, old_median;
    bool gated;
    struct limits limits;
    struct slowdown slowdown;
    /* Its budgets in words, or NULL. */
    const char *budget;
    bool over_budget, was_over_budget;
};

struct timing {
    LIST(struct metric_verdict) metrics;
    /* Each is NULL, or says which metrics and by how much. */
    const char *newly_over_budget, *still_over_budget, *further_over_budget;
    const char *slower, *faster, *undecided;
    /* The metrics that only the old side has, or NULL. */
    const char *lost;
    /* Some metric is slower than any slow spell of the host would explain. */
    bool beyond_doubt;
    /* Cliffs and crossovers, or NULL. */
    const char *remarks;
    /* Why the old side's timings are not used, where that is no fault of the run. */
    const char *not_compared;
    /* Why no timing can be trusted, and what to do about it. */
    const char *disturbed;
    /* The same, where more samples may yet meet the host as the old side did. */
    const char *host_in_doubt;
};

struct timing timing_judge(struct pool *pool, const struct timing_inputs *inputs);
