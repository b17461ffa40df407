/* Any call as records, by the roles of its parameters. */
#pragma once

#include "opencl/record/recorder.h"

/* Records the call, has `below` make it, and records how it ended. It takes the lock, but does not
 * hold it while the driver runs. */
uint64_t recorder_call(struct ocl_recorder *recorder, ocl_layer below, struct ocl_invocation given);
/* One argument as it would be recorded. It needs the lock, and points into the caller's data. */
struct ocl_operand recorder_argument(struct ocl_recorder *recorder, struct ocl_invocation given,
                                     size_t index);
/* The sequence of this thread's last call. */
size_t recorder_last_call(void);
