/* What this process may use, and what it holds. */
#pragma once

#include <stddef.h>

/* Those that it may run on; 0 when unknown. */
size_t resources_cores(void);
size_t resources_physical_bytes(void);
/* Of all its threads, so far. */
double resources_cpu_seconds(void);

/* NaN for what the system does not tell. */
struct resources_held {
    /* In pages that no file backs, and in what malloc has handed out. */
    double resident_bytes, heap_bytes;
    double threads, descriptors;
};

struct resources_held resources_held(void);
