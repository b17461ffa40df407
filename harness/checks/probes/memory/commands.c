#include "checks/probes/memory/commands.h"

#include "checks/probes/memory/rect.h"

#include <string.h>

static struct byte_span choose_span(struct test_buffer *buffer) {
    return span_random(buffer->length, &buffer->rng);
}

/* Where the span goes in the other buffer or the host's block: seldom at the same alignment. */
static size_t choose_place(struct test_buffer *buffer, struct byte_span span) {
    return rng_below(&buffer->rng, buffer->size - span.size + 1);
}

static const char *describe(const struct test_buffer *buffer, const char *verb,
                            struct byte_span span) {
    return pool_printf(buffer->job->pool, "after %s %zu bytes at %zu, byte", verb, span.size,
                       buffer->start + span.offset);
}

static cl_bool choose_blocking(struct test_buffer *buffer) {
    return (cl_bool)rng_below(&buffer->rng, 2);
}

/* A blocking command must be complete already, so it is not waited for. */
static bool complete(struct job *job, cl_bool blocking, cl_int code, const cl_event *done) {
    return blocking ? job_ok(job, code) : step_wait(job, code, done);
}

static bool read_span(struct test_buffer *buffer) {
    struct byte_span span = choose_span(buffer);
    size_t place = choose_place(buffer, span);
    cl_bool blocking = choose_blocking(buffer);
    cl_event done = NULL;
    buffer_refresh(buffer, false);
    memcpy(buffer->expected + place, buffer->window + span.offset, span.size);
    cl_int code = OCL(clEnqueueReadBuffer)(
        buffer->job->queue, buffer->memory, blocking, buffer->start + span.offset, span.size,
        buffer->actual + place, 0, NULL, blocking ? NULL : &done);
    return complete(buffer->job, blocking, code, &done) &&
           buffer_expect(buffer, false, describe(buffer, "reading", span));
}

static bool write_span(struct test_buffer *buffer) {
    struct byte_span span = choose_span(buffer);
    unsigned char *source = buffer->actual + choose_place(buffer, span);
    cl_bool blocking = choose_blocking(buffer);
    cl_event done = NULL;
    bytes_randomize(source, span.size, &buffer->rng);
    memcpy(buffer->window + span.offset, source, span.size);
    cl_int code = OCL(clEnqueueWriteBuffer)(buffer->job->queue, buffer->memory, blocking,
                                            buffer->start + span.offset, span.size, source, 0, NULL,
                                            blocking ? NULL : &done);
    if (!complete(buffer->job, blocking, code, &done))
        return false;
    /* The source is the application's again. */
    memset(source, 0, span.size);
    return true;
}

static bool copy(struct test_buffer *buffer, cl_mem from, size_t from_offset, cl_mem to,
                 size_t to_offset, size_t size) {
    return job_ok(buffer->job, OCL(clEnqueueCopyBuffer)(buffer->job->queue, from, to, from_offset,
                                                        to_offset, size, 0, NULL, NULL));
}

static bool copy_in(struct test_buffer *buffer) {
    struct byte_span span = choose_span(buffer);
    size_t place = choose_place(buffer, span);
    if (!buffer_refresh(buffer, true))
        return false;
    memcpy(buffer->window + span.offset, buffer->expected + place, span.size);
    return copy(buffer, buffer->other, place, buffer->memory, buffer->start + span.offset,
                span.size);
}

static bool copy_out(struct test_buffer *buffer) {
    struct byte_span span = choose_span(buffer);
    size_t place = choose_place(buffer, span);
    if (!buffer_refresh(buffer, true))
        return false;
    memcpy(buffer->expected + place, buffer->window + span.offset, span.size);
    return copy(buffer, buffer->memory, buffer->start + span.offset, buffer->other, place,
                span.size) &&
           buffer_expect(buffer, true, describe(buffer, "copying", span));
}

/* The two ranges touch, which is no overlap. */
static bool copy_within(struct test_buffer *buffer) {
    struct byte_span half = span_random(buffer->length / 2, &buffer->rng);
    size_t ends[2] = {half.offset, half.offset + half.size}, from = rng_below(&buffer->rng, 2);
    memcpy(buffer->window + ends[!from], buffer->window + ends[from], half.size);
    return copy(buffer, buffer->memory, buffer->start + ends[from], buffer->memory,
                buffer->start + ends[!from], half.size);
}

/* With each size of pattern, which the driver must have copied when the call returns. */
static bool fill(struct test_buffer *buffer) {
    _Alignas(128) unsigned char pattern[128];
    for (size_t unit = sizeof pattern; unit; unit /= 2) {
        struct byte_span span = span_random(buffer->length / unit, &buffer->rng);
        bytes_randomize(pattern, unit, &buffer->rng);
        bytes_repeat(buffer->window + span.offset * unit, span.size * unit, pattern, unit);
        if (!job_ok(buffer->job,
                    OCL(clEnqueueFillBuffer)(buffer->job->queue, buffer->memory, pattern, unit,
                                             buffer->start + span.offset * unit, span.size * unit,
                                             0, NULL, NULL)))
            return false;
    }
    return true;
}

static unsigned char *map(struct test_buffer *buffer, cl_map_flags flags, struct byte_span span) {
    cl_bool blocking = choose_blocking(buffer);
    cl_event done = NULL;
    cl_int error = CL_SUCCESS;
    unsigned char *mapped = OCL(clEnqueueMapBuffer)(buffer->job->queue, buffer->memory, blocking,
                                                    flags, buffer->start + span.offset, span.size,
                                                    0, NULL, blocking ? NULL : &done, &error);
    if (!complete(buffer->job, blocking, error, &done))
        return NULL;
    if (!mapped)
        job_fail(buffer->job, "clEnqueueMapBuffer reported success but gave no pointer");
    else if (buffer->host_window && mapped != buffer->host_window + span.offset)
        job_fail(buffer->job, "a map at offset %zu is not at that offset in host_ptr", span.offset);
    else if (flags != CL_MAP_WRITE_INVALIDATE_REGION)
        job_expect_bytes(buffer->job, describe(buffer, "mapping", span),
                         buffer->window + span.offset, mapped, span.size);
    return mapped;
}

