/* Host data in a trace: by its rule where it has one, so that large cases stay small. Both need
 * the recorder's lock. */
#pragma once

#include "opencl/record/record.h"

/* `label` and `type` may be NULL. */
struct ocl_operand trace_data(const void *data, size_t bytes, const char *label,
                              const struct scalar_type *type);
/* With what trace_describe has said of it. */
struct ocl_operand trace_described_data(const void *data, size_t bytes);
