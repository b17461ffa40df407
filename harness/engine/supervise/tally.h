/* Weighs the tries at one case: what to run again, and what the results are in the end. */
#pragma once

#include "engine/supervise/worker.h"
#include "model/run.h"

struct tally_rules {
    /* Passes wanted of each check, and further tries after a failure. */
    size_t repeat, retries;
    /* The tries wanted where they differ, as far as time allows. */
    size_t varied_tries;
    /* For a second look: the tries wanted of a check that has only passed, and of one that has
     * failed, as far as time allows. */
    size_t passing_tries, failing_tries;
};

/* Enough to show how far the tries of a race spread. */
enum { VARIED_TRIES = 20 };

struct tally;

struct tally *tally_new(struct pool *pool, struct tally_rules rules);
/* Starts from a result of earlier tries, which gets no more unless it is `open`. */
void tally_recall(struct tally *tally, const struct result *result, bool open);
/* Whether a result that was recalled needs more tries. */
bool tally_is_open(const struct tally *tally);
/* Gives a check, or with NULL the case, enough tries that a flake does not pass for steady. */
void tally_expect_flake(struct tally *tally, const char *check);
/* Spares it the retries of a failure. */
void tally_expect_failure(struct tally *tally, const char *check);
/* Takes in a try. `ran_before` names what its worker had run earlier, or is NULL.
 * Returns whether another try is needed. */
bool tally_add(struct tally *tally, const struct exchange *exchange, const char *ran_before);
/* Takes in one outcome by itself. */
void tally_add_outcome(struct tally *tally, const struct outcome *outcome, const char *ran_before);
/* Adds to a case request what the next try must leave out or do differently. */
void tally_shape_request(const struct tally *tally, struct request *request);

/* With `check`, `status`, `message`, `duration`, `wrong`, `signature`, `facts` and `evidence`. */
result_list tally_results(const struct tally *tally);
/* Those of them that have failed in a new way since this was last called. */
result_list tally_take_news(struct tally *tally);
