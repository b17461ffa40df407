/* What a case needs from a device. */
#pragma once

#include "base/yaml/read.h"
#include "checks/job/job.h"

struct required_limit {
    const struct ocl_limit *limit;
    size_t minimum;
};

struct requirements {
    unsigned opencl, opencl_c;
    string_list extensions, features;
    bool images;
    LIST(struct required_limit) limits;
};

struct requirements requires_read(struct reader *reader, const struct node *node);
/* Everything that the device lacks, in words; NULL when it lacks nothing. */
const char *requires_unmet(struct pool *pool, const struct requirements *needs,
                           const struct ocl_device *device);
/* `options`, with the -cl-std that the required language version or features call for. */
const char *requires_options(struct pool *pool, const struct requirements *needs,
                             const struct ocl_device *device, const char *options);
