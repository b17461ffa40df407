/* What SPIR-V's instructions compute, by the names of OpenCL C's operators and functions. */
#pragma once

#include "checks/probes/language/function.h"

/* As function_find, and also `modulo` and the math functions. */
const struct language_function *spirv_model_find(struct pool *pool, const char *name,
                                                 const struct scalar_type *type);
