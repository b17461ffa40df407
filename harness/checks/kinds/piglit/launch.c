#include "checks/kinds/piglit/launch.h"

#include "checks/job/objects.h"
#include "checks/kinds/piglit/argument.h"
#include "checks/kinds/piglit/data.h"
#include "opencl/trace.h"

#include <string.h>

/* Some of piglit's kernels write past their buffers, which would spoil a worker's later cases. */
enum { MARGIN_BYTES = 4096 };

/* Each argument has its own, so that a copy from one margin to another shows. */
static unsigned char margin_fill(const struct piglit_argument *argument) {
    return (unsigned char)(0xa5 + argument->index);
}

static bool work_group_fits(struct job *job, const struct piglit_test *test) {
    enum { MOST_DIMENSIONS = 64 };
    cl_device_id device = job->device->id;
    size_t longest[MOST_DIMENSIONS] = {0};
    if (!job_ok(job, OCL(clGetDeviceInfo)(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof longest,
                                          longest, NULL)))
        return false;
    double items = 1, most = (double)ocl_device_number(device, CL_DEVICE_MAX_WORK_GROUP_SIZE);
    for (cl_uint i = 0; i < test->dimensions; i++) {
        if (test->local[i] > longest[i])
            return job_skip(job, "requires a local size of %zu in dimension %u; the limit is %zu",
                            test->local[i], i, longest[i]);
        items *= (double)test->local[i];
    }
    return items <= most ||
           job_skip(job, "requires work-groups of %.0f; the limit is %.0f", items, most);
}

static bool fits_device(struct job *job, const struct piglit_test *test) {
    size_t most = ocl_device_number(job->device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    LIST_EACH (argument, test->arguments)
        if (argument->object != PIGLIT_SAMPLER &&
            piglit_argument_bytes(argument) + MARGIN_BYTES > most)
            return job_skip(job, "requires %zu bytes for argument %u; the limit is %zu",
                            piglit_argument_bytes(argument), argument->index, most);
    return !test->has_local || work_group_fits(job, test);
}

static void *contents_of(struct job *job, const struct piglit_argument *argument) {
    size_t size = piglit_argument_bytes(argument);
    unsigned char *bytes = pool_alloc(job->pool, size + MARGIN_BYTES, 1);
    piglit_fill(argument, job->seed, bytes);
    trace_describe(bytes, size, "arg", argument->type.scalar);
    memset(bytes + size, margin_fill(argument), MARGIN_BYTES);
    return bytes;
}

static cl_mem make_memory(struct job *job, const struct piglit_argument *argument) {
    void *contents = contents_of(job, argument);
    if (argument->object == PIGLIT_BUFFER)
        return job_buffer(job, piglit_argument_bytes(argument) + MARGIN_BYTES, contents);
    return job_image(job, argument->out ? CL_MEM_WRITE_ONLY : CL_MEM_READ_ONLY, &argument->format,
                     &(cl_image_desc){.image_type = CL_MEM_OBJECT_IMAGE2D,
                                      .image_width = argument->width,
                                      .image_height = argument->height},
                     contents);
}

/* NULL stands for local memory, or for a null pointer, which a driver takes at one size only. */
static bool bind_null(struct job *job, cl_kernel kernel, const struct piglit_argument *argument) {
    size_t size = piglit_argument_bytes(argument);
    return (size > sizeof(cl_mem) && !OCL(clSetKernelArg)(kernel, argument->index, size, NULL)) ||
           job_set_arg(job, kernel, argument->index, sizeof(cl_mem), NULL);
}

/* Sets *memory where the argument has some. */
static bool bind(struct job *job, cl_kernel kernel, const struct piglit_argument *argument,
                 cl_mem *memory) {
    if (argument->object == PIGLIT_SAMPLER) {
        cl_int error = CL_SUCCESS;
        cl_sampler sampler =
            job_own_sampler(job,
                            OCL(clCreateSampler)(job->context, argument->normalized,
                                                 argument->addressing, argument->filter, &error),
                            &error);
        return sampler && job_set_arg(job, kernel, argument->index, sizeof sampler, &sampler);
    }
    if (argument->fill == PIGLIT_NULL)
        return bind_null(job, kernel, argument);
    if (argument->object == PIGLIT_VALUE)
        return job_set_arg(job, kernel, argument->index, piglit_argument_bytes(argument),
                           contents_of(job, argument));
    *memory = make_memory(job, argument);
    return *memory && job_set_arg(job, kernel, argument->index, sizeof *memory, memory);
}

static void *read_image(struct job *job, const struct piglit_argument *out, cl_mem image) {
    void *pixels = pool_alloc(job->pool, piglit_argument_bytes(out), 1);
    size_t origin[3] = {0}, region[3] = {out->width, out->height, 1};
    return job_ok(job, OCL(clEnqueueReadImage)(job->queue, image, CL_TRUE, origin, region, 0, 0,
                                               pixels, 0, NULL, NULL))
               ? pixels
               : NULL;
}

static void *read_buffer(struct job *job, const struct piglit_argument *out, cl_mem buffer) {
    size_t size = piglit_argument_bytes(out), reach = MARGIN_BYTES;
    unsigned char *bytes = job_read(job, buffer, size + MARGIN_BYTES);
    while (bytes && reach && bytes[size + reach - 1] == margin_fill(out))
        reach--;
    if (bytes && reach)
        job_note(job, "the kernel wrote up to %zu bytes past arg_out %u", reach, out->index);
    return bytes;
}

/* A buffer that is both arg_in and arg_out is made for its arg_in. */
static size_t maker_of(const struct piglit_test *test, const struct piglit_argument *argument) {
    const struct piglit_argument *in = piglit_find_argument(test, argument->index, false);
    return (size_t)((in ? in : argument) - test->arguments.items);
}

void piglit_launch(struct job *job, cl_program program, const char *prefix,
                   const struct piglit_test *test) {
    const char *name = pool_printf(job->pool, "%s%s", prefix, test->kernel);
    cl_kernel kernel = fits_device(job, test) ? job_kernel(job, program, name) : NULL;
    if (!kernel)
        return;
    cl_mem *memory = POOL_ARRAY(job->pool, cl_mem, test->arguments.count);
    for (size_t i = 0; i < test->arguments.count; i++)
        if (maker_of(test, &test->arguments.items[i]) == i &&
            !bind(job, kernel, &test->arguments.items[i], &memory[i]))
            return;
    if (!job_ok(job,
                OCL(clEnqueueNDRangeKernel)(job->queue, kernel, test->dimensions,
                                            test->has_offset ? test->offset : NULL, test->global,
                                            test->has_local ? test->local : NULL, 0, NULL, NULL)) ||
        !job_drain(job))
        return;
    size_t outputs = 0;
    LIST_EACH (out, test->arguments) {
        if (!out->out)
            continue;
        outputs++;
        void *actual = (out->object == PIGLIT_IMAGE ? read_image : read_buffer)(
            job, out, memory[maker_of(test, out)]);
        if (actual)
            piglit_compare(job, out, actual, test->expect_failure);
    }
    if (!outputs)
        job_note(job, "the kernel ran, but the test has no arg_out to check");
}
