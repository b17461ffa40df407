/* One device of one side, as something to run cases on. */
#pragma once

#include "journal/journal.h"
#include "suite/suite.h"
#include "supervise/discover.h"
#include "supervise/tally.h"

/* What the targets of a run share. */
struct supervisor {
    struct journal *journal;
    struct tally_rules rules;
    size_t jobs;
    /* For cases that set none, and for opening a device and the canary. */
    double timeout;
    /* A command that may bring a wedged device back; empty for none. */
    string_list recovery;
    bool resumed;
    /* Told of each case as it starts, with no results, and as it ends. */
    void (*observe)(void *observer, const char *device_key, const char *case_name,
                    const result_list *results);
    void *observer;
};

struct target {
    struct supervisor *supervisor;
    enum side_id side;
    struct found_device device;
    const char *key;
    /* Why it is no longer used; NULL while it is. */
    const char *wedged;
    const char *kernel_log;
};

/* The run was interrupted, or can no longer write its journal. */
bool supervisor_must_stop(const struct supervisor *supervisor);
/* The case's hash, with the run's inputs folded in. */
const char *supervisor_case_hash(struct pool *pool, const struct selection *selection,
                                 const struct test_case *test);

/* `test` may be NULL. `cache` replaces the driver's compile cache, and may be NULL. */
struct worker *target_start_worker(const struct target *target, const struct test_case *test,
                                   const char *cache);
json_t *target_case_request(const struct target *target, struct pool *pool,
                            const struct test_case *test);
double target_case_timeout(const struct target *target, const struct test_case *test);

bool target_is_cpu(const struct target *target);
/* Whether the baseline or the old side has this result as flaky. `check` may be NULL. */
bool target_knows_flake(const struct target *target, const struct test_case *test,
                        const char *check);

/* Whether a run before this one, now resumed, already has the case's results. */
bool target_has_finished(const struct target *target, const struct test_case *test);
/* How often a run died with this case begun. */
unsigned target_deaths_in(const struct target *target, const struct test_case *test);
/* Journals the start of a case. False when the case is not to run, and has its result already:
 * the device is wedged, or the host has twice gone down with it. */
bool target_begin(const struct target *target, const struct test_case *test);
/* For a case that was begun, and stopped through no fault of its own. */
void target_abandon(const struct target *target, const struct test_case *test);
/* Journals the results, and saves the case in the run folder unless it passed. */
void target_finish(const struct target *target, const struct test_case *test,
                   const result_list *results);

/* After a crash or hang: runs a canary, and the recovery command if that fails. Returns the
 * canary's worker, for the caller to use or stop; NULL when the device is wedged. `since` is when
 * the trouble may have begun. Sets *recovered when the recovery command ran. */
struct worker *target_check_health(struct target *target, const struct test_case *test,
                                   double since, bool *recovered);
