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
