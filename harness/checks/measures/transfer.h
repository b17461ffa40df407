/* The ways to move bytes to, from and within a device, each as one step that can be timed. */
#pragma once

#include "checks/job/objects.h"

enum transfer_way { TRANSFER_WRITE, TRANSFER_READ, TRANSFER_COPY };

struct transfer_path {
    const char *name;
    enum transfer_way way;
    /* Pinned: CL_MEM_ALLOC_HOST_PTR memory. Mapped: by map and unmap, not by read and write. */
    bool pinned, mapped;
    /* The host's memory starts one word into a page. */
    bool unaligned;
};

/* Ends with a NULL name. */
extern const struct transfer_path transfer_paths[];

struct timed_transfer {
    struct job *job;
    const struct transfer_path *path;
    size_t capacity;
    /* How much the next transfer_run moves. */
    size_t bytes;

    /* Private. Each buffer is made when a path first needs it. */
    cl_mem device, second, staging;
    cl_uint *pageable, *pinned;
    cl_uint stamp;
};

/* Starts from a zeroed struct with `job` and `capacity` set; paths share its buffers. */
bool transfer_choose(struct timed_transfer *transfer, const struct transfer_path *path);
/* Takes a struct timed_transfer, and waits. */
bool transfer_run(void *context);
/* Moves fresh data along the path, at full capacity, and checks that it arrived. */
bool transfer_verify(struct timed_transfer *transfer);
/* Gives back what transfer_choose mapped. */
void transfer_end(struct timed_transfer *transfer);
