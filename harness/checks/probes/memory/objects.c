/* The life of a buffer: what it says of itself, its flags, and when it is destroyed. */
#include "checks/probes/region.h"
#include "checks/probes/steps.h"

#include <string.h>

enum { BYTES = 3001 };

struct object_scene {
    struct job *job;
    /* The least offset that a sub-buffer may have; `data` has that many bytes, and BYTES more. */
    size_t offset, size;
    unsigned char *data;
};

/* These two leave the object to the caller. */
static cl_mem create(const struct object_scene *scene, cl_mem_flags flags) {
    cl_int error = CL_SUCCESS;
    cl_mem buffer =
        OCL(clCreateBuffer)(scene->job->context, flags, scene->size, scene->data, &error);
    return job_ok(scene->job, error) ? buffer : NULL;
}

static cl_mem create_part(const struct object_scene *scene, cl_mem parent) {
    if (!parent)
        return NULL;
    cl_int error = CL_SUCCESS;
    cl_mem part = OCL(clCreateSubBuffer)(parent, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                         &(cl_buffer_region){scene->offset, BYTES}, &error);
    return job_ok(scene->job, error) ? part : NULL;
}

static cl_mem keep(const struct object_scene *scene, cl_mem memory) {
    return job_own_mem(scene->job, memory, &(cl_int){CL_SUCCESS});
}

static bool release(const struct object_scene *scene, cl_mem memory) {
    return job_ok(scene->job, OCL(clReleaseMemObject)(memory));
}

static bool expect_data(const struct object_scene *scene, cl_mem memory, size_t offset) {
    return job_expect_bytes(scene->job, "buffer", scene->data + offset,
                            job_read(scene->job, memory, BYTES), BYTES);
}

#define EXPECT(memory, query, type, value)                                                         \
    EXPECT_NAMED_INFO(scene->job, clGetMemObjectInfo, memory, query, #query, type, value)

static bool describe_buffer(const struct object_scene *scene) {
    cl_mem_flags flags = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
    cl_mem buffer = keep(scene, create(scene, flags));
    return buffer && EXPECT(buffer, CL_MEM_TYPE, cl_uint, CL_MEM_OBJECT_BUFFER) &&
           EXPECT(buffer, CL_MEM_FLAGS, cl_mem_flags, flags) &&
           EXPECT(buffer, CL_MEM_SIZE, size_t, scene->size) &&
           EXPECT(buffer, CL_MEM_HOST_PTR, void *, 0) && EXPECT(buffer, CL_MEM_OFFSET, size_t, 0) &&
           EXPECT(buffer, CL_MEM_ASSOCIATED_MEMOBJECT, cl_mem, 0) &&
           EXPECT(buffer, CL_MEM_CONTEXT, cl_context, (uintptr_t)scene->job->context);
}

static bool describe_sub_buffer(const struct object_scene *scene) {
    cl_mem_flags flags = CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR;
    cl_mem parent = keep(scene, create(scene, flags));
    cl_mem part = keep(scene, create_part(scene, parent));
    return part && EXPECT(part, CL_MEM_SIZE, size_t, BYTES) &&
           EXPECT(part, CL_MEM_OFFSET, size_t, scene->offset) &&
           EXPECT(part, CL_MEM_ASSOCIATED_MEMOBJECT, cl_mem, (uintptr_t)parent) &&
           EXPECT(parent, CL_MEM_HOST_PTR, void *, (uintptr_t)scene->data) &&
           EXPECT(part, CL_MEM_HOST_PTR, void *, (uintptr_t)(scene->data + scene->offset));
}

static bool copy(const struct object_scene *scene, cl_mem from, cl_mem to) {
    return from && to &&
           job_ok(scene->job, OCL(clEnqueueCopyBuffer)(scene->job->queue, from, to, 0, 0, BYTES, 0,
                                                       NULL, NULL));
}

/* These flags bind kernels, or the host's own reads and writes, but never a copy. */
static bool copy_despite_flags(const struct object_scene *scene) {
    static const cl_mem_flags limits[] = {CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY,
                                          CL_MEM_HOST_NO_ACCESS, CL_MEM_HOST_WRITE_ONLY,
                                          CL_MEM_HOST_READ_ONLY};
    cl_mem from = keep(scene, create(scene, CL_MEM_HOST_NO_ACCESS | CL_MEM_COPY_HOST_PTR));
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        cl_mem to = job_buffer_with(scene->job, limits[i], BYTES, NULL);
        if (!copy(scene, from, to))
            return false;
        from = to;
    }
    return expect_data(scene, from, 0);
}

static bool copy_between_siblings(const struct object_scene *scene) {
    struct job *job = scene->job;
    size_t apart = (BYTES / scene->offset + 1) * scene->offset;
    unsigned char *model = memcpy(pool_alloc(job->pool, 2, apart), scene->data, BYTES);
    cl_mem parent = job_buffer(job, 2 * apart, model);
    cl_mem left = keep(scene, create_part(&(struct object_scene){.job = job}, parent));
    cl_mem right =
        keep(scene, create_part(&(struct object_scene){.job = job, .offset = apart}, parent));
    memcpy(model + apart, model, BYTES);
    const void *actual = copy(scene, left, right) ? job_read(job, parent, 2 * apart) : NULL;
    return job_expect_bytes(job, "parent", model, actual, 2 * apart);
}

