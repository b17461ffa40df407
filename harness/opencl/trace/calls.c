/* The entry points that a trace records, with the role of each argument. */
#include "opencl/trace/recorder.h"

/* Name, result, arity and arguments. */
/* clang-format off */
#define WAIT UINT, EVENTS, NEW_EVENT
#define CALLS(X) \
    X(clBuildProgram, CODE, 6, PROGRAM, UINT, DEVICES, TEXT, ON_BUILD, USER_DATA) \
    X(clCreateBuffer, MEM, 5, CONTEXT, MEM_FLAGS, SIZE, OUT, ERROR) \
    X(clCreateBufferWithProperties, MEM, 6, CONTEXT, PROPERTIES, MEM_FLAGS, SIZE, OUT, ERROR) \
    X(clCreateCommandQueue, QUEUE, 4, CONTEXT, DEVICE, QUEUE_FLAGS, ERROR) \
    X(clCreateContext, CONTEXT, 6, PLATFORM_LIST, UINT, DEVICES, ON_ERROR, USER_DATA, ERROR) \
    X(clCreateImage, MEM, 6, CONTEXT, MEM_FLAGS, FORMAT, SHAPE, OUT, ERROR) \
    X(clCreateImage2D, MEM, 8, CONTEXT, MEM_FLAGS, FORMAT, SIZE, SIZE, SIZE, OUT, ERROR) \
    X(clCreateImage3D, MEM, 10, CONTEXT, MEM_FLAGS, FORMAT, SIZE, SIZE, SIZE, SIZE, SIZE, OUT, \
      ERROR) \
    X(clCreateImageWithProperties, MEM, 7, CONTEXT, PROPERTIES, MEM_FLAGS, FORMAT, SHAPE, OUT, \
      ERROR) \
    X(clCreateKernel, KERNEL, 3, PROGRAM, TEXT, ERROR) \
    X(clCreateKernelsInProgram, CODE, 4, PROGRAM, UINT, NEW_KERNELS, NEW_COUNT) \
    X(clCreatePipe, MEM, 6, CONTEXT, MEM_FLAGS, UINT, UINT, PLATFORM_LIST, ERROR) \
    X(clCreateProgramWithBinary, PROGRAM, 7, CONTEXT, UINT, DEVICES, LENGTHS, BINARIES, STATUSES, \
      ERROR) \
    X(clCreateProgramWithSource, PROGRAM, 5, CONTEXT, UINT, SOURCES, LENGTHS, ERROR) \
    X(clCreateSampler, SAMPLER, 5, CONTEXT, BOOL, CONSTANT, CONSTANT, ERROR) \
    X(clCreateSamplerWithProperties, SAMPLER, 3, CONTEXT, PROPERTIES, ERROR) \
    X(clCreateSubBuffer, MEM, 5, MEM, MEM_FLAGS, CONSTANT, IN, ERROR) \
    X(clCreateUserEvent, EVENT, 2, CONTEXT, ERROR) \
    X(clEnqueueCopyBuffer, CODE, 9, QUEUE, MEM, MEM, SIZE, SIZE, SIZE, WAIT) \
    X(clEnqueueCopyBufferRect, CODE, 13, QUEUE, MEM, MEM, SIZES, SIZES, SIZES, SIZE, SIZE, SIZE, \
      SIZE, WAIT) \
    X(clEnqueueCopyBufferToImage, CODE, 9, QUEUE, MEM, MEM, SIZE, SIZES, SIZES, WAIT) \
    X(clEnqueueCopyImage, CODE, 9, QUEUE, MEM, MEM, SIZES, SIZES, SIZES, WAIT) \
    X(clEnqueueCopyImageToBuffer, CODE, 9, QUEUE, MEM, MEM, SIZES, SIZES, SIZE, WAIT) \
    X(clEnqueueFillBuffer, CODE, 9, QUEUE, MEM, IN, SIZE, SIZE, SIZE, WAIT) \
    X(clEnqueueFillImage, CODE, 8, QUEUE, MEM, IN, SIZES, SIZES, WAIT) \
    X(clEnqueueMapBuffer, MAPPING, 10, QUEUE, MEM, BOOL, MAP_FLAGS, SIZE, SIZE, WAIT, ERROR) \
    X(clEnqueueMapImage, MAPPING, 12, QUEUE, MEM, BOOL, MAP_FLAGS, SIZES, SIZES, PITCH, PITCH, \
      WAIT, ERROR) \
    X(clEnqueueMigrateMemObjects, CODE, 7, QUEUE, UINT, MEMS, MIGRATION_FLAGS, WAIT) \
    X(clEnqueueNDRangeKernel, CODE, 9, QUEUE, KERNEL, UINT, SIZES, SIZES, SIZES, WAIT) \
    X(clEnqueueReadBuffer, CODE, 9, QUEUE, MEM, BOOL, SIZE, SIZE, OUT, WAIT) \
    X(clEnqueueReadBufferRect, CODE, 14, QUEUE, MEM, BOOL, SIZES, SIZES, SIZES, SIZE, SIZE, SIZE, \
      SIZE, OUT, WAIT) \
    X(clEnqueueReadImage, CODE, 11, QUEUE, MEM, BOOL, SIZES, SIZES, SIZE, SIZE, OUT, WAIT) \
    X(clEnqueueSVMFree, CODE, 8, QUEUE, UINT, FREED, ON_FREE, USER_DATA, WAIT) \
    X(clEnqueueSVMMap, CODE, 8, QUEUE, BOOL, MAP_FLAGS, ADDRESS, SIZE, WAIT) \
    X(clEnqueueSVMMemFill, CODE, 8, QUEUE, ADDRESS, IN, SIZE, SIZE, WAIT) \
    X(clEnqueueSVMMemcpy, CODE, 8, QUEUE, BOOL, OUT, IN, SIZE, WAIT) \
    X(clEnqueueSVMMigrateMem, CODE, 8, QUEUE, UINT, ADDRESSES, LENGTHS, MIGRATION_FLAGS, WAIT) \
    X(clEnqueueSVMUnmap, CODE, 5, QUEUE, ADDRESS, WAIT) \
    X(clEnqueueUnmapMemObject, CODE, 6, QUEUE, MEM, ADDRESS, WAIT) \
    X(clEnqueueWriteBuffer, CODE, 9, QUEUE, MEM, BOOL, SIZE, SIZE, IN, WAIT) \
    X(clEnqueueWriteBufferRect, CODE, 14, QUEUE, MEM, BOOL, SIZES, SIZES, SIZES, SIZE, SIZE, SIZE, \
      SIZE, IN, WAIT) \
    X(clEnqueueWriteImage, CODE, 11, QUEUE, MEM, BOOL, SIZES, SIZES, SIZE, SIZE, IN, WAIT) \
    X(clFinish, CODE, 1, QUEUE) \
    X(clFlush, CODE, 1, QUEUE) \
    X(clReleaseCommandQueue, CODE, 1, QUEUE) \
    X(clReleaseContext, CODE, 1, CONTEXT) \
    X(clReleaseEvent, CODE, 1, EVENT) \
    X(clReleaseKernel, CODE, 1, KERNEL) \
    X(clReleaseMemObject, CODE, 1, MEM) \
    X(clReleaseProgram, CODE, 1, PROGRAM) \
    X(clReleaseSampler, CODE, 1, SAMPLER) \
    X(clRetainCommandQueue, CODE, 1, QUEUE) \
    X(clRetainContext, CODE, 1, CONTEXT) \
    X(clRetainEvent, CODE, 1, EVENT) \
    X(clRetainKernel, CODE, 1, KERNEL) \
    X(clRetainProgram, CODE, 1, PROGRAM) \
    X(clRetainMemObject, CODE, 1, MEM) \
    X(clRetainSampler, CODE, 1, SAMPLER) \
    X(clSVMAlloc, ADDRESS, 4, CONTEXT, MEM_FLAGS, SIZE, UINT) \
    X(clSVMFree, NOTHING, 2, CONTEXT, ADDRESS) \
    X(clSetKernelArg, CODE, 4, KERNEL, UINT, SIZE, IN) \
    X(clSetKernelArgSVMPointer, CODE, 3, KERNEL, UINT, READ_ADDRESS) \
    X(clSetKernelExecInfo, CODE, 4, KERNEL, CONSTANT, SIZE, IN) \
    X(clSetUserEventStatus, CODE, 2, EVENT, INT) \
    X(clWaitForEvents, CODE, 2, UINT, EVENTS)

