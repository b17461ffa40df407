/* The programs of a kernel case: its own, and those under `programs`; OpenCL C or SPIR-V. */
#pragma once

#include "checks/kinds/kernel/kernel.h"

void programs_read(struct reader *reader, const struct node *body, struct kernel_case *plan);
/* Gives the launch its program. `node` is the launch, or the case where that is its one launch. */
void programs_read_choice(struct reader *reader, const struct node *node,
                          const struct kernel_case *plan, struct kernel_launch *launch);
void programs_check_all_used(struct reader *reader, const struct kernel_case *plan);

/* Skips the case unless the device takes them all. */
bool programs_are_taken(struct job *job, const struct kernel_case *plan);
/* Specialized, and not yet built. */
cl_program programs_create(struct job *job, const struct kernel_program *program);
/* Its own options, with those that the case's requirements and the driver's vendor call for. */
const char *programs_options(struct job *job, const struct kernel_case *plan,
                             const struct kernel_program *program);
