#pragma once

/* What a kernel may hold besides assignments of uint. The set goes into a seed's random numbers, so
 * a feature keeps its bit. */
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

    FEATURE_INTEGERS = 1 << 9,
    FEATURE_RANGES = 1 << 10,
    FEATURE_FLOATS = 1 << 11,
    FEATURE_STRUCTS = 1 << 12,
    FEATURE_POINTERS = 1 << 13,
    FEATURE_ATOMICS = 1 << 14,
    FEATURE_UNROLLING = 1 << 15,
    FEATURE_PRESSURE = 1 << 16,
    FEATURE_NEWEST_C = 1 << 17,
    /* These two bring the newest OpenCL C with them. */
    FEATURE_GENERIC = 1 << 18,
    FEATURE_SUB_GROUPS = 1 << 19,

    FEATURE_IDIOMS = 1 << 20,

    FEATURES_ALL = 2 * FEATURE_IDIOMS - 1,
    /* Any of these gives a kernel variables of drawn types, which vectors and doubles widen. */
    FEATURES_TYPED = FEATURES_ALL & ~(FEATURE_INTEGERS - 1),
    FEATURES_OF_NEWEST_C = FEATURE_NEWEST_C | FEATURE_GENERIC | FEATURE_SUB_GROUPS,
};
