/* Families of drivers, and their vendors. */
#pragma once

#include "base/pool.h"

struct family {
    const char *name, *vendor;
};

/* A vendor is the maker of the driver, so it is read from the platform's name: PoCL reports the
 * CPU maker's vendor ID, and Intel's runtime runs on AMD CPUs. An unknown platform is its own
 * family and vendor. */
struct family family_of_platform(struct pool *pool, const char *platform);
/* NULL-terminated. */
const char *const *family_names_of_vendor(struct pool *pool, const char *vendor);
