/* Finds drivers, and gives each its private folders. */
#pragma once

#include "base/diag.h"
#include "engine/supervise/driver.h"

struct driver_params {
    /* An .icd file, a vendors folder, a library or an install prefix. NULL for the drivers that
     * an application would get. */
    const char *location;
    string_list environment;
    /* Where compile caches last between runs; NULL for caches that go with the run. */
    const char *cache;
};

/* Their private folders last as long as the pool. */
driver_list drivers_find(struct pool *pool, struct diag *diag, const struct driver_params *params);
