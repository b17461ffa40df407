/* The frame of a .clcap file: a signature, and then chunks of records. docs/formats.md lays it
 * down. */
#pragma once

#include "opencl/record/encoding.h"

#define CLCAP_SIGNATURE                                                                            \
    "\x89"                                                                                         \
    "CLCAP\n"
#define CLCAP_MOST_CHUNK_BYTES ((size_t)2 << 30)
enum { CLCAP_VERSION = 1, CLCAP_HEAD_BYTES = 8, CLCAP_MOST_CHUNK_ITEMS = 1 << 20 };
/* A writer ends a chunk once it has this many bytes, which keeps its items within their limit. */
enum { CLCAP_FULL_CHUNK_BYTES = 1 << 20 };

struct chunk_head {
    /* `packed` is 0 for records that are stored as they are. */
    uint32_t records, bytes, packed;
    /* Of the rest of the head; and of what follows it, starting from the chunk before's. */
    uint32_t check;
    uint64_t hash;
};

/* Zero is empty. It must not move. */
struct chunk_draft {
    struct record_stream stream;
    char *bytes;
    size_t size;
};

extern const char clcap_head[CLCAP_HEAD_BYTES];

/* False when memory is short, or the chunk has grown too large. */
bool chunk_add(struct chunk_draft *draft, const struct ocl_record *record);
void chunk_clear(struct chunk_draft *draft);
/* Empties one that has records, and keeps its memory unless that is much. */
void chunk_restart(struct chunk_draft *draft);
/* `packed` is NULL for a chunk that is stored as it is. Moves `chain` on. */
struct chunk_head chunk_head_of(const struct chunk_draft *draft, const void *packed, size_t size,
                                uint64_t *chain);
uint32_t chunk_check(struct chunk_head head);
