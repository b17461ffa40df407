/* Values that may be absent, and short tables by name. Zero is absent, or empty. */
#pragma once

#include "base/pool.h"

#include <math.h>

struct maybe_flag {
    bool value, given;
};

struct maybe_count {
    size_t value;
    bool given;
};

struct maybe_number {
    double value;
    bool given;
};

/* Of an enum. */
#define MAYBE(type)                                                                                \
    struct {                                                                                       \
        type value;                                                                                \
        bool given;                                                                                \
    }

#define MAYBE_OR(maybe, fallback) ((maybe).given ? (maybe).value : (fallback))

/* NaN and the infinities are absent. */
static inline struct maybe_number number_if_finite(double value) {
    return (struct maybe_number){isfinite(value) ? value : 0, isfinite(value)};
}

/* A list that was never given differs from one that was given empty. */
#define LIST_IS_GIVEN(list) ((list).items != NULL)
#define LIST_MARK_GIVEN(pool, list)                                                                \
    ((list).items = (list).items ? (list).items : pool_alloc(pool, 1, 1))

typedef LIST(double) number_list;
typedef LIST(size_t) count_list;

struct named_text {
    const char *name, *text;
};

struct named_count {
    const char *name;
    size_t count;
};

/* Both keep the order of their entries. */
typedef LIST(struct named_text) text_table;
typedef LIST(struct named_count) count_table;

/* NULL when absent. */
const char *text_table_get(const text_table *table, const char *name);
/* Both leave copies of the table as they were. Setting NULL changes nothing. */
void text_table_set(struct pool *pool, text_table *table, const char *name, const char *text);
void text_table_remove(struct pool *pool, text_table *table, const char *name);
/* In any order. */
bool text_table_equal(const text_table *a, const text_table *b);

struct maybe_count count_table_get(const count_table *table, const char *name);
void count_table_set(struct pool *pool, count_table *table, const char *name, size_t count);
