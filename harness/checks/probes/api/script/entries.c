/* How a script's values become the arguments of each entry point. */
#include "checks/probes/api/script/entries.h"

#include "checks/probes/api/script/recorder.h"

#include <string.h>

/* An argument as a pointer, a size, a cl_uint, a cl_int, a bit field, or a function. */
#define P(i) value_pointer(args[i])
#define Z(i) ((size_t)args[i].bits)
#define U(i) ((cl_uint)args[i].bits)
#define I(i) ((cl_int)args[i].bits)
#define B(i) ((cl_bitfield)args[i].bits)
#define F(i, kind) (args[i].bits ? recorder_on_##kind : NULL)
#define OWNS(type) OCL_CALL_clRelease##type

/* Name, first version, form, what releases its reference, arity, and arguments. */
/* clang-format off */
#define ENTRIES(X) \
    X(clBuildProgram, 100, CODE, 0, 6, (P(0), U(1), P(2), P(3), F(4, program), P(5))) \
    X(clCloneKernel, 210, MAKE, OWNS(Kernel), 1, (P(0))) \
    X(clCompileProgram, 120, CODE, 0, 9, (P(0), U(1), P(2), P(3), U(4), P(5), P(6), F(7, \
      program), P(8))) \
    X(clCreateBuffer, 100, MAKE, OWNS(MemObject), 4, (P(0), B(1), Z(2), P(3))) \
    X(clCreateBufferWithProperties, 300, MAKE, OWNS(MemObject), 5, (P(0), P(1), B(2), Z(3), \
      P(4))) \
    X(clCreateCommandQueue, 100, MAKE, OWNS(CommandQueue), 3, (P(0), P(1), B(2))) \
    X(clCreateCommandQueueWithProperties, 200, MAKE, OWNS(CommandQueue), 3, (P(0), P(1), P(2))) \
    X(clCreateContext, 100, MAKE, OWNS(Context), 5, (P(0), U(1), P(2), F(3, context_error), \
      P(4))) \
    X(clCreateContextFromType, 100, MAKE, OWNS(Context), 4, (P(0), B(1), F(2, context_error), \
      P(3))) \
    X(clCreateImage, 120, MAKE, OWNS(MemObject), 5, (P(0), B(1), P(2), P(3), P(4))) \
    X(clCreateImage2D, 100, MAKE, OWNS(MemObject), 7, (P(0), B(1), P(2), Z(3), Z(4), Z(5), P(6))) \
    X(clCreateImage3D, 100, MAKE, OWNS(MemObject), 9, (P(0), B(1), P(2), Z(3), Z(4), Z(5), Z(6), \
      Z(7), P(8))) \
    X(clCreateImageWithProperties, 300, MAKE, OWNS(MemObject), 6, (P(0), P(1), B(2), P(3), P(4), \
      P(5))) \
    X(clCreateKernel, 100, MAKE, OWNS(Kernel), 2, (P(0), P(1))) \
    X(clCreateKernelsInProgram, 100, CODE, 0, 4, (P(0), U(1), P(2), P(3))) \
    X(clCreatePipe, 200, MAKE, OWNS(MemObject), 5, (P(0), B(1), U(2), U(3), P(4))) \
    X(clCreateProgramWithBinary, 100, MAKE, OWNS(Program), 6, (P(0), U(1), P(2), P(3), P(4), \
      P(5))) \
    X(clCreateProgramWithBuiltInKernels, 120, MAKE, OWNS(Program), 4, (P(0), U(1), P(2), P(3))) \
    X(clCreateProgramWithIL, 210, MAKE, OWNS(Program), 3, (P(0), P(1), Z(2))) \
    X(clCreateProgramWithSource, 100, MAKE, OWNS(Program), 4, (P(0), U(1), P(2), P(3))) \
    X(clCreateSampler, 100, MAKE, OWNS(Sampler), 4, (P(0), U(1), U(2), U(3))) \
    X(clCreateSamplerWithProperties, 200, MAKE, OWNS(Sampler), 2, (P(0), P(1))) \
    X(clCreateSubBuffer, 110, MAKE, OWNS(MemObject), 4, (P(0), B(1), U(2), P(3))) \
    X(clCreateSubDevices, 120, CODE, 0, 5, (P(0), P(1), U(2), P(3), P(4))) \
    X(clCreateUserEvent, 110, MAKE, OWNS(Event), 1, (P(0))) \
    X(clEnqueueBarrier, 100, CODE, 0, 1, (P(0))) \
    X(clEnqueueBarrierWithWaitList, 120, CODE, 0, 4, (P(0), U(1), P(2), P(3))) \
    X(clEnqueueCopyBuffer, 100, CODE, 0, 9, (P(0), P(1), P(2), Z(3), Z(4), Z(5), U(6), P(7), \
      P(8))) \
    X(clEnqueueCopyBufferRect, 110, CODE, 0, 13, (P(0), P(1), P(2), P(3), P(4), P(5), Z(6), Z(7), \
      Z(8), Z(9), U(10), P(11), P(12))) \
    X(clEnqueueCopyBufferToImage, 100, CODE, 0, 9, (P(0), P(1), P(2), Z(3), P(4), P(5), U(6), \
      P(7), P(8))) \
    X(clEnqueueCopyImage, 100, CODE, 0, 9, (P(0), P(1), P(2), P(3), P(4), P(5), U(6), P(7), \
      P(8))) \
    X(clEnqueueCopyImageToBuffer, 100, CODE, 0, 9, (P(0), P(1), P(2), P(3), P(4), Z(5), U(6), \
      P(7), P(8))) \
    X(clEnqueueFillBuffer, 120, CODE, 0, 9, (P(0), P(1), P(2), Z(3), Z(4), Z(5), U(6), P(7), \
      P(8))) \
    X(clEnqueueFillImage, 120, CODE, 0, 8, (P(0), P(1), P(2), P(3), P(4), U(5), P(6), P(7))) \
    X(clEnqueueMapBuffer, 100, MAKE, 0, 9, (P(0), P(1), U(2), B(3), Z(4), Z(5), U(6), P(7), \
      P(8))) \
    X(clEnqueueMapImage, 100, MAKE, 0, 11, (P(0), P(1), U(2), B(3), P(4), P(5), P(6), P(7), U(8), \
      P(9), P(10))) \
    X(clEnqueueMarker, 100, CODE, 0, 2, (P(0), P(1))) \
    X(clEnqueueMarkerWithWaitList, 120, CODE, 0, 4, (P(0), U(1), P(2), P(3))) \
    X(clEnqueueMigrateMemObjects, 120, CODE, 0, 7, (P(0), U(1), P(2), B(3), U(4), P(5), P(6))) \
    X(clEnqueueNDRangeKernel, 100, CODE, 0, 9, (P(0), P(1), U(2), P(3), P(4), P(5), U(6), P(7), \
      P(8))) \
    X(clEnqueueNativeKernel, 100, CODE, 0, 10, (P(0), F(1, native_kernel), P(2), Z(3), U(4), \
      P(5), P(6), U(7), P(8), P(9))) \
    X(clEnqueueReadBuffer, 100, CODE, 0, 9, (P(0), P(1), U(2), Z(3), Z(4), P(5), U(6), P(7), \
      P(8))) \
    X(clEnqueueReadBufferRect, 110, CODE, 0, 14, (P(0), P(1), U(2), P(3), P(4), P(5), Z(6), Z(7), \
      Z(8), Z(9), P(10), U(11), P(12), P(13))) \
    X(clEnqueueReadImage, 100, CODE, 0, 11, (P(0), P(1), U(2), P(3), P(4), Z(5), Z(6), P(7), \
      U(8), P(9), P(10))) \
    X(clEnqueueSVMFree, 200, CODE, 0, 8, (P(0), U(1), P(2), F(3, svm_free), P(4), U(5), P(6), \
      P(7))) \
    X(clEnqueueSVMMap, 200, CODE, 0, 8, (P(0), U(1), B(2), P(3), Z(4), U(5), P(6), P(7))) \
    X(clEnqueueSVMMemFill, 200, CODE, 0, 8, (P(0), P(1), P(2), Z(3), Z(4), U(5), P(6), P(7))) \
    X(clEnqueueSVMMemcpy, 200, CODE, 0, 8, (P(0), U(1), P(2), P(3), Z(4), U(5), P(6), P(7))) \
    X(clEnqueueSVMMigrateMem, 210, CODE, 0, 8, (P(0), U(1), P(2), P(3), B(4), U(5), P(6), P(7))) \
    X(clEnqueueSVMUnmap, 200, CODE, 0, 5, (P(0), P(1), U(2), P(3), P(4))) \
    X(clEnqueueTask, 100, CODE, 0, 5, (P(0), P(1), U(2), P(3), P(4))) \
    X(clEnqueueUnmapMemObject, 100, CODE, 0, 6, (P(0), P(1), P(2), U(3), P(4), P(5))) \
    X(clEnqueueWaitForEvents, 100, CODE, 0, 3, (P(0), U(1), P(2))) \
    X(clEnqueueWriteBuffer, 100, CODE, 0, 9, (P(0), P(1), U(2), Z(3), Z(4), P(5), U(6), P(7), \
      P(8))) \
    X(clEnqueueWriteBufferRect, 110, CODE, 0, 14, (P(0), P(1), U(2), P(3), P(4), P(5), Z(6), \
      Z(7), Z(8), Z(9), P(10), U(11), P(12), P(13))) \
    X(clEnqueueWriteImage, 100, CODE, 0, 11, (P(0), P(1), U(2), P(3), P(4), Z(5), Z(6), P(7), \
      U(8), P(9), P(10))) \
    X(clFinish, 100, CODE, 0, 1, (P(0))) \
    X(clFlush, 100, CODE, 0, 1, (P(0))) \
    X(clGetCommandQueueInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetContextInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetDeviceAndHostTimer, 210, CODE, 0, 3, (P(0), P(1), P(2))) \
    X(clGetDeviceIDs, 100, CODE, 0, 5, (P(0), B(1), U(2), P(3), P(4))) \
    X(clGetDeviceInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetEventInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetEventProfilingInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetExtensionFunctionAddress, 100, ADDRESS, 0, 1, (P(0))) \
    X(clGetExtensionFunctionAddressForPlatform, 120, ADDRESS, 0, 2, (P(0), P(1))) \
    X(clGetHostTimer, 210, CODE, 0, 2, (P(0), P(1))) \
    X(clGetImageInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetKernelArgInfo, 120, CODE, 0, 6, (P(0), U(1), U(2), Z(3), P(4), P(5))) \
    X(clGetKernelInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetKernelSubGroupInfo, 210, CODE, 0, 8, (P(0), P(1), U(2), Z(3), P(4), Z(5), P(6), P(7))) \
    X(clGetKernelWorkGroupInfo, 100, CODE, 0, 6, (P(0), P(1), U(2), Z(3), P(4), P(5))) \
    X(clGetMemObjectInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetPipeInfo, 200, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetPlatformIDs, 100, CODE, 0, 3, (U(0), P(1), P(2))) \
    X(clGetPlatformInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetProgramBuildInfo, 100, CODE, 0, 6, (P(0), P(1), U(2), Z(3), P(4), P(5))) \
    X(clGetProgramInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetSamplerInfo, 100, CODE, 0, 5, (P(0), U(1), Z(2), P(3), P(4))) \
    X(clGetSupportedImageFormats, 100, CODE, 0, 6, (P(0), B(1), U(2), U(3), P(4), P(5))) \
    X(clLinkProgram, 120, MAKE, OWNS(Program), 8, (P(0), U(1), P(2), P(3), U(4), P(5), F(6, \
      program), P(7))) \
    X(clReleaseCommandQueue, 100, CODE, 0, 1, (P(0))) \
    X(clReleaseContext, 100, CODE, 0, 1, (P(0))) \
    X(clReleaseDevice, 120, CODE, 0, 1, (P(0))) \
    X(clReleaseEvent, 100, CODE, 0, 1, (P(0))) \
    X(clReleaseKernel, 100, CODE, 0, 1, (P(0))) \
    X(clReleaseMemObject, 100, CODE, 0, 1, (P(0))) \
    X(clReleaseProgram, 100, CODE, 0, 1, (P(0))) \
    X(clReleaseSampler, 100, CODE, 0, 1, (P(0))) \
    X(clRetainCommandQueue, 100, CODE, OWNS(CommandQueue), 1, (P(0))) \
    X(clRetainContext, 100, CODE, OWNS(Context), 1, (P(0))) \
    X(clRetainDevice, 120, CODE, OWNS(Device), 1, (P(0))) \
    X(clRetainEvent, 100, CODE, OWNS(Event), 1, (P(0))) \
    X(clRetainKernel, 100, CODE, OWNS(Kernel), 1, (P(0))) \
    X(clRetainMemObject, 100, CODE, OWNS(MemObject), 1, (P(0))) \
    X(clRetainProgram, 100, CODE, OWNS(Program), 1, (P(0))) \
    X(clRetainSampler, 100, CODE, OWNS(Sampler), 1, (P(0))) \
    X(clSVMAlloc, 200, ADDRESS, 0, 4, (P(0), B(1), Z(2), U(3))) \
    X(clSVMFree, 200, VOID, 0, 2, (P(0), P(1))) \
    X(clSetContextDestructorCallback, 300, CODE, 0, 3, (P(0), F(1, context), P(2))) \
    X(clSetDefaultDeviceCommandQueue, 210, CODE, 0, 3, (P(0), P(1), P(2))) \
    X(clSetEventCallback, 110, CODE, 0, 4, (P(0), I(1), F(2, event), P(3))) \
    X(clSetKernelArg, 100, CODE, 0, 4, (P(0), U(1), Z(2), P(3))) \
    X(clSetKernelArgSVMPointer, 200, CODE, 0, 3, (P(0), U(1), P(2))) \
    X(clSetKernelExecInfo, 200, CODE, 0, 4, (P(0), U(1), Z(2), P(3))) \
    X(clSetMemObjectDestructorCallback, 110, CODE, 0, 3, (P(0), F(1, memory), P(2))) \
    X(clSetProgramReleaseCallback, 220, CODE, 0, 3, (P(0), F(1, program), P(2))) \
    X(clSetProgramSpecializationConstant, 220, CODE, 0, 4, (P(0), U(1), Z(2), P(3))) \
    X(clSetUserEventStatus, 110, CODE, 0, 2, (P(0), I(1))) \
    X(clUnloadCompiler, 100, CODE, 0, 0, ()) \
    X(clUnloadPlatformCompiler, 120, CODE, 0, 1, (P(0))) \
    X(clWaitForEvents, 100, CODE, 0, 2, (U(0), P(1)))
/* clang-format on */

#define SPREAD(...) __VA_ARGS__
#define INVOKE_CODE(name, list) result.code = OCL(name) list
#define INVOKE_VOID(name, list) OCL(name) list
#define INVOKE_ADDRESS(name, list) result.object = OCL(name) list
#define INVOKE_MAKE(name, list)                                                                    \
    result.code = ENTRY_CODE_NOT_SET;                                                              \
    result.object = OCL(name)(SPREAD list, &result.code)

#define X(name, since, form, release, arity, list)                                                 \
    static struct entry_result invoke_##name(const struct value *args) {                           \
        struct entry_result result = {0};                                                          \
        (void)args;                                                                                \
        INVOKE_##form(name, list);                                                                 \
        return result;                                                                             \
    }
ENTRIES(X)
#undef X

const struct entry entry_table[OCL_CALL_COUNT] = {
#define X(name, since, form, release, arity, list)                                                 \
    [OCL_CALL_##name] = {#name, since, FORM_##form, release, arity, invoke_##name, #list},
    ENTRIES(X)
#undef X
};

const struct entry *entry_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(entry_table); i++)
        if (entry_table[i].name && strcmp(entry_table[i].name, name) == 0)
            return &entry_table[i];
    return NULL;
}
