/* Faults of buffers. */
#include "tests/planted_icd/planted.h"

#include <signal.h>
#include <stdint.h>
#include <string.h>

static struct handles sub_buffers;

static cl_mem parent_of(cl_mem buffer) {
    cl_mem parent = NULL;
    real.clGetMemObjectInfo(buffer, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof parent, &parent, NULL);
    return parent ? parent : buffer;
}

static cl_int read_rect_one_pitch(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                  const size_t *origin, const size_t *host_origin,
                                  const size_t *region, size_t row, size_t slice, size_t host_row,
                                  size_t host_slice, void *to, WAIT_LIST) {
    /* Every row lands on the first. */
    size_t first_row[] = {region ? region[0] : 0, 1, 1};
    bool wrong = region && region[1] && region[2] && !host_row && fires();
    return real.clEnqueueReadBufferRect(queue, buffer, blocking, origin, host_origin,
                                        wrong ? first_row : region, row, slice, host_row,
                                        host_slice, to, WAITS);
}

static size_t rect_offset(const size_t *place, size_t row, size_t slice) {
    return place[0] + place[1] * row + place[2] * slice;
}

static cl_int copy_rect_by_spans(cl_command_queue queue, cl_mem from, cl_mem to,
                                 const size_t *source, const size_t *target, const size_t *region,
                                 size_t row, size_t slice, size_t to_row, size_t to_slice,
                                 WAIT_LIST) {
    if (from == to && source && target && region && row && row == to_row && slice == to_slice) {
        size_t pitch = slice ? slice : row * region[1];
        size_t span = rect_offset(region, row, pitch) - row - pitch;
        size_t a = rect_offset(source, row, pitch), b = rect_offset(target, row, pitch);
        if ((a < b ? b - a : a - b) < span && fires())
            return CL_MEM_COPY_OVERLAP;
    }
    return real.clEnqueueCopyBufferRect(queue, from, to, source, target, region, row, slice, to_row,
                                        to_slice, WAITS);
}

static cl_int fill_from_word(cl_command_queue queue, cl_mem buffer, const void *pattern,
                             size_t width, size_t offset, size_t size, WAIT_LIST) {
    size_t skipped = width == 2 && offset % 4 == 2 && size > 2 && fires() ? 2 : 0;
    return real.clEnqueueFillBuffer(queue, buffer, pattern, width, offset + skipped, size - skipped,
                                    WAITS);
}

static cl_int fill_whole_words(cl_command_queue queue, cl_mem buffer, const void *pattern,
                               size_t width, size_t offset, size_t size, WAIT_LIST) {
    size_t dropped = width == 2 && size % 4 == 2 && size > 2 && fires() ? 2 : 0;
    return real.clEnqueueFillBuffer(queue, buffer, pattern, width, offset, size - dropped, WAITS);
}

static cl_int fill_short_pattern(cl_command_queue queue, cl_mem buffer, const void *pattern,
                                 size_t width, size_t offset, size_t size, WAIT_LIST) {
    bool cut =
        (width == 32 || width == 64 || width == 128) && (offset | size) % width == 0 && fires();
    return real.clEnqueueFillBuffer(queue, buffer, pattern, cut ? 16 : width, offset, size, WAITS);
}

static cl_mem create_sub_buffer(cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type type,
                                const void *region, cl_int *error) {
    cl_mem part = real.clCreateSubBuffer(buffer, flags, type, region, error);
    handles_add(&sub_buffers, part);
    return part;
}

static cl_int release_buffer(cl_mem buffer) {
    handles_remove(&sub_buffers, buffer);
    return real.clReleaseMemObject(buffer);
}

static cl_int pass_parent(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    cl_mem buffer = NULL;
    if (value && size == sizeof buffer)
        memcpy(&buffer, value, size);
    if (!handles_have(&sub_buffers, buffer) || !fires())
        return real.clSetKernelArg(kernel, index, size, value);
    buffer = parent_of(buffer);
    return real.clSetKernelArg(kernel, index, size, &buffer);
}

static cl_int read_parent(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                          size_t size, void *to, WAIT_LIST) {
    if (parent_of(buffer) != buffer && fires())
        buffer = parent_of(buffer);
    return real.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, to, WAITS);
}

