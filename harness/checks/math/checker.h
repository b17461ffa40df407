/* Judges a device's answers a tile at a time: the filter first, then the quick rule for what the
 * filter cannot prove, then MPFR for what that cannot. A checker belongs to one thread. */
#pragma once

#include "checks/math/findings.h"

struct math_widths {
    size_t items[MAX_WIDTHS], count;
};

struct math_tile {
    size_t strand;
    uint64_t column, order;
    /* Of a sample, these point `place` values into a batch's arrays. */
    const void *operands[MAX_OPERANDS];
    size_t place;
    /* Of a ramp, `offset` is added to the bits of the operand. */
    bool is_ramp;
    uint32_t offset;
    /* NULL for a width whose answers are known to be those of the first. */
    const void *answers[MAX_OUTPUTS][MAX_WIDTHS];
};

struct checker {
    struct tile_values values;
    const struct math_rule *rule;
    const struct math_widths *widths;
    const struct vector_unit *unit;
    /* By output; NULL where the reference is worked out a value at a time. */
    vector_reference *references[MAX_OUTPUTS];
    /* The tile's reference in full, where the filter has it as two doubles. */
    long double extended[TILE];
    struct math_findings findings;
};

struct checker *checker_new(struct pool *pool, const struct math_rule *rule,
                            const struct math_widths *widths, const struct vector_unit *unit);
void checker_check(struct checker *checker, const struct math_tile *tile);
