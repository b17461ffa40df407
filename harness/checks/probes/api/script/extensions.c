#include "checks/probes/api/script/extensions.h"

#include "base/text.h"

#define USM "cl_intel_unified_shared_memory"
#define COMMAND_BUFFER "cl_khr_command_buffer"
#define RECORDS(name, arity)                                                                       \
    { name, COMMAND_BUFFER, arity, .properties_since = CL_MAKE_VERSION(0, 9, 5) }

static const struct extension_call calls[] = {
    {"clHostMemAllocINTEL", USM, 4, .makes = true},
    {"clDeviceMemAllocINTEL", USM, 5, .makes = true},
    {"clSharedMemAllocINTEL", USM, 5, .makes = true},
    {"clMemFreeINTEL", USM, .arity = 2},
    {"clMemBlockingFreeINTEL", USM, .arity = 2},
    {"clGetMemAllocInfoINTEL", USM, .arity = 6},
    {"clSetKernelArgMemPointerINTEL", USM, .arity = 3},
    {"clEnqueueMemFillINTEL", USM, .arity = 8},
    {"clEnqueueMemcpyINTEL", USM, .arity = 8},
    {"clEnqueueMigrateMemINTEL", USM, .arity = 7},
    {"clEnqueueMemAdviseINTEL", USM, .arity = 7},
    {"clCreateCommandBufferKHR", COMMAND_BUFFER, 3, .makes = true},
    {"clFinalizeCommandBufferKHR", COMMAND_BUFFER, .arity = 1},
    {"clRetainCommandBufferKHR", COMMAND_BUFFER, .arity = 1},
    {"clReleaseCommandBufferKHR", COMMAND_BUFFER, .arity = 1},
    {"clEnqueueCommandBufferKHR", COMMAND_BUFFER, .arity = 6},
    {"clGetCommandBufferInfoKHR", COMMAND_BUFFER, .arity = 5},
    {"clCommandNDRangeKernelKHR", COMMAND_BUFFER, .arity = 12},
    RECORDS("clCommandBarrierWithWaitListKHR", 7),
    RECORDS("clCommandCopyBufferKHR", 12),
    RECORDS("clCommandCopyBufferRectKHR", 16),
    RECORDS("clCommandCopyBufferToImageKHR", 12),
    RECORDS("clCommandCopyImageKHR", 12),
    RECORDS("clCommandCopyImageToBufferKHR", 12),
    RECORDS("clCommandFillBufferKHR", 12),
    RECORDS("clCommandFillImageKHR", 11),
};

/* By number, since older headers lack them. */
static const struct ocl_constant constants[] = {
    {"CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL", 0x4190},
    {"CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL", 0x4191},
    {"CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL", 0x4192},
    {"CL_MEM_TYPE_UNKNOWN_INTEL", 0x4196},
    {"CL_MEM_TYPE_HOST_INTEL", 0x4197},
    {"CL_MEM_TYPE_DEVICE_INTEL", 0x4198},
    {"CL_MEM_TYPE_SHARED_INTEL", 0x4199},
    {"CL_MEM_ALLOC_TYPE_INTEL", 0x419A},
    {"CL_MEM_ALLOC_BASE_PTR_INTEL", 0x419B},
    {"CL_MEM_ALLOC_SIZE_INTEL", 0x419C},
    {"CL_MEM_ALLOC_DEVICE_INTEL", 0x419D},
    {"CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL", 0x4200},
    {"CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL", 0x4201},
    {"CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL", 0x4202},
    {"CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL", 0x4203},
    {"CL_COMMAND_MEMFILL_INTEL", 0x4204},
    {"CL_COMMAND_MEMCPY_INTEL", 0x4205},
    {"CL_COMMAND_BUFFER_QUEUES_KHR", 0x1294},
    {"CL_COMMAND_BUFFER_NUM_QUEUES_KHR", 0x1295},
    {"CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR", 0x1296},
    {"CL_COMMAND_BUFFER_STATE_KHR", 0x1297},
    {"CL_COMMAND_BUFFER_STATE_RECORDING_KHR", 0},
    {"CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR", 1},
    {"CL_COMMAND_COMMAND_BUFFER_KHR", 0x12A8},
    {"CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR", 0x12AA},
    {"CL_INVALID_COMMAND_BUFFER_KHR", -1138},
    {"CL_INVALID_SYNC_POINT_WAIT_LIST_KHR", -1139},
    {"CL_INCOMPATIBLE_COMMAND_QUEUE_KHR", -1140},
};

