/* The environment in which a worker sees one driver and no other. */
#pragma once

#include "engine/supervise/driver.h"

struct launch_options {
    /* Replaces the driver's compile cache. */
    const char *cache;
    bool all_drivers;
    const char *preload;
};

/* Both are NULL-terminated, for exec. */
const char *const *driver_worker_command(struct pool *pool, const struct driver *driver);
char *const *driver_environment(struct pool *pool, const struct driver *driver,
                                const struct launch_options *options);
/* For the user's own program, which keeps all else that it would have had. `changes` are
 * NAME=VALUE. */
char *const *driver_program_environment(struct pool *pool, const struct driver *driver,
                                        const string_list *changes);
/* As a worker gets it, given what the user adds; NULL when unset. */
const char *driver_variable(const string_list *environment, const char *name);
/* The variables that steer drivers, as the worker gets them: part of the driver's identity. */
string_list driver_settings(struct pool *pool, const struct driver *driver);
