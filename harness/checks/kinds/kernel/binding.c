#include "checks/kinds/kernel/binding.h"

#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/kinds/kernel/buffer_flags.h"
#include "checks/kinds/kernel/fields.h"
#include "opencl/trace.h"
#include "os/resources.h"

#include <string.h>

/* Oclgrind sees every access past a buffer, unless a guard makes that a valid one. */
static size_t guard_for(struct job *job, const struct kernel_argument *argument) {
    enum { GUARD_BYTES = 256 };
    if (argument->kind != ARG_BUFFER)
        return 0;
    const char *platform = ocl_platform_text(job->pool, job->device->platform, CL_PLATFORM_NAME);
    return text_equal(platform, "Oclgrind") ? 0 : GUARD_BYTES;
}

static size_t lane_count(const struct kernel_argument *argument) {
    return argument->count * argument->type.stride;
}

static bool generate(struct job *job, const struct data_source *source, size_t count, void *values,
                     bool *ignored) {
    return source_generate(source, job->seed, count, values, ignored) ||
           job_error(job, "cannot read the data file %s", source->file.path);
}

static bool prepare_expected(struct job *job, struct binding *binding) {
    const struct kernel_argument *argument = binding->argument;
    bool padded = argument->type.width < argument->type.stride;
    if (argument->expect.kind)
        binding->expected = pool_alloc(job->pool, argument_bytes(argument), 1);
    if (binding->expected && (padded || argument->expect.ignored.count))
        binding->ignored = POOL_ARRAY(job->pool, bool, lane_count(argument));
    return !binding->expected ||
           generate(job, &argument->expect, argument->count, binding->expected, binding->ignored);
}

/* Keeps `expected` where that is set already. */
static bool prepare_contents(struct job *job, struct binding *binding) {
    const struct kernel_argument *argument = binding->argument;
    const struct scalar_type *type = argument->type.scalar;
    size_t bytes = argument_bytes(argument), total = bytes + binding->guard_bytes;
    binding->initial = pool_alloc(job->pool, total, 1);
    binding->actual = pool_alloc(job->pool, total, 1);
    trace_describe(binding->initial, bytes, argument->label, type);
    for (size_t i = bytes; i < total; i++)
        binding->initial[i] = (unsigned char)(0x5b + 37 * (i - bytes));
    if (!prepare_expected(job, binding) ||
        !generate(job, &argument->data, argument->count, binding->initial, NULL))
        return false;
    bool poisoned = !argument->data.kind && !argument->fields.count;
    for (size_t i = 0; poisoned && i < lane_count(argument); i++) {
        uint64_t expected = binding->expected ? scalar_load(type, binding->expected, i) : 0;
        scalar_store(type, binding->initial, i,
                     compare_poison(type, expected, argument->tolerance));
    }
    return true;
}

/* Puts the own values of a struct's fields, or poison, over its contents. */
static bool prepare_columns(struct job *job, struct binding *binding) {
    const struct kernel_argument *argument = binding->argument;
    binding->columns = POOL_ARRAY(job->pool, struct binding, argument->fields.count);
    for (size_t i = 0; i < argument->fields.count; i++) {
        const struct struct_field *field = &argument->fields.items[i];
        struct binding *column = &binding->columns[i];
        column->argument = &field->column;
        if (binding->expected && !field->column.expect.kind)
            column->expected = fields_gather(job->pool, argument, field, binding->expected);
        if (!prepare_contents(job, column))
            return false;
        bool from_whole = argument->data.kind && !field->column.data.kind;
        fields_copy(argument, field, binding->initial, column->initial,
                    from_whole ? GATHER : SCATTER);
    }
    return true;
}

/* A worker that the kernel kills for memory would be taken for a crash of the driver. */
static bool fits_host(struct job *job, const struct kernel_argument *argument) {
    size_t copies = (argument->expect.kind ? 3U : 2U) * (argument->fields.count ? 2U : 1U) +
                    (job->device->type == CL_DEVICE_TYPE_CPU) + (argument->flags != 0);
    size_t needed = copies * argument_bytes(argument);
    size_t memory = resources_physical_bytes();
    return needed <= memory ||
           job_skip(job, "requires %s of host memory for %s (the host has %s)",
                    quantity_format(job->pool, (double)needed, UNIT_BYTES), argument->label,
                    quantity_format(job->pool, (double)memory, UNIT_BYTES));
}

