#include "engine/supervise/jobs.h"

#include "base/text.h"
#include "os/cgroup.h"
#include "os/host.h"

#include <math.h>

/* A worker holds a compiler on the host, and a context and its buffers on the device. */
static const double HOST_BYTES_EACH = 1 << 30, DEVICE_BYTES_EACH = 1 << 30;
/* A GPU's driver opens one context at a time, so more workers cost more than they give. */
enum { MOST_ON_CPU = 16, MOST_ON_GPU = 8 };

size_t jobs_for_device(const struct device_info *device) {
    struct pool *pool = pool_new();
    double host_bytes = fmin(host_available_memory(pool), cgroup_memory_limit(pool));
    pool_free(pool);
    double most = text_equal(device->type, "cpu") ? MOST_ON_CPU : MOST_ON_GPU;
    double jobs = fmin(fmin(most, (double)host_cores()), host_bytes / HOST_BYTES_EACH);
    struct maybe_count device_bytes = count_table_get(&device->limits, "global_mem_size");
    if (!device->host_memory && device_bytes.given)
        jobs = fmin(jobs, (double)device_bytes.value / DEVICE_BYTES_EACH);
    return (size_t)fmax(jobs, 1);
}
