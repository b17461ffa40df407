#include "checks/kinds/capture/builds.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/kinds/capture/binaries.h"
#include "checks/kinds/capture/recipes.h"
#include "opencl/clcap/stream.h"
#include "opencl/source/c_text.h"
#include "os/clock.h"

void program_declare(struct replay *replay, const struct ocl_record *record) {
    struct pool *pool = replay->job->pool;
    struct ocl_operand recipe = operand_at(record->operands, 1);
    const char *key = hash_hex(pool, operand_hash(0, recipe));
    struct replay_program *program = map_get(&replay->recipes, key);
    if (!program) {
        program = POOL_NEW(pool, struct replay_program);
        *program = (struct replay_program){replay->programs.count + 1,
                                           .recipe = operand_clone(pool, recipe)};
        map_put(pool, &replay->recipes, key, program);
        LIST_PUSH(pool, replay->programs, program);
    }
    map_put(pool, &replay->program_ids,
            pool_printf(pool, "%zu", operand_at(record->operands, 0).id), program);
}

void program_build(struct replay *replay, struct replay_program *program) {
    if (program->tried)
        return;
    program->tried = true;
    job_progress(replay->job);
    double started = clock_now();
    program->handle =
        replay->keeps_binaries ? binary_load_kept(replay->job, program->number) : NULL;
    if (!program->handle) {
        program->handle = recipe_follow(replay, program->recipe, &program->obstacle);
        if (program->handle && replay->keeps_binaries)
            binary_keep(replay->job, program->number, program->handle);
    }
    replay->build_seconds += clock_now() - started;
    job_progress(replay->job);
    if (program->obstacle.message && !program->obstacle.is_limit)
        program->obstacle.message = pool_printf(replay->job->pool, "program %zu does not build: %s",
                                                program->number, program->obstacle.message);
}

static const char *parameter_text(struct pool *pool, cl_kernel kernel, cl_uint index,
                                  cl_kernel_arg_info query) {
    char text[256] = "";
    OCL(clGetKernelArgInfo)(kernel, index, query, sizeof text - 1, text, NULL);
    return pool_strndup(pool, text, strcspn(text, "*"));
}

static void describe(struct pool *pool, struct replay_kernel *kernel, size_t arguments) {
    struct replay_program *program = kernel->program;
    struct ocl_operand input = operand_at(program->recipe.items, RECIPE_INPUT);
    if (!program->code)
        program->code = c_without_comments(pool, recipe_text(pool, program->recipe));
    kernel->traits = input.bytes ? traits_of_spirv(input.bytes, input.size)
                                 : traits_of_source(program->code, kernel->name);
    for (cl_uint i = 0; i < arguments; i++) {
        const char *type =
            text_trim(pool, parameter_text(pool, kernel->handle, i, CL_KERNEL_ARG_TYPE_NAME));
        LIST_PUSH(pool, kernel->parameters,
                  (struct named_text){parameter_text(pool, kernel->handle, i, CL_KERNEL_ARG_NAME),
                                      traits_resolve_type(pool, program->code, type)});
    }
}

static void make_kernel(struct replay *replay, struct replay_kernel *kernel, size_t arguments) {
    program_build(replay, kernel->program);
    kernel->obstacle = kernel->program->obstacle;
    if (!kernel->program->handle)
        return;
    cl_int error = CL_SUCCESS;
    double started = clock_now();
    cl_kernel handle = OCL(clCreateKernel)(kernel->program->handle, kernel->name, &error);
    replay->build_seconds += clock_now() - started;
    kernel->obstacle = replay_refusal(replay, error);
    kernel->handle = error ? NULL : job_own_kernel(replay->job, handle, &error);
    if (kernel->handle && !replay->timed)
        describe(replay->job->pool, kernel, replay->job->device->version >= 120 ? arguments : 0);
}

struct replay_kernel *program_kernel(struct replay *replay, const struct captured_launch *launch,
                                     bool needed) {
    struct pool *pool = replay->job->pool;
    char key[24];
    snprintf(key, sizeof key, "%zu", launch->program);
    struct replay_program *program = map_get(&replay->program_ids, key);
    if (!program) {
        replay_stop(replay, "launch %zu is of a program that was not recorded", launch->number);
        return NULL;
    }
    struct replay_kernel *kernel = map_get(&program->kernels, launch->kernel);
    if (kernel)
        return kernel;
    kernel = POOL_NEW(pool, struct replay_kernel);
    *kernel = (struct replay_kernel){pool_strdup(pool, launch->kernel), .program = program};
    map_put(pool, &program->kernels, kernel->name, kernel);
    if (needed)
        make_kernel(replay, kernel, launch->arguments.count);
    else
        kernel->obstacle.message = "it crashed or hung before";
    return kernel;
}
