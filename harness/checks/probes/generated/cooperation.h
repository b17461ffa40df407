/* Atomics and sub-group functions, in forms whose outcome depends neither on the order of the
 * work-items nor on how they are divided into sub-groups. */
#pragma once

#include "model/data/scalar.h"

/* Operations with the same effect commute. Up to EFFECT_TICKET, each has the element of that number
 * in an array of counters. */
enum gen_effect {
    EFFECT_ADD,
    EFFECT_MIN,
    EFFECT_MAX,
    EFFECT_AND,
    EFFECT_OR,
    EFFECT_XOR,
    /* Adds 1. Who gets which result is open, but their sum is not. */
    EFFECT_TICKET,
    EFFECT_EXCHANGE,
    EFFECT_COMPARE_EXCHANGE,
};

enum { GEN_COUNTERS = EFFECT_TICKET + 1 };
/* The row of atomic_add. */
enum { GEN_ATOMIC_ADD = 0 };

struct gen_atomic {
    /* "$0" is the place, and `operands` more follow. */
    const char *name, *format;
    enum gen_effect effect;
    unsigned operands;
    /* What is added is the operand, or else 1, times this. */
    int factor;
    /* It has no result, since it is a statement, or only some work-items act for the others. */
    bool no_result, sub_groups;
};

extern const struct gen_atomic gen_atomics[];
extern const size_t gen_atomic_count;

/* What the place, an int or a uint, holds afterwards. */
uint32_t gen_atomic_apply(const struct gen_atomic *atomic, const struct scalar_type *type,
                          uint32_t old, const uint32_t operands[2]);

/* Each gives back its operand, a uint or a ulong, by way of the whole sub-group. */
struct gen_collective {
    const char *name, *format;
};

extern const struct gen_collective gen_collectives[];
extern const size_t gen_collective_count;
