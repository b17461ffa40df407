/* Runs a generated kernel on the device, and compares its output with the interpreter's. */
#pragma once

#include "checks/job/objects.h"
#include "checks/probes/generated/interpret.h"

/* `built` may be NULL, from a step that failed. */
void gen_launch(struct job *job, cl_kernel built, const struct gen_kernel *kernel,
                const struct gen_outputs *expected);
