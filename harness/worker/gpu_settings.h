/* What steers a GPU's clocks, where only its vendor's library can tell. It changes nothing. */
#pragma once

#include "base/values.h"
#include "opencl/device.h"

/* For the conditions of a timing; empty where nothing is readable. */
text_table gpu_settings(struct pool *pool, const struct ocl_device *device);
