/* One fresh process of a timed case, between two looks at the host.
 *
 * A GPU's driver sets the device up for its first process, and takes it down after its last. So a
 * process that has measured is frozen, and ended only once the next has loaded the driver. */
#pragma once

#include "engine/supervise/target.h"
#include "engine/supervise/watch.h"

struct timed_process {
    const struct target *target;
    const struct test_case *test;
    const struct request *request;
    /* Replaces the driver's compile cache; may be NULL. */
    const char *cache;
    struct watch *watch;
};

/* The exchange is not done only if the run was interrupted. */
const struct exchange *timed_process_run(struct pool *pool, const struct timed_process *process);
/* Ends the frozen process, if there is one. */
void timed_process_end_last(void);
