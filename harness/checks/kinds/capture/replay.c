#include "checks/kinds/capture/replay.h"

#include "os/clock.h"

void replay_blame(struct replay *replay, const char *check) {
    static const double QUIET_SECONDS = 0.05;
    /* Each costs a message. A later crash is the whole case's, and its next try names the kernel.
     */
    enum { MOST_BLAMES = 2000 };
    double now = clock_now();
    replay->blames += check != replay->blamed;
    if (replay->blames > MOST_BLAMES && !replay->job->split)
        check = NULL;
    if (!replay->timed && check != replay->blamed)
        job_blame(replay->job, replay->blamed = check);
    else if (now - replay->progressed_at > QUIET_SECONDS)
        job_progress(replay->job);
    else
        return;
    replay->progressed_at = now;
}

bool replay_stop(struct replay *replay, const char *format, ...) {
    va_list args;
    va_start(args, format);
    job_error(replay->job, "cannot replay the capture: %s",
              pool_vprintf(replay->job->pool, format, args));
    va_end(args);
    replay->stopped = true;
    return false;
}

struct obstacle replay_refusal(struct replay *replay, cl_int code) {
    struct pool *pool = replay->job->pool;
    if (code == CL_SUCCESS)
        return (struct obstacle){0};
    return (struct obstacle){
        pool_printf(pool, "%s returned %s", ocl_last_call(), ocl_error_name(pool, code)),
        .call = ocl_last_call(), .code = code};
}

struct obstacle replay_limit(struct replay *replay, const char *format, ...) {
    va_list args;
    va_start(args, format);
    struct obstacle limit = {pool_vprintf(replay->job->pool, format, args), .is_limit = true};
    va_end(args);
    return limit;
}

void replay_report(struct job *job, const char *place, struct obstacle obstacle) {
    if (obstacle.is_limit) {
        job_skip(job, "%s requires %s", place, obstacle.message);
        return;
    }
    if (obstacle.call) {
        job_wrong_code(job, obstacle.call, obstacle.code, true);
        job_evidence(job, EVIDENCE_LAST_CALL, obstacle.call);
        job_evidence(job, EVIDENCE_OPENCL_ERROR, ocl_error_name(job->pool, obstacle.code));
    }
    if (obstacle.log)
        job_evidence(job, EVIDENCE_BUILD_LOG, obstacle.log);
    job_fail(job, "%s: %s", place, obstacle.message);
}
