/* Shared virtual memory, at each grain that a device can offer. */
#include "checks/probes/memory/test_buffer.h"

#include "opencl/trace.h"

#include <string.h>

enum { BYTES = 8192, ROUNDS = 8, WORK_ITEMS = 1024 };

struct svm_sharing {
    const char *name, *capability_name;
    cl_device_svm_capabilities capability;
    cl_svm_mem_flags flags;
};

#define CAPABILITY(name) #name, name
static const struct svm_sharing sharings[] = {
    {"coarse", CAPABILITY(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER), 0},
    {"fine", CAPABILITY(CL_DEVICE_SVM_FINE_GRAIN_BUFFER), CL_MEM_SVM_FINE_GRAIN_BUFFER},
    {"atomic", CAPABILITY(CL_DEVICE_SVM_ATOMICS),
     CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS},
    {"system", CAPABILITY(CL_DEVICE_SVM_FINE_GRAIN_SYSTEM), 0},
    {0},
};

struct svm {
    struct job *job;
    const struct svm_sharing *sharing;
    struct rng rng;
    cl_program program;
    /* BYTES of shared memory, and what they should hold. */
    unsigned char *shared, *model;
};

struct svm_allocation {
    cl_context context;
    cl_command_queue queue;
    void *pointer;
};

static bool is_system(const struct svm *svm) {
    return svm->sharing->capability == CL_DEVICE_SVM_FINE_GRAIN_SYSTEM;
}

static void free_allocation(void *object) {
    const struct svm_allocation *allocation = object;
    OCL(clFinish)(allocation->queue);
    OCL(clSVMFree)(allocation->context, allocation->pointer);
}

/* Leaves the memory to the caller. */
static void *allocate_raw(struct svm *svm, cl_uint alignment) {
    void *pointer = OCL(clSVMAlloc)(svm->job->context, CL_MEM_READ_WRITE | svm->sharing->flags,
                                    BYTES, alignment);
    if (!pointer)
        job_fail(svm->job, "clSVMAlloc gave no memory for %d bytes aligned to %u", BYTES,
                 alignment);
    return pointer;
}

static void *allocate(struct svm *svm, cl_uint alignment) {
    struct job *job = svm->job;
    if (is_system(svm)) {
        void *memory = pool_alloc_aligned(job->pool, BYTES, 128);
        trace_share(memory, BYTES);
        return memory;
    }
    struct svm_allocation allocation = {job->context, job->queue, allocate_raw(svm, alignment)};
    if (allocation.pointer)
        pool_defer(job->pool, free_allocation,
                   pool_copy(job->pool, &allocation, sizeof allocation));
    return allocation.pointer;
}

/* Coarse-grained memory is the host's only while mapped. The rest needs only an idle queue. */
static bool host_copy(struct svm *svm, void *to, const void *from, size_t size,
                      cl_map_flags flags) {
    struct job *job = svm->job;
    void *shared = flags == CL_MAP_READ ? (void *)from : to;
    bool coarse = svm->sharing->capability == CL_DEVICE_SVM_COARSE_GRAIN_BUFFER;
    if (!job_ok(job, coarse ? OCL(clEnqueueSVMMap)(job->queue, CL_TRUE, flags, shared, size, 0,
                                                   NULL, NULL)
                            : OCL(clFinish)(job->queue)))
        return false;
    memcpy(to, from, size);
    trace_copied(to, from, size);
    return !coarse || job_ok(job, OCL(clEnqueueSVMUnmap)(job->queue, shared, 0, NULL, NULL));
}

static bool verify(struct svm *svm) {
    unsigned char actual[BYTES];
    return host_copy(svm, actual, svm->shared, BYTES, CL_MAP_READ) &&
           job_expect_bytes(svm->job, "shared memory", svm->model, actual, BYTES);
}

static bool host_write(struct svm *svm) {
    struct byte_span span = span_random(BYTES, &svm->rng);
    bytes_randomize(svm->model + span.offset, span.size, &svm->rng);
    return host_copy(svm, svm->shared + span.offset, svm->model + span.offset, span.size,
                     rng_below(&svm->rng, 2) ? CL_MAP_WRITE : CL_MAP_WRITE_INVALIDATE_REGION);
}

static bool enqueue_copy(struct svm *svm, cl_bool blocking, void *to, const void *from,
                         size_t size) {
    return job_ok(svm->job, OCL(clEnqueueSVMMemcpy)(svm->job->queue, blocking, to, from, size, 0,
                                                    NULL, NULL));
}

/* From the host, to a second allocation, to the first, and back to the host. */
static bool copy(struct svm *svm) {
    struct byte_span span = span_random(BYTES, &svm->rng);
    unsigned char *between = allocate(svm, 0), *expected = svm->model + span.offset;
    unsigned char *back = pool_alloc(svm->job->pool, span.size, 1);
    size_t place = rng_below(&svm->rng, BYTES - span.size + 1);
    bytes_randomize(expected, span.size, &svm->rng);
    return between && enqueue_copy(svm, CL_FALSE, between + place, expected, span.size) &&
           enqueue_copy(svm, CL_FALSE, svm->shared + span.offset, between + place, span.size) &&
           enqueue_copy(svm, CL_TRUE, back, svm->shared + span.offset, span.size) &&
           job_expect_bytes(svm->job, "copied back", expected, back, span.size);
}

