/* Runs case files on the job's device in a second worker. While a kernel is shrunk, its variants
 * crash and hang drivers too, and that must not change the result of the check. */
#pragma once

#include "checks/job/job.h"
#include "model/worker_link.h"

enum trial_outcome {
    TRIAL_PASSED,
    TRIAL_WRONG_OUTPUT,
    /* Such as a failed build. */
    TRIAL_CALL_FAILED,
    TRIAL_CRASHED,
    /* It hung, or the worker could not be used. */
    TRIAL_NO_ANSWER,
};

/* Start with `struct trial_worker worker = {.job = job};`. The process starts when it is needed. */
struct trial_worker {
    struct job *job;
    /* Private. */
    struct worker_link link;
};

/* Keeps the job's hang clock from running out meanwhile. */
enum trial_outcome trial_run(struct trial_worker *worker, const char *case_file);
/* The next trial starts a new process. */
void trial_stop(struct trial_worker *worker);
/* The job's device among those that a worker lists. */
size_t trial_device_index(struct pool *pool, const struct job *job);
