#include "checks/kinds/kernel/build.h"

#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/kinds/kernel/programs.h"
#include "opencl/trace.h"
#include "os/clock.h"

#include <math.h>

kernel_list build_all_kernels(struct job *job, cl_program program) {
    cl_uint count = 0;
    if (!program || !job_ok(job, OCL(clCreateKernelsInProgram)(program, 0, NULL, &count)) || !count)
        return (kernel_list){0};
    kernel_list kernels = {.items = POOL_ARRAY(job->pool, cl_kernel, count)};
    cl_int error = OCL(clCreateKernelsInProgram)(program, count, kernels.items, NULL);
    while (kernels.count < count && job_own_kernel(job, kernels.items[kernels.count], &error))
        kernels.count++;
    return kernels;
}

const char *build_kernel_name(struct job *job, cl_kernel kernel) {
    enum { MAX_NAME_BYTES = 4096 };
    char name[MAX_NAME_BYTES + 1] = "";
    job_ok(job, OCL(clGetKernelInfo)(kernel, CL_KERNEL_FUNCTION_NAME, MAX_NAME_BYTES, name, NULL));
    return pool_strdup(job->pool, name);
}

static size_t kernel_number(struct job *job, cl_kernel kernel, cl_kernel_work_group_info query) {
    cl_ulong value = 0;
    size_t size = query == CL_KERNEL_WORK_GROUP_SIZE ? sizeof(size_t) : sizeof value;
    job_ok(job, OCL(clGetKernelWorkGroupInfo)(kernel, job->device->id, query, size, &value, NULL));
    return value;
}

static struct kernel_limits track_kernel(struct job *job, const struct kernel_case *plan,
                                         cl_kernel kernel, const char *name) {
    size_t group = kernel_number(job, kernel, CL_KERNEL_WORK_GROUP_SIZE);
    size_t private_bytes = kernel_number(job, kernel, CL_KERNEL_PRIVATE_MEM_SIZE);
    struct kernel_limits limits = {name, group, private_bytes,
                                   kernel_number(job, kernel, CL_KERNEL_LOCAL_MEM_SIZE)};
    if (group < plan->min_work_group) {
        job_symptom(job, STAGE_VALUES, "limit/work-group");
        job_count_wrong(job, 1, (double)(plan->min_work_group - group));
        job_fail(job, "the work-group limit of %s is %zu, below the min_work_group of %zu", name,
                 group, plan->min_work_group);
    }
    if (private_bytes > plan->max_private_memory) {
        job_symptom(job, STAGE_VALUES, "limit/private-memory");
        job_count_wrong(job, 1, (double)(private_bytes - plan->max_private_memory));
        job_fail(job, "%s takes %zu bytes of private memory, above the max_private_memory of %zu",
                 name, private_bytes, plan->max_private_memory);
    }
    return limits;
}

/* The log is evidence; the message is to say which of 300 files' errors this one has. */
static void fail_with_first_error(struct job *job, cl_program program, cl_int code) {
    job_wrong_code(job, ocl_last_call(), code, true);
    const char *log = job_build_log(job, program), *error = strstr(log, "error");
    if (error) {
        while (error > log && error[-1] != '\n')
            error--;
        job_fail(job, "it does not build: %.300s",
                 pool_strndup(job->pool, error, strcspn(error, "\n")));
    }
    job_fail(job, "clBuildProgram returned %s", ocl_error_name(job->pool, code));
    job_evidence(job, EVIDENCE_BUILD_LOG, log);
}

void build_and_track(struct job *job, const struct kernel_case *plan) {
    double started = clock_now();
    cl_program program = programs_create(job, plan->programs.items);
    if (!program)
        return;
    cl_int code = OCL(clBuildProgram)(program, 1, &job->device->id, job->options, NULL, NULL);
    if (code != CL_SUCCESS) {
        fail_with_first_error(job, program, code);
        return;
    }
    /* A trace cannot know the kernels, so a reproducer only builds. */
    bool tracing = trace_is_recording();
    if (plan->min_work_group || plan->max_private_memory < NO_MEMORY_LIMIT)
        trace_refuse("it sets limits on its kernels, which a reproducer cannot check");
    kernel_list kernels = build_all_kernels(job, tracing ? NULL : program);
    double seconds = clock_now() - started;
    trace_lap(started, started + seconds);
    if (!job_passing(job))
        return;
    struct facts facts = {.build_s = number_if_finite(ceil(seconds * 1000) / 1000)};
    LIST_MARK_GIVEN(job->pool, facts.kernels);
    LIST_EACH (kernel, kernels)
        LIST_PUSH(job->pool, facts.kernels,
                  track_kernel(job, plan, *kernel, build_kernel_name(job, *kernel)));
    job_set_facts(job, &facts);
    if (!kernels.count)
        job_note(job, "the program has no kernel");
    if (plan->timed)
        job_sample(job, "build_time", seconds);
}
