/* The values of a text file, gathered one word at a time. */
#pragma once

#include "model/data/scalar.h"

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

/* Returns NULL, or "PATH:LINE: CAUSE". */
const char *numbers_add(struct numbers *numbers, unsigned line, const char *word);

/* Of any type. */
bool numbers_is_number(const char *word);
