/* The interpreter's memory: every variable as bytes, with what it takes to notice a race or a read
 * of what was never written. */
#pragma once

#include "checks/probes/generated/tree.h"

/* A number's lanes as bits; or for a pointer, a symbol's index and an offset. */
struct gen_value {
    uint64_t lanes[GEN_MAX_LANES];
};

struct gen_location {
    size_t symbol, offset;
};

/* An atomic that commutes with others is USE_COMMUTING plus its enum gen_effect. */
enum gen_use { USE_READ, USE_WRITE, USE_COMMUTING };

struct gen_memory {
    struct pool *pool;
    struct gen_shape shape;
    /* The work-item at work, by its group and its place in that. */
    unsigned group, item;
    /* The first thing that went wrong. */
    const char *fault;
    /* Private. */
    struct gen_store *stores;
    size_t store_count;
    /* Count the barriers that have fenced each space. */
    unsigned epochs[SPACE_GLOBAL + 1], group_epoch;
};

struct gen_memory gen_memory_new(struct pool *pool, const struct gen_kernel *kernel);
void gen_memory_fault(struct gen_memory *memory, const char *what);
void gen_memory_begin_group(struct gen_memory *memory, unsigned group);
void gen_memory_barrier(struct gen_memory *memory, bool fences_global);

struct gen_location gen_memory_locate(struct gen_memory *memory, const struct gen_symbol *symbol);
/* Of an array in a variable of `symbol`'s space. */
size_t gen_memory_length(const struct gen_memory *memory, size_t symbol,
                         const struct gen_type *array);

/* Of a number or a pointer. */
void gen_memory_load(struct gen_memory *memory, struct gen_location from,
                     const struct gen_type *type, enum gen_use use, struct gen_value *value);
void gen_memory_store(struct gen_memory *memory, struct gen_location to,
                      const struct gen_type *type, enum gen_use use, const struct gen_value *value);
/* Padding and all. */
void gen_memory_copy(struct gen_memory *memory, struct gen_location to, struct gen_location from,
                     size_t size);
/* A global variable's bytes, as the host would read them. */
const void *gen_memory_contents(struct gen_memory *memory, const struct gen_symbol *symbol);
