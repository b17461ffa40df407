/* As much of OpenCL 1.2 as a kernel case with buffers needs. faults.h says how to steer it. */
#include "tests/faulty_icd/faults.h"

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNUSED __attribute__((unused))
#define ANSWER(type, ...) answer(&(type){__VA_ARGS__}, sizeof(type), size, value, needed)

enum { MAX_DEVICES = 8 };

/* Every kind of handle is one of these. */
struct object {
    const cl_icd_dispatch *dispatch;
    size_t device;
    /* A kernel's first argument. */
    struct object *buffer;
    /* A buffer's contents, or a kernel's name, or a program's source. */
    char *bytes;
    size_t size;
};

static const cl_icd_dispatch dispatch;
static struct object platform = {.dispatch = &dispatch}, devices[MAX_DEVICES];

static struct object *object_of(const void *handle) {
    return (struct object *)handle;
}

static void *object_new(size_t device, const void *bytes, size_t size, cl_int *error) {
    struct object *object = calloc(1, sizeof *object + size);
    if (error)
        *error = object ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    if (object)
        *object = (struct object){&dispatch, device, NULL, (char *)(object + 1), size};
    if (object && bytes)
        memcpy(object->bytes, bytes, size);
    return object;
}

static cl_int answer(const void *bytes, size_t length, size_t size, void *value, size_t *needed) {
    if (value && size < length)
        return CL_INVALID_VALUE;
    if (value)
        memcpy(value, bytes, length);
    if (needed)
        *needed = length;
    return CL_SUCCESS;
}

static cl_int answer_text(const char *text, size_t size, void *value, size_t *needed) {
    return answer(text, strlen(text) + 1, size, value, needed);
}

static cl_int platform_info(UNUSED cl_platform_id id, cl_platform_info name, size_t size,
                            void *value, size_t *needed) {
    const char *text = name == CL_PLATFORM_VERSION      ? "OpenCL 1.2 faulty"
                       : name == CL_PLATFORM_EXTENSIONS ? "cl_khr_icd"
                       : name == CL_PLATFORM_PROFILE    ? "FULL_PROFILE"
                                                        : setting("FAULTY_PLATFORM", "Faulty");
    return answer_text(text, size, value, needed);
}

static cl_device_type device_type(void) {
    return strcmp(setting("FAULTY_TYPE", ""), "gpu") == 0 ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_CPU;
}

