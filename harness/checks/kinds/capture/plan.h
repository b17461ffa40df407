/* A case that replays a capture. */
#pragma once

#include "model/data/compare.h"
#include "opencl/clcap/outline.h"

struct kernel_tolerance {
    /* A pattern. */
    const char *kernel;
    /* All zero for the usual one. */
    struct tolerance bounds;
    /* The share of an output's values that may be off by any amount. */
    double outliers;
};

/* What `clgate capture` keeps of a recording. All zero for everything, with every output. */
struct keeping {
    size_t first, last, every;
    /* The size of file past which outputs are kept only for a kernel's first launches, and for
     * none. */
    size_t ample_bytes, most_bytes;
};

struct capture_plan {
    const char *path;
    struct clcap_outline outline;
    LIST(struct kernel_tolerance) tolerances;
    struct keeping keeping;
    enum { TIMING_NONE = -1, TIMING_STREAM, TIMING_BUILD } timing;
};
