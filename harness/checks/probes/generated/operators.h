/* The operations of generated kernels: how each is written, and what it means. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum gen_operator {
    /* On uint and on vectors, lane by lane. */
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_NOT,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_DIVIDE_BY_ODD,
    OP_MIN,
    OP_MAX,
    OP_CLZ,
    OP_ROTATE,
    OP_MUL_HI,
    OP_ADD_SAT,
    OP_SUB_SAT,
    OP_ABS_DIFF,
    OP_HADD,
    OP_BITSELECT,
    OP_SELECT_BELOW,
    /* On uint only. */
    OP_LOW_BYTE,
    OP_LOW_HALF,
    OP_SHIFT_SIGNED,
    OP_MAX_SIGNED,
    /* The divisor must not be zero. */
    OP_REMAINDER,
    /* From two uints to a condition. */
    OP_BELOW,
    OP_NOT_BELOW,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS_SIGNED,
    /* These evaluate an operand only when the first one, a condition, calls for it. */
    OP_BOTH,
    OP_EITHER,
    OP_CHOOSE,
    /* To double. Each rounds once, and leaves the compiler nothing to contract. */
    OP_TO_DOUBLE,
    OP_NEGATE,
    OP_FMA,
    OP_COUNT,
};

enum { GEN_MAX_OPERANDS = 4 };

struct gen_spelling {
    /* "$0" stands for the first operand. */
    const char *format;
    unsigned operands;
    /* It reads as a call, so neither it nor its operands need parentheses. */
    bool call;
};

extern const struct gen_spelling gen_spellings[OP_COUNT];

/* One lane of an operation before OP_BOTH. */
uint32_t gen_operator_apply(enum gen_operator op, const uint32_t operands[GEN_MAX_OPERANDS]);
