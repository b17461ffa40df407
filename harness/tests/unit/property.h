/* Properties that must hold for the scene of every seed. The file that includes this defines
 * `struct scene` and SEEDS. */
#pragma once

#include "base/rng.h"
#include "tests/unit/unit.h"

#include <stdio.h>

#define PROPERTY_OF(draw_scene, name)                                                              \
    static bool name##_holds(struct scene scene, struct rng *rng);                                 \
    static void name(void) {                                                                       \
        struct pool *outer = test_pool;                                                            \
        bool held = true;                                                                          \
        for (uint64_t seed = 0; seed < UNIT_SEEDS(SEEDS) && held; seed++) {                        \
            struct rng rng = rng_stream(seed, 0);                                                  \
            test_pool = pool_new();                                                                \
            held = name##_holds(draw_scene(&rng), &rng);                                           \
            pool_free(test_pool);                                                                  \
            if (!held)                                                                             \
                printf("\n  it does not hold for seed %u", (unsigned)seed);                        \
        }                                                                                          \
        test_pool = outer;                                                                         \
        CU_ASSERT(held);                                                                           \
    }                                                                                              \
    static bool name##_holds(struct scene scene, __attribute__((unused)) struct rng *rng)
