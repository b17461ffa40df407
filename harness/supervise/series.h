/* The samples of one timed case on one side. A sample is a fresh process for each stage. */
#pragma once

#include "supervise/conditions.h"
#include "supervise/target.h"

struct series {
    struct pool *pool;
    struct target *target;
    const struct test_case *test;
    /* Shared by both sides. */
    struct conditions *conditions;
    struct result result;
    size_t samples;
    /* It has its result already: it failed, was skipped, or cannot run. */
    bool closed;

    /* Private. Where stages leave files for each other, and what each had to say. */
    const char *scratch, *rejection;
    struct stage_notes *notes;
};

/* It lasts as long as the pool. */
struct series series_new(struct pool *pool, struct target *target, const struct test_case *test,
                         struct conditions *conditions);
void series_sample(struct series *series);
/* Runs the case's hand-over stages on the files that `old` has made. */
void series_take_over(struct series *series, const struct series *old);
/* Journals the result, unless it has one. */
void series_finish(struct series *series);
