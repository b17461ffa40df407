#include "checks/job/objects.h"

#include "base/text.h"

#define DEFINE_OWN(name, type, release)                                                            \
    static void release_##name(void *object) {                                                     \
        OCL(release)(object);                                                                      \
    }                                                                                              \
    type job_own_##name(struct job *job, type object, const cl_int *error) {                       \
        return own(job, object, *error, release_##name);                                           \
    }

static void *own(struct job *job, void *object, cl_int error, void (*release)(void *)) {
    if (!job_ok(job, error))
        return NULL;
    if (!object) {
        job_wrong_code(job, ocl_last_call(), error, true);
        job_fail(job, "%s reported success but gave no object", ocl_last_call());
        return NULL;
    }
    pool_defer(job->pool, release, object);
    return object;
}

DEFINE_OWN(mem, cl_mem, clReleaseMemObject)
DEFINE_OWN(program, cl_program, clReleaseProgram)
DEFINE_OWN(kernel, cl_kernel, clReleaseKernel)
DEFINE_OWN(sampler, cl_sampler, clReleaseSampler)
DEFINE_OWN(event, cl_event, clReleaseEvent)
DEFINE_OWN(queue, cl_command_queue, clReleaseCommandQueue)
DEFINE_OWN(context, cl_context, clReleaseContext)

cl_program job_program(struct job *job, const char *source) {
    cl_int error = CL_SUCCESS;
    return job_own_program(
        job, OCL(clCreateProgramWithSource)(job->context, 1, &source, NULL, &error), &error);
}

const char *job_build_log(struct job *job, cl_program program) {
    enum { MAX_LOG_BYTES = 64 << 20 };
    size_t size = 0;
    cl_device_id device = job->device->id;
    if (OCL(clGetProgramBuildInfo)(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size) ||
        size > MAX_LOG_BYTES)
        return "";
    char *log = pool_alloc(job->pool, size + 1, 1);
    OCL(clGetProgramBuildInfo)(program, device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    return text_trim(job->pool, log);
}

bool job_build_program(struct job *job, cl_program program, const char *options) {
    if (!program)
        return false;
    if (job_ok(job, OCL(clBuildProgram)(program, 1, &job->device->id, options, NULL, NULL)))
        return true;
    job_evidence(job, EVIDENCE_BUILD_LOG, job_build_log(job, program));
    return false;
}

cl_program job_build(struct job *job, const char *source, const char *options) {
    cl_program program = job_program(job, source);
    return job_build_program(job, program, options) ? program : NULL;
}

cl_kernel job_kernel(struct job *job, cl_program program, const char *name) {
    if (!program)
        return NULL;
    cl_int error = CL_SUCCESS;
    cl_kernel kernel = OCL(clCreateKernel)(program, name, &error);
    if (error == CL_INVALID_KERNEL_NAME)
        job_fail(job, "clCreateKernel returned %s: the program has no kernel '%s'",
                 ocl_error_name(job->pool, error), name);
    return job_own_kernel(job, kernel, &error);
}

cl_command_queue job_queue(struct job *job, cl_command_queue_properties properties) {
    cl_int error = CL_SUCCESS;
    return job_own_queue(
        job, OCL(clCreateCommandQueue)(job->context, job->device->id, properties, &error), &error);
}

cl_mem job_buffer_with(struct job *job, cl_mem_flags flags, size_t bytes, void *host) {
    cl_int error = CL_SUCCESS;
    return job_own_mem(job, OCL(clCreateBuffer)(job->context, flags, bytes, host, &error), &error);
}

cl_mem job_buffer(struct job *job, size_t bytes, const void *contents) {
    cl_mem_flags flags = CL_MEM_READ_WRITE | (contents ? CL_MEM_COPY_HOST_PTR : 0);
    return job_buffer_with(job, flags, bytes, (void *)contents);
}

cl_mem job_image(struct job *job, cl_mem_flags flags, const cl_image_format *format,
                 const cl_image_desc *shape, const void *contents) {
    cl_int error = CL_SUCCESS;
    void *pixels = (void *)contents;
    cl_mem image;
    flags |= contents && !(flags & CL_MEM_USE_HOST_PTR) ? CL_MEM_COPY_HOST_PTR : 0;
    if (job->device->version >= 120)
        image = OCL(clCreateImage)(job->context, flags, format, shape, pixels, &error);
    else if (shape->image_type == CL_MEM_OBJECT_IMAGE2D)
        image = OCL(clCreateImage2D)(job->context, flags, format, shape->image_width,
                                     shape->image_height, shape->image_row_pitch, pixels, &error);
    else
        image = OCL(clCreateImage3D)(
            job->context, flags, format, shape->image_width, shape->image_height,
            shape->image_depth, shape->image_row_pitch, shape->image_slice_pitch, pixels, &error);
    return job_own_mem(job, image, &error);
}

image_format_list job_image_formats(struct job *job, cl_mem_flags flags, cl_mem_object_type type) {
    enum { MAX_FORMATS = 1024 };
    image_format_list formats = {.items = POOL_ARRAY(job->pool, cl_image_format, MAX_FORMATS)};
    cl_uint count = 0;
    if (job_ok(job, OCL(clGetSupportedImageFormats)(job->context, flags, type, MAX_FORMATS,
                                                    formats.items, &count)))
        formats.count = count < MAX_FORMATS ? count : MAX_FORMATS;
    return formats;
}

bool job_set_arg(struct job *job, cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    if (!kernel)
        return false;
    cl_int error = OCL(clSetKernelArg)(kernel, index, size, value);
    if (!error)
        return true;
    job_wrong_code(job, ocl_last_call(), error, true);
    return job_fail(job, "clSetKernelArg returned %s for argument %u",
                    ocl_error_name(job->pool, error), index);
}

bool job_set_buffers(struct job *job, cl_kernel kernel, const cl_mem *buffers, cl_uint count) {
    for (cl_uint i = 0; i < count; i++)
        if (!buffers[i] || !job_set_arg(job, kernel, i, sizeof(cl_mem), &buffers[i]))
            return false;
    return kernel;
}

bool job_launch(struct job *job, cl_kernel kernel, size_t global, size_t local) {
    return kernel && job_ok(job, OCL(clEnqueueNDRangeKernel)(job->queue, kernel, 1, NULL, &global,
                                                             local ? &local : NULL, 0, NULL, NULL));
}

bool job_group_limit(struct job *job, cl_kernel kernel, size_t *limit) {
    return job_ok(job,
                  OCL(clGetKernelWorkGroupInfo)(kernel, job->device->id, CL_KERNEL_WORK_GROUP_SIZE,
                                                sizeof *limit, limit, NULL));
}

bool job_drain(struct job *job) {
    return job_ok(job, OCL(clFinish)(job->queue));
}

bool job_write_at(struct job *job, cl_mem buffer, size_t offset, size_t bytes, const void *from) {
    return job_ok(job, OCL(clEnqueueWriteBuffer)(job->queue, buffer, CL_TRUE, offset, bytes, from,
                                                 0, NULL, NULL));
}

bool job_read_at(struct job *job, cl_mem buffer, size_t offset, size_t bytes, void *to) {
    return job_ok(job, OCL(clEnqueueReadBuffer)(job->queue, buffer, CL_TRUE, offset, bytes, to, 0,
                                                NULL, NULL));
}

void *job_read(struct job *job, cl_mem buffer, size_t bytes) {
    void *copy = buffer ? pool_alloc(job->pool, bytes, 1) : NULL;
    return copy && job_read_at(job, buffer, 0, bytes, copy) ? copy : NULL;
}
