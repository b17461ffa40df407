/* The inputs of a survey, as a table of STRANDS rows. It depends on the function, the count and the
 * seed, and on nothing of the device.
 *
 * The lanes of a vector must be unlike. In a sample they are neighbours in a strand. When every
 * float is tried, each strand is a ramp of consecutive ones, which SLEEF is fastest on, and the
 * lanes come from one column. */
#pragma once

#include "checks/math/vector.h"

enum { STRANDS = 16, FEWEST_INPUTS = STRANDS * TILE };

struct math_inputs {
    const struct math_rule *rule;
    /* A power of two. */
    uint64_t count;
    uint64_t seed;
    /* Every bit pattern once, in place of a sample. */
    bool all;
    /* For a sample: each operand's edge values. Their combinations come first. */
    LIST(uint64_t) edges[MAX_OPERANDS];
};

/* Of all operands together. */
size_t inputs_bit_count(const struct math_rule *rule);
/* At least `wanted` inputs, or all where there are no more than that. */
struct math_inputs inputs_choose(struct pool *pool, const struct math_rule *rule, uint64_t wanted,
                                 uint64_t seed);

/* Writes a tile of each operand, unless they are ramps. `column` is a multiple of TILE. */
void inputs_write_tile(const struct math_inputs *inputs, size_t strand, uint64_t column,
                       void *const *operands);

/* Every float, for a unary function. These need no upload: within RAMP_COLUMNS, aligned, the bits
 * count up from a start. */
enum { RAMP_COLUMNS = 1 << 20 };
bool inputs_are_ramps(const struct math_inputs *inputs);
uint32_t inputs_ramp_start(size_t strand, uint64_t column);
