/* Arguments on the device: made, poisoned, guarded and checked. */
#pragma once

#include "checks/kinds/kernel/argument.h"

/* Skips the case where the device cannot hold the argument. */
bool binding_create(struct job *job, const struct kernel_argument *argument,
                    struct binding *binding);
/* Puts the initial contents back. */
bool binding_reset(struct job *job, const struct binding *binding);
bool binding_set(struct job *job, const struct binding *binding, cl_kernel kernel, cl_uint index);
/* Fills `actual`. */
bool binding_read_back(struct job *job, const struct binding *binding);
/* Checks the expected values and the guard bytes. */
bool binding_verify(struct job *job, const struct binding *binding);