static bool fits(struct job *job, size_t needed, cl_device_info query, const char *limit_name) {
    size_t limit = ocl_device_number(job->device->id, query);
    return needed <= limit ||
           job_skip(job, "requires %s of %zu (the device has %zu)", limit_name, needed, limit);
}

static bool image_fits(struct job *job, const cl_image_desc *shape) {
    if (shape->image_type == CL_MEM_OBJECT_IMAGE3D)
        return fits(job, shape->image_width, CL_DEVICE_IMAGE3D_MAX_WIDTH, "image3d_max_width") &&
               fits(job, shape->image_height, CL_DEVICE_IMAGE3D_MAX_HEIGHT, "image3d_max_height") &&
               fits(job, shape->image_depth, CL_DEVICE_IMAGE3D_MAX_DEPTH, "image3d_max_depth");
    return fits(job, shape->image_width, CL_DEVICE_IMAGE2D_MAX_WIDTH, "image2d_max_width") &&
           fits(job, shape->image_height, CL_DEVICE_IMAGE2D_MAX_HEIGHT, "image2d_max_height") &&
           (!shape->image_array_size ||
            fits(job, shape->image_array_size, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE,
                 "image_max_array_size"));
}

static bool image_is_offered(struct job *job, const struct kernel_argument *argument) {
    cl_mem_object_type type = argument->image.shape.image_type;
    if (!job->device->images)
        return job_skip(job, "requires images");
    if (job->device->version < 120 && type != CL_MEM_OBJECT_IMAGE2D &&
        type != CL_MEM_OBJECT_IMAGE3D)
        return job_skip(job, "requires OpenCL 1.2, for 1D images and image arrays");
    if (type == CL_MEM_OBJECT_IMAGE3D && argument->expect.kind && !argument->data.kind &&
        !ocl_has_extension(job->device, "cl_khr_3d_image_writes"))
        return job_skip(job, "requires cl_khr_3d_image_writes");
    if (!image_fits(job, &argument->image.shape))
        return false;
    image_format_list formats = job_image_formats(job, argument->image.access, type);
    LIST_EACH (format, formats)
        if (format->image_channel_order == argument->image.format.image_channel_order &&
            format->image_channel_data_type == argument->image.format.image_channel_data_type)
            return true;
    return job_skip(job, "requires the image format %s", argument->image.format_name);
}

static bool create_sampler(struct job *job, struct binding *binding) {
    if (!job->device->images)
        return job_skip(job, "requires images");
    const struct kernel_argument *argument = binding->argument;
    cl_int error = CL_SUCCESS;
    cl_sampler sampler =
        OCL(clCreateSampler)(job->context, argument->sampler.normalized,
                             argument->sampler.addressing, argument->sampler.filter, &error);
    binding->sampler = job_own_sampler(job, sampler, &error);
    return binding->sampler;
}

bool binding_create(struct job *job, const struct kernel_argument *argument,
                    struct binding *binding) {
    *binding = (struct binding){.argument = argument, .guard_bytes = guard_for(job, argument)};
    size_t bytes = argument_bytes(argument) + binding->guard_bytes;
    if (argument->kind == ARG_SAMPLER)
        return create_sampler(job, binding);
    if (argument->kind == ARG_LOCAL)
        return fits(job, bytes, CL_DEVICE_LOCAL_MEM_SIZE, "local_mem_size");
    if (argument->kind == ARG_SCALAR)
        return prepare_contents(job, binding) && prepare_columns(job, binding);
    if ((argument->kind == ARG_IMAGE && !image_is_offered(job, argument)) ||
        !fits(job, bytes, CL_DEVICE_MAX_MEM_ALLOC_SIZE, "max_mem_alloc_size") ||
        !fits_host(job, argument) || !prepare_contents(job, binding) ||
        !prepare_columns(job, binding))
        return false;
    if (argument->kind == ARG_BUFFER)
        return buffer_flags_create(job, binding, bytes);
    binding->memory = job_image(job, argument->image.access, &argument->image.format,
                                &argument->image.shape, binding->initial);
    return binding->memory;
}

