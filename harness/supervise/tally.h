/* Weighs the tries at one case: what to run again, and what the results are in the end. */
#pragma once

#include "journal/run.h"
#include "supervise/worker.h"

struct tally_rules {
    /* Passes wanted of each check, and further tries after a failure. */
    size_t repeat, retries;
};

struct tally;

struct tally *tally_new(struct pool *pool, struct tally_rules rules);
/* Gives a check, or with NULL the case, enough tries that a flake does not pass for steady. */
void tally_expect_flake(struct tally *tally, const char *check);
/* Takes in a try. `ran_before` names what its worker had run earlier, or is NULL.
 * Returns whether another try is needed. */
bool tally_add(struct tally *tally, const struct exchange *exchange, const char *ran_before);
/* Adds to a case request what the next try must leave out or do differently. */
void tally_shape_request(const struct tally *tally, json_t *request);

typedef LIST(struct result) result_list;
/* With `check`, `status`, `message`, `duration`, `wrong` and `evidence` set. */
result_list tally_results(const struct tally *tally);