static bool unmap(struct test_buffer *buffer, void *mapped) {
    return mapped &&
           job_ok(buffer->job, OCL(clEnqueueUnmapMemObject)(buffer->job->queue, buffer->memory,
                                                            mapped, 0, NULL, NULL)) &&
           job_passing(buffer->job);
}

/* Maps for reading may overlap. */
static bool map_read(struct test_buffer *buffer) {
    void *first = map(buffer, CL_MAP_READ, choose_span(buffer));
    void *second = map(buffer, CL_MAP_READ, choose_span(buffer));
    bool unmapped = unmap(buffer, first);
    return unmap(buffer, second) && unmapped;
}

static void *map_and_change(struct test_buffer *buffer, cl_map_flags flags, struct byte_span span) {
    unsigned char *mapped = map(buffer, flags, span);
    /* Unless the region was invalidated, what is not written must stay as it was. */
    size_t changed = flags == CL_MAP_WRITE_INVALIDATE_REGION ? span.size : (span.size + 1) / 2;
    bytes_randomize(buffer->window + span.offset, changed, &buffer->rng);
    return mapped ? memcpy(mapped, buffer->window + span.offset, changed) : NULL;
}

static bool map_write(struct test_buffer *buffer) {
    return unmap(buffer, map_and_change(buffer, CL_MAP_WRITE, choose_span(buffer)));
}

static bool map_invalidate(struct test_buffer *buffer) {
    return unmap(buffer,
                 map_and_change(buffer, CL_MAP_WRITE_INVALIDATE_REGION, choose_span(buffer)));
}

/* Two ranges that touch are mapped for writing at once; neither unmap may undo the other. */
static bool map_neighbours(struct test_buffer *buffer) {
    struct byte_span left = span_random(buffer->length / 2, &buffer->rng);
    struct byte_span right = {left.offset + left.size, left.size};
    void *first = map_and_change(buffer, CL_MAP_READ | CL_MAP_WRITE, left);
    void *second = map_and_change(buffer, CL_MAP_READ | CL_MAP_WRITE, right);
    bool unmapped = unmap(buffer, first);
    return unmap(buffer, second) && unmapped;
}

static bool run_kernel(struct test_buffer *buffer) {
    enum { WORK_ITEMS = 1024, SIZE_BITS = 32 };
    struct job *job = buffer->job;
    cl_program program = NULL;
    if (!buffer->kernel)
        buffer->kernel = step_kernel(job, &program, "", "scramble");
    struct byte_span span = choose_span(buffer);
    uint64_t first = buffer->start + span.offset;
    cl_uint4 range = {{(cl_uint)first, (cl_uint)(first >> SIZE_BITS), (cl_uint)span.size, 0}};
    buffer_scramble(buffer->window + span.offset, span.size);
    return job_set_buffers(job, buffer->kernel, &buffer->memory, 1) &&
           job_set_arg(job, buffer->kernel, 1, sizeof range, &range) &&
           job_launch(job, buffer->kernel, WORK_ITEMS, 0);
}

static bool migrate_with(struct test_buffer *buffer, cl_mem_migration_flags flags) {
    cl_mem both[] = {buffer->memory, buffer->other};
    return job_ok(buffer->job, OCL(clEnqueueMigrateMemObjects)(buffer->job->queue, COUNT_OF(both),
                                                               both, flags, 0, NULL, NULL));
}

static bool migrate(struct test_buffer *buffer) {
    return copy_in(buffer) && migrate_with(buffer, CL_MIGRATE_MEM_OBJECT_HOST) &&
           map_write(buffer) && migrate_with(buffer, 0);
}

/* Contents that were given up can be written afresh, and a sub-buffer's neighbours keep theirs. */
static bool migrate_undefined(struct test_buffer *buffer) {
    if (buffer->root_start)
        return job_skip(buffer->job, "would give up the bytes before 'start' as well");
    bytes_randomize(buffer->window, buffer->length, &buffer->rng);
    cl_mem_migration_flags to = rng_below(&buffer->rng, 2) ? CL_MIGRATE_MEM_OBJECT_HOST : 0;
    return migrate_with(buffer, to | CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED) &&
           job_write_at(buffer->job, buffer->memory, 0, buffer->length, buffer->window);
}

const struct buffer_command buffer_commands[] = {
    {"read", read_span, 100},
    {"write", write_span, 100},
    {"copy-in", copy_in, 100},
    {"copy-out", copy_out, 100},
    {"copy-within", copy_within, 100},
    {"fill", fill, 120},
    {"map-read", map_read, 100},
    {"map-write", map_write, 100},
    {"map-invalidate", map_invalidate, 120},
    {"map-neighbours", map_neighbours, 100},
    {"read-rect", buffer_read_rect, 110},
    {"write-rect", buffer_write_rect, 110},
    {"copy-rect-in", buffer_copy_rect_in, 110},
    {"copy-rect-out", buffer_copy_rect_out, 110},
    {"copy-rect-within", buffer_copy_rect_within, 110},
    {"kernel", run_kernel, 100},
    {"migrate", migrate, 120},
    {"migrate-undefined", migrate_undefined, 120},
    {0},
};
