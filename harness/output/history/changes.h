/* Finds where a series changed its level: in a step, or in a creep. Pure: numbers in and out. */
#pragma once

#include "output/history/shift.h"

struct shift_search {
    /* Logarithms, or any scale on which 0.01 means 1%. */
    const double *values;
    size_t count;
    /* Whether something is known to have changed just before each value; may be NULL. */
    const bool *events;
};

/* All changes, however small, in order. `levels` has `count` entries and gets the fitted ones. */
shift_list changes_find(struct pool *pool, const struct shift_search *search, double *levels);