static const size_t image_origin[3];

bool binding_reset(struct job *job, const struct binding *binding) {
    const struct kernel_argument *argument = binding->argument;
    if (argument->kind == ARG_IMAGE)
        return job_ok(job, OCL(clEnqueueWriteImage)(job->queue, binding->memory, CL_TRUE,
                                                    image_origin, argument->image.region, 0, 0,
                                                    binding->initial, 0, NULL, NULL));
    return argument->kind != ARG_BUFFER ||
           buffer_flags_upload(job, binding, argument_bytes(argument) + binding->guard_bytes);
}

bool binding_set(struct job *job, const struct binding *binding, cl_kernel kernel, cl_uint index) {
    if (binding->memory)
        return job_set_arg(job, kernel, index, sizeof(cl_mem), &binding->memory);
    if (binding->sampler)
        return job_set_arg(job, kernel, index, sizeof(cl_sampler), &binding->sampler);
    return job_set_arg(job, kernel, index, argument_bytes(binding->argument), binding->initial);
}

bool binding_read_back(struct job *job, const struct binding *binding) {
    const struct kernel_argument *argument = binding->argument;
    size_t bytes = argument_bytes(argument) + binding->guard_bytes;
    /* A read that does nothing must not leave the last round's right answer in place. */
    memcpy(binding->actual, binding->initial, argument_bytes(argument));
    trace_describe(binding->actual, argument_bytes(argument), argument->label,
                   argument->type.scalar);
    if (argument->kind == ARG_IMAGE)
        return job_ok(job, OCL(clEnqueueReadImage)(job->queue, binding->memory, CL_TRUE,
                                                   image_origin, argument->image.region, 0, 0,
                                                   binding->actual, 0, NULL, NULL));
    return buffer_flags_download(job, binding, bytes);
}

static bool compare_contents(struct job *job, const struct binding *binding) {
    const struct kernel_argument *argument = binding->argument;
    return !binding->expected ||
           job_compare_changed(job, argument->label,
                               &(struct comparison){.type = argument->type.scalar,
                                                    .expected = binding->expected,
                                                    .actual = binding->actual,
                                                    .count = lane_count(argument),
                                                    .tolerance = argument->tolerance,
                                                    .ignored = binding->ignored},
                               binding->initial);
}

/* The padding of a struct is not compared. */
static bool compare_columns(struct job *job, const struct binding *binding) {
    const struct kernel_argument *argument = binding->argument;
    bool right = true;
    for (size_t i = 0; i < argument->fields.count; i++) {
        const struct binding *column = &binding->columns[i];
        fields_trace(job->pool, binding, i);
        fields_copy(argument, &argument->fields.items[i], binding->actual, column->actual, GATHER);
        right = compare_contents(job, column) && right;
    }
    return right;
}

bool binding_verify(struct job *job, const struct binding *binding) {
    const struct kernel_argument *argument = binding->argument;
    if (!binding->memory || (argument->kind == ARG_IMAGE && !binding->expected))
        return true;
    if (!binding_read_back(job, binding))
        return false;
    bool right =
        argument->fields.count ? compare_columns(job, binding) : compare_contents(job, binding);
    size_t bytes = argument_bytes(argument);
    trace_expect("guard bytes",
                 &(struct comparison){SCALAR(UCHAR), binding->initial + bytes,
                                      binding->actual + bytes, .count = binding->guard_bytes});
    for (size_t i = bytes; i < bytes + binding->guard_bytes; i++)
        if (binding->actual[i] != binding->initial[i]) {
            job_symptom(job, STAGE_VALUES, "overrun");
            return job_fail(job,
                            "%s was written past its end: guard byte %zu changed, after %zu "
                            "bytes of data",
                            argument->label, i - bytes, bytes);
        }
    if (argument->flags & CL_MEM_READ_ONLY)
        right = job_expect_bytes(job,
                                 pool_printf(job->pool, "%s (read_only, which no kernel may write)",
                                             argument->label),
                                 binding->initial, binding->actual, bytes) &&
                right;
    return right;
}
