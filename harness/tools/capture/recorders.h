/* Puts a recorder in front of each driver, for a program's loader to find. */
#pragma once

#include "engine/supervise/discover.h"
#include "tools/capture/params.h"

struct recorder_site {
    /* A private folder, and the spool within it. */
    const char *folder, *spool;
    const driver_list *drivers;
    /* The only one to show, or NULL. */
    const struct found_device *device;
    const struct capture_params *params;
};

/* Returns the program's environment; or NULL, with the cause in errno. */
char *const *recorders_post(struct pool *pool, const struct recorder_site *site);
