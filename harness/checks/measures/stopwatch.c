#include "checks/measures/stopwatch.h"

#include "base/stats.h"
#include "opencl/trace.h"
#include "os/clock.h"

#include <math.h>

enum { FEWEST_RUNS = 3, MOST_RUNS = 20000 };

double stopwatch_lap(double *mark) {
    double before = *mark;
    *mark = clock_now();
    trace_lap(before, *mark);
    return *mark - before;
}

static double time_once(struct job *job, const struct timed_step *step) {
    if ((step->prepare && !step->prepare(step->context)) || !job_drain(job))
        return NAN;
    double mark = clock_now();
    return step->run(step->context) ? stopwatch_lap(&mark) : NAN;
}

double stopwatch_median(struct job *job, const struct timed_step *step) {
    /* The C file that is made from a trace does the repeating itself. */
    if (trace_is_recording() && job_passing(job)) {
        trace_round_begins();
        return time_once(job, step);
    }
    if (!job_passing(job) || isnan(time_once(job, step)))
        return NAN;
    job_progress(job);
    time_list times = {0};
    double deadline = clock_now() + step->seconds;
    while (times.count < FEWEST_RUNS || (times.count < MOST_RUNS && clock_now() < deadline)) {
        double time = time_once(job, step);
        if (isnan(time))
            return NAN;
        LIST_PUSH(job->pool, times, time);
    }
    return stats_median(times.items, times.count);
}

bool stopwatch_use_events(struct job *job) {
    cl_command_queue queue = job_queue(job, CL_QUEUE_PROFILING_ENABLE);
    if (!queue || !job_drain(job))
        return false;
    job->queue = queue;
    return true;
}

static double seconds_between(cl_ulong from, cl_ulong to) {
    return (to >= from ? (double)(to - from) : -(double)(from - to)) * 1e-9;
}

bool event_times_add(struct job *job, struct event_times *times, cl_event event) {
    static const cl_profiling_info names[] = {CL_PROFILING_COMMAND_QUEUED,
                                              CL_PROFILING_COMMAND_SUBMIT,
                                              CL_PROFILING_COMMAND_START, CL_PROFILING_COMMAND_END};
    cl_ulong at[COUNT_OF(names)] = {0};
    bool ok = job_ok(job, OCL(clWaitForEvents)(1, &event));
    for (size_t i = 0; ok && i < COUNT_OF(names); i++)
        ok = job_ok(job, OCL(clGetEventProfilingInfo)(event, names[i], sizeof *at, &at[i], NULL));
    LIST_PUSH(job->pool, times->queued_to_submit, seconds_between(at[0], at[1]));
    LIST_PUSH(job->pool, times->submit_to_start, seconds_between(at[1], at[2]));
    LIST_PUSH(job->pool, times->start_to_end, seconds_between(at[2], at[3]));
    return ok && job_ok(job, OCL(clReleaseEvent)(event));
}

double event_times_sample(struct job *job, const char *metric, const time_list *gaps) {
    double median = stats_median(gaps->items, gaps->count);
    if (median > 0) {
        job_sample(job, metric, median);
        return median;
    }
    job_note(job, "%s rejected: %s", metric,
             median == 0 ? "its two timestamps are equal" : "its timestamps are out of order");
    return NAN;
}

void event_times_cross_check(struct job *job, const char *what, double by_events, double by_host) {
    /* The host also sees the cost of submitting and waking up, which no event covers. */
    const double overhead = 1e-3;
    if (by_events > by_host * 1.25 || by_events < (by_host - overhead) / 2)
        job_note(job, "the clocks disagree: %s took %s by its events, but %s by the host", what,
                 quantity_format(job->pool, by_events, UNIT_SECONDS),
                 quantity_format(job->pool, by_host, UNIT_SECONDS));
}
