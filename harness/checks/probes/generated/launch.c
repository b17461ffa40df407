#include "checks/probes/generated/launch.h"

#include "base/text.h"
#include "os/host.h"

double gen_cpu_seconds(struct job *job) {
    return host_cpu_seconds(job->pool).ours;
}

static cl_mem make_buffer(struct job *job, const struct gen_kernel *kernel,
                          const struct gen_parameter *parameter) {
    const struct scalar_type *scalar = parameter->scalar;
    void *contents = pool_alloc(job->pool, parameter->count, scalar->size);
    uint64_t unwritten = gen_unwritten(scalar);
    for (size_t i = 0; i < parameter->count; i++)
        scalar_store(scalar, contents, i,
                     parameter->role == ROLE_INPUT ? gen_input(kernel, scalar, i) : unwritten);
    return job_buffer(job, parameter->count * scalar->size, contents);
}

static bool set_arguments(struct job *job, cl_kernel built, const struct gen_kernel *kernel,
                          const gen_parameter_list *parameters, cl_mem *buffers) {
    for (cl_uint i = 0; i < parameters->count; i++) {
        const struct gen_parameter *parameter = &parameters->items[i];
        if (parameter->role == ROLE_VALUE) {
            if (!job_set_arg(job, built, i, sizeof parameter->value, &parameter->value))
                return false;
            continue;
        }
        buffers[i] = make_buffer(job, kernel, parameter);
        if (!buffers[i] || !job_set_arg(job, built, i, sizeof(cl_mem), &buffers[i]))
            return false;
    }
    return true;
}

static bool group_fits(struct job *job, cl_kernel built, size_t group_size) {
    size_t limit = 0;
    if (!job_group_limit(job, built, &limit))
        return false;
    return group_size <= limit ||
           job_skip(job, "requires a work-group of %zu (this kernel is allowed %zu)", group_size,
                    limit);
}

double gen_launch(struct job *job, cl_kernel built, const struct gen_kernel *kernel,
                  const struct gen_outputs *outputs) {
    struct gen_shape shape = kernel->shapes[0];
    cl_mem *buffers = POOL_ARRAY(job->pool, cl_mem, outputs->parameters.count);
    if (!built || !group_fits(job, built, shape.group_size) ||
        !set_arguments(job, built, kernel, &outputs->parameters, buffers))
        return 0;
    double start = gen_cpu_seconds(job);
    /* A CPU driver may compile when the launch is due. A GPU's may spin while others use it. */
    bool launched = job_launch(job, built, gen_items(shape), shape.group_size) &&
                    (!(job->device->type & CL_DEVICE_TYPE_CPU) || job_drain(job));
    double seconds = gen_cpu_seconds(job) - start;
    for (size_t i = 0; launched && i < outputs->parameters.count; i++) {
        const struct gen_parameter *parameter = &outputs->parameters.items[i];
        if (!outputs->expected[i])
            continue;
        const char *label = parameter->name;
        if (kernel->fits_any_shape)
            label = pool_printf(job->pool, "with %u group%s of %u, %s", shape.groups,
                                text_plural(shape.groups), shape.group_size, label);
        const void *actual = job_read(job, buffers[i], parameter->count * parameter->scalar->size);
        job_expect_values(job, label, parameter->scalar, outputs->expected[i], actual,
                          parameter->count);
    }
    return seconds;
}
