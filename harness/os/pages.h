/* Host memory of the sorts that programs hand to a driver, other than the heap. */
#pragma once

#include "base/pool.h"

enum page_place {
    /* Among the program's own variables. */
    PAGES_STATIC,
    PAGES_READ_ONLY,
    /* Shared, as a mapped file is. */
    PAGES_SHARED,
    /* Directly before or after a page that cannot be touched. */
    PAGES_AT_END,
    PAGES_AT_START,
};

enum { PAGES_MOST_BYTES = 2 << 20 };

/* A copy of up to PAGES_MOST_BYTES that lasts as long as the pool, or NULL. Static memory is used
 * again after four times that. */
void *pages_copy(struct pool *pool, enum page_place place, const void *contents, size_t bytes);
