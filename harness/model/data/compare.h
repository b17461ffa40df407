/* Compares what a device produced with what is right. */
#pragma once

#include "model/data/scalar.h"

/* A value passes within any one of the bounds. Zero is exact, and tells -0 from +0. */
struct tolerance {
    double ulp, absolute, relative;
};

struct comparison {
    const struct scalar_type *type;
    const void *expected, *actual;
    size_t count;
    struct tolerance tolerance;
    /* Optional: elements that are not checked. */
    const bool *ignored;
};

enum { MISMATCHES_KEPT = 8 };

struct mismatches {
    size_t wrong, checked;
    /* The indices of the first few. */
    size_t first[MISMATCHES_KEPT];
    double worst_ulp;
};

/* Representable values from one to the other; infinite when only one is NaN. */
double compare_ulp_distance(const struct scalar_type *type, uint64_t expected, uint64_t actual);
/* Any NaN matches any NaN; an infinity matches only itself. */
bool compare_value(const struct scalar_type *type, uint64_t expected, uint64_t actual,
                   struct tolerance tolerance);
struct mismatches compare_arrays(const struct comparison *comparison);
/* What to fill an output with, so that a kernel that never writes it cannot pass. */
uint64_t compare_poison(const struct scalar_type *type, uint64_t expected,
                        struct tolerance tolerance);
