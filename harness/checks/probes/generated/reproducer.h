/* The case file of a failing kernel, shrunk with the help of the driver that fails it. */
#pragma once

#include "checks/job/job.h"
#include "checks/probes/generated/case_file.h"

/* Costs up to `steps` builds, and two more. NULL when the kernel hangs, or does not fail in the
 * same way in fresh processes before and after. */
const char *gen_reproducer(struct job *job, const struct gen_kernel *kernel,
                           const struct gen_caption *caption, unsigned steps);
