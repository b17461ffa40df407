#include "checks/kinds/kernel/prepared.h"

#include "checks/job/objects.h"
#include "os/clock.h"

#include <errno.h>
#include <string.h>

bool prepared_launch(struct prepared *run, cl_event *events) {
    struct job *job = run->job;
    for (size_t i = 0; i < run->plan->launches.count; i++) {
        const struct kernel_launch *launch = &run->plan->launches.items[i];
        if (!job_ok(job, OCL(clEnqueueNDRangeKernel)(
                             job->queue, run->kernels[i], launch->dimensions,
                             launch->has_offset ? launch->offset : NULL, launch->global,
                             launch->has_local ? launch->local : NULL, 0, NULL,
                             events ? &events[i] : NULL)))
            return false;
    }
    bool finished = job_drain(job);
    if (run->first_finished == 0)
        run->first_finished = clock_now();
    return finished;
}

bool prepared_reset(const struct prepared *run) {
    for (size_t i = 0; i < run->plan->arguments.count; i++)
        if (!binding_reset(run->job, &run->bindings[i]))
            return false;
    return true;
}

bool prepared_verify(const struct prepared *run) {
    for (size_t i = 0; i < run->plan->arguments.count; i++)
        binding_verify(run->job, &run->bindings[i]);
    return job_passing(run->job);
}

bool prepared_begin_capture(struct prepared *run) {
    return stdout_capture_begin(&run->capture) ||
           job_error(run->job, "cannot capture standard output: %s", strerror(errno));
}

const char *prepared_end_capture(struct prepared *run) {
    const char *printed = stdout_capture_end(&run->capture, run->job->pool);
    if (!printed)
        job_error(run->job, "cannot read captured output: %s", strerror(errno));
    return printed ? printed : "";
}
