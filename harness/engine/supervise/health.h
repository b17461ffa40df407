/* Whether a failure is the driver's: the host may be sick, or the device down. */
#pragma once

#include "engine/supervise/target.h"

/* After a try that failed: taints the target if its driver was replaced or its host is sick.
 * Returns whether it is tainted. */
bool health_check_host(struct target *target, const struct exchange *exchange);

/* Before a side's cases: it builds fresh source and runs it, or is stopped. Returns the worker that
 * did, for the caller to use or stop; else NULL. */
struct worker *health_prove(struct target *target);

struct checkup {
    /* The case that failed, and when its trouble may have begun. */
    const struct test_case *test;
    double since;
    /* It crashed or hung; and it did not get as far as values, so the compiler is in doubt. */
    bool fatal, no_values;
    /* Set by health_check: the proof failed at first, whether or not `recovery` then mended it. */
    bool was_down;
};

/* After a failure: runs the proof again, with the recovery command if it fails. Returns its worker,
 * for the caller to use or stop; NULL when the target is stopped. */
struct worker *health_check(struct target *target, struct checkup *checkup);
/* One try of the proof, of which nothing follows. Returns its worker, or NULL if it failed. */
struct worker *health_try(const struct target *target);
/* Adds to a lost worker's last outcome that it left the device down, and what the kernel logged. */
void health_blame(const struct exchange *exchange, double since);
