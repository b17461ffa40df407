/* NumPy's .npy files, versions 1.0 to 3.0. */
#pragma once

#include "model/data/scalar.h"

#include <stdio.h>

#define NPY_MAGIC "\x93NUMPY"

typedef LIST(size_t) npy_shape;

struct npy_header {
    /* Where the values start; 0 for a file that is not in this format. */
    size_t offset;
    /* NULL for records. A complex number counts as two values, and a bool as a uchar. */
    const struct scalar_type *type;
    bool big_endian;
    /* In all, and along the last axis. */
    size_t values, last_extent;
    /* The axes longer than 1, where the first varies fastest in the file; else empty. */
    npy_shape fortran_shape;
};

/* Returns NULL, or why the file cannot be used. */
const char *npy_read_header(struct pool *pool, FILE *file, struct npy_header *header);
/* Reads `bytes` of an array in Fortran order into C order. With no shape, they keep their order. */
bool npy_read_fortran(FILE *file, const npy_shape *shape, size_t bytes, void *values);
/* "float32" and the like. */
const char *npy_type_name(struct pool *pool, const struct scalar_type *type);
/* Writes `count` vectors as they lie in device memory. False leaves the cause in errno. */
bool npy_write(const char *path, struct vector_type type, const void *values, size_t count);
