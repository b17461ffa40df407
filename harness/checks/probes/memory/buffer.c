/* Gives commands to a buffer of one kind, and compares all of it with the host's copy. */
#include "checks/probes/memory/commands.h"

#include "base/text.h"

enum { SENTINEL_BYTES = 1 << 16 };

struct buffer_storage {
    const char *name;
    cl_mem_flags flags;
    /* How far host_ptr lies past a page boundary. */
    size_t skew;
    bool with_properties;
};

static const struct buffer_storage storages[] = {
    {"device", .flags = 0},
    {"copy-host", .flags = CL_MEM_COPY_HOST_PTR},
    {"alloc-host", .flags = CL_MEM_ALLOC_HOST_PTR},
    {"alloc-copy-host", .flags = CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR},
    {"use-host", .flags = CL_MEM_USE_HOST_PTR},
    {"use-host-unaligned", CL_MEM_USE_HOST_PTR, .skew = 1},
    {"with-properties", CL_MEM_COPY_HOST_PTR, .with_properties = true},
    {0},
};

struct buffer_plan {
    const struct buffer_storage *storage;
    named_row_list commands;
    bool sub_buffer, mixed;
    size_t size, start, rounds;
};

static const void *read_plan(struct reader *reader, const struct node *with) {
    struct buffer_plan plan = {
        .storage = READ_ROW(reader, node_get(with, "storage"), storages),
        .commands = READ_ROWS(reader, node_get(with, "commands"), buffer_commands),
        .sub_buffer =
            read_choice(reader, node_get(with, "through"), NAMES("buffer", "sub-buffer"), 0),
        .mixed = read_bool(reader, node_get(with, "mixed"), false),
        .size = read_bytes(reader, node_get(with, "size"), 20011),
        .start = read_bytes(reader, node_get(with, "start"), 0),
        .rounds = read_uint(reader, node_get(with, "rounds"), 1, 1000000, 16),
    };
    if (plan.size < 1024 || plan.size > UINT32_MAX / 2)
        read_error(reader, with, "'size' must be at least 1 KiB, and under 2 GiB");
    if (plan.start && (plan.start < SENTINEL_BYTES || plan.start % 4096 || plan.storage->flags))
        read_error(reader, with,
                   "'start' needs the storage 'device', and a multiple of 4 KiB from 64 KiB on");
    return pool_copy(reader->pool, &plan, sizeof plan);
}

/* A buffer, and the sub-buffer that the plan may ask for, which share their model. */
struct buffer_subject {
    struct test_buffer whole, part;
    /* What the first bytes of a buffer hold, when its model starts later. A truncated offset
     * lands there. */
    unsigned char *sentinel;
};

/* A device may be short of memory for a buffer that is within its limit. */
static bool granted(struct job *job, const struct buffer_plan *plan, cl_int code) {
    if (plan->start && (code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_OUT_OF_RESOURCES ||
                        code == CL_OUT_OF_HOST_MEMORY))
        return job_skip(job, "requires %zu bytes of free memory", plan->start + plan->size);
    return job_ok(job, code);
}

