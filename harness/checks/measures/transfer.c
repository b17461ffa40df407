#include "checks/measures/transfer.h"

#include "checks/measures/sizes.h"
#include "checks/measures/stopwatch.h"

#include <string.h>

const struct transfer_path transfer_paths[] = {
    {"write", TRANSFER_WRITE, false, false, false},
    {"read", TRANSFER_READ, false, false, false},
    {"copy", TRANSFER_COPY, false, false, false},
    {"pinned_write", TRANSFER_WRITE, true, false, false},
    {"pinned_read", TRANSFER_READ, true, false, false},
    {"mapped_write", TRANSFER_WRITE, false, true, false},
    {"mapped_read", TRANSFER_READ, false, true, false},
    {"pinned_mapped_write", TRANSFER_WRITE, true, true, false},
    {"pinned_mapped_read", TRANSFER_READ, true, true, false},
    {"unaligned_write", TRANSFER_WRITE, false, false, true},
    {"unaligned_read", TRANSFER_READ, false, false, true},
    {0},
};

static cl_uint *map(const struct timed_transfer *transfer, cl_mem buffer, cl_map_flags flags,
                    size_t bytes) {
    cl_int error = CL_SUCCESS;
    cl_uint *words = OCL(clEnqueueMapBuffer)(transfer->job->queue, buffer, CL_TRUE, flags, 0, bytes,
                                             0, NULL, NULL, &error);
    return job_ok(transfer->job, error) ? words : NULL;
}

static bool unmap(const struct timed_transfer *transfer, cl_mem buffer, void *words) {
    struct job *job = transfer->job;
    return job_ok(job, OCL(clEnqueueUnmapMemObject)(job->queue, buffer, words, 0, NULL, NULL)) &&
           job_drain(job);
}

/* A blocking write may return while the bytes are still in a staging buffer. */
static bool send(const struct timed_transfer *transfer, cl_mem buffer, const void *from,
                 size_t bytes) {
    struct job *job = transfer->job;
    return job_ok(job, OCL(clEnqueueWriteBuffer)(job->queue, buffer, CL_FALSE, 0, bytes, from, 0,
                                                 NULL, NULL)) &&
           job_drain(job);
}

/* Filled, so that no page of it is left for the timed transfers to fault in. */
static bool make_filled(struct timed_transfer *transfer, cl_mem *buffer, bool pinned) {
    if (*buffer)
        return true;
    cl_mem_flags flags = CL_MEM_READ_WRITE | (pinned ? CL_MEM_ALLOC_HOST_PTR : 0);
    *buffer = job_buffer_with(transfer->job, flags, transfer->capacity, NULL);
    return *buffer && send(transfer, *buffer, transfer->pageable, transfer->capacity);
}

bool transfer_choose(struct timed_transfer *transfer, const struct transfer_path *path) {
    transfer->path = path;
    if (!transfer->pageable) {
        transfer->pageable =
            pool_alloc_aligned(transfer->job->pool, transfer->capacity + SIZES_PAGE, SIZES_PAGE);
        memset(transfer->pageable, 1, transfer->capacity + SIZES_PAGE);
    }
    if (!make_filled(transfer, &transfer->device, false) ||
        (path->way == TRANSFER_COPY && !make_filled(transfer, &transfer->second, false)) ||
        (path->pinned && !make_filled(transfer, &transfer->staging, true)))
        return false;
    if (!path->pinned || path->mapped)
        transfer_end(transfer);
    else if (!transfer->pinned)
        transfer->pinned =
            map(transfer, transfer->staging, CL_MAP_READ | CL_MAP_WRITE, transfer->capacity);
    return job_passing(transfer->job);
}

void transfer_end(struct timed_transfer *transfer) {
    if (transfer->pinned)
        unmap(transfer, transfer->staging, transfer->pinned);
    transfer->pinned = NULL;
}

static cl_mem device_side(const struct timed_transfer *transfer) {
    return transfer->path->pinned && transfer->path->mapped ? transfer->staging : transfer->device;
}

static cl_uint *map_for_path(const struct timed_transfer *transfer) {
    cl_map_flags writing =
        transfer->job->device->version >= 120 ? CL_MAP_WRITE_INVALIDATE_REGION : CL_MAP_WRITE;
    return map(transfer, device_side(transfer),
               transfer->path->way == TRANSFER_READ ? CL_MAP_READ : writing, transfer->bytes);
}

static cl_uint *host_side(const struct timed_transfer *transfer) {
    return transfer->pinned ? transfer->pinned : transfer->pageable + transfer->path->unaligned;
}

bool transfer_run(void *context) {
    const struct timed_transfer *transfer = context;
    struct job *job = transfer->job;
    if (transfer->path->mapped) {
        cl_uint *words = map_for_path(transfer);
        return words && unmap(transfer, device_side(transfer), words);
    }
    if (transfer->path->way == TRANSFER_WRITE)
        return send(transfer, transfer->device, host_side(transfer), transfer->bytes);
    if (transfer->path->way == TRANSFER_READ)
        return job_read_at(job, transfer->device, 0, transfer->bytes, host_side(transfer));
    return job_ok(job, OCL(clEnqueueCopyBuffer)(job->queue, transfer->device, transfer->second, 0,
                                                0, transfer->bytes, 0, NULL, NULL)) &&
           job_drain(job);
}

/* One word in every KiB is enough to show a transfer that stopped short or never ran. */
enum { STAMP_STRIDE = 256 };

static void stamp(struct timed_transfer *transfer, cl_uint *words) {
    transfer->stamp++;
    for (size_t i = STAMP_STRIDE - 1; i < transfer->capacity / sizeof *words; i += STAMP_STRIDE)
        words[i] = (cl_uint)i + transfer->stamp;
}

static bool has_stamp(const struct timed_transfer *transfer, const cl_uint *words,
                      cl_uint stamped) {
    for (size_t i = STAMP_STRIDE - 1; i < transfer->capacity / sizeof *words; i += STAMP_STRIDE)
        if (words[i] != (cl_uint)i + stamped)
            return job_fail(transfer->job, "%s: word %zu is %u, expected %u", transfer->path->name,
                            i, words[i], (cl_uint)i + stamped);
    return true;
}

/* Puts stamped data on the device, along the path itself where that is its way. */
static bool deliver(struct timed_transfer *transfer) {
    if (transfer->path->mapped && transfer->path->way == TRANSFER_WRITE) {
        cl_uint *words = map_for_path(transfer);
        if (words)
            stamp(transfer, words);
        return words && unmap(transfer, device_side(transfer), words);
    }
    stamp(transfer, host_side(transfer));
    return send(transfer, device_side(transfer), host_side(transfer), transfer->capacity);
}

bool transfer_verify(struct timed_transfer *transfer) {
    const struct transfer_path *path = transfer->path;
    transfer->bytes = transfer->capacity;
    if (!deliver(transfer) || (path->way == TRANSFER_COPY && !transfer_run(transfer)))
        return false;
    cl_uint stamped = transfer->stamp;
    if (path->mapped && path->way == TRANSFER_READ) {
        cl_uint *words = map_for_path(transfer);
        return words && has_stamp(transfer, words, stamped) &&
               unmap(transfer, device_side(transfer), words);
    }
    /* Spoils the host's copy, which must not pass for what was read. */
    stamp(transfer, host_side(transfer));
    cl_mem holder = path->way == TRANSFER_COPY ? transfer->second : device_side(transfer);
    return job_read_at(transfer->job, holder, 0, transfer->capacity, host_side(transfer)) &&
           has_stamp(transfer, host_side(transfer), stamped);
}