static bool fill(struct svm *svm) {
    for (size_t unit = 128; unit; unit /= 2) {
        struct byte_span span = span_random(BYTES / unit, &svm->rng);
        unsigned char *pattern = bytes_random(svm->job->pool, unit, &svm->rng);
        bytes_repeat(svm->model + span.offset * unit, span.size * unit, pattern, unit);
        if (!job_ok(svm->job,
                    OCL(clEnqueueSVMMemFill)(svm->job->queue, svm->shared + span.offset * unit,
                                             pattern, unit, span.size * unit, 0, NULL, NULL)))
            return false;
        memset(pattern, 0, unit);
    }
    return true;
}

static cl_kernel kernel_with(struct svm *svm, const char *name, void *pointer) {
    cl_kernel kernel = step_kernel(svm->job, &svm->program, "", name);
    return kernel && job_ok(svm->job, OCL(clSetKernelArgSVMPointer)(kernel, 0, pointer)) ? kernel
                                                                                         : NULL;
}

static bool launch_scramble(struct svm *svm, cl_kernel kernel, struct byte_span span) {
    cl_uint4 range = {{0, 0, (cl_uint)span.size, 0}};
    buffer_scramble(svm->model + span.offset, span.size);
    return job_set_arg(svm->job, kernel, 1, sizeof range, &range) &&
           job_launch(svm->job, kernel, WORK_ITEMS, 0);
}

/* The argument points into the middle of the allocation. */
static bool use_in_kernel(struct svm *svm) {
    struct byte_span span = span_random(BYTES, &svm->rng);
    return launch_scramble(svm, kernel_with(svm, "scramble", svm->shared + span.offset), span);
}

/* The kernel reaches the memory only by a pointer that the host stored in another allocation. */
static bool follow_pointer(struct svm *svm) {
    struct job *job = svm->job;
    if (ocl_device_number(job->device->id, CL_DEVICE_ADDRESS_BITS) != 8 * sizeof(void *))
        return job_skip(job, "requires pointers of the host's size");
    struct byte_span span = span_random(BYTES, &svm->rng);
    void *link = allocate(svm, 0), *target = svm->shared + span.offset;
    if (!link || !host_copy(svm, link, &target, sizeof target, CL_MAP_WRITE))
        return false;
    cl_kernel kernel = kernel_with(svm, "scramble_linked", link);
    if (!kernel)
        return false;
    cl_bool on = CL_TRUE;
    cl_int code = is_system(svm)
                      ? OCL(clSetKernelExecInfo)(kernel, CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM,
                                                 sizeof on, &on)
                      : OCL(clSetKernelExecInfo)(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS,
                                                 sizeof svm->shared, &svm->shared);
    return job_ok(job, code) && launch_scramble(svm, kernel, span);
}

static bool migrate(struct svm *svm) {
    struct job *job = svm->job;
    struct byte_span span = span_random(BYTES, &svm->rng);
    const void *all = svm->shared, *part = svm->shared + span.offset;
    return step_needs_version(job, 210) &&
           job_ok(job, OCL(clEnqueueSVMMigrateMem)(job->queue, 1, &all, NULL, 0, 0, NULL, NULL)) &&
           use_in_kernel(svm) &&
           job_ok(job, OCL(clEnqueueSVMMigrateMem)(job->queue, 1, &part, &span.size,
                                                   CL_MIGRATE_MEM_OBJECT_HOST, 0, NULL, NULL));
}

/* A buffer made on shared memory has that memory as its store. */
static bool wrap_in_buffer(struct svm *svm) {
    struct job *job = svm->job;
    cl_mem buffer = job_buffer_with(job, CL_MEM_USE_HOST_PTR, BYTES, svm->shared);
    if (!buffer ||
        !EXPECT_INFO(job, clGetMemObjectInfo, buffer, CL_MEM_USES_SVM_POINTER, cl_bool, CL_TRUE))
        return false;
    cl_kernel kernel = step_kernel(job, &svm->program, "", "scramble");
    return job_set_buffers(job, kernel, &buffer, 1) &&
           launch_scramble(svm, kernel, (struct byte_span){0, BYTES}) && use_in_kernel(svm);
}

static bool align(struct svm *svm) {
    size_t largest = svm->job->device->full_profile ? sizeof(cl_long16) : sizeof(cl_int16);
    for (cl_uint asked = 0; asked <= largest; asked = asked ? 2 * asked : 1) {
        void *pointer = allocate(svm, asked);
        if (!pointer || (uintptr_t)pointer % (asked ? asked : largest))
            return job_fail(svm->job, "clSVMAlloc gave %p for an alignment of %u", pointer, asked);
    }
    return true;
}