static bool create_root(const struct buffer_plan *plan, struct test_buffer *buffer) {
    struct job *job = buffer->job;
    const struct buffer_storage *storage = plan->storage;
    size_t total = buffer->root_start + buffer->size;
    size_t limit = ocl_device_number(job->device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    if (total > limit)
        return job_skip(job, "requires max_mem_alloc_size of %zu (the device has %zu)", total,
                        limit);
    if (storage->with_properties && !step_needs_version(job, 300))
        return false;
    unsigned char *host = NULL;
    if (storage->flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) {
        host = pool_alloc_aligned(job->pool, total + storage->skew, 4096);
        host = memcpy(host + storage->skew, buffer->model, total);
    }
    cl_int error = CL_SUCCESS;
    cl_mem_flags flags = CL_MEM_READ_WRITE | storage->flags;
    cl_mem root = storage->with_properties
                      ? OCL(clCreateBufferWithProperties)(job->context, (cl_mem_properties[]){0},
                                                          flags, total, host, &error)
                      : OCL(clCreateBuffer)(job->context, flags, total, host, &error);
    if (!granted(job, plan, error) || !job_own_mem(job, root, &error))
        return false;
    buffer->memory = buffer->root = root;
    if (!host)
        return granted(job, plan,
                       OCL(clEnqueueWriteBuffer)(job->queue, root, CL_TRUE, buffer->root_start,
                                                 buffer->size, buffer->model, 0, NULL, NULL));
    if (flags & CL_MEM_USE_HOST_PTR)
        buffer->host_window = host;
    else
        memset(host, 0, total);
    return true;
}

static bool create_part(struct buffer_subject *subject, size_t margin, size_t length) {
    struct test_buffer *part = &subject->part;
    *part = subject->whole;
    cl_buffer_region region = {part->root_start + margin, length};
    cl_int error = CL_SUCCESS;
    part->memory = job_own_mem(
        part->job,
        OCL(clCreateSubBuffer)(part->root, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &error),
        &error);
    part->window += margin;
    part->host_window = part->host_window ? part->host_window + margin : NULL;
    part->length = length;
    part->start = 0;
    rng_next(&part->rng);
    return part->memory;
}

static bool create_subject(struct job *job, const struct buffer_plan *plan, const char *check,
                           struct buffer_subject *subject) {
    size_t alignment = ocl_device_number(job->device->id, CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
    /* An odd multiple, so that the sub-buffer is no better aligned than it must be. */
    size_t margin = plan->sub_buffer ? 3 * alignment : 0;
    struct test_buffer *whole = &subject->whole;
    *whole = (struct test_buffer){.job = job, .rng = check_rng(job, check)};
    whole->length = whole->size = plan->size + 2 * margin;
    whole->start = whole->root_start = plan->start;
    whole->window = whole->model = bytes_random(job->pool, whole->size, &whole->rng);
    whole->expected = pool_alloc(job->pool, whole->size, 1);
    whole->actual = pool_alloc(job->pool, whole->size, 1);
    whole->other = job_buffer(job, whole->size, NULL);
    if (!whole->other || !create_root(plan, whole))
        return false;
    if (plan->start) {
        subject->sentinel = bytes_random(job->pool, SENTINEL_BYTES, &whole->rng);
        if (!job_write_at(job, whole->root, 0, SENTINEL_BYTES, subject->sentinel))
            return false;
    }
    return !plan->sub_buffer || create_part(subject, margin, plan->size);
}

static bool verify(struct buffer_subject *subject, const char *after) {
    struct test_buffer *whole = &subject->whole;
    struct job *job = whole->job;
    const char *label = pool_printf(job->pool, "after %s, buffer", after);
    memset(whole->actual, 0, whole->size);
    if (!job_read_at(job, whole->root, whole->root_start, whole->size, whole->actual) ||
        !job_expect_bytes(job, label, whole->model, whole->actual, whole->size))
        return false;
    if (!subject->sentinel)
        return true;
    return job_expect_bytes(job, pool_printf(job->pool, "%s's start", label), subject->sentinel,
                            job_read(job, whole->root, SENTINEL_BYTES), SENTINEL_BYTES);
}

static void repeat_command(struct job *job, const struct buffer_plan *plan,
                           const struct buffer_command *command) {
    struct buffer_subject subject = {0};
    bool right = step_needs_version(job, command->version) &&
                 create_subject(job, plan, command->name, &subject);
    for (size_t round = 0; right && round < plan->rounds; round++)
        right = command->run(plan->sub_buffer ? &subject.part : &subject.whole) &&
                verify(&subject, pool_printf(job->pool, "round %zu", round));
}

/* Commands follow one another with no read of the whole between them, through the buffer and its
 * sub-buffer in turn: a driver that keeps several copies must track which is newest. */
static void mix_commands(struct job *job, const struct buffer_plan *plan) {
    enum { BURST = 6 };
    struct buffer_subject subject = {0};
    struct rng rng = check_rng(job, "order");
    bool right = create_subject(job, plan, "mixed", &subject);
    for (size_t round = 0; right && round < plan->rounds; round++) {
        struct text history = {.pool = job->pool};
        for (size_t done = 0; right && done < BURST; done++) {
            const struct buffer_command *command =
                plan->commands.items[rng_below(&rng, plan->commands.count)];
            bool partly = plan->sub_buffer && rng_below(&rng, 2);
            if (job->device->version < command->version)
                continue;
            text_add_item(&history, ", ", "%s%s", command->name, partly ? " (sub-buffer)" : "");
            right = command->run(partly ? &subject.part : &subject.whole);
        }
        right = right && verify(&subject, text_string(&history));
        if (!right)
            job_evidence(job, "commands", text_string(&history));
        job_progress(job);
    }
}

static void run_buffer(struct job *job, const void *parameters) {
    const struct buffer_plan *plan = parameters;
    if (plan->mixed) {
        mix_commands(job, plan);
    } else {
        LIST_EACH (row, plan->commands) {
            const struct buffer_command *command = *row;
            if (job_check(job, "%s", command->name))
                repeat_command(job, plan, command);
        }
        job_check_end(job);
    }
    /* The host's memory may be freed only when no command uses it. */
    job_drain(job);
}

const struct probe probe_buffer_commands = {
    .name = "buffer-commands",
    .keys = NAMES("storage", "through", "commands", "mixed", "size", "start", "rounds"),
    .needs_source = true,
    .read = read_plan,
    .run = run_buffer};
