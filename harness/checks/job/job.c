#include "checks/job/job.h"

#include "base/text.h"
#include "model/selection.h"
#include "opencl/trace.h"
#include "os/clock.h"
#include "os/files.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_EVIDENCE_BYTES = 64 * 1024 };

/* `more` is NULL, or a struct that `layout` describes. */
static void send_with(struct job *job, struct message message, const struct layout *layout,
                      const void *more) {
    struct pool *scratch = pool_new();
    message.at = number_if_finite(clock_now());
    json_t *record = json_owned(scratch, codec_encode(&message_layout, &message));
    json_object_update(record, json_owned(scratch, codec_encode(layout, more)));
    const char *line = pool_printf(scratch, "%s\n", json_line(scratch, record));
    /* What the driver printed must reach the supervisor with the result that it belongs to. */
    fflush(stdout);
    if (!file_write_all(job->channel, line, strlen(line)))
        _Exit(3);
    pool_free(scratch);
}

static void send_message(struct job *job, struct message message) {
    send_with(job, message, NULL, NULL);
}

static struct job_outcome *current(struct job *job) {
    return job->check ? &job->of_check : &job->of_case;
}

static struct pool *pool_of(struct job_outcome *outcome) {
    if (!outcome->pool)
        outcome->pool = pool_new();
    return outcome->pool;
}

static void send_outcome(struct job *job, enum message_type type, struct job_outcome *outcome,
                         const struct answer *answer) {
    send_with(job,
              (struct message){type, .status = outcome->status, .message = outcome->message,
                               .stage = outcome->stage, .symptoms = outcome->symptoms,
                               .wrong = outcome->wrong, .error = outcome->error,
                               .evidence = outcome->evidence, .facts = outcome->facts},
              &answer_layout, answer);
    pool_free(outcome->pool);
    *outcome = (struct job_outcome){0};
}

void job_check_end(struct job *job) {
    if (job->check)
        send_outcome(job, MESSAGE_CHECK, &job->of_check, NULL);
    job->check = NULL;
}

bool job_is_known_to_fail(const struct job *job) {
    return job->known.count && selection_matches_name(&job->known, job->check);
}

bool job_wants(const struct job *job, const char *check) {
    return !map_get(&job->settled, check);
}

bool job_check(struct job *job, const char *format, ...) {
    job_check_end(job);
    va_list args;
    va_start(args, format);
    char *name = pool_vprintf(job->pool, format, args);
    va_end(args);
    if (map_get(&job->started, name))
        return job_error(job, "the case has two checks named '%s'", name);
    map_put(job->pool, &job->started, name, name);
    if (!job_wants(job, name))
        return false;
    job->check = name;
    send_message(job, (struct message){MESSAGE_BEGIN, .check = name});
    return true;
}

void job_blame(struct job *job, const char *check) {
    send_message(job, (struct message){MESSAGE_BEGIN, .check = check});
}

void job_progress(struct job *job) {
    send_message(job, (struct message){.type = MESSAGE_PROGRESS});
}

void job_progress_in_loop(struct job *job) {
    double now = clock_now();
    if (now < job->progress_due)
        return;
    job->progress_due = now + 0.1;
    job_progress(job);
}

bool job_passing(const struct job *job) {
    return (job->check ? job->of_check.status : job->of_case.status) == STATUS_PASS;
}

static void conclude(struct job *job, enum status status, const char *format, va_list args) {
    struct job_outcome *outcome = current(job);
    /* A failure is never hidden behind an earlier skip. */
    if (outcome->status == STATUS_PASS ||
        (outcome->status == STATUS_SKIP && status != STATUS_SKIP)) {
        outcome->status = status;
        outcome->message = pool_vprintf(job->pool, format, args);
    }
}

bool job_fail(struct job *job, const char *format, ...) {
    va_list args;
    va_start(args, format);
    conclude(job, STATUS_FAIL, format, args);
    va_end(args);
    return false;
}

bool job_skip(struct job *job, const char *format, ...) {
    va_list args;
    va_start(args, format);
    conclude(job, STATUS_SKIP, format, args);
    va_end(args);
    return false;
}

