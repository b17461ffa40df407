#include "checks/kinds/kernel/ask.h"

#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/kinds/kernel/build.h"
#include "checks/kinds/kernel/outputs.h"
#include "model/data/npy.h"
#include "os/files.h"

#include <errno.h>

static const char *argument_text(struct job *job, cl_kernel kernel, cl_uint index,
                                 cl_kernel_arg_info query) {
    enum { MAX_BYTES = 1024 };
    char text[MAX_BYTES + 1] = "";
    job_ok(job, OCL(clGetKernelArgInfo)(kernel, index, query, MAX_BYTES, text, NULL));
    return text_trim(job->pool, text);
}

static struct kernel_parameter describe_argument(struct job *job, cl_kernel kernel, cl_uint index) {
    cl_kernel_arg_address_qualifier space = 0;
    cl_kernel_arg_access_qualifier access = 0;
    cl_kernel_arg_type_qualifier qualifiers = 0;
    job_ok(job, OCL(clGetKernelArgInfo)(kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER,
                                        sizeof space, &space, NULL));
    job_ok(job, OCL(clGetKernelArgInfo)(kernel, index, CL_KERNEL_ARG_ACCESS_QUALIFIER,
                                        sizeof access, &access, NULL));
    job_ok(job, OCL(clGetKernelArgInfo)(kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER,
                                        sizeof qualifiers, &qualifiers, NULL));
    struct kernel_parameter argument = {.is_const = qualifiers & CL_KERNEL_ARG_TYPE_CONST};
    argument.name = argument_text(job, kernel, index, CL_KERNEL_ARG_NAME);
    argument.type = argument_text(job, kernel, index, CL_KERNEL_ARG_TYPE_NAME);
    argument.space = qualifiers & CL_KERNEL_ARG_TYPE_PIPE      ? "pipe"
                     : space == CL_KERNEL_ARG_ADDRESS_GLOBAL   ? "global"
                     : space == CL_KERNEL_ARG_ADDRESS_CONSTANT ? "constant"
                     : space == CL_KERNEL_ARG_ADDRESS_LOCAL    ? "local"
                                                               : "private";
    argument.access = access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY   ? "write_only"
                      : access == CL_KERNEL_ARG_ACCESS_READ_WRITE ? "read_write"
                                                                  : "read_only";

    return argument;
}

static struct kernel_signature describe_kernel(struct job *job, cl_kernel kernel) {
    cl_uint count = 0;
    size_t limit = 0, required[3] = {0};
    cl_device_id device = job->device->id;
    job_ok(job, OCL(clGetKernelInfo)(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL));
    job_group_limit(job, kernel, &limit);
    job_ok(job, OCL(clGetKernelWorkGroupInfo)(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                                              sizeof required, required, NULL));
    struct kernel_signature signature = {.work_group_size = limit};
    for (cl_uint i = 0; i < count && job_passing(job); i++)
        LIST_PUSH(job->pool, signature.arguments, describe_argument(job, kernel, i));
    for (size_t i = 0; i < COUNT_OF(required); i++)
        LIST_PUSH(job->pool, signature.required_local, required[i]);
    signature.name = build_kernel_name(job, kernel);
    return signature;
}

void ask_signatures(struct job *job) {
    if (job->device->version < 120) {
        job_skip(job, "requires OpenCL 1.2, to read a kernel's arguments");
        return;
    }
    const char *options = pool_printf(job->pool, "%s -cl-kernel-arg-info", job->options);
    kernel_list kernels = build_all_kernels(job, job_build(job, job->source, options));
    struct facts facts = {0};
    LIST_EACH (kernel, kernels)
        LIST_PUSH(job->pool, facts.signatures, describe_kernel(job, *kernel));
    job_set_facts(job, &facts);
}

static struct kernel_output describe_output(struct pool *pool, const struct binding *binding) {
    const struct kernel_argument *argument = binding->argument;
    double typical =
        argument->fields.count ? 0 : outputs_typical_value(pool, binding, binding->actual);
    for (size_t i = 0; i < argument->fields.count; i++) {
        const struct binding *column = &binding->columns[i];
        double own = column->argument->type.scalar->class == SCALAR_FLOAT
                         ? outputs_typical_value(pool, column, column->actual)
                         : 0;
        typical = own > 0 && (typical == 0 || own < typical) ? own : typical;
    }
    return (struct kernel_output){
        .name = argument->label,
        .share = outputs_share(argument->fields.count ? SCALAR(FLOAT) : argument->type.scalar),
        .typical = typical};
}

void ask_outputs(const struct prepared *run) {
    struct job *job = run->job;
    if (!job->scratch) {
        job_error(job, "cannot make a temporary folder");
        return;
    }
    struct facts facts = {0};
    for (size_t i = 0; i < run->plan->arguments.count; i++) {
        const struct binding *binding = &run->bindings[i];
        const struct kernel_argument *argument = binding->argument;
        size_t bytes = argument_bytes(argument);
        if (!binding->memory || !binding_read_back(job, binding) ||
            memcmp(binding->actual, binding->initial, bytes) == 0)
            continue;
        bool raw = argument->fields.count;
        const char *path =
            pool_printf(job->pool, "%s/%zu.%s", job->scratch, i, raw ? "bin" : "npy");
        if (raw ? !file_replace(path, binding->actual, bytes)
                : !npy_write(path, argument->type, binding->actual, argument->count))
            job_error(job, "cannot write %s: %s", path, strerror(errno));
        struct kernel_output output = describe_output(job->pool, binding);
        output.position = i;
        output.path = path;
        LIST_PUSH(job->pool, facts.outputs, output);
    }
    job_set_facts(job, &facts);
}
