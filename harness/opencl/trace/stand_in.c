/* A driver for tracing where no real one is at hand. Its calls succeed and do nothing. */
#include "base/text.h"
#include "opencl/trace/state.h"

static struct {
    struct pool *pool;
    const struct device_info *info;
    count_list formats;
    struct ocl_device device;
} stand_in;

static void *new_memory(size_t bytes, size_t alignment) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    void *memory = pool_alloc_aligned(stand_in.pool, bytes, alignment);
    pthread_mutex_unlock(&lock);
    return memory;
}

/* Each handle points at a layout, which only an image needs. */
static void *new_object(struct ocl_image_layout image) {
    return memcpy(new_memory(sizeof image, sizeof(size_t)), &image, sizeof image);
}

static void *map_or_share(struct ocl_invocation given) {
    enum { PAGE = 4096 };
    const struct ocl_image_layout *image = ocl_pointer(given, "image");
    size_t *row_pitch = ocl_pointer(given, "image_row_pitch");
    size_t *slice_pitch = ocl_pointer(given, "image_slice_pitch");
    if (!image || !row_pitch || !slice_pitch)
        return new_memory(ocl_argument(given, "size"), PAGE);
    struct ocl_box box = ocl_image_box(given, *image);
    *row_pitch = box.row_bytes;
    *slice_pitch = ocl_image_has_slices(*image) ? box.row_bytes * box.rows : 0;
    return new_memory(ocl_box_span(box), PAGE);
}

/* `count` copies of the number, each of as many of its low bytes as there is room for. */
static cl_int answer(struct ocl_invocation given, uint64_t number, size_t count) {
    size_t room = ocl_argument(given, "param_value_size");
    size_t each = room < sizeof number ? room : sizeof number;
    size_t *size = ocl_pointer(given, "param_value_size_ret");
    char *to = ocl_pointer(given, "param_value");
    for (size_t i = 0; to && i < count && (i + 1) * each <= room; i++)
        memcpy(to + i * each, &number, each);
    if (size)
        *size = each * count;
    return count ? CL_SUCCESS : CL_INVALID_VALUE;
}

static uint64_t limit_of(cl_device_info query) {
    for (const struct ocl_limit *limit = ocl_limits; limit->name; limit++)
        if (limit->query == query)
            return count_table_get(&stand_in.info->limits, limit->name).value;
    return 0;
}

static cl_int device_info(struct ocl_invocation given, cl_device_info query) {
    switch (query) {
    case CL_DEVICE_MAX_WORK_ITEM_SIZES:
        return answer(given, limit_of(CL_DEVICE_MAX_WORK_GROUP_SIZE), 3);
    case CL_DEVICE_SINGLE_FP_CONFIG:
    case CL_DEVICE_HALF_FP_CONFIG:
        return answer(given, CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST, 1);
    case CL_DEVICE_SVM_CAPABILITIES:
    case CL_DEVICE_QUEUE_PROPERTIES:
        return answer(given, UINT64_MAX, 1);
    /* As strict as any known device, so that what fits these fits all. */
    case CL_DEVICE_MEM_BASE_ADDR_ALIGN:
        return answer(given, 32768, 1);
    case CL_DEVICE_IMAGE_PITCH_ALIGNMENT:
    case CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT:
        return answer(given, 256, 1);
    default:
        if (!limit_of(query))
            trace_refuse("it needs to know more of the device than the run has kept");
        return answer(given, limit_of(query), 1);
    }
}

static cl_int image_formats(struct ocl_invocation given) {
    cl_image_format *to = ocl_pointer(given, "image_formats");
    cl_uint index = 0, *count = ocl_pointer(given, "num_image_formats");
    size_t room = to ? ocl_argument(given, "num_entries") : 0;
    for (; index < room && index < stand_in.formats.count / 2; index++) {
        const size_t *codes = &stand_in.formats.items[2 * (size_t)index];
        to[index] = (cl_image_format){(cl_channel_order)codes[0], (cl_channel_type)codes[1]};
    }
    if (count)
        *count = index;
    return CL_SUCCESS;
}

static cl_int reply(struct ocl_invocation given) {
    cl_uint query = (cl_uint)ocl_argument(given, "param_name");
    if (given.call == OCL_CALL_clGetDeviceInfo)
        return device_info(given, query);
    if (given.call == OCL_CALL_clGetKernelWorkGroupInfo)
        return query == CL_KERNEL_WORK_GROUP_SIZE
                   ? device_info(given, CL_DEVICE_MAX_WORK_GROUP_SIZE)
                   : answer(given, 0, 1);
    return given.call == OCL_CALL_clGetSupportedImageFormats ? image_formats(given)
                                                             : answer(given, 0, 0);
}

static uint64_t perform(struct ocl_invocation given) {
    const struct ocl_entry *entry = &ocl_entries[given.call];
    if (ocl_call_is_query(given.call))
        return entry->result.role == ROLE_CODE ? (cl_uint)reply(given) : 0;
    for (size_t i = 0; i < entry->arity; i++) {
        const struct ocl_parameter *parameter = &entry->parameters[i];
        void *place = (void *)(uintptr_t)given.args[i];
        if (place && parameter->role == ROLE_ERRCODE)
            *(cl_int *)place = CL_SUCCESS;
        /* Of what a call can make several of, it makes one. */
        if (place && parameter->role == ROLE_NEW_OBJECTS)
            *(void **)place = new_object((struct ocl_image_layout){0});
        if (place && parameter->role == ROLE_NEW_NUMBER)
            memcpy(place, &(uint64_t){1}, parameter->width);
    }
    if (entry->result.role == ROLE_MAPPING || entry->result.role == ROLE_SHARED)
        return (uintptr_t)map_or_share(given);
    return entry->result.role == ROLE_OBJECT ? (uintptr_t)new_object(ocl_image_made(given)) : 0;
}

const struct ocl_device *trace_stand_in(struct pool *pool, const struct device_info *info,
                                        const count_list *formats) {
    stand_in.pool = pool;
    stand_in.info = codec_copy(pool, &device_layout, info);
    LIST_EXTEND(pool, stand_in.formats, *formats);
    unsigned version = ocl_parse_version(text_or(info->opencl_version, ""));
    stand_in.device = (struct ocl_device){
        .platform = pool_alloc(pool, 1, 1),
        .id = pool_alloc(pool, 1, 1),
        .type = text_equal(info->type, "cpu") ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU,
        .version = version,
        .c_version = version >= 300  ? 300
                     : version > 200 ? 200
                                     : version,
        .extensions = text_join(pool, &info->extensions, " "),
        .features = text_join(pool, &info->features, " "),
        .images = info->images.value,
        .full_profile = true,
    };
    trace_state.standing_in = true;
    ocl_add_layer(perform);
    return &stand_in.device;
}
