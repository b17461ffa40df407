/* Faults of kernel objects and their launches. */
#include "tests/planted_icd/planted.h"

#include <signal.h>
#include <stdint.h>

static struct handles launched_at_zero;

static cl_int keep_zero_offset(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE, WAIT_LIST) {
    bool moved = false;
    for (cl_uint i = 0; offset && i < dimensions && i < 3; i++)
        moved |= offset[i] != 0;
    if (handles_have(&launched_at_zero, kernel))
        offset = moved && fires() ? NULL : offset;
    else if (!moved)
        handles_add(&launched_at_zero, kernel);
    return real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
}

static cl_int forget_kernel(cl_kernel kernel) {
    handles_remove(&launched_at_zero, kernel);
    return real.clReleaseKernel(kernel);
}

static cl_kernel clone_without_arguments(cl_kernel kernel, cl_int *error) {
    cl_kernel fresh = fires() ? fresh_kernel(kernel, error) : NULL;
    return fresh ? fresh : real.clCloneKernel(kernel, error);
}

/* A non-blocking write that the thread has not yet passed on. */
static _Thread_local struct {
    cl_command_queue queue;
    cl_mem buffer;
    size_t offset, size;
    const void *from;
} held;

static void pass_write_on(void) {
    if (!held.buffer)
        return;
    real.clEnqueueWriteBuffer(held.queue, held.buffer, CL_FALSE, held.offset, held.size, held.from,
                              0, NULL, NULL);
    real.clReleaseMemObject(held.buffer);
    real.clReleaseCommandQueue(held.queue);
    held.buffer = NULL;
}

static cl_int hold_write(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                         size_t size, const void *from, WAIT_LIST) {
    pass_write_on();
    if (blocking || waits || events || event || !from || !fires() || real.clRetainMemObject(buffer))
        return real.clEnqueueWriteBuffer(queue, buffer, blocking, offset, size, from, WAITS);
    held = (__typeof__(held)){queue, buffer, offset, size, from};
    return real.clRetainCommandQueue(queue);
}

static cl_int overtake_write(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE, WAIT_LIST) {
    cl_int error = real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
    pass_write_on();
    return error;
}

static cl_int read_after_write(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                               size_t offset, size_t size, void *to, WAIT_LIST) {
    pass_write_on();
    return real.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, to, WAITS);
}

static cl_int finish_after_write(cl_command_queue queue) {
    pass_write_on();
    return real.clFinish(queue);
}

static cl_int accept_any_size(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    cl_int error = real.clSetKernelArg(kernel, index, size, value);
    return error == CL_INVALID_ARG_SIZE && value && fires() ? CL_SUCCESS : error;
}

static cl_int accept_unset_arguments(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE,
                                     WAIT_LIST) {
    cl_int error = real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
    return error == CL_INVALID_KERNEL_ARGS && fires()
               ? real.clEnqueueMarkerWithWaitList(queue, WAITS)
               : error;
}

static cl_int accept_any_group(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE, WAIT_LIST) {
    cl_int error = real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
    return error == CL_INVALID_WORK_GROUP_SIZE && fires()
               ? real.clEnqueueMarkerWithWaitList(queue, WAITS)
               : error;
}

static cl_int count_in_32_bits(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE, WAIT_LIST) {
    size_t wrapped[3] = {0};
    if (!global || !dimensions || dimensions > 3 || global[0] <= UINT32_MAX || !fires())
        return real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
    for (cl_uint i = 0; i < dimensions; i++)
        wrapped[i] = (uint32_t)global[i];
    return real.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, wrapped, local, WAITS);
}

static cl_int crash_without_range(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE,
                                  WAIT_LIST) {
    if (!global && fires())
        raise(SIGSEGV);
    return real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
}

const struct fault launch_faults[] = {
    {"offset-sticks-at-zero", "ignored argument", "execution/work-items", "pocl/pocl/issues/1135",
     "a kernel once launched with no offset ignores later ones",
     .hooks = {.clEnqueueNDRangeKernel = keep_zero_offset, .clReleaseKernel = forget_kernel}},
    {"clone-loses-arguments", "ignored argument", "programs/kernels", "boostorg/compute/issues/839",
     "a cloned kernel has no arguments", .hooks.clCloneKernel = clone_without_arguments},
    {"kernel-overtakes-write", "broken ordering", "execution/in-order", "m4rs-mt/ILGPU/issues/258",
     "a launch overtakes the non-blocking write before it",
     .hooks = {.clEnqueueWriteBuffer = hold_write,
               .clEnqueueNDRangeKernel = overtake_write,
               .clEnqueueReadBuffer = read_after_write,
               .clFinish = finish_after_write}},
    {"argument-size-accepted", "wrong error code", "errors/kernel",
     "intel/compute-runtime/issues/777", "an argument of the wrong size is accepted",
     .hooks.clSetKernelArg = accept_any_size},
    {"unset-arguments-accepted", "wrong error code", "errors", "jrprice/Oclgrind/issues/15",
     "a launch with unset arguments is accepted",
     .hooks.clEnqueueNDRangeKernel = accept_unset_arguments},
    {"group-size-accepted", "wrong error code", "errors", "bashbaug/SimpleOpenCLSamples/issues/95",
     "an invalid work-group size is accepted", .hooks.clEnqueueNDRangeKernel = accept_any_group},
    {"range-wraps-at-32-bits", "wrong value", "large huge range execution",
     "ROCm/rocm-systems/issues/2372", "a global size of 2^32 or more keeps its low 32 bits", UNSEEN,
     .hooks.clEnqueueNDRangeKernel = count_in_32_bits},
    {"null-range-crash", "crash", "empty zero range errors", "kpet/clvk/pull/760",
     "a launch whose global size is NULL crashes", UNSEEN,
     .hooks.clEnqueueNDRangeKernel = crash_without_range},
    {0},
};
