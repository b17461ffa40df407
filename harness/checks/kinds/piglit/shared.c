#include "checks/kinds/piglit/shared.h"

#include "base/hash.h"
#include "base/text.h"

/* Files that need different extensions alternate, and so do their programs. */
enum { PROGRAMS_KEPT = 4 };

static struct kept_program {
    uint64_t hash;
    /* NULL when it did not build. */
    cl_program program;
} kept[PROGRAMS_KEPT];
static size_t builds;

static cl_program find_or_build(struct job *job, const char *source, const char *options) {
    uint64_t hash = hash_text(hash_text(0, source), options);
    for (size_t i = 0; i < PROGRAMS_KEPT; i++)
        if (kept[i].hash == hash)
            return kept[i].program;
    struct kept_program *slot = &kept[builds++ % PROGRAMS_KEPT];
    if (slot->program)
        OCL(clReleaseProgram)(slot->program);
    cl_program program = OCL(clCreateProgramWithSource)(job->context, 1, &source, NULL, NULL);
    if (program && OCL(clBuildProgram)(program, 1, &job->device->id, options, NULL, NULL)) {
        OCL(clReleaseProgram)(program);
        program = NULL;
    }
    *slot = (struct kept_program){hash, program};
    return program;
}

static bool has_kernel(struct job *job, cl_program program, const char *prefix, const char *name) {
    cl_kernel kernel =
        OCL(clCreateKernel)(program, pool_printf(job->pool, "%s%s", prefix, name), NULL);
    return kernel && !OCL(clReleaseKernel)(kernel);
}

cl_program piglit_shared_program(struct job *job, const struct piglit_config *config,
                                 const char *options) {
    /* A driver that compiles the whole program gains little, and might make other code. */
    if (!config->shared_source || !ocl_compiles_at_launch(job->pool, job->device))
        return NULL;
    cl_program program = find_or_build(job, config->shared_source, options);
    const char *prefix = config->shared_prefix, *fallback = config->defaults.kernel;
    if (!program || (fallback && !has_kernel(job, program, prefix, fallback)))
        return NULL;
    LIST_EACH (test, config->tests)
        if (!has_kernel(job, program, prefix, test->kernel))
            return NULL;
    return program;
}
