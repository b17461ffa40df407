/* Lets the runs on one host take turns: many may check results at once, but one that takes timings
 * runs alone. It covers the host, not a device, since a timing also counts the host's work. */
#pragma once

#include "base/diag.h"

struct host_lock;

/* A NULL `path` stands for the host's usual file. The lock goes with the pool, or with the process.
 * NULL when the file cannot be opened, which for the usual one is only a warning. */
struct host_lock *host_lock_open(struct pool *pool, struct diag *diag, const char *path);
/* Both accept NULL, and wait until it is their turn or the run is interrupted. */
void host_lock_share(struct host_lock *lock);
void host_lock_own(struct host_lock *lock);