static cl_int device_ids(UNUSED cl_platform_id id, cl_device_type type, cl_uint room,
                         cl_device_id *ids, cl_uint *found) {
    faults_at_step("@devices");
    size_t count = type & device_type() ? strtoul(setting("FAULTY_DEVICES", "1"), NULL, 10) : 0;
    count = state_exists("unplugged") ? 0 : count;
    count = count < MAX_DEVICES ? count : MAX_DEVICES;
    for (size_t i = 0; i < count && i < room; i++) {
        devices[i] = (struct object){.dispatch = &dispatch, .device = i};
        ids[i] = (cl_device_id)&devices[i];
    }
    if (found)
        *found = (cl_uint)count;
    return count ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

static cl_int device_info(cl_device_id id, cl_device_info name, size_t size, void *value,
                          size_t *needed) {
    char extensions[64];
    size_t bus = strtoul(setting("FAULTY_PCI", "0"), NULL, 10) + object_of(id)->device;
    switch (name) {
    case CL_DEVICE_TYPE:
        return ANSWER(cl_device_type, device_type());
    case CL_DEVICE_NAME:
        return answer_text(setting("FAULTY_NAME", "Faulty Device"), size, value, needed);
    case CL_DRIVER_VERSION:
        return answer_text(setting("FAULTY_VERSION", "1.0"), size, value, needed);
    case CL_DEVICE_VERSION:
        return answer_text("OpenCL 1.2 faulty", size, value, needed);
    case CL_DEVICE_OPENCL_C_VERSION:
        return answer_text("OpenCL C 1.2", size, value, needed);
    case CL_DEVICE_PROFILE:
        return answer_text("FULL_PROFILE", size, value, needed);
    case CL_DEVICE_EXTENSIONS:
        snprintf(extensions, sizeof extensions, "%s %s",
                 getenv("FAULTY_NO_FP64") ? "" : "cl_khr_fp64",
                 getenv("FAULTY_PCI") ? "cl_khr_pci_bus_info" : "");
        return answer_text(extensions, size, value, needed);
    case CL_DEVICE_PCI_BUS_INFO_KHR:
        return ANSWER(cl_device_pci_bus_info_khr, .pci_bus = (cl_uint)bus);
    case CL_DEVICE_MAX_COMPUTE_UNITS:
        return ANSWER(cl_uint, 1);
    case CL_DEVICE_GLOBAL_MEM_SIZE:
    case CL_DEVICE_MAX_MEM_ALLOC_SIZE:
        return ANSWER(cl_ulong, strtoul(setting("FAULTY_MEMORY", "268435456"), NULL, 10));
    case CL_DEVICE_LOCAL_MEM_SIZE:
        return ANSWER(cl_ulong, strtoul(setting("FAULTY_LOCAL_MEMORY", "0"), NULL, 10));
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_context create_context(UNUSED const cl_context_properties *properties,
                                 UNUSED cl_uint count, const cl_device_id *ids,
                                 UNUSED void (*notify)(const char *, const void *, size_t, void *),
                                 UNUSED void *user, cl_int *error) {
    if (!faults_at_step("@context").refused)
        return object_new(object_of(ids[0])->device, NULL, 0, error);
    if (error)
        *error = CL_DEVICE_NOT_AVAILABLE;
    return NULL;
}

static cl_command_queue create_queue(UNUSED cl_context context, cl_device_id id,
                                     UNUSED cl_command_queue_properties properties, cl_int *error) {
    return object_new(object_of(id)->device, NULL, 0, error);
}

static cl_int queue_info(UNUSED cl_command_queue queue, cl_command_queue_info name, size_t size,
                         void *value, size_t *needed) {
    return name == CL_QUEUE_PROPERTIES ? ANSWER(cl_command_queue_properties, 0) : CL_INVALID_VALUE;
}

static cl_mem create_buffer(UNUSED cl_context context, UNUSED cl_mem_flags flags, size_t size,
                            void *contents, cl_int *error) {
    return object_new(0, contents, size, error);
}

static cl_int buffer_info(cl_mem buffer, cl_mem_info name, size_t size, void *value,
                          size_t *needed) {
    return name == CL_MEM_SIZE ? ANSWER(size_t, object_of(buffer)->size) : CL_INVALID_VALUE;
}

static cl_program create_program(UNUSED cl_context context, UNUSED cl_uint count,
                                 const char **sources, UNUSED const size_t *lengths,
                                 cl_int *error) {
    return object_new(0, sources[0], strlen(sources[0]) + 1, error);
}

static cl_int build_program(cl_program program, UNUSED cl_uint count,
                            UNUSED const cl_device_id *ids, UNUSED const char *options,
                            UNUSED void (*notify)(cl_program, void *), UNUSED void *user) {
    return faults_at_build(object_of(program)->bytes) ? CL_BUILD_PROGRAM_FAILURE : CL_SUCCESS;
}

static cl_int build_info(cl_program program, UNUSED cl_device_id id,
                         UNUSED cl_program_build_info name, size_t size, void *value,
                         size_t *needed) {
    const char *log = faults_at_build(object_of(program)->bytes);
    return answer_text(log ? log : "", size, value, needed);
}

/* It has no binaries. */
static cl_int program_info(UNUSED cl_program program, UNUSED cl_program_info name,
                           UNUSED size_t size, UNUSED void *value, UNUSED size_t *needed) {
    return CL_INVALID_VALUE;
}

static cl_kernel create_kernel(UNUSED cl_program program, const char *name, cl_int *error) {
    return object_new(0, name, strlen(name) + 1, error);
}

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    if (index || size != sizeof(cl_mem))
        return CL_INVALID_ARG_INDEX;
    object_of(kernel)->buffer = object_of(*(const cl_mem *)value);
    return CL_SUCCESS;
}

static cl_int argument_info(UNUSED cl_kernel kernel, UNUSED cl_uint index,
                            UNUSED cl_kernel_arg_info name, UNUSED size_t size, UNUSED void *value,
                            UNUSED size_t *needed) {
    return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, UNUSED cl_uint dimensions,
                     UNUSED const size_t *offset, const size_t *global, UNUSED const size_t *local,
                     UNUSED cl_uint waits, UNUSED const cl_event *events, cl_event *event) {
    struct fault_effects effects =
        faults_at_launch(object_of(kernel)->bytes, object_of(queue)->device);
    const struct object *buffer = object_of(kernel)->buffer;
    if (effects.refused)
        return CL_OUT_OF_RESOURCES;
    if (event)
        *event = object_new(0, NULL, 0, NULL);
    if (effects.idle)
        return CL_SUCCESS;
    for (size_t i = 0; buffer && i < global[0] && i < buffer->size / sizeof(cl_uint); i++)
        ((cl_uint *)buffer->bytes)[i] += i < effects.wrong ? 2 + (cl_uint)effects.further : 1;
    return CL_SUCCESS;
}

static cl_int wait_for_events(UNUSED cl_uint count, UNUSED const cl_event *events) {
    return CL_SUCCESS;
}

/* It has no clock. */
static cl_int event_time(UNUSED cl_event event, UNUSED cl_profiling_info name, size_t size,
                         void *value, size_t *needed) {
    return ANSWER(cl_ulong, 0);
}

static cl_int release_event(cl_event event) {
    free(event);
    return CL_SUCCESS;
}

static cl_int read_buffer(UNUSED cl_command_queue queue, cl_mem buffer, UNUSED cl_bool blocking,
                          size_t offset, size_t size, void *to, UNUSED cl_uint waits,
                          UNUSED const cl_event *events, UNUSED cl_event *event) {
    memcpy(to, object_of(buffer)->bytes + offset, size);
    return CL_SUCCESS;
}

static cl_int write_buffer(UNUSED cl_command_queue queue, cl_mem buffer, UNUSED cl_bool blocking,
                           size_t offset, size_t size, const void *from, UNUSED cl_uint waits,
                           UNUSED const cl_event *events, UNUSED cl_event *event) {
    memcpy(object_of(buffer)->bytes + offset, from, size);
    return CL_SUCCESS;
}

static cl_int finish(UNUSED cl_command_queue queue) {
    return CL_SUCCESS;
}

static cl_int release_buffer(cl_mem buffer) {
    faults_at_step("@release");
    free(buffer);
    return CL_SUCCESS;
}

static cl_int release_program(cl_program program) {
    free(program);
    return CL_SUCCESS;
}

static cl_int release_kernel(cl_kernel kernel) {
    free(kernel);
    return CL_SUCCESS;
}

/* Nothing counts references, so a queue stays for good. */
static cl_int keep_queue(UNUSED cl_command_queue queue) {
    return CL_SUCCESS;
}

static cl_int keep_context(UNUSED cl_context context) {
    return CL_SUCCESS;
}

static cl_int platform_ids(cl_uint room, cl_platform_id *ids, cl_uint *found) {
    if (room && ids)
        ids[0] = (cl_platform_id)&platform;
    if (found)
        *found = 1;
    return CL_SUCCESS;
}

/* The loaders' way in. */
void *clGetExtensionFunctionAddress(const char *name) {
    if (strcmp(name, "clIcdGetPlatformIDsKHR") == 0)
        return (void *)platform_ids;
    return strcmp(name, "clGetPlatformInfo") == 0 ? (void *)platform_info : NULL;
}

static const cl_icd_dispatch dispatch = {
    .clGetPlatformIDs = platform_ids,
    .clGetPlatformInfo = platform_info,
    .clGetDeviceIDs = device_ids,
    .clGetDeviceInfo = device_info,
    .clCreateContext = create_context,
    .clCreateCommandQueue = create_queue,
    .clGetCommandQueueInfo = queue_info,
    .clCreateBuffer = create_buffer,
    .clGetMemObjectInfo = buffer_info,
    .clCreateProgramWithSource = create_program,
    .clBuildProgram = build_program,
    .clGetProgramInfo = program_info,
    .clGetProgramBuildInfo = build_info,
    .clCreateKernel = create_kernel,
    .clSetKernelArg = set_argument,
    .clGetKernelArgInfo = argument_info,
    .clEnqueueNDRangeKernel = launch,
    .clEnqueueReadBuffer = read_buffer,
    .clEnqueueWriteBuffer = write_buffer,
    .clWaitForEvents = wait_for_events,
    .clGetEventProfilingInfo = event_time,
    .clReleaseEvent = release_event,
    .clFlush = finish,
    .clFinish = finish,
    .clReleaseContext = keep_context,
    .clReleaseCommandQueue = keep_queue,
    .clReleaseMemObject = release_buffer,
    .clReleaseProgram = release_program,
    .clReleaseKernel = release_kernel,
};

/* Enough to list its devices in the place of libOpenCL.so.1, as a vendor's own library can. */
__typeof__(clGetPlatformIDs) clGetPlatformIDs __attribute__((alias("platform_ids")));
__typeof__(clGetPlatformInfo) clGetPlatformInfo __attribute__((alias("platform_info")));
__typeof__(clGetDeviceIDs) clGetDeviceIDs __attribute__((alias("device_ids")));
__typeof__(clGetDeviceInfo) clGetDeviceInfo __attribute__((alias("device_info")));
