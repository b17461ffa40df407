/* What steers a GPU's clocks, where only its vendor's library can tell. It changes nothing. */
#pragma once

#include "base/json.h"
#include "opencl/device.h"

/* Names to texts, for the conditions of a timing; empty where nothing is readable. */
json_t *gpu_settings(struct pool *pool, const struct ocl_device *device);
