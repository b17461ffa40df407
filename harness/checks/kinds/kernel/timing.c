#include "checks/kinds/kernel/timing.h"

#include "checks/measures/stopwatch.h"
#include "opencl/trace.h"

enum { PROFILED_RUNS = 3 };

static bool reset(void *run) {
    return prepared_reset(run);
}

static bool launch(void *run) {
    return prepared_launch(run, NULL);
}

static bool add_device_time(struct prepared *run, time_list *totals) {
    struct job *job = run->job;
    size_t count = run->plan->launches.count;
    cl_event *events = POOL_ARRAY(job->pool, cl_event, count);
    struct event_times times = {0};
    if (!prepared_reset(run) || !prepared_launch(run, events))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!event_times_add(job, &times, events[i]))
            return false;
    double total = 0;
    LIST_EACH (time, times.start_to_end)
        total += *time;
    LIST_PUSH(job->pool, *totals, total);
    job_progress(job);
    return true;
}

static void sample_launches(struct prepared *run) {
    struct job *job = run->job;
    double by_host = stopwatch_median(
        job, &(struct timed_step){.run = launch, .prepare = reset, .context = run, .seconds = 0.1});
    if (!job_passing(job) || !prepared_verify(run) || !stopwatch_use_events(job))
        return;
    job_sample(job, "kernel_time", by_host);
    time_list totals = {0};
    for (size_t i = 0; i < PROFILED_RUNS; i++)
        if (!add_device_time(run, &totals))
            return;
    event_times_cross_check(job, "the kernel", event_times_sample(job, "device_time", &totals),
                            by_host);
}

void prepared_time(struct prepared *run) {
    trace_lap(run->build_started, run->first_finished);
    if (run->plan->times_compile)
        job_sample(run->job, "compile_time", run->first_finished - run->build_started);
    if (run->plan->expected_stdout && !prepared_begin_capture(run))
        return;
    sample_launches(run);
    if (run->plan->expected_stdout)
        prepared_end_capture(run);
}
