/* Makes a recipe stand without the files that its source includes. */
#pragma once

#include "opencl/clcap/stream.h"

/* `headers` are those that were given as programs. */
struct ocl_operand source_recipe(struct pool *pool, enum ocl_call call, struct ocl_operand input,
                                 const char *options, ocl_operand_list headers);
