/* Sizes and offsets that favour the places where drivers go wrong. */
#pragma once

#include "base/rng.h"

#include <stdbool.h>

/* True once in `times`. */
static inline bool seq_one_in(struct rng *rng, unsigned times) {
    return rng_below(rng, times) == 0;
}

/* From 1 to `most`: tiny, all or nearly all, around a power of two, or any. */
uint64_t seq_edge_length(struct rng *rng, uint64_t most);
/* Where `length` of `size` begin: at either end, at or across a power of two, or anywhere. */
uint64_t seq_edge_offset(struct rng *rng, uint64_t size, uint64_t length);
/* From 0 to `most`, and often 0. */
uint64_t seq_edge_slack(struct rng *rng, uint64_t most);
