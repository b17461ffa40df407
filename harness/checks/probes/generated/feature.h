#pragma once

/* What a kernel may hold besides assignments of uint. */
enum gen_feature {
    FEATURE_BRANCHES = 1 << 0,
    FEATURE_LOOPS = 1 << 1,
    FEATURE_SWITCH = 1 << 2,
    /* break, continue and return. */
    FEATURE_EXITS = 1 << 3,
    FEATURE_ARRAYS = 1 << 4,
    FEATURE_BARRIERS = 1 << 5,
    /* Brings barriers with it. */
    FEATURE_LOCAL = 1 << 6,
    FEATURE_VECTORS = 1 << 7,
    FEATURE_DOUBLES = 1 << 8,
};
