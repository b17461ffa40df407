/* Runs the application as a child of the worker, on the job's device. */
#pragma once

#include "checks/job/job.h"
#include "checks/probes/guest/changes.h"
#include "os/processes.h"

struct guest_visit {
    /* The last one that it began. */
    enum application_step step;
    application_events lapses;
    struct maybe_count output;
    /* Has a `failure` if a call went wrong. */
    struct application_event failed;
    struct process_end end;
    bool hung;
    /* NULL where it wrote nothing. */
    const char *out, *err;
};

/* From the step `lenient_from` on, it ends a child that hangs; before, that is left to the
 * supervisor. False, with the job's result an error, when it cannot run. */
bool visit_run(struct job *job, struct application_script script,
               enum application_step lenient_from, struct guest_visit *visit);
/* What went wrong, in words that hold for every run; or NULL. */
const char *visit_mishap(struct pool *pool, const struct guest_visit *visit);
/* Fails the job unless all went well. A signal that ended the child ends the worker too. */
bool visit_went_well(struct job *job, const struct guest_visit *visit);