/* In a pool of its own, which is never freed while a callback may still come. */
struct farewell {
    struct pool *pool;
    atomic_int calls;
    struct farewell_slot {
        struct farewell *farewell;
        /* 0 until called. */
        atomic_int turn;
    } slots[3];
};

static void CL_CALLBACK note_destruction(cl_mem memory, void *data) {
    struct farewell_slot *slot = data;
    (void)memory;
    slot->turn = ++slot->farewell->calls;
}

static struct farewell *watch(const struct object_scene *scene, cl_mem memory) {
    if (!memory)
        return NULL;
    struct pool *lasting = pool_new();
    struct farewell *farewell = POOL_NEW(lasting, struct farewell);
    farewell->pool = lasting;
    for (size_t i = 0; i < COUNT_OF(farewell->slots); i++) {
        farewell->slots[i].farewell = farewell;
        if (!job_ok(scene->job, OCL(clSetMemObjectDestructorCallback)(memory, note_destruction,
                                                                      &farewell->slots[i])))
            return NULL;
    }
    return farewell;
}

static bool expect_alive(const struct object_scene *scene, const struct farewell *farewell,
                         const char *why) {
    return !farewell->calls || job_fail(scene->job, "the buffer was destroyed while %s", why);
}

/* The driver may destroy it from a thread of its own, a little later. */
static bool expect_destroyed(const struct object_scene *scene, struct farewell *farewell) {
    int count = COUNT_OF(farewell->slots);
    for (int i = 0; i < count; i++) {
        if (!step_await_flag(&farewell->slots[i].turn))
            return job_fail(scene->job, "destructor callback %d was never called", i + 1);
        if (farewell->slots[i].turn != count - i)
            return job_fail(scene->job, "destructor callbacks were not called newest first");
    }
    pool_free(farewell->pool);
    return true;
}

static bool destroy_at_last_release(const struct object_scene *scene) {
    cl_mem buffer = create(scene, CL_MEM_COPY_HOST_PTR);
    struct farewell *farewell = watch(scene, buffer);
    return farewell && job_ok(scene->job, OCL(clRetainMemObject)(buffer)) &&
           release(scene, buffer) && expect_alive(scene, farewell, "it had a reference") &&
           expect_data(scene, buffer, 0) && job_drain(scene->job) && release(scene, buffer) &&
           expect_destroyed(scene, farewell);
}

static bool outlive_parent(const struct object_scene *scene) {
    cl_mem parent = create(scene, CL_MEM_COPY_HOST_PTR), part = create_part(scene, parent);
    struct farewell *farewell = part ? watch(scene, parent) : NULL;
    return farewell && release(scene, parent) &&
           expect_alive(scene, farewell, "it had a sub-buffer") &&
           expect_data(scene, part, scene->offset) && job_drain(scene->job) &&
           release(scene, part) && expect_destroyed(scene, farewell);
}

static bool release_while_queued(const struct object_scene *scene) {
    struct job *job = scene->job;
    cl_mem from = create(scene, CL_MEM_COPY_HOST_PTR), to = job_buffer(job, BYTES, NULL);
    struct farewell *farewell = watch(scene, from);
    return farewell && copy(scene, from, to) && release(scene, from) && expect_data(scene, to, 0) &&
           job_drain(job) && expect_destroyed(scene, farewell);
}

struct object_sequence {
    const char *name;
    bool (*run)(const struct object_scene *scene);
    unsigned version;
};

static const struct object_sequence sequences[] = {
    {"describe", describe_buffer, 110},
    {"describe-sub-buffer", describe_sub_buffer, 110},
    {"copy-despite-flags", copy_despite_flags, 120},
    {"copy-between-siblings", copy_between_siblings, 110},
    {"destroy-at-last-release", destroy_at_last_release, 110},
    {"outlive-parent", outlive_parent, 110},
    {"release-while-queued", release_while_queued, 110},
    {0},
};

static const void *read_sequence(struct reader *reader, const struct node *with) {
    return READ_ROW(reader, read_required(reader, with, "sequence"), sequences);
}

static void run_sequence(struct job *job, const void *parameters) {
    const struct object_sequence *sequence = parameters;
    struct rng rng = check_rng(job, sequence->name);
    size_t bits = ocl_device_number(job->device->id, CL_DEVICE_MEM_BASE_ADDR_ALIGN);
    struct object_scene scene = {.job = job, .offset = bits < 8 ? 1 : bits / 8};
    scene.size = scene.offset + BYTES;
    scene.data = bytes_random(job->pool, scene.size, &rng);
    if (step_needs_version(job, sequence->version))
        sequence->run(&scene);
}

const struct probe probe_buffer_object = {
    .name = "buffer-object", .keys = NAMES("sequence"), .read = read_sequence, .run = run_sequence};
