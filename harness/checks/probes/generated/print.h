/* A generated kernel as OpenCL C 1.1. */
#pragma once

#include "checks/probes/generated/tree.h"

/* The kernel's parameters, in order. It has only those that it uses. */
enum gen_parameter {
    PARAMETER_OUT,
    PARAMETER_DOUBLE_OUT,
    PARAMETER_IN,
    PARAMETER_DOUBLE_IN,
    PARAMETER_N,
    PARAMETER_X,
    PARAMETER_Y,
    PARAMETER_COUNT,
};

bool gen_has_parameter(const struct gen_kernel *kernel, enum gen_parameter parameter);
/* For PARAMETER_N and those after it. */
uint32_t gen_scalar_argument(const struct gen_kernel *kernel, enum gen_parameter parameter);
bool gen_needs_doubles(const struct gen_kernel *kernel);
const char *gen_print_source(struct pool *pool, const struct gen_kernel *kernel, const char *name);
