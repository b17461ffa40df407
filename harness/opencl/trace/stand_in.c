/* A driver for tracing where no real one is at hand. Its calls succeed and do nothing. */
#include "opencl/trace/recorder.h"

static struct {
    struct pool *pool;
    json_t *record, *formats;
    struct ocl_device device;
} stand_in;

static void *new_memory(size_t bytes) {
    return pool_alloc_aligned(stand_in.pool, bytes, 4096);
}

static void *new_object(void) {
    return pool_alloc(stand_in.pool, 1, 1);
}

static void *map_image(const struct traced_call *call) {
    const struct traced_object *image = object_find(call_find(call, ROLE_MEM));
    const size_t *region = call_pointer(call, 5);
    size_t *row_pitch = call_pointer(call, 6), *slice_pitch = call_pointer(call, 7);
    if (!image || !row_pitch || !slice_pitch)
        return NULL;
    *row_pitch = region[0] * image->pixel_bytes;
    *slice_pitch = image->image_type == CL_MEM_OBJECT_IMAGE1D_ARRAY ? *row_pitch
                   : image->image_type == CL_MEM_OBJECT_IMAGE2D_ARRAY ||
                           image->image_type == CL_MEM_OBJECT_IMAGE3D
                       ? *row_pitch * region[1]
                       : 0;
    return new_memory(*row_pitch * region[1] * region[2]);
}

uint64_t stand_in_perform(const struct traced_call *call) {
    cl_int *error = call_find(call, ROLE_ERROR);
    cl_event *event = call_find(call, ROLE_NEW_EVENT);
    if (error)
        *error = CL_SUCCESS;
    if (event)
        *event = new_object();
    switch (call->id) {
    case OCL_CALL_clCreateKernelsInProgram:
        if (call->args[2])
            *(cl_kernel *)call_pointer(call, 2) = new_object();
        if (call->args[3])
            *(cl_uint *)call_pointer(call, 3) = 1;
        return CL_SUCCESS;
    case OCL_CALL_clEnqueueMapBuffer:
        return (uintptr_t)new_memory(call->args[5]);
    case OCL_CALL_clEnqueueMapImage:
        return (uintptr_t)map_image(call);
    case OCL_CALL_clSVMAlloc:
        return (uintptr_t)new_memory(call->args[2]);
    default:
        return call->gives == ROLE_CODE ? CL_SUCCESS : (uintptr_t)new_object();
    }
}

/* `count` copies of the number, each of as many of its low bytes as there is room for. */
static cl_int answer(uint64_t number, size_t count, size_t room, void *to, size_t *size) {
    size_t each = room < sizeof number ? room : sizeof number;
    for (size_t i = 0; to && i < count && (i + 1) * each <= room; i++)
        memcpy((char *)to + i * each, &number, each);
    if (size)
        *size = each * count;
    return CL_SUCCESS;
}

static uint64_t limit_of(cl_device_info query) {
    for (const struct ocl_limit *limit = ocl_limits; limit->name; limit++)
        if (limit->query == query)
            return json_count(json_object_get(stand_in.record, "limits"), limit->name);
    return 0;
}

static cl_int device_info(cl_device_id device, cl_device_info query, size_t room, void *to,
                          size_t *size) {
    (void)device;
    switch (query) {
    case CL_DEVICE_MAX_WORK_ITEM_SIZES:
        return answer(limit_of(CL_DEVICE_MAX_WORK_GROUP_SIZE), 3, room, to, size);
    case CL_DEVICE_SINGLE_FP_CONFIG:
    case CL_DEVICE_HALF_FP_CONFIG:
        return answer(CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST, 1, room, to, size);
    case CL_DEVICE_SVM_CAPABILITIES:
    case CL_DEVICE_QUEUE_PROPERTIES:
        return answer(UINT64_MAX, 1, room, to, size);
    /* As strict as any known device, so that what fits these fits all. */
    case CL_DEVICE_MEM_BASE_ADDR_ALIGN:
        return answer(32768, 1, room, to, size);
    case CL_DEVICE_IMAGE_PITCH_ALIGNMENT:
    case CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT:
        return answer(256, 1, room, to, size);
    default:
        if (!limit_of(query))
            trace_refuse("it needs to know more of the device than the run has kept");
        return answer(limit_of(query), 1, room, to, size);
    }
}

