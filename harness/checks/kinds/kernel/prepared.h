/* A kernel case that is built and bound, and so can be launched any number of times. */
#pragma once

#include "checks/kinds/kernel/binding.h"
#include "checks/kinds/kernel/kernel.h"
#include "os/stdout_capture.h"

struct prepared {
    struct job *job;
    const struct kernel_case *plan;
    struct binding *bindings;
    /* One for each launch, with its arguments set. */
    cl_kernel *kernels;
    /* On clock_now's clock; the second is 0 until the launches have first finished. */
    double build_started, first_finished;
    struct stdout_capture capture;
};

/* Runs every launch and waits. `events` is NULL, or has room for one a launch. */
bool prepared_launch(struct prepared *run, cl_event *events);
/* Puts every argument's initial contents back. */
bool prepared_reset(const struct prepared *run);
bool prepared_verify(const struct prepared *run);
/* Collect what the kernels print between the two. End once the queue has finished. */
bool prepared_begin_capture(struct prepared *run);
const char *prepared_end_capture(struct prepared *run);
