#include "checks/probes/memory/rect.h"

/* One side of a command, as OpenCL is told it and as it lies in the host's copy. */
struct rect_side {
    size_t origin[3], row_pitch, slice_pitch;
    struct box_layout layout;
};

struct rect {
    size_t region[3];
    /* In the buffer under test, and on the other side. */
    struct rect_side inner, outer;
};

enum { MAX_ROWS = 5, MAX_SLICES = 3, MAX_MARGIN = 2 };

/* `start` is where the host's copy begins in the buffer. Pitches of 0 ask for tight packing. */
static struct rect_side choose_side(struct rng *rng, const size_t region[3], size_t start) {
    struct rect_side side = {0};
    size_t row = region[0], rows = region[1];
    if (rng_below(rng, 4)) {
        side.origin[0] = rng_below(rng, MAX_MARGIN + 1);
        side.row_pitch = row += side.origin[0] + rng_below(rng, 2);
    }
    if (rng_below(rng, 4)) {
        side.origin[1] = rng_below(rng, MAX_MARGIN + 1);
        rows += side.origin[1] + rng_below(rng, 2);
        side.slice_pitch = row * rows;
    }
    side.origin[2] = (start + row * rows - 1) / (row * rows) + rng_below(rng, MAX_MARGIN);
    side.layout = box_at(side.origin, row, row * rows);
    side.layout.offset -= start;
    return side;
}

/* Small enough that the largest pitches and origins of choose_side still fit in the window. */
static struct rect choose_rect(struct test_buffer *buffer) {
    struct rng *rng = &buffer->rng;
    struct rect rect = {
        .region = {0, 1 + rng_below(rng, MAX_ROWS), 1 + rng_below(rng, MAX_SLICES)}};
    size_t rows = (rect.region[1] + MAX_MARGIN + 1) * (rect.region[2] + MAX_MARGIN);
    rect.region[0] = span_random(buffer->length / rows - MAX_MARGIN - 1, rng).size;
    rect.inner = choose_side(rng, rect.region, buffer->start);
    rect.outer = choose_side(rng, rect.region, 0);
    return rect;
}

static bool expect_rect(struct test_buffer *buffer, const struct rect *rect, bool other) {
    const struct rect_side *side = &rect->inner;
    box_copy(buffer->expected, rect->outer.layout, buffer->window, side->layout, rect->region);
    return buffer_expect(
        buffer, other,
        pool_printf(buffer->job->pool,
                    "after taking %zux%zux%zu from (%zu, %zu, %zu) at pitches %zu and %zu, byte",
                    rect->region[0], rect->region[1], rect->region[2], side->origin[0],
                    side->origin[1], side->origin[2], side->row_pitch, side->slice_pitch));
}

bool buffer_read_rect(struct test_buffer *buffer) {
    struct rect rect = choose_rect(buffer);
    buffer_refresh(buffer, false);
    return job_ok(buffer->job, OCL(clEnqueueReadBufferRect)(
                                   buffer->job->queue, buffer->memory, CL_TRUE, rect.inner.origin,
                                   rect.outer.origin, rect.region, rect.inner.row_pitch,
                                   rect.inner.slice_pitch, rect.outer.row_pitch,
                                   rect.outer.slice_pitch, buffer->actual, 0, NULL, NULL)) &&
           expect_rect(buffer, &rect, false);
}

bool buffer_write_rect(struct test_buffer *buffer) {
    struct rect rect = choose_rect(buffer);
    buffer_refresh(buffer, false);
    box_copy(buffer->window, rect.inner.layout, buffer->expected, rect.outer.layout, rect.region);
    cl_event done = NULL;
    cl_int code = OCL(clEnqueueWriteBufferRect)(
        buffer->job->queue, buffer->memory, CL_FALSE, rect.inner.origin, rect.outer.origin,
        rect.region, rect.inner.row_pitch, rect.inner.slice_pitch, rect.outer.row_pitch,
        rect.outer.slice_pitch, buffer->actual, 0, NULL, &done);
    return step_wait(buffer->job, code, &done);
}

static bool copy_rect(struct job *job, cl_mem from, const struct rect_side *source, cl_mem to,
                      const struct rect_side *target, const size_t region[3]) {
    return job_ok(job, OCL(clEnqueueCopyBufferRect)(job->queue, from, to, source->origin,
                                                    target->origin, region, source->row_pitch,
                                                    source->slice_pitch, target->row_pitch,
                                                    target->slice_pitch, 0, NULL, NULL));
}

bool buffer_copy_rect_in(struct test_buffer *buffer) {
    struct rect rect = choose_rect(buffer);
    if (!buffer_refresh(buffer, true))
        return false;
    box_copy(buffer->window, rect.inner.layout, buffer->expected, rect.outer.layout, rect.region);
    return copy_rect(buffer->job, buffer->other, &rect.outer, buffer->memory, &rect.inner,
                     rect.region);
}

bool buffer_copy_rect_out(struct test_buffer *buffer) {
    struct rect rect = choose_rect(buffer);
    return buffer_refresh(buffer, true) &&
           copy_rect(buffer->job, buffer->memory, &rect.inner, buffer->other, &rect.outer,
                     rect.region) &&
           expect_rect(buffer, &rect, true);
}

/* Onto the right half of the same box, so the rows interleave but do not overlap. */
bool buffer_copy_rect_within(struct test_buffer *buffer) {
    struct rect rect;
    do
        rect = choose_rect(buffer);
    while (rect.region[0] < 2);
    rect.inner.row_pitch = rect.inner.layout.row_pitch;
    rect.inner.slice_pitch = rect.inner.layout.slice_pitch;
    rect.region[0] /= 2;
    rect.outer = rect.inner;
    rect.outer.origin[0] += rect.region[0];
    rect.outer.layout.offset += rect.region[0];
    box_copy(buffer->window, rect.outer.layout, buffer->window, rect.inner.layout, rect.region);
    return copy_rect(buffer->job, buffer->memory, &rect.inner, buffer->memory, &rect.outer,
                     rect.region);
}
