#include "checks/probes/steps.h"

#include "opencl/trace.h"
#include "os/clock.h"

#include <inttypes.h>

bool step_needs_version(struct job *job, unsigned version) {
    return job->device->version >= version ||
           job_skip(job, "requires OpenCL %u.%u", version / 100, version / 10 % 10);
}

cl_kernel step_kernel(struct job *job, cl_program *program, const char *options, const char *name) {
    if (!*program)
        *program =
            job_build(job, job->source, pool_printf(job->pool, "%s %s", job->options, options));
    return job_kernel(job, *program, name);
}

bool step_wait(struct job *job, cl_int code, const cl_event *event) {
    return job_ok(job, code) && job_ok(job, OCL(clWaitForEvents)(1, event)) &&
           job_ok(job, OCL(clReleaseEvent)(*event));
}

bool step_await_flag(const atomic_int *flag) {
    enum { PATIENCE_MS = 10000 };
    for (int waited = 0; !*flag && waited < PATIENCE_MS; waited++)
        clock_sleep(1e-3);
    return *flag;
}

bool answer_expect(struct job *job, cl_int code, const struct query_answer *answer,
                   const char *query, size_t size, uint64_t expected) {
    bool right = !code && answer->size == size && answer->value == expected;
    if (trace_expect_answer(right, answer->object, query, size, expected))
        return true;
    if (code)
        return job_fail(job, "%s returned %s for %s", ocl_last_call(),
                        ocl_error_name(job->pool, code), query);
    if (answer->size != size)
        return job_fail(job, "%s has %zu bytes, expected %zu", query, answer->size, size);
    return job_fail(job, "%s is %" PRIu64 " (0x%" PRIx64 "), expected %" PRIu64 " (0x%" PRIx64 ")",
                    query, answer->value, answer->value, expected, expected);
}