bool job_error(struct job *job, const char *format, ...) {
    va_list args;
    va_start(args, format);
    conclude(job, STATUS_ERROR, format, args);
    va_end(args);
    return false;
}

void job_note(struct job *job, const char *format, ...) {
    struct job_outcome *outcome = current(job);
    if (outcome->status != STATUS_PASS)
        return;
    va_list args;
    va_start(args, format);
    const char *note = pool_vprintf(job->pool, format, args);
    va_end(args);
    outcome->message =
        outcome->message ? pool_printf(job->pool, "%s; %s", outcome->message, note) : note;
}

void job_evidence(struct job *job, const char *key, const char *text) {
    if (strlen(text) > MAX_EVIDENCE_BYTES && !text_equal(key, EVIDENCE_CASE_FILE))
        text =
            pool_printf(job->pool, "%.*s\n[cut at the limit of 64 KiB]", MAX_EVIDENCE_BYTES, text);
    struct job_outcome *outcome = current(job);
    struct pool *pool = pool_of(outcome);
    if (*text)
        text_table_set(pool, &outcome->evidence, pool_strdup(pool, key), pool_strdup(pool, text));
}

void job_set_facts(struct job *job, const struct facts *facts) {
    current(job)->facts = codec_copy(pool_of(current(job)), &facts_layout, facts);
}

void job_lapse(struct job *job, const char *name, size_t weight) {
    struct facts facts = current(job)->facts ? *current(job)->facts : (struct facts){0};
    LIST_PUSH(pool_of(current(job)), facts.lapses, (struct lapse){name, weight, weight});
    job_set_facts(job, &facts);
}

void job_evidence_ahead(struct job *job, const char *key, const char *text) {
    send_message(job, (struct message){MESSAGE_PROGRESS,
                                       .evidence = {&(struct named_text){key, text}, 1, 1}});
}

void job_symptom(struct job *job, enum failure_stage stage, const char *format, ...) {
    struct job_outcome *outcome = current(job);
    va_list args;
    va_start(args, format);
    const char *symptom = pool_vprintf(pool_of(outcome), format, args);
    va_end(args);
    LIST_PUSH(outcome->pool, outcome->symptoms, symptom);
    if (outcome->stage == STAGE_UNKNOWN || stage < outcome->stage)
        outcome->stage = stage;
}

void job_wrong_code(struct job *job, const char *call, cl_int code, bool should_succeed) {
    const char *word = ocl_error_word(code);
    job_symptom(job, should_succeed ? ocl_call_stage(call) : STAGE_VALUES, "%s/%s",
                call ? call : "call", word ? word : "undefined-code");
}

bool job_expect_code(struct job *job, cl_int code, cl_int wanted) {
    if (trace_expect_code(code == wanted, wanted))
        return true;
    job_wrong_code(job, ocl_last_call(), code, wanted == CL_SUCCESS);
    if (job_passing(job)) {
        job_evidence(job, EVIDENCE_LAST_CALL, text_or(ocl_last_call(), ""));
        job_evidence(job, EVIDENCE_OPENCL_ERROR, ocl_error_name(job->pool, code));
    }
    const char *got = ocl_error_name(job->pool, code);
    if (wanted == CL_SUCCESS)
        return job_fail(job, "%s returned %s", ocl_last_call(), got);
    return job_fail(job, "%s returned %s, expected %s", ocl_last_call(), got,
                    ocl_error_name(job->pool, wanted));
}

bool job_ok(struct job *job, cl_int code) {
    return job_expect_code(job, code, CL_SUCCESS);
}

