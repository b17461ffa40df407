/* A generated kernel as OpenCL C. */
#pragma once

#include "checks/probes/generated/tree.h"

bool gen_needs_doubles(struct pool *pool, const struct gen_kernel *kernel);
/* Every name outside the kernel begins with `name`, so that kernels can share a program. */
const char *gen_print_source(struct pool *pool, const struct gen_kernel *kernel, const char *name);
