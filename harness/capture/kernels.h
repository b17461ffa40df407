/* Follows each kernel's arguments, so that a launch is recorded whole. */
#pragma once

#include "capture/spool.h"

/* Each makes the call: one that gives kernels, one that sets something of a kernel, or a launch. */
uint64_t kernel_create(struct ocl_invocation given);
uint64_t kernel_set(struct ocl_invocation given);
uint64_t kernel_launch(struct ocl_invocation given);
