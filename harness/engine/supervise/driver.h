/* Finds drivers, and builds the environment in which a worker sees one driver and no other. */
#pragma once

#include "base/diag.h"

struct driver {
    /* What an .icd file holds, and the file or variable that named it. */
    const char *library, *named_by;
    /* The install prefix that the user gave, or pointed into; else NULL. And the folders, if any,
     * through which a worker gets its libraries. */
    const char *prefix, *search_path;
    /* The dynamic linker that the prefix's libraries need; NULL for the system's. */
    const char *linker;
    /* NAME=VALUE, given by the user. */
    string_list environment;
    /* Private folders: one with only this driver's .icd file, one with that and the system's
     * other drivers, the compile cache, one for temporary files, and the one that workers run in.
     */
    const char *vendors, *all_vendors, *cache, *scratch, *working_folder;
};

typedef LIST(struct driver *) driver_list;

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
/* As a worker gets it, given what the user adds; NULL when unset. */
const char *driver_variable(const string_list *environment, const char *name);
/* The variables that steer drivers, as the worker gets them: part of the driver's identity. */
string_list driver_settings(struct pool *pool, const struct driver *driver);
