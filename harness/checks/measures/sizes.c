#include "checks/measures/sizes.h"

/* Exact: "4MiB", "1536KiB". */
static const char *sizes_label(struct pool *pool, size_t bytes) {
    static const char *const units[] = {"B", "KiB", "MiB", "GiB"};
    size_t unit = 0;
    for (; unit + 1 < COUNT_OF(units) && bytes && bytes % 1024 == 0; unit++)
        bytes /= 1024;
    return pool_printf(pool, "%zu%s", bytes, units[unit]);
}

size_t sizes_largest_buffer(const struct job *job) {
    cl_ulong most = ocl_device_number(job->device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    cl_ulong share = ocl_device_number(job->device->id, CL_DEVICE_GLOBAL_MEM_SIZE) / 8;
    return most < share ? most : share;
}

bool sizes_require(struct job *job, size_t bytes) {
    return bytes <= sizes_largest_buffer(job) ||
           job_skip(job, "requires room for buffers of %s", sizes_label(job->pool, bytes));
}

size_t sizes_read(struct reader *reader, const struct node *node, size_t fallback) {
    size_t bytes = read_bytes(reader, node, fallback);
    if (bytes && bytes % 1024 == 0)
        return bytes;
    read_error(reader, node, "the size must be a whole number of KiB, such as 4MiB");
    return fallback;
}

const char *sizes_point(struct pool *pool, const char *curve, size_t bytes) {
    return pool_printf(pool, "%s@%s", curve, sizes_label(pool, bytes));
}
