/* Wrong answers to queries, and features that a device no longer claims. */
#include "tests/planted_icd/planted.h"

#include <CL/cl_ext.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static cl_int group_info_without_size(cl_kernel kernel, cl_device_id device,
                                      cl_kernel_work_group_info name, ANSWER_ROOM) {
    cl_int error = real.clGetKernelWorkGroupInfo(kernel, device, name, ANSWER);
    if (!error && !value && needed && fires())
        *needed = 0;
    return error;
}

static cl_int kernel_info_short_size(cl_program program, cl_program_info name, ANSWER_ROOM) {
    cl_int error = real.clGetProgramInfo(program, name, ANSWER);
    if (!error && name == CL_PROGRAM_KERNEL_NAMES && !value && needed && fires())
        *needed -= 1;
    return error;
}

static cl_int profile_by_other_clock(cl_event event, cl_profiling_info name, ANSWER_ROOM) {
    cl_int error = real.clGetEventProfilingInfo(event, name, ANSWER);
    if (!error && value && fires())
        *(cl_ulong *)value += 3600 * (cl_ulong)1e9;
    return error;
}

/* Answers as the device does, but with `word` renamed in its lists and zeros for `zeroed`. */
static cl_int info_without(const char *word, const cl_device_info *zeroed, cl_device_id device,
                           cl_device_info name, ANSWER_ROOM) {
    size_t size = 0;
    cl_int error = real.clGetDeviceInfo(device, name, room, value, &size);
    if (!error && needed)
        *needed = size;
    if (error || !value || !fires())
        return error;
    for (char *at = value; (at = memmem(value, size, word, strlen(word)));)
        at[strlen(word) - 1] = 'x';
    for (; *zeroed; zeroed++)
        if (name == *zeroed)
            memset(value, 0, size);
    return error;
}

static cl_int without_images(cl_device_id device, cl_device_info name, ANSWER_ROOM) {
    static const cl_device_info zeroed[] = {CL_DEVICE_IMAGE_SUPPORT, 0};
    return info_without("__opencl_c_images", zeroed, device, name, ANSWER);
}

static cl_int without_half(cl_device_id device, cl_device_info name, ANSWER_ROOM) {
    static const cl_device_info zeroed[] = {CL_DEVICE_HALF_FP_CONFIG,
                                            CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF,
                                            CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF, 0};
    return info_without("_fp16", zeroed, device, name, ANSWER);
}

static cl_int without_double(cl_device_id device, cl_device_info name, ANSWER_ROOM) {
    static const cl_device_info zeroed[] = {CL_DEVICE_DOUBLE_FP_CONFIG,
                                            CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE,
                                            CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, 0};
    return info_without("_fp64", zeroed, device, name, ANSWER);
}

static cl_int without_spirv(cl_device_id device, cl_device_info name, ANSWER_ROOM) {
    static const cl_device_info zeroed[] = {0};
    if ((name == CL_DEVICE_IL_VERSION || name == CL_DEVICE_ILS_WITH_VERSION) && fires())
        return answer_with("", name == CL_DEVICE_IL_VERSION, ANSWER);
    return info_without("cl_khr_il_program", zeroed, device, name, ANSWER);
}

static cl_int abort_beside_mesa(cl_platform_id platform, cl_device_type type, cl_uint room,
                                cl_device_id *devices, cl_uint *found) {
    if (dlopen("libMesaOpenCL.so.1", RTLD_LAZY | RTLD_NOLOAD) && fires())
        abort();
    return real.clGetDeviceIDs(platform, type, room, devices, found);
}

static cl_int local_size_without_arguments(cl_kernel kernel, cl_device_id device,
                                           cl_kernel_work_group_info name, ANSWER_ROOM) {
    cl_int error = real.clGetKernelWorkGroupInfo(kernel, device, name, ANSWER);
    if (error || name != CL_KERNEL_LOCAL_MEM_SIZE || !value)
        return error;
    cl_kernel fresh = fresh_kernel(kernel, NULL);
    if (!fresh)
        return error;
    cl_ulong *answer = value, declared = *answer;
    real.clGetKernelWorkGroupInfo(fresh, device, name, sizeof declared, &declared, NULL);
    real.clReleaseKernel(fresh);
    if (declared != *answer && fires())
        *answer = declared;
    return error;
}

const struct fault query_faults[] = {
    {"second-llvm-crash", "crash", "installed", "ROCm/ROCm-OpenCL-Runtime/issues/153",
     "listing devices aborts when Mesa's driver is loaded too",
     .hooks.clGetDeviceIDs = abort_beside_mesa},
    {"group-info-size-zero", "wrong value", "queries/sizes", "CNugteren/CLTune/issues/43",
     "`clGetKernelWorkGroupInfo` says that its answers need 0 bytes",
     .hooks.clGetKernelWorkGroupInfo = group_info_without_size},
    {"kernel-names-size", "wrong value", "queries/sizes", "pocl/pocl/pull/274",
     "the size of `CL_PROGRAM_KERNEL_NAMES` is one short",
     .hooks.clGetProgramInfo = kernel_info_short_size},
    {"profiling-other-clock", "wrong value", "execution/clocks", "intel/compute-runtime/issues/400",
     "events are timed by another clock than the device's",
     .hooks.clGetEventProfilingInfo = profile_by_other_clock},
    {"no-images", "dropped feature", "images", "ROCm/legacy-rocm-build/issues/1114",
     "the device has no images", .hooks.clGetDeviceInfo = without_images},
    {"no-half", "dropped feature", "language/async-copy", "ProjectPhysX/OpenCL-Benchmark/issues/2",
     "the device has no `cl_khr_fp16`", .hooks.clGetDeviceInfo = without_half},
    {"no-double", "dropped feature", "fp64", "kpet/clvk/issues/306",
     "the device has no `cl_khr_fp64`", .hooks.clGetDeviceInfo = without_double},
    {"no-spirv", "dropped feature", "programs", "ROCm/ROCm-OpenCL-Runtime/issues/57",
     "the device takes no SPIR-V", .hooks.clGetDeviceInfo = without_spirv},
    {"local-size-omits-arguments", "wrong value", "local queries",
     "uxlfoundation/oneapi-construction-kit/pull/717",
     "`CL_KERNEL_LOCAL_MEM_SIZE` leaves out the local arguments", UNSEEN,
     .hooks.clGetKernelWorkGroupInfo = local_size_without_arguments},
    {0},
};
