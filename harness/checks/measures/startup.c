/* What an application waits for before its first command. The worker timed it as it started. */
#include "checks/measures/measure.h"

static void run(struct job *job, const void *parameters) {
    (void)parameters;
    const struct startup_times *times = &job->startup;
    const cl_uint sent = 0x5eed;
    const cl_uint *got = job_read(job, job_buffer(job, sizeof sent, &sent), sizeof sent);
    if (!job_expect_words(job, "the first read", &sent, got, 1))
        return;
    job_sample(job, "platform", times->platform);
    job_sample(job, "context", times->context);
    job_sample(job, "queue", times->queue);
    job_sample(job, "total", times->platform + times->context + times->queue);
}

/* Drivers move work between the three calls, so only their sum is gated. */
const struct measure measure_startup = {
    .name = "startup",
    .metrics =
        (const struct metric_info[]){
            {"total", UNIT_SECONDS, 0},
            {"platform", UNIT_SECONDS, METRIC_NOT_GATED},
            {"context", UNIT_SECONDS, METRIC_NOT_GATED},
            {"queue", UNIT_SECONDS, METRIC_NOT_GATED},
            {0},
        },
    .run = run,
};
