/* A run's results as CTest's Test.xml. */
#pragma once

#include "output/upload/target.h"

struct cdash_build {
    const char *site, *name, *stamp;
};

const char *cdash_tests(struct pool *pool, const struct cdash_build *build,
                        const struct news *news);
