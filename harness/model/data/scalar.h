/* OpenCL C's scalar and vector types, and their values on the host. */
#pragma once

#include "base/pool.h"

#include <stdint.h>

enum scalar_class { SCALAR_SIGNED, SCALAR_UNSIGNED, SCALAR_FLOAT };

struct scalar_type {
    const char *name;
    size_t size;
    enum scalar_class class;
};

enum scalar_id {
    TYPE_CHAR,
    TYPE_UCHAR,
    TYPE_SHORT,
    TYPE_USHORT,
    TYPE_INT,
    TYPE_UINT,
    TYPE_LONG,
    TYPE_ULONG,
    TYPE_HALF,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_COUNT,
};
extern const struct scalar_type scalar_types[TYPE_COUNT];
#define SCALAR(id) (&scalar_types[TYPE_##id])

struct vector_type {
    const struct scalar_type *scalar;
    /* `stride` is the lanes that one vector takes in memory: 4 where `width` is 3. */
    size_t width, stride;
};

/* "int", "float4" and the like. */
bool vector_type_parse(const char *name, struct vector_type *type);
/* For suggestions; NULL-terminated. */
const char *const *scalar_type_names(struct pool *pool);

/* A value travels as its bits, zero-extended to 64. */
uint64_t scalar_load(const struct scalar_type *type, const void *array, size_t index);
void scalar_store(const struct scalar_type *type, void *array, size_t index, uint64_t bits);
/* All of the type's bits set. */
uint64_t scalar_mask(const struct scalar_type *type);
uint64_t scalar_sign_bit(const struct scalar_type *type);
int64_t scalar_as_signed(const struct scalar_type *type, uint64_t bits);
/* Exact for every type. */
long double scalar_value(const struct scalar_type *type, uint64_t bits);
/* Rounds to nearest even. An integer type needs a value in its range. */
uint64_t scalar_from_value(const struct scalar_type *type, long double value);
long double scalar_lowest(const struct scalar_type *type);
long double scalar_highest(const struct scalar_type *type);

/* Returns NULL, or why `text` is no value of the type. */
const char *scalar_parse(const struct scalar_type *type, const char *text, uint64_t *bits);
/* In decimal and in hex: "1.5 (0x3fc00000)". */
const char *scalar_format(struct pool *pool, const struct scalar_type *type, uint64_t bits);

/* With its padding. */
static inline size_t vector_bytes(struct vector_type type) {
    return type.stride * type.scalar->size;
}
