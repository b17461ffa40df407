/* A generated kernel's parameters, and what its buffers hold before the launch. */
#pragma once

#include "base/rng.h"
#include "checks/probes/generated/tree.h"

/* In the output buffers and the counters. A work-item that skips an output leaves it. */
enum { GEN_UNWRITTEN = 77777 };

enum gen_role {
    ROLE_OUTPUT,
    ROLE_INPUT,
    ROLE_VALUE,
    /* A global variable: one whose contents are checked, and one that is only worked in. */
    ROLE_COUNTERS,
    ROLE_SCRATCH,
};

struct gen_parameter {
    enum gen_role role;
    const char *name;
    const struct scalar_type *scalar;
    /* A buffer's scalars, in the kernel's first shape. */
    size_t count;
    uint32_t value;
    const struct gen_symbol *variable;
};

typedef LIST(struct gen_parameter) gen_parameter_list;

/* Only those that the kernel uses. */
gen_parameter_list gen_parameters(struct pool *pool, const struct gen_kernel *kernel);
/* "out", "din", "char_in" and the like. */
const char *gen_buffer_name(struct pool *pool, enum gen_role role,
                            const struct scalar_type *scalar);
/* The bits of an element of an input buffer. */
uint64_t gen_input(const struct gen_kernel *kernel, const struct scalar_type *scalar, size_t index);
uint64_t gen_unwritten(const struct scalar_type *scalar);
/* The bits of a number that favours the edges of its type; if floating, it is normal or zero. */
uint64_t gen_edge_value(struct rng *rng, const struct scalar_type *scalar);
