#include "os/resources.h"

#include "os/files.h"

#include <malloc.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

size_t resources_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 0;
}

size_t resources_physical_bytes(void) {
    return (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
}

double resources_cpu_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static double status_field(const char *status, const char *name) {
    const char *field = status ? strstr(status, name) : NULL;
    return field ? strtod(field + strlen(name), NULL) : NAN;
}

static double heap_in_use(void) {
#if __GLIBC_PREREQ(2, 33)
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
#else
    /* Its fields have 32 bits. */
    struct mallinfo heap = mallinfo();
    return (double)(unsigned)heap.uordblks + (double)(unsigned)heap.hblkhd;
#endif
}

struct resources_held resources_held(void) {
    struct resources_held held = {.heap_bytes = heap_in_use()};
    struct pool *pool = pool_new();
    const char *status = file_read(pool, "/proc/self/status", 1 << 16, NULL);
    held.resident_bytes =
        1024 * (status_field(status, "RssAnon:") + status_field(status, "RssShmem:"));
    held.threads = status_field(status, "Threads:");
    held.descriptors = (double)folder_list(pool, "/proc/self/fd").count;
    pool_free(pool);
    return held;
}
