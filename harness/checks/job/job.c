#include "checks/job/job.h"

#include "base/text.h"
#include "opencl/trace.h"
#include "os/clock.h"
#include "os/files.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_EVIDENCE_BYTES = 64 * 1024 };

/* Takes the record. */
static void send_record(struct job *job, json_t *record) {
    struct pool *scratch = pool_new();
    json_set_number(record, "at", clock_now());
    const char *line = pool_printf(scratch, "%s\n", json_line(scratch, record));
    /* What the driver printed must reach the supervisor with the result that it belongs to. */
    fflush(stdout);
    if (!file_write_all(job->channel, line, strlen(line)))
        _Exit(3);
    json_decref(record);
    pool_free(scratch);
}

static struct job_outcome *current(struct job *job) {
    return job->check ? &job->of_check : &job->of_case;
}

static json_t *evidence_of(struct job *job) {
    struct job_outcome *outcome = current(job);
    if (!outcome->evidence)
        outcome->evidence = json_object();
    return outcome->evidence;
}

static json_t *take_outcome(const char *type, struct job_outcome *outcome) {
    json_t *record = json_pack("{ssss}", "type", type, "status", status_names[outcome->status]);
    json_set_text(record, "message", outcome->message);
    if (outcome->wrong)
        json_set_count(record, "wrong", outcome->wrong);
    if (outcome->error > 0)
        json_set_number(record, "error", outcome->error);
    if (outcome->symptoms) {
        json_object_set_new(record, "symptoms", outcome->symptoms);
        json_set_text(record, "stage", failure_stage_names[outcome->stage]);
    }
    if (outcome->evidence)
        json_object_set_new(record, "evidence", outcome->evidence);
    if (outcome->facts)
        json_object_set_new(record, "facts", outcome->facts);
    *outcome = (struct job_outcome){0};
    return record;
}

void job_check_end(struct job *job) {
    if (job->check)
        send_record(job, take_outcome("check", &job->of_check));
    job->check = NULL;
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
    send_record(job, json_pack("{ssso}", "type", "begin", "check", json_from_text(name)));
    return true;
}

void job_progress(struct job *job) {
    send_record(job, json_pack("{ss}", "type", "progress"));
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
    if (strlen(text) > MAX_EVIDENCE_BYTES)
        text =
            pool_printf(job->pool, "%.*s\n[cut at the limit of 64 KiB]", MAX_EVIDENCE_BYTES, text);
    if (*text)
        json_set_text(evidence_of(job), key, text);
}

void job_fact(struct job *job, const char *key, json_t *value) {
    struct job_outcome *outcome = current(job);
    if (!outcome->facts)
        outcome->facts = json_object();
    json_object_set_new(outcome->facts, key, value);
}

void job_evidence_ahead(struct job *job, const char *key, const char *text) {
    send_record(job,
                json_pack("{sss{so}}", "type", "progress", "evidence", key, json_from_text(text)));
}

void job_symptom(struct job *job, enum failure_stage stage, const char *format, ...) {
    struct job_outcome *outcome = current(job);
    va_list args;
    va_start(args, format);
    const char *symptom = pool_vprintf(job->pool, format, args);
    va_end(args);
    if (!outcome->symptoms)
        outcome->symptoms = json_array();
    json_array_append_new(outcome->symptoms, json_from_text(symptom));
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
        json_set_text(evidence_of(job), "last_call", ocl_last_call());
        json_set_text(evidence_of(job), "opencl_error", ocl_error_name(job->pool, code));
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
    text_add(&lines, "%s", json_text_or(evidence_of(job), "mismatches", ""));
    for (size_t i = 0; i < found.wrong && i < MISMATCHES_KEPT && lines.length < 4096; i++)
        text_add_item(&lines, "\n", "%s",
                      describe_mismatch(job->pool, label, comparison, found.first[i]));
    job_evidence(job, "mismatches", text_string(&lines));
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
    json_t *record =
        json_pack("{ssssss}", "type", "sample", "metric", metric, "unit", unit_names[info->unit]);
    json_set_number(record, "value", value);
    json_set_flag(record, "higher_is_better", info->flags & METRIC_HIGHER_IS_BETTER);
    json_set_flag(record, "not_gated", info->flags & METRIC_NOT_GATED);
    send_record(job, record);
}

void job_finish(struct job *job, json_t *extra) {
    job_check_end(job);
    json_t *record = take_outcome("end", &job->of_case);
    if (extra)
        json_object_update(record, extra);
    send_record(job, record);
}
