/* What the user says about the cases that `new` writes. */
#pragma once

#include "base/pool.h"

#include <stdint.h>

/* Tolerances and the budget stay text, since they go into the case as they were written. */
struct new_options {
    const char *kernel, *build_options, *budget;
    const char *ulp, *absolute, *relative;
    string_list values;
    struct new_extents {
        size_t dimensions, sizes[3];
    } global, local;
    bool record;
};
