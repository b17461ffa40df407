/* The types of generated kernels, and their layout in memory. */
#pragma once

#include "model/data/scalar.h"

enum { GEN_MAX_LANES = 16, GEN_MAX_MEMBERS = 5 };

enum gen_space {
    SPACE_PRIVATE,
    SPACE_LOCAL,
    SPACE_GLOBAL,
    SPACE_CONSTANT,
    /* Of a pointer that names none: generic where the language has that, and else private. */
    SPACE_UNNAMED,
};

enum gen_class { CLASS_NUMBER, CLASS_POINTER, CLASS_ARRAY, CLASS_STRUCT, CLASS_UNION };

enum gen_qualifier {
    QUALIFIER_CONST = 1,
    QUALIFIER_VOLATILE = 2,
    QUALIFIER_RESTRICT = 4,
    /* __global for global. */
    QUALIFIER_UNDERSCORES = 8,
};

struct gen_type {
    enum gen_class class;
    /* Of a number, which is a scalar or a vector. */
    const struct scalar_type *scalar;
    unsigned lanes;
    /* Of an array, or what a pointer points at. A pointer to an array is written as one to its
     * first element. */
    const struct gen_type *element;
    /* The elements or members. An array of 0 has an element for each work-item that shares it. */
    size_t length;
    const struct gen_type *members[GEN_MAX_MEMBERS];
    /* With the end of the last member after them. */
    size_t offsets[GEN_MAX_MEMBERS + 1], alignment;
    bool packed;
    /* Of a pointer. */
    enum gen_space space;
    unsigned qualifiers;
};

/* Numbers are equal when their addresses are. */
const struct gen_type *gen_number(const struct scalar_type *scalar, size_t lanes);
#define GEN_INT gen_number(SCALAR(INT), 1)
#define GEN_UINT gen_number(SCALAR(UINT), 1)
#define GEN_DOUBLE gen_number(SCALAR(DOUBLE), 1)
/* The unsigned integers of the same size and lanes. */
const struct gen_type *gen_unsigned(const struct gen_type *number);

const struct gen_type *gen_array(struct pool *pool, const struct gen_type *element, size_t length);
/* Lays out a struct or union, given its class, members, length and packing. */
const struct gen_type *gen_record(struct pool *pool, struct gen_type record);
const struct gen_type *gen_pointer(struct pool *pool, const struct gen_type *element,
                                   enum gen_space space, unsigned qualifiers);

size_t gen_size(const struct gen_type *type);
bool gen_same_type(const struct gen_type *one, const struct gen_type *other);

static inline bool gen_is_float(const struct gen_type *type) {
    return type->scalar && type->scalar->class == SCALAR_FLOAT;
}

static inline unsigned gen_bits(const struct gen_type *number) {
    return 8 * (unsigned)number->scalar->size;
}
