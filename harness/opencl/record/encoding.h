/* The one encoding of records. Texts and data are blobs, each stored once, by its hash. */
#pragma once

#include "base/map.h"
#include "opencl/record/record.h"

#include <stdio.h>

/* Start with `pool` and `file` set. Errors are left in the file. */
struct record_stream {
    struct pool *pool;
    FILE *file;
    size_t count;
    struct map blobs;
};

/* Flushes, so that a crash loses nothing. Returns the record's sequence. */
size_t record_write(struct record_stream *stream, const struct ocl_record *record);
/* Up to the first that is cut short or damaged. They point into `bytes`. */
ocl_record_list records_read(struct pool *pool, const void *bytes, size_t size);
/* The same, but records and operands past `most` in all count as damage. */
ocl_record_list records_read_at_most(struct pool *pool, const void *bytes, size_t size,
                                     size_t most);
