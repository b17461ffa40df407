/* Reads and writes a .clcap file, a chunk at a time. */
#pragma once

#include "opencl/clcap/chunk.h"

/* Of the history that a chunk may refer to. */
enum { CLCAP_MOST_WINDOW_BITS = 25 };

struct clcap_reader {
    /* Once clcap_next has given NULL: what is wrong with the file, or NULL; and whether it ends
     * early. */
    const char *damage;
    bool cut;
    /* Private. */
    struct pool *pool, *chunk_pool;
    FILE *file;
    void *unpacker;
    size_t size, offset, next;
    uint64_t chain;
    ocl_record_list records;
};

/* It lasts as long as the pool. */
NEVER_NULL struct clcap_reader *clcap_open(struct pool *pool, const char *path);
/* The record lasts until the next call. */
const struct ocl_record *clcap_next(struct clcap_reader *reader);

struct clcap_writer;

/* NULL, with the cause in errno. `level` is zstd's. The file appears only when it is committed. */
struct clcap_writer *clcap_create(struct pool *pool, const char *path, int level);
/* A failure shows when the file is committed. */
void clcap_write(struct clcap_writer *writer, const struct ocl_record *record);
/* So far. All up to the last launch is counted. */
size_t clcap_size(const struct clcap_writer *writer);
/* False leaves the cause in errno. */
bool clcap_commit(struct clcap_writer *writer);