typedef void(CL_CALLBACK *on_build)(cl_program, void *);
typedef void(CL_CALLBACK *on_error)(const char *, const void *, size_t, void *);
typedef void(CL_CALLBACK *on_free)(cl_command_queue, cl_uint, void **, void *);

/* Each word of the table is a C type, a role, and the integer type that it fits. */
#define IS_CONTEXT(F) F(cl_context, CONTEXT, uintptr_t)
#define IS_DEVICE(F) F(cl_device_id, DEVICE, uintptr_t)
#define IS_QUEUE(F) F(cl_command_queue, QUEUE, uintptr_t)
#define IS_MEM(F) F(cl_mem, MEM, uintptr_t)
#define IS_PROGRAM(F) F(cl_program, PROGRAM, uintptr_t)
#define IS_KERNEL(F) F(cl_kernel, KERNEL, uintptr_t)
#define IS_EVENT(F) F(cl_event, EVENT, uintptr_t)
#define IS_SAMPLER(F) F(cl_sampler, SAMPLER, uintptr_t)
#define IS_DEVICES(F) F(const cl_device_id *, DEVICES, uintptr_t)
#define IS_MEMS(F) F(const cl_mem *, MEMS, uintptr_t)
#define IS_EVENTS(F) F(const cl_event *, EVENTS, uintptr_t)
#define IS_SIZE(F) F(size_t, SIZE, size_t)
#define IS_UINT(F) F(cl_uint, UINT, cl_uint)
#define IS_INT(F) F(cl_int, INT, cl_uint)
#define IS_BOOL(F) F(cl_bool, BOOL, cl_uint)
#define IS_CONSTANT(F) F(cl_uint, CONSTANT, cl_uint)
#define IS_MEM_FLAGS(F) F(cl_bitfield, MEM_FLAGS, cl_bitfield)
#define IS_MAP_FLAGS(F) F(cl_bitfield, MAP_FLAGS, cl_bitfield)
#define IS_QUEUE_FLAGS(F) F(cl_bitfield, QUEUE_FLAGS, cl_bitfield)
#define IS_MIGRATION_FLAGS(F) F(cl_bitfield, MIGRATION_FLAGS, cl_bitfield)
#define IS_TEXT(F) F(const char *, TEXT, uintptr_t)
#define IS_SIZES(F) F(const size_t *, SIZES, uintptr_t)
#define IS_FORMAT(F) F(const cl_image_format *, FORMAT, uintptr_t)
#define IS_SHAPE(F) F(const cl_image_desc *, SHAPE, uintptr_t)
#define IS_PROPERTIES(F) F(const cl_properties *, PROPERTIES, uintptr_t)
#define IS_IN(F) F(const void *, IN, uintptr_t)
#define IS_OUT(F) F(void *, OUT, uintptr_t)
#define IS_ADDRESS(F) F(void *, ADDRESS, uintptr_t)
#define IS_READ_ADDRESS(F) F(const void *, ADDRESS, uintptr_t)
#define IS_NEW_EVENT(F) F(cl_event *, NEW_EVENT, uintptr_t)
#define IS_PITCH(F) F(size_t *, PITCH, uintptr_t)
#define IS_ERROR(F) F(cl_int *, ERROR, uintptr_t)
#define IS_CODE(F) F(cl_int, CODE, cl_uint)
#define IS_MAPPING(F) F(void *, MAPPING, uintptr_t)
#define IS_NOTHING(F) F(void, NOTHING, cl_uint)
#define IS_PLATFORM_LIST(F) F(const intptr_t *, OTHER, uintptr_t)
#define IS_ON_BUILD(F) F(on_build, OTHER, uintptr_t)
#define IS_ON_ERROR(F) F(on_error, OTHER, uintptr_t)
#define IS_ON_FREE(F) F(on_free, OTHER, uintptr_t)
#define IS_USER_DATA(F) F(void *, OTHER, uintptr_t)
#define IS_NEW_KERNELS(F) F(cl_kernel *, OTHER, uintptr_t)
#define IS_NEW_COUNT(F) F(cl_uint *, OTHER, uintptr_t)
#define IS_LENGTHS(F) F(const size_t *, OTHER, uintptr_t)
#define IS_BINARIES(F) F(const unsigned char **, OTHER, uintptr_t)
#define IS_STATUSES(F) F(cl_int *, OTHER, uintptr_t)
#define IS_SOURCES(F) F(const char **, OTHER, uintptr_t)
#define IS_FREED(F) F(void **, OTHER, uintptr_t)
#define IS_ADDRESSES(F) F(const void **, OTHER, uintptr_t)

