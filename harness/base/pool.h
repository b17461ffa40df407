/* Memory owned by a parent: freeing a pool frees everything made from it. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define NEVER_NULL __attribute__((returns_nonnull))

/* Not thread-safe. Out of memory ends the process with exit code 3, so nothing returns NULL. */
struct pool;

NEVER_NULL struct pool *pool_new(void);
/* Runs deferred calls, newest first, then frees. Accepts NULL. */
void pool_free(struct pool *pool);
void pool_defer(struct pool *pool, void (*release)(void *), void *object);

/* Zeroed, and aligned for any standard type. */
NEVER_NULL void *pool_alloc(struct pool *pool, size_t count, size_t size);
/* Zeroed. `alignment` is a power of two. */
NEVER_NULL void *pool_alloc_aligned(struct pool *pool, size_t bytes, size_t alignment);
NEVER_NULL void *pool_copy(struct pool *pool, const void *bytes, size_t size);
NEVER_NULL char *pool_strndup(struct pool *pool, const char *text, size_t length);
/* NULL for NULL. */
char *pool_strdup(struct pool *pool, const char *text);
NEVER_NULL char *pool_printf(struct pool *pool, const char *format, ...) PRINTF_LIKE(2);
NEVER_NULL char *pool_vprintf(struct pool *pool, const char *format, va_list args);

#define POOL_NEW(pool, type) ((type *)pool_alloc(pool, 1, sizeof(type)))
#define POOL_ARRAY(pool, type, count) ((type *)pool_alloc(pool, count, sizeof(type)))

/* A growing array; zero is empty. A push may move the items. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }
#define LIST_PUSH(pool, list, ...)                                                                 \
    do {                                                                                           \
        (list).items = pool_reserve(pool, (list).items, (list).count, &(list).capacity,            \
                                    sizeof(*(list).items));                                        \
        (list).items[(list).count] = (__VA_ARGS__);                                                \
        (list).count++;                                                                            \
    } while (0)
/* `item` points at each element in turn. */
#define LIST_EACH(item, list)                                                                      \
    for (__typeof__(*(list).items) *item = (list).items;                                           \
         item && item < (list).items + (list).count; item++)

#define LIST_EXTEND(pool, list, more)                                                              \
    do {                                                                                           \
        LIST_EACH (added, more)                                                                    \
            LIST_PUSH(pool, list, *added);                                                         \
    } while (0)

typedef LIST(const char *) string_list;

/* For LIST_PUSH: `items`, or a larger copy, with room for one more. */
NEVER_NULL void *pool_reserve(struct pool *pool, void *items, size_t count, size_t *capacity,
                              size_t size);
