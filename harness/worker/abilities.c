#include "worker/abilities.h"

#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/probes/images/format.h"
#include "model/image_uses.h"

#include <stdlib.h>

#define BIT(query, bit)                                                                            \
    { CL_DEVICE_##query, CL_##bit, #query "/" #bit }

static const struct {
    cl_device_info query;
    cl_bitfield bit;
    const char *name;
} bits[] = {
    BIT(SINGLE_FP_CONFIG, FP_DENORM),
    BIT(SINGLE_FP_CONFIG, FP_FMA),
    BIT(SINGLE_FP_CONFIG, FP_CORRECTLY_ROUNDED_DIVIDE_SQRT),
    BIT(QUEUE_PROPERTIES, QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE),
    BIT(EXECUTION_CAPABILITIES, EXEC_NATIVE_KERNEL),
    BIT(SVM_CAPABILITIES, DEVICE_SVM_COARSE_GRAIN_BUFFER),
    BIT(SVM_CAPABILITIES, DEVICE_SVM_FINE_GRAIN_BUFFER),
    BIT(SVM_CAPABILITIES, DEVICE_SVM_FINE_GRAIN_SYSTEM),
    BIT(SVM_CAPABILITIES, DEVICE_SVM_ATOMICS),
    BIT(LINKER_AVAILABLE, TRUE),
    BIT(NON_UNIFORM_WORK_GROUP_SUPPORT, TRUE),
};

static string_list list_abilities(struct pool *pool, const struct ocl_device *device) {
    /* Each holds those before it; 2.x is left out, since 3.0 made its additions optional. */
    static const unsigned versions[] = {110, 120, 300};
    string_list names = {0};
    for (size_t i = 0; i < COUNT_OF(bits); i++)
        if (ocl_device_number(device->id, bits[i].query) & bits[i].bit)
            LIST_PUSH(pool, names, text_slug(pool, bits[i].name));
    for (size_t i = 0; i < COUNT_OF(versions) && versions[i] <= device->version; i++)
        LIST_PUSH(pool, names,
                  pool_printf(pool, "opencl-%u.%u", versions[i] / 100, versions[i] / 10 % 10));
    if (strstr(ocl_device_text(pool, device->id, CL_DEVICE_IL_VERSION), "SPIR-V"))
        LIST_PUSH(pool, names, "spir-v");
    return names;
}

static count_table list_limits(struct pool *pool, const struct ocl_device *device) {
    static const struct ocl_limit numbers[] = {
        {"image_max_array_size", CL_DEVICE_IMAGE_MAX_ARRAY_SIZE},
        {"image_max_buffer_size", CL_DEVICE_IMAGE_MAX_BUFFER_SIZE},
        {"max_global_variable_size", CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE},
        {"max_pipe_args", CL_DEVICE_MAX_PIPE_ARGS},
        {"max_read_write_image_args", CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS},
        {"printf_buffer_size", CL_DEVICE_PRINTF_BUFFER_SIZE},
    };
    count_table limits = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        count_table_set(pool, &limits, numbers[i].name,
                        ocl_device_number(device->id, numbers[i].query));
    size_t extents[16] = {0};
    OCL(clGetDeviceInfo)(device->id, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof extents, extents, NULL);
    for (size_t i = 0; i < 3; i++)
        count_table_set(pool, &limits, pool_printf(pool, "max_work_item_size_%zu", i), extents[i]);
    return limits;
}

static void add_use(struct pool *pool, text_table *formats, cl_image_format code,
                    unsigned long use) {
    struct pixel_format format = {0};
    const char *name = format_find(code, &format)
                           ? format_name(pool, format)
                           : pool_printf(pool, "0x%x-0x%x", code.image_channel_order,
                                         code.image_channel_data_type);
    unsigned long uses = strtoul(text_or(text_table_get(formats, name), "0"), NULL, 16);
    text_table_set(pool, formats, name, pool_printf(pool, "%lx", uses | use));
}

/* A query that the device refuses, as for a type that it lacks, lists no formats. */
static text_table list_image_formats(struct job *job) {
    static const cl_mem_flags accesses[IMAGE_ACCESS_COUNT] = {CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY,
                                                              CL_MEM_KERNEL_READ_AND_WRITE};
    static const cl_mem_object_type types[IMAGE_TYPE_COUNT] = {
        CL_MEM_OBJECT_IMAGE1D, CL_MEM_OBJECT_IMAGE1D_BUFFER, CL_MEM_OBJECT_IMAGE1D_ARRAY,
        CL_MEM_OBJECT_IMAGE2D, CL_MEM_OBJECT_IMAGE2D_ARRAY,  CL_MEM_OBJECT_IMAGE3D};
    text_table formats = {0};
    for (unsigned access = 0; job->device->images && access < IMAGE_ACCESS_COUNT; access++) {
        if (accesses[access] == CL_MEM_KERNEL_READ_AND_WRITE &&
            !ocl_has_feature(job->device, "__opencl_c_read_write_images"))
            continue;
        for (unsigned type = 0; type < IMAGE_TYPE_COUNT; type++) {
            image_format_list listed = job_image_formats(job, accesses[access], types[type]);
            LIST_EACH (format, listed)
                add_use(job->pool, &formats, *format, image_use_bit(access, type));
        }
    }
    return formats;
}

struct answer abilities_describe(struct job *job) {
    struct answer answer = {.abilities = list_abilities(job->pool, job->device)};
    answer.more_limits = list_limits(job->pool, job->device);
    answer.image_formats = list_image_formats(job);
    answer.host_memory = (job->device->type & CL_DEVICE_TYPE_CPU) ||
                         ocl_device_number(job->device->id, CL_DEVICE_HOST_UNIFIED_MEMORY);
    return answer;
}
