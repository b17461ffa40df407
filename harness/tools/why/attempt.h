/* Runs one case once, in a worker of its own and outside any run. */
#pragma once

#include "engine/supervise/discover.h"
#include "engine/supervise/worker.h"

struct attempt {
    const struct node *body;
    uint64_t seed;
    enum tier tier;
    /* The check that counts, or NULL; and those to leave out. */
    const char *check;
    string_list settled;
    /* In seconds, for the whole of it. */
    double time_limit;
    /* A folder in which a kernel case saves its outputs instead of comparing them, or NULL. */
    const char *save_in;
};

/* An interrupt gives an error. Nothing is timed. */
const struct outcome *attempt_on(struct pool *pool, const struct found_device *device,
                                 const struct attempt *attempt);
/* The same attempt, of another body. */
const struct attempt *attempt_of(struct pool *pool, const struct attempt *attempt,
                                 const struct node *body);

/* Its kernels ran, and what they wrote or printed is not what the case expects. */
bool failure_is_of_values(const struct failure *failure);
bool outcome_has_wrong_values(const struct outcome *outcome);
/* Both failed with the same wrong values, as far as those are told. */
bool outcomes_are_equally_wrong(const struct outcome *one, const struct outcome *other);
/* "passes", "is skipped: ..." and so on. */
const char *outcome_in_words(struct pool *pool, const struct outcome *outcome);
/* The first error of its build log, without its place; or NULL. */
const char *outcome_build_error(struct pool *pool, const struct outcome *outcome);