#define EACH_1(F, word) F(word, 1)
#define EACH_2(F, word, ...) F(word, 2), EACH_1(F, __VA_ARGS__)
#define EACH_3(F, word, ...) F(word, 3), EACH_2(F, __VA_ARGS__)
#define EACH_4(F, word, ...) F(word, 4), EACH_3(F, __VA_ARGS__)
#define EACH_5(F, word, ...) F(word, 5), EACH_4(F, __VA_ARGS__)
#define EACH_6(F, word, ...) F(word, 6), EACH_5(F, __VA_ARGS__)
#define EACH_7(F, word, ...) F(word, 7), EACH_6(F, __VA_ARGS__)
#define EACH_8(F, word, ...) F(word, 8), EACH_7(F, __VA_ARGS__)
#define EACH_9(F, word, ...) F(word, 9), EACH_8(F, __VA_ARGS__)
#define EACH_10(F, word, ...) F(word, 10), EACH_9(F, __VA_ARGS__)
#define EACH_11(F, word, ...) F(word, 11), EACH_10(F, __VA_ARGS__)
#define EACH_12(F, word, ...) F(word, 12), EACH_11(F, __VA_ARGS__)
#define EACH_13(F, word, ...) F(word, 13), EACH_12(F, __VA_ARGS__)
#define EACH_14(F, word, ...) F(word, 14), EACH_13(F, __VA_ARGS__)
/* clang-format on */

