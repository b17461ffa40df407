/* Bytes that are known at any index, so that gigabytes of them take no room in a model. */
#pragma once

#include "base/rng.h"

struct byte_pattern {
    /* 0 gives zeros. */
    uint64_t seed;
    /* The index of its first byte, and after how many it repeats; 0 for never. */
    uint64_t start, period;
    /* Added to each byte. */
    uint8_t plus;
};

static inline uint8_t byte_pattern_at(const struct byte_pattern *pattern, uint64_t index) {
    index += pattern->start;
    struct rng rng = {(pattern->seed << 40) + (pattern->period ? index % pattern->period : index)};
    return (uint8_t)((pattern->seed ? rng_next(&rng) : 0) + pattern->plus);
}
