/* One case running in a worker, and how it reports.
 *
 * A case with no named checks has one result. Otherwise each job_check starts a result of its own,
 * "CASE/CHECK", that lasts until the next. A result passes unless it is failed or skipped.
 * Call these from the thread that runs the case. */
#pragma once

#include "base/map.h"
#include "model/data/compare.h"
#include "model/message.h"
#include "model/metric_info.h"
#include "opencl/device.h"

struct job_outcome {
    enum status status;
    const char *message;
    /* Holds the next three, which outlast the case's own memory; NULL until one is set. */
    struct pool *pool;
    text_table evidence;
    const struct facts *facts;
    /* Of a failure; see model/signature.h. */
    string_list symptoms;
    enum failure_stage stage;
    size_t wrong;
    double error;
};

/* A gate's steps in comparing the outputs of its two sides, through the job's scratch folder. */
enum outputs_step { OUTPUTS_NOT_ASKED, OUTPUTS_SAVE, OUTPUTS_CONFIRM, OUTPUTS_CHECK };

/* Seconds that the worker took to find its device, and to make its context and its queue. */
struct startup_times {
    double platform, context, queue;
};

struct job {
    /* Freed when the case ends, with the OpenCL objects that were given to it. */
    struct pool *pool;
    const struct ocl_device *device;
    /* Shared by the cases of one worker. The queue is in order and does not profile. */
    cl_context context;
    cl_command_queue queue;
    /* The case's `source` or `file`, or NULL, and its build options. */
    const char *source, *options;
    enum tier tier;
    uint64_t seed;
    /* The case crashed or hung before, outside any check: do shared work inside the checks now. */
    bool split;
    /* The checks that crashed or hung: those that are settled, and those that are tried again. */
    string_list fatal, suspects;
    /* From --explore: how long a case that makes its own inputs may go on past its fixed ones. */
    double explore_seconds;

    /* For timed cases: the stage to run, and a folder that its stages share. */
    size_t stage;
    const char *scratch;
    const struct metric_info *metrics;
    struct startup_times startup;
    enum outputs_step outputs;

    /* Private. */
    int channel;
    double progress_due;
    struct map settled, started;
    string_list known;
    const char *check;
    struct job_outcome of_case, of_check;
};

/* Starts a named check. False when the supervisor already has its result: leave it out. */
bool job_check(struct job *job, const char *format, ...) PRINTF_LIKE(2);
/* Whether the baselines know that the current check fails, so that it is not worth shrinking. */
bool job_is_known_to_fail(const struct job *job);
/* Whether job_check would run it. */
bool job_wants(const struct job *job, const char *check);
/* Ends the named check, so that what follows is not blamed on it. */
void job_check_end(struct job *job);
/* For checks whose work is interleaved, and that are started only when it is over: a crash or hang
 * from now on is this one's, or for NULL the case's. */
void job_blame(struct job *job, const char *check);
/* Restarts the hang clock, as job_check does. */
void job_progress(struct job *job);
/* The same for a loop of short steps: it does so at most ten times a second. */
void job_progress_in_loop(struct job *job);

/* These return false, for `return job_fail(...)`. A result keeps its first message. */
bool job_fail(struct job *job, const char *format, ...) PRINTF_LIKE(2);
bool job_skip(struct job *job, const char *format, ...) PRINTF_LIKE(2);
/* The harness could not do its part; says nothing of the driver. */
bool job_error(struct job *job, const char *format, ...) PRINTF_LIKE(2);
/* A remark that a passing result carries. */
void job_note(struct job *job, const char *format, ...) PRINTF_LIKE(2);
/* Longer text to show with the result, such as "build_log". */
void job_evidence(struct job *job, const char *key, const char *text);
/* The same, but sent at once and shown only if the current result ends in a crash or a hang. */
void job_evidence_ahead(struct job *job, const char *key, const char *text);
/* What was measured, which is kept with the result, in baselines too, to hold the next driver
 * against. */
void job_set_facts(struct job *job, const struct facts *facts);
/* Adds to the facts what fails nothing, but blocks if it is new, or its `weight` has grown. The
 * name must be the same in every run. */
void job_lapse(struct job *job, const char *name, size_t weight);
/* Whether the current result has been neither failed nor skipped. */
bool job_passing(const struct job *job);

/* Fails unless `code`, from the last OpenCL call, is CL_SUCCESS. */
bool job_ok(struct job *job, cl_int code);
/* Fails unless the last OpenCL call gave `wanted`. */
bool job_expect_code(struct job *job, cl_int code, cl_int wanted);
/* Says in what way the current result fails, for baselines to name; docs/verdicts.md lists the
 * symptoms. A failure that is given none has the symptom "values". */
void job_symptom(struct job *job, enum failure_stage stage, const char *format, ...) PRINTF_LIKE(3);
/* The symptom of a call that gave the wrong code. */
void job_wrong_code(struct job *job, const char *call, cl_int code, bool should_succeed);
/* Adds to the count of wrong values. `error` is how far off the worst of them is, in any unit that
 * stays the same for the case. A known failure blocks when either grows. */
void job_count_wrong(struct job *job, size_t count, double error);
/* Counts the wrong values, and fails with the first wrong elements of the array called `label`. */
bool job_compare(struct job *job, const char *label, const struct comparison *comparison);
/* The same, and says so if the array still holds what it did `before` the launch, which may be
 * NULL. */
bool job_compare_changed(struct job *job, const char *label, const struct comparison *comparison,
                         const void *before);
/* job_compare with no tolerance. A NULL `actual`, from a read that failed, only gives false. */
bool job_expect_values(struct job *job, const char *label, const struct scalar_type *type,
                       const void *expected, const void *actual, size_t count);
bool job_expect_bytes(struct job *job, const char *label, const void *expected, const void *actual,
                      size_t count);
bool job_expect_words(struct job *job, const char *label, const cl_uint *expected,
                      const cl_uint *actual, size_t count);

/* One figure for this process, for a metric in `metrics`. */
void job_sample(struct job *job, const char *metric, double value);

/* For the worker: sends the closing record, with the fields of `extra`, which may be NULL. */
void job_finish(struct job *job, const struct answer *answer);
