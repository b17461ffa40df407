/* A model is one mathematical function with one result, known in up to three ways: in bulk with
 * SLEEF (vector.h), quickly for one value, and exactly with MPFR. None comes from a driver. */
#pragma once

#include "checks/math/format.h"

enum { MAX_OPERANDS = 3 };

/* An integer operand is held as a double too. */
struct operands {
    const struct float_format *format;
    double x, y, z;
};

/* A real number, as `high` + `low`. */
struct truth {
    long double high, low;
    /* It may be wrong by this fraction of itself. */
    long double uncertainty;
    /* Nothing was rounded away: a zero is no underflow, and an infinity no overflow. */
    bool exact;
};

enum model_flag {
    /* Where the specification prescribes the result for such an operand, beyond zeros, infinities
     * and NaN as results, which it always does. */
    PRESCRIBED_AT_ZERO = 1 << 0,
    PRESCRIBED_AT_INFINITY = 1 << 1,
    PRESCRIBED_AT_ONE = 1 << 2,
    /* Ordinary operands can take it past the range of the quick references. */
    LEAVES_RANGE = 1 << 3,
    /* Either zero will do, as for fmax(0, -0). */
    ANY_ZERO = 1 << 4,
    /* The result is an int; a truth of NaN stands for any. */
    GIVES_INT = 1 << 5,
    /* On each side of zero. */
    MONOTONIC = 1 << 6,
};

struct math_model {
    const char *name;
    unsigned flags;
    /* Optional: a value that rounds, to nearest, to the correctly rounded result. */
    double (*rounded)(const struct operands *at);
    /* Optional: the result within EXTENDED_UNCERTAINTY. A model has at least one of the two. */
    long double (*extended)(long double x, long double y);
    /* Optional: maps the answers that are equally right to the one that the model gives. */
    double (*normalise)(const struct operands *at, double answer);
};

#define EXTENDED_UNCERTAINTY 0x1p-58L

/* Both end with an entry that has no name. */
extern const struct math_model rounded_models[], extended_models[];

/* NULL when there is none. */
const struct math_model *model_find(const char *name);
struct truth model_quick_truth(const struct math_model *model, const struct operands *at);
/* For a quick value from elsewhere. */
struct truth model_truth_from(const struct math_model *model, const struct operands *at,
                              long double value, long double uncertainty);

/* From MPFR. Any thread may call it; one that did calls model_precise_release before it ends. */
struct truth model_precise_truth(const struct math_model *model, const struct operands *at);
void model_precise_release(void);
