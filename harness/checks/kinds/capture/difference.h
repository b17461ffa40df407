/* Whether two outputs differ by more than right drivers do. docs/capture.md has the rules. */
#pragma once

#include "checks/kinds/capture/plan.h"
#include "checks/kinds/capture/traits.h"
#include "opencl/api.h"

struct output_pair {
    const void *before, *expected, *actual;
    size_t bytes;
    /* The type that the kernel declares, or ""; and an image's format, or zeros. */
    const char *declared;
    cl_image_format format;
    struct kernel_traits traits;
    /* May be NULL. */
    const struct kernel_tolerance *tolerance;
};

struct output_difference {
    /* How the bytes were read, and what was allowed. */
    struct vector_type type;
    struct tolerance tolerance;
    size_t values, wrong, first[MISMATCHES_KEPT];
    /* Of the wrong values, as a multiple of a typical value. */
    double worst;
    /* It has the right values in another order. */
    bool reordered;
};

struct output_difference difference_of(const struct output_pair *pair);
