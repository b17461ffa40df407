/* Runs a generated kernel on the host, and checks on the way that its behaviour is defined. */
#pragma once

#include "checks/probes/generated/tree.h"

/* What the output buffers hold before the launch. A work-item that skips an output leaves it. */
enum { GEN_UNWRITTEN = 77777 };

struct gen_outputs {
    /* Why the kernel has no right output, such as "data race"; NULL when it has. */
    const char *fault;
    uint32_t *uints;
    double *doubles;
    size_t uint_count, double_count;
};

struct gen_outputs gen_interpret(struct pool *pool, const struct gen_kernel *kernel);
