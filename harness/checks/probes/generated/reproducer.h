/* Shrinks a kernel that fails on the job's device. */
#pragma once

#include "checks/job/job.h"
#include "checks/probes/generated/case_file.h"
#include "checks/probes/seeds/trial.h"

struct gen_shrunk {
    /* A case file that has been seen to fail in a new process; or NULL. */
    const char *file;
    enum trial_outcome outcome;
    string_list constructs;
};

/* In the first of the kernel's shapes in which it fails, with about `steps` builds. */
struct gen_shrunk gen_reproducer(struct job *job, const struct gen_kernel *kernel,
                                 const struct gen_caption *caption, unsigned steps);
