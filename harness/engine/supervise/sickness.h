/* Trouble with the host that would pass for a fault of the driver. */
#pragma once

#include "engine/supervise/worker.h"

/* What is wrong with the disk, the memory or the linker, or NULL. It looks at the host, and at what
 * the failing outcomes of `exchange` say. */
const char *sickness_of_host(struct pool *pool, const struct driver *driver,
                             const struct exchange *exchange);