static cl_int read_whole_lines(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                               size_t offset, size_t size, void *to, WAIT_LIST) {
    enum { CACHE_LINE = 64, LARGE = 1 << 20 };
    cl_int error = real.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, to, WAITS);
    size_t spilled = -((uintptr_t)to + size) % CACHE_LINE;
    if (!error && size >= LARGE && (uintptr_t)to % CACHE_LINE && spilled && fires())
        memset((char *)to + size, 0, spilled);
    return error;
}

static cl_int copy_rect_without_event(cl_command_queue queue, cl_mem from, cl_mem to,
                                      const size_t *source, const size_t *target,
                                      const size_t *region, size_t row, size_t slice, size_t to_row,
                                      size_t to_slice, WAIT_LIST) {
    cl_int error = real.clEnqueueCopyBufferRect(queue, from, to, source, target, region, row, slice,
                                                to_row, to_slice, WAITS);
    if (!error && event && fires())
        raise(SIGSEGV);
    return error;
}

enum { DEVICE_LOST = -9999 };
static _Atomic bool device_lost;

static cl_int fill_below_2_gib(cl_command_queue queue, cl_mem buffer, const void *pattern,
                               size_t width, size_t offset, size_t size, WAIT_LIST) {
    if (size <= INT32_MAX || !fires())
        return real.clEnqueueFillBuffer(queue, buffer, pattern, width, offset, size, WAITS);
    device_lost = true;
    return real.clEnqueueMarkerWithWaitList(queue, WAITS);
}

static cl_int finish_unless_lost(cl_command_queue queue) {
    return device_lost ? DEVICE_LOST : real.clFinish(queue);
}

const struct fault memory_faults[] = {
    {"read-rect-default-pitch", "wrong value", "memory", "Xilinx/XRT/pull/1541",
     "a rectangular read with a host pitch of 0 delivers one row",
     .hooks.clEnqueueReadBufferRect = read_rect_one_pitch},
    {"copy-rect-false-overlap", "wrong error code", "memory", "KhronosGroup/OpenCL-CTS/pull/2801",
     "rectangles side by side in one buffer are refused as overlapping",
     .hooks.clEnqueueCopyBufferRect = copy_rect_by_spans},
    {"fill-odd-start", "wrong value", "memory", "intel/compute-runtime/issues/567",
     "a 2-byte fill that starts inside a word skips its first element",
     .hooks.clEnqueueFillBuffer = fill_from_word},
    {"fill-odd-end", "wrong value", "memory", "intel/compute-runtime/pull/457",
     "a 2-byte fill of an odd count skips its last element",
     .hooks.clEnqueueFillBuffer = fill_whole_words},
    {"fill-wide-pattern", "ignored argument", "memory", "intel/llvm/issues/19604",
     "a fill uses only 16 bytes of its pattern", .hooks.clEnqueueFillBuffer = fill_short_pattern},
    {"sub-buffer-argument", "ignored argument", "memory", "pocl/pocl/pull/1486",
     "a kernel gets a sub-buffer without its origin",
     .hooks = {.clCreateSubBuffer = create_sub_buffer,
               .clReleaseMemObject = release_buffer,
               .clSetKernelArg = pass_parent}},
    {"sub-buffer-read", "ignored argument", "memory", "Xilinx/XRT/pull/148",
     "a read of a sub-buffer ignores its origin", .hooks.clEnqueueReadBuffer = read_parent},
    {"read-overruns-host", "wrong value", "sequence unaligned memory", "opencv/opencv/issues/25798",
     "a large read into memory that is not aligned writes on to the end of the cache line", UNSEEN,
     .hooks.clEnqueueReadBuffer = read_whole_lines},
    {"copy-rect-event-crash", "crash", "rect sequence", "pocl/pocl/issues/349",
     "a rectangular copy crashes when its event is asked for", UNSEEN,
     .hooks.clEnqueueCopyBufferRect = copy_rect_without_event},
    {"fill-2-gib", "wrong value", "fill large memory", "inducer/pyopencl/issues/395",
     "a fill of 2 GiB or more is not done, and loses the device", SEEN,
     .hooks = {.clEnqueueFillBuffer = fill_below_2_gib, .clFinish = finish_unless_lost}},
    {0},
};
