/* What the operating system says of this machine. */
#pragma once

#include "base/json.h"

/* A path under /sys, /dev, /proc or /lib/firmware; $CLGATE_SYSROOT moves them all, for tests. */
const char *host_path(struct pool *pool, const char *path);
/* "cpu", "cores", "os" and "os_kernel". */
json_t *host_describe(struct pool *pool);
/* Adds "os_kernel" and "os_kernel_build" to a device record, and a CPU's "firmware_versions". */
void host_describe_system(struct pool *pool, json_t *device);
/* The value of the first "NAME: VALUE" line of a file, or NULL. */
const char *host_field(struct pool *pool, const char *path, const char *name);
/* How many processes the kernel has killed for lack of memory, in a cgroup or not; 0 if unknown. */
long host_memory_kills(struct pool *pool);
/* In bytes; infinite if unknown. */
double host_available_memory(struct pool *pool);
