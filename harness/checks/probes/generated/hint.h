/* What may stand before a loop. None changes its meaning, and a pragma that a compiler does not
 * know is ignored (C99 6.10.6). */
#pragma once

#include <stdbool.h>

struct gen_hint {
    const char *text;
    unsigned weight;
    /* It needs OpenCL C 2.0. */
    bool attribute;
};

/* The first is none. */
extern const struct gen_hint gen_hints[];
enum { GEN_HINT_COUNT = 19 };