static const char *describe_mismatch(struct pool *pool, const char *label,
                                     const struct comparison *comparison, size_t index) {
    const struct scalar_type *type = comparison->type;
    uint64_t expected = scalar_load(type, comparison->expected, index);
    uint64_t actual = scalar_load(type, comparison->actual, index);
    double ulp = compare_ulp_distance(type, expected, actual);
    const char *remark = "";
    if (type->size > 1 && actual == compare_poison(type, expected, comparison->tolerance))
        remark = ", never written";
    else if (type->class == SCALAR_FLOAT && ulp == 0)
        remark = ", a zero of the wrong sign";
    else if (comparison->tolerance.absolute > 0 && isfinite(ulp))
        remark = pool_printf(pool, ", off by %.3Lg (%g allowed)",
                             fabsl(scalar_value(type, expected) - scalar_value(type, actual)),
                             comparison->tolerance.absolute);
    else if (type->class == SCALAR_FLOAT && isfinite(ulp))
        remark =
            pool_printf(pool, ", off by %.0f ULP (%g allowed)", ulp, comparison->tolerance.ulp);
    return pool_printf(pool, "%s[%zu]: expected %s, got %s%s", label, index,
                       scalar_format(pool, type, expected), scalar_format(pool, type, actual),
                       remark);
}

void job_count_wrong(struct job *job, size_t count, double error) {
    /* JSON has no infinity. */
    static const double LARGEST_ERROR = 1e300;
    struct job_outcome *outcome = current(job);
    outcome->wrong += count;
    outcome->error = fmax(outcome->error, fmin(error, LARGEST_ERROR));
}

bool job_compare_changed(struct job *job, const char *label, const struct comparison *comparison,
                         const void *before) {
    trace_expect(label, comparison);
    struct mismatches found = compare_arrays(comparison);
    if (!found.wrong)
        return true;
    job_count_wrong(job, found.wrong, found.worst_ulp);
    struct text lines = {.pool = job->pool};
    text_add(&lines, "%s",
             text_or(text_table_get(&current(job)->evidence, EVIDENCE_MISMATCHES), ""));
    for (size_t i = 0; i < found.wrong && i < MISMATCHES_KEPT && lines.length < 4096; i++)
        text_add_item(&lines, "\n", "%s",
                      describe_mismatch(job->pool, label, comparison, found.first[i]));
    job_evidence(job, EVIDENCE_MISMATCHES, text_string(&lines));
    bool untouched = before && memcmp(before, comparison->actual,
                                      comparison->count * comparison->type->size) == 0;
    job_symptom(job, untouched ? STAGE_LAUNCH : STAGE_VALUES,
                untouched ? "nothing-written" : "values");
    return job_fail(job, "%zu of %zu elements differ; %s%s", found.wrong, found.checked,
                    describe_mismatch(job->pool, label, comparison, found.first[0]),
                    untouched ? "; nothing in it changed, as if the kernel never ran" : "");
}

bool job_compare(struct job *job, const char *label, const struct comparison *comparison) {
    return job_compare_changed(job, label, comparison, NULL);
}

bool job_expect_values(struct job *job, const char *label, const struct scalar_type *type,
                       const void *expected, const void *actual, size_t count) {
    return actual &&
           job_compare(job, label, &(struct comparison){type, expected, actual, .count = count});
}

bool job_expect_bytes(struct job *job, const char *label, const void *expected, const void *actual,
                      size_t count) {
    return job_expect_values(job, label, SCALAR(UCHAR), expected, actual, count);
}

bool job_expect_words(struct job *job, const char *label, const cl_uint *expected,
                      const cl_uint *actual, size_t count) {
    return job_expect_values(job, label, SCALAR(UINT), expected, actual, count);
}

void job_sample(struct job *job, const char *metric, double value) {
    const struct metric_info *info = job->metrics;
    while (info && info->name && !text_equal(info->name, metric))
        info++;
    if (!info || !info->name) {
        job_error(job, "the measurement does not declare its metric '%s'", metric);
        return;
    }
    trace_sample(metric, info->unit, value);
    struct sample sample = {metric, info->unit, number_if_finite(value),
                            info->flags & METRIC_HIGHER_IS_BETTER, info->flags & METRIC_NOT_GATED};
    send_with(job, (struct message){.type = MESSAGE_SAMPLE}, &sample_layout, &sample);
}

void job_finish(struct job *job, const struct answer *answer) {
    job_check_end(job);
    send_outcome(job, MESSAGE_END, &job->of_case, answer);
}
