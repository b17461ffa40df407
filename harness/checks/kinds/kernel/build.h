/* A case that only builds, and keeps what the driver says of each kernel. */
#pragma once

#include "checks/kinds/kernel/kernel.h"

typedef LIST(cl_kernel) kernel_list;

/* Every kernel of a built program. The result is failed when the driver will not give them. */
kernel_list build_all_kernels(struct job *job, cl_program program);
const char *build_kernel_name(struct job *job, cl_kernel kernel);
void build_and_track(struct job *job, const struct kernel_case *plan);
