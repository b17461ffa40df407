/* The worker's answers about the driver that it has loaded. */
#pragma once

#include "base/json.h"
#include "opencl/device.h"

/* "platforms" and "devices". With no platform, "load_error" says why `library` does not load. */
json_t *describe_devices(struct pool *pool, const struct ocl_platforms *found, const char *library);
