/* Runs a generated kernel on the device, and compares its output with the interpreter's. */
#pragma once

#include "checks/job/objects.h"
#include "checks/probes/generated/interpret.h"

/* The CPU time that this process has used, with its threads and children. */
double gen_cpu_seconds(struct job *job);

/* In the kernel's first shape. `built` may be NULL, from a step that failed.
 * Returns the CPU seconds in which the driver may have been compiling it. */
double gen_launch(struct job *job, cl_kernel built, const struct gen_kernel *kernel,
                  const struct gen_outputs *outputs);
