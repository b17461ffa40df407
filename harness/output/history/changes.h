/* Finds where a series changed its level: in a step, or in a creep. Pure: numbers in and out. */
#pragma once

#include "base/pool.h"

/* One change of level. */
struct shift {
    /* A step's first value at the new level, twice; a creep's first and last. */
    size_t first, last;
    /* A step lies in this range nine times in ten. */
    size_t earliest, latest;
    double before, after;
    bool creep;
};
typedef LIST(struct shift) shift_list;

struct shift_search {
    /* Logarithms, or any scale on which 0.01 means 1%. */
    const double *values;
    size_t count;
    /* Whether something is known to have changed just before each value; may be NULL. */
    const bool *events;
};

/* All changes, however small, in order. `levels` has `count` entries and gets the fitted ones. */
shift_list changes_find(struct pool *pool, const struct shift_search *search, double *levels);
