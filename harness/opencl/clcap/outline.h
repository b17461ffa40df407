/* What a capture holds, from reading all of it. */
#pragma once

#include "base/map.h"

#include <stdint.h>

struct outlined_kernel {
    const char *name;
    size_t launches;
    /* On the reference driver. */
    double seconds;
};

struct clcap_outline {
    /* NULL, or why it cannot be replayed. */
    const char *damage;
    bool cut;
    /* `last_launch` is larger than `launches` where some were left out. */
    size_t launches, last_launch, answered, kept_in_full;
    /* In the order of their first launches. */
    LIST(struct outlined_kernel *) kernels;
};

struct clcap_outline clcap_outline_of(struct pool *pool, const char *path);
