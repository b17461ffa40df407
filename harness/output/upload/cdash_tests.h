/* A run's results as CTest's Test.xml, and the Done.xml that follows it. */
#pragma once

#include "output/upload/target.h"

struct cdash_build {
    const char *site, *name, *stamp;
};

const char *cdash_tests(struct pool *pool, const struct cdash_build *build,
                        const struct news *news);
const char *cdash_done(struct pool *pool, const char *build_id);
