/* Makes a kernel from a seed, the same one on every machine. */
#pragma once

#include "checks/probes/generated/tree.h"

/* What a kernel may hold besides assignments of uint. */
enum gen_feature {
    FEATURE_BRANCHES = 1 << 0,
    FEATURE_LOOPS = 1 << 1,
    FEATURE_SWITCH = 1 << 2,
    /* break, continue and return. */
    FEATURE_EXITS = 1 << 3,
    FEATURE_ARRAYS = 1 << 4,
    FEATURE_BARRIERS = 1 << 5,
    /* Brings barriers with it. */
    FEATURE_LOCAL = 1 << 6,
    FEATURE_VECTORS = 1 << 7,
    FEATURE_DOUBLES = 1 << 8,
};

/* In the order of their bits; NULL-terminated. */
extern const char *const gen_feature_names[];

struct gen_recipe {
    unsigned features;
    /* About how many statements the kernel has, apart from declarations and final outputs. */
    unsigned statements;
};

/* `run_seed` is the user's, and 0 for the fixed kernels. */
struct gen_kernel gen_generate(struct pool *pool, const struct gen_recipe *recipe,
                               uint64_t run_seed, uint32_t seed);
