#include "checks/measures/counter.h"

bool counter_create(struct job *job, struct counter *counter) {
    const char *source = "kernel void count(global uint *launches) { *launches += 1; }";
    *counter = (struct counter){.job = job};
    counter->buffer = job_buffer(job, sizeof counter->launches, &counter->launches);
    counter->kernel = job_kernel(job, job_build(job, source, ""), "count");
    return job_set_buffers(job, counter->kernel, &counter->buffer, 1);
}

bool counter_launch(struct counter *counter, cl_event *event) {
    const size_t one = 1;
    counter->launches++;
    return job_ok(counter->job, OCL(clEnqueueNDRangeKernel)(counter->job->queue, counter->kernel, 1,
                                                            NULL, &one, &one, 0, NULL, event));
}

bool counter_verify(const struct counter *counter) {
    const cl_uint *ran = job_read(counter->job, counter->buffer, sizeof *ran);
    return ran && (*ran == counter->launches ||
                   job_fail(counter->job, "the kernel ran %u times in %u launches", *ran,
                            counter->launches));
}
