/* A kernel and the read of its output, each timed alone, by the host's clock and by events. */
#include "checks/measures/measure.h"
#include "checks/measures/scramble.h"
#include "checks/measures/sizes.h"
#include "checks/measures/stopwatch.h"

struct readback_plan {
    size_t bytes, kernels_ahead;
    cl_uint rounds;
};

struct readback {
    struct scramble work;
    size_t kernels_ahead;
    /* The last command's; it is looked at only once the clock has stopped. */
    cl_event event;
    struct event_times times;
};

static void read_parameters(struct reader *reader, const struct node *with,
                            struct case_plan *plan) {
    struct readback_plan *parameters = POOL_NEW(reader->pool, struct readback_plan);
    parameters->bytes = sizes_read(reader, node_get(with, "size"), 4 << 20);
    parameters->rounds = (cl_uint)read_uint(reader, node_get(with, "rounds"), 1, 100000, 8);
    parameters->kernels_ahead = read_uint(reader, node_get(with, "kernels_ahead"), 1, 10000, 1);
    plan->data = parameters;
}

static bool take_event(void *context) {
    struct readback *state = context;
    cl_event event = state->event;
    state->event = NULL;
    return !event || event_times_add(state->work.job, &state->times, event);
}

static bool run_kernel(void *context) {
    struct readback *state = context;
    return scramble_launch(&state->work, &state->event) && job_drain(state->work.job);
}

static bool queue_work(void *context) {
    struct readback *state = context;
    bool ok = take_event(state);
    for (size_t i = 0; ok && i < state->kernels_ahead; i++)
        ok = scramble_launch(&state->work, NULL);
    return ok;
}

static bool read_back(void *context) {
    struct readback *state = context;
    return scramble_read(&state->work, &state->event);
}

/* What an application sees when it times a blocking read without draining the queue. */
static bool read_behind_work(void *context) {
    struct readback *state = context;
    return queue_work(state) && scramble_read(&state->work, NULL);
}

static void sample_both_clocks(struct readback *state, const char *what, bool (*step)(void *),
                               bool (*prepare)(void *)) {
    struct job *job = state->work.job;
    state->times = (struct event_times){0};
    double by_host = stopwatch_median(
        job,
        &(struct timed_step){.run = step, .prepare = prepare, .context = state, .seconds = 0.06});
    if (!job_passing(job) || !take_event(state))
        return;
    job_sample(job, pool_printf(job->pool, "%s_time", what), by_host);
    double by_events = event_times_sample(job, pool_printf(job->pool, "%s_event_time", what),
                                          &state->times.start_to_end);
    event_times_cross_check(job, pool_printf(job->pool, "the %s", what), by_events, by_host);
}

static void run(struct job *job, const void *data) {
    const struct readback_plan *parameters = data;
    struct readback state = {.kernels_ahead = parameters->kernels_ahead};
    if (!stopwatch_use_events(job) ||
        !scramble_create(job, &state.work, parameters->bytes, parameters->rounds))
        return;
    sample_both_clocks(&state, "kernel", run_kernel, take_event);
    sample_both_clocks(&state, "read", read_back, queue_work);
    job_sample(
        job, "undrained_read_time",
        stopwatch_median(job, &(struct timed_step){.run = read_behind_work, .context = &state}));
    if (job_passing(job))
        scramble_verify(&state.work);
}

const struct measure measure_readback = {
    .name = "readback",
    .keys = NAMES("size", "rounds", "kernels_ahead"),
    .metrics =
        (const struct metric_info[]){
            {"read_time", UNIT_SECONDS, 0},
            {"read_event_time", UNIT_SECONDS, METRIC_NOT_GATED},
            {"kernel_time", UNIT_SECONDS, METRIC_NOT_GATED},
            {"kernel_event_time", UNIT_SECONDS, METRIC_NOT_GATED},
            {"undrained_read_time", UNIT_SECONDS, METRIC_NOT_GATED},
            {0},
        },
    .read = read_parameters,
    .run = run,
};
