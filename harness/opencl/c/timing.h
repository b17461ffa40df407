/* Finds the records that a figure was measured over, and how it follows from their time. */
#pragma once

#include "opencl/record/record.h"

struct timed_span {
    /* The records `from` up to `to` are timed, and if it is `repeated`, from `round` on. */
    size_t round, from, to;
    bool repeated;
    /* The figure is `scale` times the seconds, or for a `rate` divided by them. */
    bool rate;
    double seconds, scale;
};

/* Returns NULL, or why the sample cannot be timed again. */
const char *timed_span_of(struct pool *pool, ocl_record_list records,
                          const struct ocl_record *sample, struct timed_span *span);