static cl_int work_group_info(cl_kernel kernel, cl_device_id device, cl_uint query, size_t room,
                              void *to, size_t *size) {
    (void)kernel;
    return query == CL_KERNEL_WORK_GROUP_SIZE
               ? device_info(device, CL_DEVICE_MAX_WORK_GROUP_SIZE, room, to, size)
               : answer(0, 1, room, to, size);
}

static cl_int image_formats(cl_context context, cl_mem_flags flags, cl_mem_object_type type,
                            cl_uint room, cl_image_format *to, cl_uint *count) {
    (void)context, (void)flags, (void)type;
    size_t index = 0;
    for (; to && index < room && index < json_array_size(stand_in.formats); index++)
        json_unpack(json_array_get(stand_in.formats, index), "[ii]", &to[index].image_channel_order,
                    &to[index].image_channel_data_type);
    if (count)
        *count = (cl_uint)index;
    return CL_SUCCESS;
}

#define UNANSWERED(name, ...)                                                                      \
    static cl_int name(__VA_ARGS__ __attribute__((unused)), cl_uint query, size_t room, void *to,  \
                       size_t *size) {                                                             \
        (void)query;                                                                               \
        answer(0, 0, room, to, size);                                                              \
        return CL_INVALID_VALUE;                                                                   \
    }
UNANSWERED(memory_info, cl_mem memory)
UNANSWERED(sampler_info, cl_sampler sampler)
UNANSWERED(program_info, cl_program program)
UNANSWERED(kernel_info, cl_kernel kernel)
UNANSWERED(event_info, cl_event event)
UNANSWERED(platform_info, cl_platform_id platform)
UNANSWERED(build_info, __attribute__((unused)) cl_program program, cl_device_id device)
UNANSWERED(argument_info, __attribute__((unused)) cl_kernel kernel, cl_uint index)

static const char *words_of(const char *key) {
    string_list words = json_list(stand_in.pool, stand_in.record, key);
    return text_join(stand_in.pool, &words, " ");
}

const struct ocl_device *trace_stand_in(struct pool *pool, const json_t *record,
                                        const json_t *formats) {
    stand_in.pool = pool;
    stand_in.record = json_owned(pool, json_deep_copy(record));
    stand_in.formats = json_owned(pool, json_deep_copy(formats));
    unsigned version = ocl_parse_version(json_text_or(record, "opencl_version", ""));
    stand_in.device = (struct ocl_device){
        .platform = new_object(),
        .id = new_object(),
        .type =
            text_equal(json_text(record, "type"), "cpu") ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU,
        .version = version,
        .c_version = version >= 300  ? 300
                     : version > 200 ? 200
                                     : version,
        .extensions = words_of("extensions"),
        .features = words_of("features"),
        .images = json_flag(record, "images"),
        .full_profile = true,
    };
    recorder.standing_in = true;
    ocl_replace(&(struct ocl_api){
        .clGetDeviceInfo = device_info,
        .clGetEventInfo = event_info,
        .clGetEventProfilingInfo = event_info,
        .clGetImageInfo = memory_info,
        .clGetKernelArgInfo = argument_info,
        .clGetKernelInfo = kernel_info,
        .clGetKernelWorkGroupInfo = work_group_info,
        .clGetMemObjectInfo = memory_info,
        .clGetPipeInfo = memory_info,
        .clGetPlatformInfo = platform_info,
        .clGetProgramBuildInfo = build_info,
        .clGetProgramInfo = program_info,
        .clGetSamplerInfo = sampler_info,
        .clGetSupportedImageFormats = image_formats,
    });
    return &stand_in.device;
}
