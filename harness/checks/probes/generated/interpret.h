/* Runs a generated kernel on the host, and checks on the way that its behaviour is defined. */
#pragma once

#include "checks/probes/generated/parameters.h"

struct gen_outputs {
    /* Why the kernel has no right output, such as "data race"; NULL when it has. */
    const char *fault;
    /* The builtins whose fallbacks would mend that. */
    gen_node_list undefined;
    gen_parameter_list parameters;
    /* What each parameter must hold afterwards; NULL for one that is not checked. */
    const void **expected;
};

/* In the kernel's first shape. */
struct gen_outputs gen_interpret(struct pool *pool, const struct gen_kernel *kernel);