/* In a pool of its own, which is never freed while the callback may still come. */
struct svm_freeing {
    void *pointers[2];
    bool arguments_right;
    atomic_int called;
};

static void CL_CALLBACK free_pointers(cl_command_queue queue, cl_uint count, void *pointers[],
                                      void *data) {
    struct svm_freeing *freeing = data;
    freeing->arguments_right = queue && count == COUNT_OF(freeing->pointers) &&
                               memcmp(pointers, freeing->pointers, sizeof freeing->pointers) == 0;
    freeing->called = 1;
}

/* The free waits for the copies before it. With a callback, freeing is left to the application. */
static bool enqueue_free(struct svm *svm) {
    struct job *job = svm->job;
    void *passing = allocate_raw(svm, 0);
    bytes_randomize(svm->model, BYTES, &svm->rng);
    if (!passing || !enqueue_copy(svm, CL_FALSE, passing, svm->model, BYTES) ||
        !enqueue_copy(svm, CL_FALSE, svm->shared, passing, BYTES) ||
        !job_ok(job, OCL(clEnqueueSVMFree)(job->queue, 1, &passing, NULL, NULL, 0, NULL, NULL)))
        return false;
    struct pool *lasting = pool_new();
    struct svm_freeing *freeing = POOL_NEW(lasting, struct svm_freeing);
    for (size_t i = 0; i < COUNT_OF(freeing->pointers); i++)
        freeing->pointers[i] = allocate(svm, 0);
    if (!job_passing(job) ||
        !job_ok(job,
                OCL(clEnqueueSVMFree)(job->queue, COUNT_OF(freeing->pointers), freeing->pointers,
                                      free_pointers, freeing, 0, NULL, NULL)) ||
        !job_drain(job))
        return false;
    if (!step_await_flag(&freeing->called))
        return job_fail(job, "clEnqueueSVMFree never called its callback");
    bool right = freeing->arguments_right;
    pool_free(lasting);
    return right || job_fail(job, "clEnqueueSVMFree gave its callback other pointers");
}

/* Host and device add to the same counters, at once where the timing allows; none may be lost. */
static bool count_together(struct svm *svm) {
    enum { COUNTERS = 4, ADDS = 64 };
    struct job *job = svm->job;
    cl_kernel kernel = kernel_with(svm, "count", svm->shared);
    if (!job_launch(job, kernel, WORK_ITEMS, 0) || !job_ok(job, OCL(clFlush)(job->queue)))
        return false;
    trace_refuse("the host and the device count at once");
    atomic_uint *counters = (atomic_uint *)svm->shared;
    for (size_t i = 0; i < WORK_ITEMS * ADDS; i++) {
        atomic_fetch_add_explicit(&counters[i % COUNTERS], 2, memory_order_relaxed);
        ((cl_uint *)svm->model)[i % COUNTERS] += 3;
    }
    return true;
}

struct svm_command {
    const char *name;
    bool (*run)(struct svm *svm);
};

static const struct svm_command commands[] = {
    {"host-write", host_write},
    {"copy", copy},
    {"fill", fill},
    {"kernel", use_in_kernel},
    {"follow-pointer", follow_pointer},
    {"migrate", migrate},
    {"buffer", wrap_in_buffer},
    {"alignment", align},
    {"enqueue-free", enqueue_free},
    {"count-together", count_together},
    {0},
};

struct svm_plan {
    const struct svm_sharing *sharing;
    named_row_list commands;
};

static const void *read_plan(struct reader *reader, const struct node *with) {
    struct svm_plan plan = {READ_ROW(reader, read_required(reader, with, "sharing"), sharings),
                            READ_ROWS(reader, read_required(reader, with, "commands"), commands)};
    return pool_copy(reader->pool, &plan, sizeof plan);
}

static void run_svm(struct job *job, const void *parameters) {
    const struct svm_plan *plan = parameters;
    if (job->device->version < 200 ||
        !(ocl_device_number(job->device->id, CL_DEVICE_SVM_CAPABILITIES) &
          plan->sharing->capability)) {
        job_skip(job, "requires %s", plan->sharing->capability_name);
        return;
    }
    struct svm svm = {.job = job, .sharing = plan->sharing};
    LIST_EACH (row, plan->commands) {
        const struct svm_command *command = *row;
        if (!job_check(job, "%s", command->name))
            continue;
        svm.rng = check_rng(job, command->name);
        svm.model = bytes_random(job->pool, BYTES, &svm.rng);
        svm.shared = allocate(&svm, 0);
        bool right = svm.shared && host_copy(&svm, svm.shared, svm.model, BYTES, CL_MAP_WRITE);
        /* Two buffers on the same memory would be undefined. */
        for (size_t round = 0; right && round < (command->run == wrap_in_buffer ? 1 : ROUNDS);
             round++)
            right = command->run(&svm) && verify(&svm);
        job_drain(job);
    }
}

const struct probe probe_svm = {.name = "svm",
                                .keys = NAMES("sharing", "commands"),
                                .needs_source = true,
                                .read = read_plan,
                                .run = run_svm};
