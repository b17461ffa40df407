/* The samples of one timed case on one side. A sample is a fresh process for each stage. */
#pragma once

#include "engine/supervise/target.h"
#include "engine/supervise/watch.h"

struct series {
    struct pool *pool;
    struct target *target;
    const struct test_case *test;
    /* Shared by both sides. */
    struct watch *watch;
    /* Its figures so far, and the rounds that they are from. */
    struct result result;
    size_t samples;
    /* It gives no more figures: it keeps failing, was skipped, or cannot run. */
    bool halted;
    /* The journal has its result. */
    bool closed;

    /* Private. A try is a round that passed, or a process that failed. */
    struct tally *tally;
    size_t passes, failures;
    /* What ended it before any round had passed, or in a hand-over. */
    const struct result *ending;
    /* Where stages leave files for each other, and what each had to say. */
    const char *scratch, *rejection;
    struct stage_notes *notes;
    struct conditions conditions;
};

/* It lasts as long as the pool. */
struct series series_new(struct pool *pool, struct target *target, const struct test_case *test,
                         struct watch *watch);
/* Takes one more round. */
void series_sample(struct series *series);
/* Runs the case's hand-over stages on the files that `old` has made. */
void series_take_over(struct series *series, const struct series *old);
/* Whether every try so far has failed; and whether some did and some did not. */
bool series_is_failing(const struct series *series);
bool series_is_flaky(const struct series *series);
/* For one that is failing: tries its round again, as often as a flake may need. */
void series_persist(struct series *series);
/* Runs rounds whose figures are not kept, until one fails or it has had `tries` in all. */
void series_look_for_flake(struct series *series, size_t tries);
/* Brings `result` up to date with the conditions. */
const struct result *series_result(struct series *series);
/* Journals the result, unless it has one. */
void series_finish(struct series *series);
