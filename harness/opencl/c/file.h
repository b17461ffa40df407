/* A program as one C file, with the helpers that it uses and no others. */
#pragma once

#include "opencl/c/program.h"

struct c_file_params {
    /* For the heading; all but the title may be NULL. */
    const char *title, *checks, *rule, *seen_on, *seen;
    /* The names of the device to prefer; a library to load before the driver, or NULL. */
    const char *device, *platform, *preload;
    /* What the device must offer. */
    ocl_record_list requirements;
    double patience_seconds;
    /* The reason is NULL unless it is timed. */
    double limit;
    const char *limit_reason;
};

const char *c_file(struct pool *pool, const struct c_program *program,
                   const struct c_file_params *params);
