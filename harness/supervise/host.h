/* What the operating system says of this machine. */
#pragma once

#include "base/json.h"

/* A path under /sys, /dev or /proc; $CLGATE_SYSROOT moves them all, for tests. */
const char *host_path(struct pool *pool, const char *path);
/* "cpu", "cores", "os" and "os_kernel". */
json_t *host_describe(struct pool *pool);
/* Adds "kernel_module" and "firmware" to a device record, where they are readable. */
void host_describe_device(struct pool *pool, json_t *device);
/* How many processes the kernel has killed for lack of memory, in a cgroup or not; 0 if unknown. */
long host_memory_kills(struct pool *pool);
/* In bytes; infinite if unknown. */
double host_available_memory(struct pool *pool);
