/* The choices that OpenCL leaves to a driver, and that Oclgrind does not report. Each is tried the
 * other way: if the verdict changes with it, the failure may be no fault. */
#pragma once

#include "tools/why/simulator.h"

struct latitude_trial {
    struct pool *pool;
    const struct simulator *simulator;
    /* It fails on the suspect in that way, and passes on the witness, which may be NULL. */
    const struct attempt *attempt;
    const struct found_device *suspect, *witness;
    const struct outcome *failure;
};

/* Each gives a clause that names the choice, or NULL. */

/* One without which the suspect passes. */
const char *latitude_of_rounding(const struct latitude_trial *trial);
/* One that may be behind the failure of a case that passes on Oclgrind. */
const char *latitude_of_failure(const struct latitude_trial *trial);
