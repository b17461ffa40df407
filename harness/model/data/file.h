/* A file of values: raw little-endian bytes, NumPy's format, or numbers as text. */
#pragma once

#include "model/data/npy.h"

/* For one buffer or image, and so for one data file. */
enum { MAX_DATA_GIB = 16 };
#define MAX_DATA_BYTES ((size_t)MAX_DATA_GIB << 30)

struct data_file {
    const char *path;
    /* What the case says of it: "raw" or "numbers", and its vectors. Both are optional. */
    const char *format;
    size_t stated_count;
    size_t offset;
    /* Vectors. */
    size_t count;
    bool big_endian;
    /* Vectors of 3 lie without their fourth lane. */
    bool packed;
    npy_shape fortran_shape;
    /* Those of a text file. */
    const void *values;
};

/* Reads values only from text. Returns NULL, or why the file holds none of the type. With
 * `records`, the type is the bytes of a struct. */
const char *data_file_open(struct pool *pool, struct data_file *file, struct vector_type type,
                           bool records);
/* What sets this reading of the file's bytes apart from the plain one, or NULL. */
const char *data_file_reading(const char *path, const char *format);
/* Lays `count` vectors out as in device memory. */
bool data_file_load(const struct data_file *file, struct vector_type type, size_t count,
                    void *values);