const struct extension_call *extension_call_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        if (text_equal(calls[i].name, name))
            return &calls[i];
    return NULL;
}

const struct ocl_constant *extension_constant_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(constants); i++)
        if (text_equal(constants[i].name, name))
            return &constants[i];
    return NULL;
}

const char *extension_error_word(cl_int code) {
    for (size_t i = 0; code < 0 && i < COUNT_OF(constants); i++)
        if (constants[i].value == code)
            return constants[i].name;
    return ocl_error_word(code);
}

cl_version extension_version(struct job *job, const char *extension) {
    if (job->device->version < 300)
        return 0;
    struct value answer = query_ask(job, ocl_query_find("CL_DEVICE_EXTENSIONS_WITH_VERSION"),
                                    (struct query_subject){job->device->id, 0});
    const cl_name_version *listed = value_pointer(answer);
    for (size_t i = 0; i < value_bytes(answer) / sizeof *listed; i++)
        if (strncmp(listed[i].name, extension, sizeof listed[i].name) == 0)
            return listed[i].version;
    return 0;
}

/* Every argument is a number or a pointer, and takes a word; the callee ignores those left over. */
#define FOUR_WORDS uint64_t, uint64_t, uint64_t, uint64_t
#define FOUR_FROM(first) words[first], words[(first) + 1], words[(first) + 2], words[(first) + 3]
typedef uint64_t(CL_API_CALL *extension_function)(FOUR_WORDS, FOUR_WORDS, FOUR_WORDS, FOUR_WORDS);

static extension_function find_function(struct job *job, const struct extension_call *call) {
    if (!ocl_has_extension(job->device, call->extension))
        job_skip(job, "requires %s", call->extension);
    if (!job_passing(job))
        return NULL;
    extension_function function;
    void *address =
        OCL(clGetExtensionFunctionAddressForPlatform)(job->device->platform, call->name);
    memcpy(&function, &address, sizeof address);
    if (!function) {
        job_symptom(job, STAGE_LAUNCH, "%s/missing", call->name);
        job_fail(job, "the device lists %s, but its platform has no %s", call->extension,
                 call->name);
    }
    return function;
}

struct script_result extension_invoke(struct script_run *run, const struct extension_call *call,
                                      const struct value *args) {
    enum { PROPERTIES = 2 };
    struct job *job = run->job;
    extension_function function = find_function(job, call);
    bool older = function && call->properties_since &&
                 extension_version(job, call->extension) < call->properties_since;
    if (older && args[PROPERTIES].bits)
        job_skip(job, "requires a version of %s whose %s takes properties", call->extension,
                 call->name);
    if (!function || !job_passing(job))
        return (struct script_result){0};
    cl_int error = CODE_NOT_SET;
    uint64_t words[EXTENSION_MOST_ARGUMENTS] = {0};
    size_t count = 0;
    for (size_t i = 0; i < call->arity; i++)
        if (!older || i != PROPERTIES)
            words[count++] = (uint64_t)args[i].bits;
    if (call->makes)
        words[count] = (uintptr_t)&error;
    /* Or a crash would be blamed on the call before. */
    ocl_forget_last_call();
    pthread_mutex_t *turn = script_leave(run);
    uint64_t result = function(FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8), FOUR_FROM(12));
    script_return(turn);
    run->last_code = call->makes ? error : (cl_int)result;
    void *object = call->makes ? (void *)(uintptr_t)result : NULL;
    if (call->makes)
        script_check_made(run, call->name, object);
    return (struct script_result){run->last_code, object};
}
