/* Numbers written as text: a table, or JSON lists. */
#pragma once

#include "model/data/scalar.h"

enum { MAX_NUMBERS_MIB = 256, MAX_NUMBERS_BYTES = MAX_NUMBERS_MIB << 20 };

struct numbers {
    struct pool *pool;
    /* For messages. */
    const char *path;
    struct vector_type type;
    /* The scalars in the order written, with no padding. */
    void *values;
    size_t count, capacity;
    /* Why the text could also mean another number of values, or NULL. */
    const char *doubt;
};

/* Each returns NULL, or "PATH:LINE: CAUSE". */
const char *numbers_read(struct numbers *numbers, const char *text);
const char *numbers_add(struct numbers *numbers, unsigned line, const char *word);

/* Of any type. */
bool numbers_is_number(const char *word);
