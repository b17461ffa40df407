/* What `clgate capture` is asked for. */
#pragma once

#include "base/pool.h"

struct launch_range {
    /* From 1; 0 for no bound. */
    size_t first, last;
};

struct capture_params {
    const char *out;
    struct launch_range launches;
    /* Of each kernel's launches, every so many are kept; 0 for all. */
    size_t every;
    /* 0 for the usual ones. */
    size_t most_bytes, output_bytes;
    /* The program sees the user's cache folder, and not an empty one. */
    bool keep_cache;
};
