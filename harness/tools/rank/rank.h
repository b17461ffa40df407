/* Runs the drivers that have no run yet, and ranks them with those that have. */
#pragma once

#include "engine/plan.h"
#include "output/conclusion.h"

/* A driver, or a finished run. */
struct rank_operand {
    const char *argument;
    /* NULL for a driver. */
    const struct run *run;
};

struct rank_params {
    LIST(struct rank_operand) operands;
    /* For each driver's run, but for its driver and folder. */
    struct run_plan plan;
    /* The plan's cases are those to rank by, and not all that the runs have. */
    bool cases_are_named;
    /* It also bounds the cases of finished runs. */
    bool tier_is_named;
    bool json;
};

enum exit_code rank_operands(struct pool *pool, struct diag *diag,
                             const struct rank_params *params);
