/* One device of one side, as something to run cases on. */
#pragma once

#include "engine/journal.h"
#include "engine/observer.h"
#include "engine/suite/suite.h"
#include "engine/supervise/discover.h"
#include "engine/supervise/tally.h"

/* What the targets of a run share. */
struct supervisor {
    struct journal *journal;
    struct tally_rules rules;
    /* 0 for as many as each device can take. */
    size_t jobs;
    /* For cases that set none, and for opening a device and its proof. */
    double timeout;
    /* A command that may bring a wedged device back; empty for none. */
    string_list recovery;
    bool resumed;
    /* May be NULL. */
    const struct run_observer *observer;
};

struct target {
    struct supervisor *supervisor;
    enum side_id side;
    struct found_device device;
    const char *key;
    /* Why it is no longer used; NULL while it is. */
    const char *stopped;
    /* Its driver was replaced or its host is sick, so no result from now on counts. */
    bool tainted;
    /* For the new side of a gate, the same device of the old side; else NULL. */
    struct target *old;
};

/* The run was interrupted, or can no longer write its journal. */
bool supervisor_must_stop(const struct supervisor *supervisor);
/* The case's hash, with the run's inputs folded in. */
const char *supervisor_case_hash(struct pool *pool, const struct selection *selection,
                                 const struct test_case *test);

/* Stops the target, and marks the run as one that cannot be accepted as it is. */
void target_taint(struct target *target, const char *format, ...) PRINTF_LIKE(2);
/* Taints it if its driver's files have changed. Returns whether it is tainted. */
bool target_check_driver(struct target *target);

/* `test` may be NULL. `cache` replaces the driver's compile cache, and may be NULL. */
struct worker *target_start_worker(const struct target *target, const struct test_case *test,
                                   const char *cache);
struct request target_case_request(const struct target *target, struct pool *pool,
                                   const struct test_case *test);
double target_case_timeout(const struct target *target, const struct test_case *test);

bool target_is_cpu(const struct target *target);
/* Whether the baseline or the old side has this result as flaky. `check` may be NULL. */
bool target_knows_flake(const struct target *target, const struct test_case *test,
                        const char *check);
/* Whether the baseline says that the case, or a check of it, hangs. */
bool target_knows_hang(const struct target *target, const struct test_case *test);
/* A failure is expected in kind if the baseline lists its symptoms, and in full if more tries would
 * also tell nothing of its size. */
enum expectation { NOT_EXPECTED, EXPECTED_IN_KIND, EXPECTED_IN_FULL };
enum expectation target_expects(const struct target *target, const struct test_case *test,
                                const struct outcome *outcome);

/* NULL for a case that the journal knows nothing of. */
const struct case_progress *target_progress(const struct target *target,
                                            const struct test_case *test);
/* A tally that starts from the case's results in the journal, so that no failure is forgotten.
 * `open` has the names of the results to try again, and may be NULL. */
struct tally *target_tally(const struct target *target, struct pool *pool,
                           const struct test_case *test, struct tally_rules rules,
                           const struct map *open);
/* Adds the failures of a run that was stopped before it could try them again. */
void target_recall_attempts(const struct target *target, const struct test_case *test,
                            struct tally *tally);
/* How often a run died with this case begun. */
unsigned target_deaths_in(const struct target *target, const struct test_case *test);
/* Journals the start of a case. False when the case is not to run, and has its result already:
 * the device has stopped, or the host has twice gone down with it. */
bool target_begin(struct target *target, const struct test_case *test);
/* For a case that was begun, and stopped through no fault of its own. */
void target_abandon(const struct target *target, const struct test_case *test);
/* Journals failures that are yet to be tried again, so that a kill does not lose them. */
void target_note_attempts(const struct target *target, const struct test_case *test,
                          const result_list *attempts);
/* Journals one more check of a case that has its results. */
void target_add_check(const struct target *target, const struct test_case *test,
                      const struct result *result);
/* Journals the results, and saves the case in the run folder unless it passed. */
void target_finish(struct target *target, const struct test_case *test, const result_list *results);
