#include "checks/probes/generated/launch.h"

#include "checks/probes/generated/print.h"

struct gen_buffer {
    const char *name;
    const struct scalar_type *type;
    size_t count;
    /* NULL for an input. */
    const void *expected;
    cl_mem memory;
};

static bool set_buffer(struct job *job, cl_kernel built, cl_uint index,
                       const struct gen_kernel *kernel, struct gen_buffer *buffer) {
    enum gen_type type = buffer->type == SCALAR(DOUBLE) ? GEN_DOUBLE : GEN_UINT;
    void *contents = pool_alloc(job->pool, buffer->count, buffer->type->size);
    for (size_t i = 0; i < buffer->count; i++) {
        uint32_t value = buffer->expected ? GEN_UNWRITTEN : gen_input(kernel, type, i);
        scalar_store(buffer->type, contents, i, scalar_from_value(buffer->type, value));
    }
    buffer->memory = job_buffer(job, buffer->count * buffer->type->size, contents);
    return buffer->memory && job_set_arg(job, built, index, sizeof(cl_mem), &buffer->memory);
}

static bool group_fits(struct job *job, cl_kernel built, size_t group_size) {
    size_t limit = 0;
    if (!job_group_limit(job, built, &limit))
        return false;
    return group_size <= limit ||
           job_skip(job, "requires a work-group of %zu (this kernel is allowed %zu)", group_size,
                    limit);
}

void gen_launch(struct job *job, cl_kernel built, const struct gen_kernel *kernel,
                const struct gen_outputs *expected) {
    if (!built || !group_fits(job, built, kernel->group_size))
        return;
    size_t inputs = gen_items(kernel) * GEN_INPUTS_PER_ITEM;
    struct gen_buffer buffers[PARAMETER_N] = {
        [PARAMETER_OUT] = {"out", SCALAR(UINT), expected->uint_count, expected->uints, NULL},
        [PARAMETER_DOUBLE_OUT] = {"dout", SCALAR(DOUBLE), expected->double_count, expected->doubles,
                                  NULL},
        [PARAMETER_IN] = {"in", SCALAR(UINT), inputs, NULL, NULL},
        [PARAMETER_DOUBLE_IN] = {"din", SCALAR(DOUBLE), inputs, NULL, NULL},
    };
    cl_uint index = 0;
    for (enum gen_parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        if (!gen_has_parameter(kernel, parameter))
            continue;
        if (parameter < PARAMETER_N
                ? !set_buffer(job, built, index++, kernel, &buffers[parameter])
                : !job_set_arg(job, built, index++, sizeof(cl_uint),
                               &(cl_uint){gen_scalar_argument(kernel, parameter)}))
            return;
    }
    if (!job_launch(job, built, gen_items(kernel), kernel->group_size))
        return;
    for (const struct gen_buffer *buffer = buffers; buffer < buffers + PARAMETER_IN; buffer++) {
        const void *actual = job_read(job, buffer->memory, buffer->count * buffer->type->size);
        job_expect_values(job, buffer->name, buffer->type, buffer->expected, actual, buffer->count);
    }
}