#define ITS_TYPE(type, role, integer) type
#define ITS_ROLE(type, role, integer) ROLE_##role
#define ITS_CAST(type, role, integer) (integer)
#define PARAMETER(word, number) IS_##word(ITS_TYPE) p##number
#define ARGUMENT(word, number) p##number
#define BITS(word, number) IS_##word(ITS_CAST) p##number
#define ROLE(word, number) IS_##word(ITS_ROLE)

static struct ocl_api driver;

/* Returns whether the driver is to be called. */
static bool begin(struct traced_call *call) {
    if (recorder_enter()) {
        statement_before(call);
        recorder_leave();
    }
    if (recorder.standing_in)
        call->result = stand_in_perform(call);
    return !recorder.standing_in;
}

static uintptr_t end(const struct traced_call *call) {
    if (recorder_enter()) {
        statement_after(call);
        recorder_leave();
    }
    return (uintptr_t)call->result;
}

/* The comma gives a result to the one function that has none. */
#define RESULT_NOTHING(expression) ((expression), 0)
#define RESULT_CODE(expression) (cl_uint)(expression)
#define RESULT_OBJECT(expression) (uintptr_t)(expression)
#define RESULT_ADDRESS RESULT_OBJECT
#define RESULT_CONTEXT RESULT_OBJECT
#define RESULT_EVENT RESULT_OBJECT
#define RESULT_KERNEL RESULT_OBJECT
#define RESULT_MAPPING RESULT_OBJECT
#define RESULT_MEM RESULT_OBJECT
#define RESULT_PROGRAM RESULT_OBJECT
#define RESULT_QUEUE RESULT_OBJECT
#define RESULT_SAMPLER RESULT_OBJECT

#define X(function, word, count, ...)                                                              \
    static IS_##word(ITS_TYPE) traced_##function(EACH_##count(PARAMETER, __VA_ARGS__)) {           \
        static const enum role roles[] = {EACH_##count(ROLE, __VA_ARGS__)};                        \
        const uint64_t args[] = {EACH_##count(BITS, __VA_ARGS__)};                                 \
        struct traced_call call = {OCL_CALL_##function, ROLE(word, 0), count, roles,               \
                                   .args = args};                                                  \
        if (begin(&call))                                                                          \
            call.result = RESULT_##word(driver.function(EACH_##count(ARGUMENT, __VA_ARGS__)));     \
        return (IS_##word(ITS_TYPE))end(&call);                                                    \
    }
CALLS(X)
#undef X

void calls_wrap(void) {
#define X(function, ...) .function = traced_##function,
    driver = ocl_replace(&(struct ocl_api){CALLS(X)});
#undef X
}

bool calls_are_wrapped(enum ocl_call call) {
#define X(function, ...) [OCL_CALL_##function] = true,
    static const bool wrapped[OCL_CALL_COUNT] = {CALLS(X)};
#undef X
    return wrapped[call];
}

void *call_find(const struct traced_call *call, enum role role) {
    for (size_t i = 0; i < call->arity; i++)
        if (call->roles[i] == role)
            return call_pointer(call, i);
    return NULL;
}
