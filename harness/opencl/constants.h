/* The constants of the core API, by name and by value. */
#pragma once

#include <stdint.h>

enum ocl_family {
    FAMILY_NONE,
    FAMILY_ERROR,
    FAMILY_BOOL,
    FAMILY_STATUS,
    /* Those whose value is theirs alone in the whole API. */
    FAMILY_ENUM,
    FAMILY_OTHER,
    /* Bits, from here on. */
    FAMILY_DEVICE_TYPE,
    FAMILY_MAP,
    FAMILY_MEM,
    FAMILY_MIGRATION,
    FAMILY_QUEUE,
    FAMILY_COUNT,
};

struct ocl_constant {
    const char *name;
    int64_t value;
};

/* Each ends with a NULL name. */
extern const struct ocl_constant *const ocl_families[FAMILY_COUNT];

/* Both give NULL where there is none. The second also finds queries. */
const char *ocl_constant_name(enum ocl_family family, int64_t value);
const struct ocl_constant *ocl_constant_find(const char *name);
