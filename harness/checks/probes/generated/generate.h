/* Makes a kernel from a seed, the same one on every machine. */
#pragma once

#include "checks/probes/generated/feature.h"
#include "checks/probes/generated/tree.h"

/* In the order of the bits of enum gen_feature; NULL-terminated. */
extern const char *const gen_feature_names[];

struct gen_recipe {
    unsigned features;
    /* About how many statements the kernel has, apart from declarations and final outputs. */
    unsigned statements;
    /* In how many shapes it is launched, from 1 to GEN_MAX_SHAPES. */
    unsigned shapes;
};

/* `run_seed` is the user's, and 0 for the fixed kernels. */
struct gen_kernel gen_generate(struct pool *pool, const struct gen_recipe *recipe,
                               uint64_t run_seed, uint32_t seed);
