/* The names of the constants and flags that traced calls take. */
#include "opencl/trace/recorder.h"

#include <inttypes.h>

struct constant {
    uint64_t value;
    const char *name;
    /* The channels of an order; the bytes of a channel, or negated of a whole packed pixel. */
    int size;
};

/* clang-format off */
#define NAMED(name) {name, #name, 0}
#define SIZED(name, size) {name, #name, size}

static const struct constant constants[] = {
    SIZED(CL_R, 1), SIZED(CL_A, 1), SIZED(CL_RG, 2), SIZED(CL_RA, 2), SIZED(CL_RGB, 3),
    SIZED(CL_RGBA, 4), SIZED(CL_BGRA, 4), SIZED(CL_ARGB, 4), SIZED(CL_ABGR, 4),
    SIZED(CL_INTENSITY, 1), SIZED(CL_LUMINANCE, 1), SIZED(CL_Rx, 2), SIZED(CL_RGx, 3),
    SIZED(CL_RGBx, 4), SIZED(CL_DEPTH, 1), SIZED(CL_sRGB, 3), SIZED(CL_sRGBx, 4),
    SIZED(CL_sRGBA, 4), SIZED(CL_sBGRA, 4),
    SIZED(CL_SNORM_INT8, 1), SIZED(CL_SNORM_INT16, 2), SIZED(CL_UNORM_INT8, 1),
    SIZED(CL_UNORM_INT16, 2), SIZED(CL_UNORM_SHORT_565, -2), SIZED(CL_UNORM_SHORT_555, -2),
    SIZED(CL_UNORM_INT_101010, -4), SIZED(CL_UNORM_INT_101010_2, -4), SIZED(CL_SIGNED_INT8, 1),
    SIZED(CL_SIGNED_INT16, 2), SIZED(CL_SIGNED_INT32, 4), SIZED(CL_UNSIGNED_INT8, 1),
    SIZED(CL_UNSIGNED_INT16, 2), SIZED(CL_UNSIGNED_INT32, 4), SIZED(CL_HALF_FLOAT, 2),
    SIZED(CL_FLOAT, 4),
    NAMED(CL_MEM_OBJECT_BUFFER), NAMED(CL_MEM_OBJECT_IMAGE1D), NAMED(CL_MEM_OBJECT_IMAGE1D_ARRAY),
    NAMED(CL_MEM_OBJECT_IMAGE1D_BUFFER), NAMED(CL_MEM_OBJECT_IMAGE2D),
    NAMED(CL_MEM_OBJECT_IMAGE2D_ARRAY), NAMED(CL_MEM_OBJECT_IMAGE3D),
    NAMED(CL_ADDRESS_NONE), NAMED(CL_ADDRESS_CLAMP_TO_EDGE), NAMED(CL_ADDRESS_CLAMP),
    NAMED(CL_ADDRESS_REPEAT), NAMED(CL_ADDRESS_MIRRORED_REPEAT), NAMED(CL_FILTER_NEAREST),
    NAMED(CL_FILTER_LINEAR), NAMED(CL_SAMPLER_NORMALIZED_COORDS),
    NAMED(CL_SAMPLER_ADDRESSING_MODE), NAMED(CL_SAMPLER_FILTER_MODE),
    NAMED(CL_BUFFER_CREATE_TYPE_REGION), NAMED(CL_KERNEL_EXEC_INFO_SVM_PTRS),
    NAMED(CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM), {0},
};

static const struct constant *const flags_by_role[] = {
    [ROLE_MEM_FLAGS] = (const struct constant[]){
        NAMED(CL_MEM_READ_WRITE), NAMED(CL_MEM_WRITE_ONLY), NAMED(CL_MEM_READ_ONLY),
        NAMED(CL_MEM_USE_HOST_PTR), NAMED(CL_MEM_ALLOC_HOST_PTR), NAMED(CL_MEM_COPY_HOST_PTR),
        NAMED(CL_MEM_HOST_WRITE_ONLY), NAMED(CL_MEM_HOST_READ_ONLY), NAMED(CL_MEM_HOST_NO_ACCESS),
        NAMED(CL_MEM_SVM_FINE_GRAIN_BUFFER), NAMED(CL_MEM_SVM_ATOMICS), {0}},
    [ROLE_MAP_FLAGS] = (const struct constant[]){
        NAMED(CL_MAP_READ), NAMED(CL_MAP_WRITE), NAMED(CL_MAP_WRITE_INVALIDATE_REGION), {0}},
    [ROLE_QUEUE_FLAGS] = (const struct constant[]){
        NAMED(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE), NAMED(CL_QUEUE_PROFILING_ENABLE), {0}},
    [ROLE_MIGRATION_FLAGS] = (const struct constant[]){
        NAMED(CL_MIGRATE_MEM_OBJECT_HOST), NAMED(CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED), {0}},
};
/* clang-format on */

static const struct constant *find(uint64_t value) {
    const struct constant *constant = constants;
    while (constant->name && constant->value != value)
        constant++;
    return constant;
}

const char *constant_name(uint64_t value) {
    const char *name = find(value)->name;
    return name ? name : pool_printf(recorder.pool, "%" PRIu64, value);
}

const char *constant_flags(enum role role, uint64_t flags) {
    struct text names = {.pool = recorder.pool};
    for (const struct constant *flag = flags_by_role[role]; flag->name; flag++) {
        if (flags & flag->value)
            text_add_item(&names, " | ", "%s", flag->name);
        flags &= ~flag->value;
    }
    if (flags || !names.length)
        text_add_item(&names, " | ", "%#" PRIx64, flags);
    return text_string(&names);
}

size_t constant_pixel_bytes(const cl_image_format *format) {
    int size = find(format->image_channel_data_type)->size;
    return (size_t)(size < 0 ? -size : size * find(format->image_channel_order)->size);
}
