/* A keeper makes sure that nothing a process starts outlives it. */
#pragma once

#include "os/child.h"

#include <stdatomic.h>

/* What a keeper tells its parent, in memory that they share. */
struct keeper_report {
    /* The kept process; 0 until it runs. */
    atomic_int pid;
    /* Private. */
    atomic_int wait_status;
    atomic_bool ended;
};

/* Forks, and returns in the child, which is named with the prefix and its id. The parent stays
 * behind as the keeper. When the child ends, or on SIGTERM, or when its own parent dies, it kills
 * every descendant, even one that left the process group, and exits. */
void keeper_start(struct keeper_report *report, const char *name_prefix);

/* For the keeper's parent: the kept process runs no more, and can still be ended. */
void keeper_freeze(const struct keeper_report *report);
/* For the keeper's parent: begins the stop, and does not wait. */
void keeper_dismiss(const struct child *keeper);
/* For the keeper's parent. False when something was still there after `seconds`, as on a wedged
 * GPU, and had to be left behind. */
bool keeper_stop(struct child *keeper, const struct keeper_report *report, double seconds);
/* How the kept process ended, once the keeper is stopped. It shares the fate of a killed keeper. */
struct process_end keeper_outcome(const struct keeper_report *report);

/* With its process id, the name of a worker's process. */
#define WORKER_NAME_PREFIX "clgate-"
