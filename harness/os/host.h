/* What the operating system says of this machine. */
#pragma once

#include "base/values.h"

/* A path under /sys, /dev, /proc or /lib/firmware; $CLGATE_SYSROOT moves them all, for tests. */
const char *host_path(struct pool *pool, const char *path);
/* Any text may be NULL. */
struct host {
    const char *cpu, *os, *os_kernel, *os_kernel_build, *microcode;
    /* That this process may use. */
    size_t cores;
};

struct host host_describe(struct pool *pool);
/* The cores that this process may use; at least one. */
size_t host_cores(void);
const char *host_name(struct pool *pool);
/* NULL when the system does not tell. */
const char *host_boot_id(struct pool *pool);
/* The CPU and how its clock is set, as the settings of a timing. */
text_table host_read_settings(struct pool *pool);

/* Since the boot: of all CPUs, what of that was busy, and what this process and its children took.
 */
struct cpu_seconds {
    double total, busy, ours;
};

struct cpu_seconds host_cpu_seconds(struct pool *pool);

/* The value of the first "NAME: VALUE" line of a file, or NULL. */
const char *host_field(struct pool *pool, const char *path, const char *name);
/* How many processes the kernel has killed for lack of memory, in a cgroup or not; 0 if unknown. */
long host_memory_kills(struct pool *pool);
/* In bytes; infinite if unknown. */
double host_available_memory(struct pool *pool);
