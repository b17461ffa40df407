/* What it costs to launch a kernel that does next to nothing. */
#include "checks/measures/counter.h"
#include "checks/measures/measure.h"
#include "checks/measures/stopwatch.h"

enum { BATCH = 100, PROFILED_LAUNCHES = 100 };
static const double SECONDS_EACH = 0.04;

static bool round_trip(void *context) {
    struct counter *counter = context;
    return counter_launch(counter, NULL) && job_drain(counter->job);
}

/* In a batch, since a lone enqueue costs twice as much whenever it has a thread to wake. */
static bool enqueue(void *counter) {
    for (size_t i = 0; i < BATCH; i++)
        if (!counter_launch(counter, NULL))
            return false;
    return true;
}

static bool batch(void *context) {
    struct counter *counter = context;
    return enqueue(counter) && job_drain(counter->job);
}

static double median_time(struct counter *counter, bool (*step)(void *)) {
    return stopwatch_median(
        counter->job,
        &(struct timed_step){.run = step, .context = counter, .seconds = SECONDS_EACH});
}

static void sample_timestamps(struct job *job, struct counter *counter) {
    struct event_times times = {0};
    if (!stopwatch_use_events(job))
        return;
    for (size_t i = 0; i < PROFILED_LAUNCHES; i++) {
        cl_event event = NULL;
        if (!counter_launch(counter, &event) || !event_times_add(job, &times, event))
            return;
    }
    event_times_sample(job, "queued_to_submit", &times.queued_to_submit);
    event_times_sample(job, "submit_to_start", &times.submit_to_start);
    event_times_sample(job, "start_to_end", &times.start_to_end);
}

static void run(struct job *job, const void *parameters) {
    (void)parameters;
    struct counter counter;
    if (!counter_create(job, &counter))
        return;
    job_sample(job, "round_trip", median_time(&counter, round_trip));
    job_sample(job, "enqueue", median_time(&counter, enqueue) / BATCH);
    job_sample(job, "batched_rate", BATCH / median_time(&counter, batch));
    /* Last, since profiling slows a queue down. */
    sample_timestamps(job, &counter);
    counter_verify(&counter);
}

const struct measure measure_launch = {
    .name = "launch",
    .metrics =
        (const struct metric_info[]){
            {"round_trip", UNIT_SECONDS, 0},
            {"enqueue", UNIT_SECONDS, 0},
            {"batched_rate", UNIT_OPS_PER_SECOND, METRIC_HIGHER_IS_BETTER},
            {"queued_to_submit", UNIT_SECONDS, METRIC_NOT_GATED},
            {"submit_to_start", UNIT_SECONDS, METRIC_NOT_GATED},
            {"start_to_end", UNIT_SECONDS, METRIC_NOT_GATED},
            {0},
        },
    .run = run,
};
