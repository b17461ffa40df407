#include "checks/kinds/kernel/buffer_flags.h"

#include "checks/job/objects.h"

#include <string.h>

enum {
    KERNEL_ACCESS = CL_MEM_READ_WRITE | CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY,
    HOST_ACCESS = CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS,
    HOST_POINTER = CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR,
};

static const char *const flag_names[] = {
    "read_write",    "read_only",       "write_only",     "use_host_ptr",   "alloc_host_ptr",
    "copy_host_ptr", "host_write_only", "host_read_only", "host_no_access", NULL};
static const struct {
    cl_mem_flags bit, excludes;
} flag_rules[] = {
    {CL_MEM_READ_WRITE, KERNEL_ACCESS},           {CL_MEM_READ_ONLY, KERNEL_ACCESS},
    {CL_MEM_WRITE_ONLY, KERNEL_ACCESS},           {CL_MEM_USE_HOST_PTR, HOST_POINTER},
    {CL_MEM_ALLOC_HOST_PTR, CL_MEM_USE_HOST_PTR}, {CL_MEM_COPY_HOST_PTR, CL_MEM_USE_HOST_PTR},
    {CL_MEM_HOST_WRITE_ONLY, HOST_ACCESS},        {CL_MEM_HOST_READ_ONLY, HOST_ACCESS},
    {CL_MEM_HOST_NO_ACCESS, HOST_ACCESS},
};

void buffer_flags_read(struct reader *reader, const struct node *node,
                       struct kernel_argument *argument) {
    node_list items = read_list(reader, node);
    LIST_EACH (item, items) {
        int flag = read_choice(reader, *item, flag_names, -1);
        if (flag < 0)
            continue;
        for (size_t other = 0; other < COUNT_OF(flag_rules); other++)
            if (other != (size_t)flag &&
                argument->flags & flag_rules[other].bit & flag_rules[flag].excludes)
                read_error(reader, *item, "a buffer cannot be both %s and %s", flag_names[other],
                           flag_names[flag]);
        argument->flags |= flag_rules[flag].bit;
    }
    if (argument->flags & CL_MEM_READ_ONLY && argument_is_checked(argument))
        read_error(reader, node, "no kernel may write a read_only buffer, so it takes no 'expect'");
}

bool buffer_flags_create(struct job *job, struct binding *binding, size_t bytes) {
    /* Drivers use the host's memory in place only if it is aligned to a page. */
    enum { PAGE = 4096 };
    cl_mem_flags flags = binding->argument->flags;
    flags = flags ? flags : CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
    if (flags & HOST_ACCESS && job->device->version < 120)
        return job_skip(job, "requires OpenCL 1.2, for the host's access flags");
    void *host = flags & CL_MEM_COPY_HOST_PTR ? binding->initial : NULL;
    if (flags & CL_MEM_USE_HOST_PTR)
        host = memcpy(pool_alloc_aligned(job->pool, bytes, PAGE), binding->initial, bytes);
    binding->memory = job_buffer_with(job, flags, bytes, host);
    if (binding->memory && flags & HOST_ACCESS)
        binding->staging = job_buffer(job, bytes, NULL);
    return job_passing(job) && (host || buffer_flags_upload(job, binding, bytes));
}

static bool copy_whole(struct job *job, cl_mem from, cl_mem to, size_t bytes) {
    return job_ok(job,
                  OCL(clEnqueueCopyBuffer)(job->queue, from, to, 0, 0, bytes, 0, NULL, NULL)) &&
           job_drain(job);
}

bool buffer_flags_upload(struct job *job, const struct binding *binding, size_t bytes) {
    if (!(binding->argument->flags & (CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS)))
        return job_write_at(job, binding->memory, 0, bytes, binding->initial);
    return job_write_at(job, binding->staging, 0, bytes, binding->initial) &&
           copy_whole(job, binding->staging, binding->memory, bytes);
}

bool buffer_flags_download(struct job *job, const struct binding *binding, size_t bytes) {
    if (!(binding->argument->flags & (CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_NO_ACCESS)))
        return job_read_at(job, binding->memory, 0, bytes, binding->actual);
    return copy_whole(job, binding->memory, binding->staging, bytes) &&
           job_read_at(job, binding->staging, 0, bytes, binding->actual);
}
