/* What the host writes through a mapping is recorded when it is unmapped, as a write. */
#pragma once

#include "capture/spool.h"

uint64_t mapping_begin(struct ocl_invocation given);
uint64_t mapping_end(struct ocl_invocation given);
