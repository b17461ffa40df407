/* Seeded random numbers (SplitMix64): the same sequence on every machine. */
#pragma once

#include <stdint.h>

struct rng {
    uint64_t state;
};

static inline uint64_t rng_next(struct rng *rng) {
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* One of many unrelated sequences for a seed. */
static inline struct rng rng_stream(uint64_t seed, uint64_t stream) {
    struct rng mixer = {seed};
    mixer.state = rng_next(&mixer) ^ stream;
    return (struct rng){rng_next(&mixer)};
}

/* In [0, bound); a bound of 0 stands for 2^64. */
static inline uint64_t rng_below(struct rng *rng, uint64_t bound) {
    return bound ? rng_next(rng) % bound : rng_next(rng);
}

/* In [0, 1). */
static inline double rng_unit(struct rng *rng) {
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}
