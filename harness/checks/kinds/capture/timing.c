#include "checks/kinds/capture/timing.h"

#include "base/stats.h"
#include "checks/kinds/capture/walk.h"
#include "os/clock.h"

#define METRIC_OF_STREAM "whole-stream"
#define METRIC_OF_BUILD "build_time"

/* A kernel matters from this share of all kernels' time. Less time than this is mostly the noise of
 * starting it, and is shown but not gated. */
static const double LEAST_SHARE = 0.02, LEAST_GATED_SECONDS = 25e-6;
static const double SAMPLING_SECONDS = 0.5;
enum { MOST_PASSES = 100 };

const struct metric_info *capture_metrics(struct pool *pool, const struct capture_plan *plan) {
    LIST(struct metric_info) metrics = {0};
    double all = 0;
    LIST_EACH (kernel, plan->outline.kernels)
        all += (*kernel)->seconds;
    bool builds = plan->timing == TIMING_BUILD,
         brief = plan->outline.answered && all < LEAST_GATED_SECONDS;
    LIST_PUSH(pool, metrics,
              (struct metric_info){builds ? METRIC_OF_BUILD : METRIC_OF_STREAM, UNIT_SECONDS,
                                   brief && !builds ? METRIC_NOT_GATED : 0});
    LIST_EACH (kernel, plan->outline.kernels)
        if (!builds && (*kernel)->seconds >= LEAST_SHARE * all)
            LIST_PUSH(pool, metrics,
                      (struct metric_info){(*kernel)->name, UNIT_SECONDS,
                                           plan->outline.answered &&
                                                   (*kernel)->seconds < LEAST_GATED_SECONDS
                                               ? METRIC_NOT_GATED
                                               : 0});
    LIST_PUSH(pool, metrics, (struct metric_info){0});
    return metrics.items;
}

struct kernel_clock {
    /* Of this pass, and of each before it. */
    double seconds;
    number_list passes;
    bool skipped;
};

struct timed_replay {
    struct replay replay;
    struct map clocks;
    struct kernel_clock stream;
    size_t launches;
};

static void time_launch(void *context, struct dispatch *dispatch) {
    struct timed_replay *timed = context;
    struct job *job = timed->replay.job;
    replay_blame(&timed->replay, NULL);
    if (!dispatch_prepare(dispatch, true))
        return;
    struct kernel_clock *clock = map_get(&timed->clocks, dispatch->launch->kernel);
    bool ran = dispatch_run(dispatch);
    if (clock) {
        clock->seconds += dispatch->seconds;
        clock->skipped = clock->skipped || !ran;
    }
    timed->stream.seconds += dispatch->seconds;
    timed->launches += ran;
    /* Some drivers compile a kernel only when it is launched. */
    if (ran && dispatch->kernel->launches == 1)
        timed->replay.build_seconds += dispatch->seconds;
    if (!ran)
        dispatch_take_answer(dispatch);
    if (!ran && !dispatch->obstacle.is_limit) {
        replay_report(job, pool_printf(job->pool, "kernel `%s`", dispatch->launch->kernel),
                      dispatch->obstacle);
        timed->replay.stopped = true;
    }
}

static struct kernel_clock *clock_of(struct timed_replay *timed, const struct metric_info *metric) {
    return metric == timed->replay.job->metrics ? &timed->stream
                                                : map_get(&timed->clocks, metric->name);
}

static bool take_pass(struct timed_replay *timed, const char *path, bool counts) {
    struct job *job = timed->replay.job;
    timed->replay.transfer_seconds = 0;
    replay_walk(&timed->replay, path, &(struct walk_visitor){time_launch, .context = timed});
    timed->stream.seconds += timed->replay.transfer_seconds;
    for (const struct metric_info *metric = job->metrics; metric->name; metric++) {
        struct kernel_clock *clock = clock_of(timed, metric);
        if (counts)
            LIST_PUSH(job->pool, clock->passes, clock->seconds);
        clock->seconds = 0;
    }
    if (timed->replay.failed_transfer.message)
        replay_report(job, "a transfer", timed->replay.failed_transfer);
    if (!timed->launches)
        job_skip(job, "requires a launch that is within the device's limits");
    return job_passing(job);
}

void capture_time(struct job *job, const struct capture_plan *plan) {
    struct timed_replay timed = {
        .replay = {job, .timed = true,
                   .keeps_binaries = plan->timing == TIMING_STREAM &&
                                     !ocl_compiles_at_launch(job->pool, job->device)}};
    for (const struct metric_info *metric = job->metrics + 1; metric->name; metric++)
        map_put(job->pool, &timed.clocks, metric->name, POOL_NEW(job->pool, struct kernel_clock));
    if (!take_pass(&timed, plan->path, false))
        return;
    if (plan->timing == TIMING_BUILD) {
        LIST_EACH (program, timed.replay.programs)
            program_build(&timed.replay, *program);
        job_sample(job, METRIC_OF_BUILD, timed.replay.build_seconds);
        return;
    }
    double deadline = clock_now() + SAMPLING_SECONDS;
    for (size_t pass = 0; pass < MOST_PASSES && (!pass || clock_now() < deadline); pass++)
        if (!take_pass(&timed, plan->path, true))
            return;
    for (const struct metric_info *metric = job->metrics; metric->name; metric++) {
        const struct kernel_clock *clock = clock_of(&timed, metric);
        if (!clock->skipped)
            job_sample(job, metric->name, stats_median(clock->passes.items, clock->passes.count));
    }
}
