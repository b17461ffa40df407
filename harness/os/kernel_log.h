/* The operating system's own log, where it is readable. Times are on clock_now's clock. */
#pragma once

#include "base/pool.h"

#include <sys/types.h>

/* The last lines since then; NULL if there are none. */
const char *kernel_log_since(struct pool *pool, double since);
/* Likewise, without the lines about other processes. */
const char *kernel_log_of_worker(struct pool *pool, double since, pid_t pid);
