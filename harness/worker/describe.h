/* The worker's answers about the driver that it has loaded. */
#pragma once

#include "model/message.h"
#include "opencl/device.h"

/* With no platform, it says why `library` does not load. */
struct answer describe_devices(struct pool *pool, const struct ocl_platforms *found,
                               const char *library);
