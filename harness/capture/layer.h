/* Sends each of the program's calls to the part of the recorder that knows it. */
#pragma once

#include "opencl/api.h"

uint64_t layer_call(struct ocl_invocation given);
/* What the program is to get when it looks up a function that the driver has as `function`. */
void *layer_function(const char *name, void *function);
