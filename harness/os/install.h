/* Where the running program finds its own parts. */
#pragma once

#include "base/pool.h"

/* The worker executable, beside this one. */
const char *install_worker(struct pool *pool);
/* A shipped folder: "cases", "kernels" or "baselines". $CLGATE_DATA overrides their parent. */
const char *install_data(struct pool *pool, const char *name);
