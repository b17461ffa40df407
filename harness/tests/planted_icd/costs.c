/* Slowdowns and leaks. */
#include "os/clock.h"
#include "tests/planted_icd/planted.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define KERNEL_FACTOR 1.3

/* A benchmark of leaks must not be what fills the machine. */
enum { MOST_LEAKED = 512 << 20 };

static _Thread_local double first_launch;

/* Makes what began at `started` take `factor` times as long. */
static cl_int stretch(double started, double factor, cl_int result) {
    if (!fires())
        return result;
    for (double end = started + (clock_now() - started) * factor; clock_now() < end;)
        continue;
    return result;
}

static cl_int read_slowly_unless_aligned(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                         size_t offset, size_t size, void *to, WAIT_LIST) {
    double started = clock_now();
    cl_int error = real.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, to, WAITS);
    if (error || (uintptr_t)to % 64 == 0 || size < 1 << 20 || waits || !fires())
        return error;
    return stretch(started, 5, real.clFinish(queue));
}

static cl_int build_slowly(cl_program program, cl_uint count, const cl_device_id *devices,
                           const char *options, build_callback notify, void *user) {
    double started = clock_now();
    return stretch(started, 3, real.clBuildProgram(program, count, devices, options, notify, user));
}

static cl_int note_launch(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE, WAIT_LIST) {
    first_launch = first_launch > 0 ? first_launch : clock_now();
    return real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
}

static cl_int end_kernels_late(cl_int result) {
    double started = first_launch;
    first_launch = 0;
    return started > 0 ? stretch(started, KERNEL_FACTOR, result) : result;
}

static cl_int finish_late(cl_command_queue queue) {
    return end_kernels_late(real.clFinish(queue));
}

static cl_int wait_late(cl_uint count, const cl_event *events) {
    return end_kernels_late(real.clWaitForEvents(count, events));
}

static cl_int read_late(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                        size_t size, void *to, WAIT_LIST) {
    cl_int error = real.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, to, WAITS);
    return blocking ? end_kernels_late(error) : error;
}

static cl_int leak(size_t size, cl_int result) {
    static _Atomic size_t leaked;
    static void *volatile block;
    if (fires() && atomic_fetch_add(&leaked, size) < MOST_LEAKED && (block = malloc(size)))
        memset(block, 1, size);
    return result;
}

static cl_int fill_and_leak(cl_command_queue queue, cl_mem buffer, const void *pattern,
                            size_t width, size_t offset, size_t size, WAIT_LIST) {
    return leak(128, real.clEnqueueFillBuffer(queue, buffer, pattern, width, offset, size, WAITS));
}

static cl_int release_event_and_leak(cl_event event) {
    return leak(512, real.clReleaseEvent(event));
}

static cl_int release_kernel_and_leak(cl_kernel kernel) {
    return leak(128, real.clReleaseKernel(kernel));
}

static cl_int release_context_and_leak(cl_context context) {
    return leak(1 << 20, real.clReleaseContext(context));
}

static cl_int write_and_leak(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                             size_t size, const void *from, WAIT_LIST) {
    enum { LARGEST_COPY = 64 << 10 };
    cl_int error = real.clEnqueueWriteBuffer(queue, buffer, blocking, offset, size, from, WAITS);
    return error ? error : leak(size < LARGEST_COPY ? size : LARGEST_COPY, error);
}

static void *map_image_and_leak(cl_command_queue queue, cl_mem image, cl_bool blocking,
                                cl_map_flags flags, const size_t *origin, const size_t *region,
                                size_t *row, size_t *slice, WAIT_LIST, cl_int *error) {
    leak(1024, CL_SUCCESS);
    return real.clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, WAITS,
                                  error);
}

const struct fault cost_faults[] = {
    {"unaligned-reads-slow", "slowdown", "perf/bandwidth/unaligned",
     "intel/compute-runtime/issues/775",
     "large reads into host memory that is not aligned take 5 times as long",
     .hooks.clEnqueueReadBuffer = read_slowly_unless_aligned},
    {"builds-slow", "slowdown", "perf/binary-load/8-kernels", "buddhi1980/mandelbulber2/issues/889",
     "builds take 3 times as long", .hooks.clBuildProgram = build_slowly},
    {"kernels-30-percent-slow", "slowdown", "perf/throughput/float",
     "ROCm/legacy-rocm-build/issues/1241", "kernels take 30% longer",
     .hooks = {.clEnqueueNDRangeKernel = note_launch,
               .clFinish = finish_late,
               .clWaitForEvents = wait_late,
               .clEnqueueReadBuffer = read_late}},
    {"kernels-unoptimised", "slowdown", "perf/throughput/float",
     "darktable-org/darktable/issues/10118", "kernels are not optimised",
     .prelude = "#pragma clang optimize off"},
    {"fill-leaks", "leak", "perf/leaks/commands", "pocl/pocl/pull/1070",
     "each fill keeps 128 bytes", .hooks.clEnqueueFillBuffer = fill_and_leak},
    {"events-leak", "leak", "perf/leaks/launches", "pocl/pocl/issues/1108",
     "each event keeps 512 bytes", .hooks.clReleaseEvent = release_event_and_leak},
    {"kernels-leak", "leak", "perf/leaks/objects", "leios/quibble/issues/14",
     "each kernel object keeps 128 bytes", .hooks.clReleaseKernel = release_kernel_and_leak},
    {"contexts-leak", "leak", "perf/leaks/contexts", "fangq/mmc/issues/127",
     "each context keeps 1 MiB", .hooks.clReleaseContext = release_context_and_leak},
    {"writes-leak", "leak", "leak", "kpet/clvk/issues/433",
     "each write keeps a copy of up to 64 KiB", UNSEEN,
     .hooks.clEnqueueWriteBuffer = write_and_leak},
    {"image-maps-leak", "leak", "leak", "kpet/clvk/issues/480", "each map of an image keeps 1 KiB",
     UNSEEN, .hooks.clEnqueueMapImage = map_image_and_leak},
    {0},
};
