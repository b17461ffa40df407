/* Makes a program again, from its recipe; see opencl/clcap/stream.h. */
#pragma once

#include "checks/kinds/capture/replay.h"

/* It belongs to the job. NULL where there is an obstacle, or the replay has stopped. */
cl_program recipe_follow(struct replay *replay, struct ocl_operand recipe,
                         struct obstacle *obstacle);
/* All of its sources and headers, and its -D options as #define. */
const char *recipe_text(struct pool *pool, struct ocl_operand recipe);
