/* What the builtin probes share: a piece of kernel code, and the host model that knows its result.
 * A form is one overload, such as clamp(int4, int, int). A check is the forms of one result. */
#pragma once

#include "model/data/scalar.h"

enum { MAX_OPERANDS = 4, MAX_LANES = 16 };

enum rounding { ROUND_DEFAULT, ROUND_NEAREST, ROUND_ZERO, ROUND_UP, ROUND_DOWN };
/* As cases and function names spell them; NULL-terminated. */
extern const char *const rounding_names[];

/* An operand or a result, and how the work-items' values of it lie in memory. */
struct form_slot {
    const struct scalar_type *scalar;
    size_t width;
    /* In elements: what a store may touch, the distance between items, and the first one's place.
     */
    size_t span, stride, lead;
    /* The code gets a pointer to the first element, and does its own addressing. */
    bool raw;
    /* Halves that stay in memory, which every device supports, subnormals and all. */
    bool stored_half;
};

/* The optional parts of IEEE 754 that a device lacks for one type. */
struct float_limits {
    bool no_subnormals, no_infinities, rounds_to_zero;
};

struct form_call {
    const struct form *form;
    /* Indexed by enum scalar_id. */
    const struct float_limits *limits;
    uint64_t operands[MAX_OPERANDS][MAX_LANES];
    /* The lane of the result that is asked for. */
    size_t lane;
};

enum form_match {
    MATCH_BITS,
    /* The same bits, or any NaN for a NaN. */
    MATCH_ROUNDED,
    /* Also anything within `slack` of `value`, and so a zero of either sign. */
    MATCH_NEAR,
};

struct form_answer {
    enum form_match match;
    uint64_t bits;
    /* For a floating-point result: before rounding. */
    long double value, slack;
};

/* False where the specification leaves the result open; such operands never reach a device. */
typedef bool form_model(const struct form_call *call, struct form_answer *answer);

struct form {
    const char *label;
    /* Statements that see the operands a to d, the work-item i, and the pointer r to the results.
     */
    const char *code;
    /* Forms of one width share a kernel, which leaves the scalar kernel open to a vectoriser. */
    size_t width;
    size_t arity;
    struct form_slot operands[MAX_OPERANDS], result;
    form_model *model;
    /* For the model: which of its family this is. */
    unsigned variant;
    /* A lane of the result depends on other lanes of the operands. */
    bool across_lanes;
};

struct form_check {
    const char *name;
    LIST(struct form) forms;
    /* Optional: what it needs beyond the types of its forms. */
    unsigned c_version;
    bool full_profile;
    /* The language of its forms' code; NULL for OpenCL C. */
    const struct pack_dialect *dialect;
};

typedef LIST(struct form_check) form_check_list;

/* Laid out as an array of the vector type. */
struct form_slot slot_of(const struct scalar_type *scalar, size_t width);
/* "int4", or "int" for a width of 1. */
const char *slot_type_name(struct pool *pool, const struct form_slot *slot);
/* "4", or "" for a width of 1. */
const char *width_suffix(struct pool *pool, size_t width);
/* "_rtz", or "" for the default. */
const char *rounding_suffix(struct pool *pool, enum rounding rounding);
/* The index, among the slot's elements, of one work-item's lane. */
size_t slot_index(const struct form_slot *slot, size_t item, size_t lane);
/* Sets the label from the operands' types, and code that stores `expression`. */
void form_set_expression(struct pool *pool, struct form *form, const char *name,
                         const char *expression);
