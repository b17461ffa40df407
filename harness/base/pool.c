#include "base/pool.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under ASan every allocation is a block of its own, so that overruns are seen. */
#ifdef CLGATE_SANITIZE
enum { SHARED_BLOCK_BYTES = 0 };
#else
enum { SHARED_BLOCK_BYTES = 16 * 1024 };
#endif
enum { FIRST_BLOCK_BYTES = 1000 };

struct pool_block {
    struct pool_block *next;
    max_align_t bytes[];
};

struct pool_deferred {
    struct pool_deferred *next;
    void (*release)(void *);
    void *object;
};

struct pool {
    struct pool_block *blocks;
    struct pool_deferred *deferred;
    char *free_space;
    size_t free_bytes;
};

static _Noreturn void out_of_memory(void) {
    fputs("clgate: out of memory\n", stderr);
    _Exit(3);
}

struct pool *pool_new(void) {
    struct pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        out_of_memory();
    return pool;
}

void pool_free(struct pool *pool) {
    if (!pool)
        return;
    for (struct pool_deferred *call = pool->deferred; call; call = call->next)
        call->release(call->object);
    while (pool->blocks) {
        struct pool_block *block = pool->blocks;
        pool->blocks = block->next;
        free(block);
    }
    free(pool);
}

void pool_defer(struct pool *pool, void (*release)(void *), void *object) {
    struct pool_deferred *call = POOL_NEW(pool, struct pool_deferred);
    *call = (struct pool_deferred){.next = pool->deferred, .release = release, .object = object};
    pool->deferred = call;
}

static char *add_block(struct pool *pool, size_t bytes) {
    struct pool_block *block = bytes < SIZE_MAX / 2 ? calloc(1, sizeof *block + bytes) : NULL;
    if (!block)
        out_of_memory();
    block->next = pool->blocks;
    pool->blocks = block;
    return (char *)block->bytes;
}

static size_t padding_for(const char *address, size_t alignment) {
    return -(uintptr_t)address & (alignment - 1);
}

void *pool_alloc_aligned(struct pool *pool, size_t bytes, size_t alignment) {
    if (bytes >= SHARED_BLOCK_BYTES / 4 || alignment >= SHARED_BLOCK_BYTES / 4) {
        char *start = add_block(pool, bytes + (alignment > alignof(max_align_t) ? alignment : 0));
        return start + padding_for(start, alignment);
    }
    if (bytes + alignment > pool->free_bytes) {
        /* Most pools hold a line or two, and would spend their time on zeroing a whole block. */
        bool small = !pool->blocks && bytes + alignment <= FIRST_BLOCK_BYTES;
        pool->free_bytes = small ? FIRST_BLOCK_BYTES : SHARED_BLOCK_BYTES;
        pool->free_space = add_block(pool, pool->free_bytes);
    }
    size_t padding = padding_for(pool->free_space, alignment);
    char *start = pool->free_space + padding;
    pool->free_space = start + bytes;
    pool->free_bytes -= padding + bytes;
    return start;
}

void *pool_alloc(struct pool *pool, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        out_of_memory();
    /* A type's size is a multiple of its alignment; single bytes may be cast to anything. */
    size_t alignment = size % 16 == 8 ? 8 : alignof(max_align_t);
    return pool_alloc_aligned(pool, bytes, alignment);
}

void *pool_copy(struct pool *pool, const void *bytes, size_t size) {
    void *copy = pool_alloc(pool, 1, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *pool_strndup(struct pool *pool, const char *text, size_t length) {
    return memcpy(pool_alloc_aligned(pool, length + 1, 1), text, length);
}

char *pool_strdup(struct pool *pool, const char *text) {
    return text ? pool_strndup(pool, text, strlen(text)) : NULL;
}

char *pool_vprintf(struct pool *pool, const char *format, va_list args) {
    va_list again;
    va_copy(again, args);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = pool_alloc_aligned(pool, size, 1);
    vsnprintf(text, size, format, args);
    return text;
}

char *pool_printf(struct pool *pool, const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = pool_vprintf(pool, format, args);
    va_end(args);
    return text;
}

void *pool_reserve(struct pool *pool, void *items, size_t count, size_t *capacity, size_t size) {
    if (count < *capacity)
        return items;
    *capacity = count ? count * 2 : 4;
    void *larger = pool_alloc(pool, *capacity, size);
    return count ? memcpy(larger, items, count * size) : larger;
}
