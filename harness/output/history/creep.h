/* For changes.c: a creep is first found as one or more steps in the same direction. */
#pragma once

#include "output/history/noise.h"
#include "output/history/shift.h"

struct staircase {
    const double *values;
    size_t count;
    const struct noise *noise;
    shift_list steps;
    /* The price of a step at each value, and that of a creep. */
    const double *step_prices;
    double creep_price;
};

/* Replaces steps with a straight ramp where that fits better, in `levels` too. */
shift_list creep_join_steps(struct pool *pool, const struct staircase *stairs, double *levels);
