/* The memory of a graphics card that this process holds. Other processes' use never counts. */
#pragma once

#include "base/pool.h"

/* In bytes; NaN where nothing tells. `pci` is the card's address, or NULL. */
double device_memory_held(struct pool *pool, const char *pci);
/* The bytes that a DRM descriptor's fdinfo lists, in all of its regions; or NaN. */
double device_memory_in_fdinfo(struct pool *pool, const char *fdinfo);
