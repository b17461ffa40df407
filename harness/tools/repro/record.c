/* Chooses what to record a case on, and records it. Right values come from the case, so any driver
 * that gets through it will do; but only the run's own shows where the failure lies. */
#include "tools/repro/program.h"

#include "base/text.h"
#include "checks/probes/images/format.h"
#include "engine/supervise/discover.h"
#include "engine/supervise/worker.h"
#include "opencl/record/encoding.h"
#include "os/files.h"

#include <errno.h>

struct recording {
    struct pool *pool;
    const struct repro_subject *subject;
    const struct recording_params *params;
    const char *folder;
    /* The case as it is run, with its rounds cut to two. */
    const struct node *body;
    size_t further_rounds;
    /* What an earlier stage built, and whether the last one starts with a cold cache. */
    const char *source;
    bool cold;
    /* Why each attempt so far gave no program. */
    string_list obstacles;
};

/* How the recorded case ended, and why if it failed. */
struct trace_reading {
    enum status status;
    const char *message, *last_call;
};

static const struct device_info *run_device(const struct recording *recording) {
    return recording->subject->finding->device->info;
}

static struct request case_request(const struct recording *recording, size_t stage, bool split) {
    const struct repro_subject *subject = recording->subject;
    const struct selection *selection = &subject->run->info.selection;

    string_list settled = {0};
    const char *folder = path_absolute(recording->pool, recording->folder);
    struct trace_request trace = {path_join(recording->pool, folder, "trace"), subject->check,
                                  recording->source,
                                  subject->metric ? subject->metric->now->name : NULL};
    LIST_EACH (result, device_case(subject->finding->device, subject->result->case_name)->results)
        if (subject->check && (*result)->check && *result != subject->result)
            LIST_PUSH(recording->pool, settled, (*result)->check);
    return (struct request){REQUEST_CASE,
                            .text = node_emit(recording->pool, recording->body),
                            .scratch = recording->folder,
                            .tier = selection->tier,
                            .seed = selection->seed,
                            .stage = stage,
                            .settled = settled,
                            .split = split,
                            .trace = pool_copy(recording->pool, &trace, sizeof trace)};
}

/* A probe goes through all that it is offered, so offer what the check's name speaks of, and
 * otherwise what every device has. */
static bool suits_check(struct pool *pool, const char *check, struct pixel_format format) {
    string_list words = text_split(pool, check, "-");
    bool any_order = false, any_type = false;
    for (const struct channel_order *order = channel_orders; order->name; order++)
        any_order = any_order || text_list_has(&words, order->name);
    bool this_type = false;
    for (const struct channel_type *type = channel_types; type->name; type++) {
        bool named = strstr(check, type->name);
        any_type = any_type || named;
        this_type = this_type || (named && type == format.type);
    }
    return (any_order ? text_list_has(&words, format.order->name)
                      : format.order->code == CL_RGBA) &&
           (any_type ? this_type : format.type->code == CL_UNORM_INT8);
}

static void offer(struct pool *pool, count_list *formats, struct pixel_format format) {
    LIST_PUSH(pool, *formats, format.order->code);
    LIST_PUSH(pool, *formats, format.type->code);
}

static count_list formats_to_offer(const struct recording *recording) {
    struct pool *pool = recording->pool;
    const struct result *result = recording->subject->result;
    count_list suiting = {0}, named = {0};
    bool probe = node_get(recording->body, "probe");
    for (const struct channel_order *order = channel_orders; order->name; order++) {
        for (const struct channel_type *type = channel_types; type->name; type++) {
            struct pixel_format format = {order, type, false};

            if (probe && text_has_word(result->message, format_name(pool, format)))
                offer(pool, &named, format);
            if (!probe || suits_check(pool, result->check ? result->check : "", format))
                offer(pool, &suiting, format);
        }
    }
    return named.count ? named : suiting;
}

/* With no device record, on the stand-in. */
static const struct exchange *run_case(const struct recording *recording,
                                       const struct found_device *device, struct request request) {
    const struct test_case *test = recording->subject->test;
    double timeout = test->timeout > 0 ? test->timeout : recording->params->timeout;
    struct worker *worker =
        worker_start(&(struct worker_params){.driver = device->driver,
                                             .device = device->info,
                                             .open_timeout = recording->params->timeout});
    if (!device->info)
        worker_ask(worker, recording->pool,
                   &(struct request){REQUEST_STAND_IN, .device = run_device(recording),
                                     .formats = formats_to_offer(recording)},
                   timeout);
    const struct exchange *exchange = worker_ask(worker, recording->pool, &request, timeout);
    worker_stop(worker);
    return exchange;
}

static ocl_record_list take_trace(const struct recording *recording) {
    const char *path = path_join(recording->pool, recording->folder, "trace");
    size_t size = 0;
    const char *bytes = file_read(recording->pool, path, (size_t)1 << 30, &size);
    remove(path);
    return records_read(recording->pool, bytes, bytes ? size : 0);
}

/* NULL when they make no program. */
static const char *first_source(ocl_record_list records) {
    const struct ocl_entry *entry = &ocl_entries[OCL_CALL_clCreateProgramWithSource];
    size_t strings = ocl_parameter_index(entry, "strings");
    LIST_EACH (record, records)
        if (record->call == OCL_CALL_clCreateProgramWithSource)
            return operand_at(operand_at(record->operands, strings).items, 0).text;
    return NULL;
}

static struct trace_reading reading_of(const struct recording *recording,
                                       const struct exchange *exchange) {
    if (!exchange->done)
        return (struct trace_reading){.status = STATUS_ERROR, .message = "interrupted"};
    const struct outcome *found = exchange_outcome(exchange);
    bool seen = !recording->subject->check;
    LIST_EACH (outcome, exchange->outcomes) {
        if (outcome->check && text_equal(outcome->check, recording->subject->check)) {
            found = outcome;
            seen = true;
        }
    }
    if (!seen && found->status == STATUS_PASS)
        return (struct trace_reading){.status = STATUS_SKIP, .message = "it has no such check"};
    return (struct trace_reading){
        found->status, found->message,
        text_or(text_table_get(&found->evidence, EVIDENCE_LAST_CALL), "")};
}

static bool has_sample(const struct exchange *exchange, const struct metric_verdict *metric) {
    LIST_EACH (sample, exchange->samples)
        if (metric && text_equal(sample->metric, metric->now->name))
            return true;
    return false;
}

/* Of a timed case, up to the stage that has the metric or the failure. */
static struct trace_reading run_stages(struct recording *recording,
                                       const struct found_device *device, bool split) {
    const struct test_case *test = recording->subject->test;
    for (size_t stage = 0;; stage++) {
        const struct exchange *exchange =
            run_case(recording, device, case_request(recording, stage, split));
        struct trace_reading reading = reading_of(recording, exchange);
        bool measured = has_sample(exchange, recording->subject->metric);
        recording->cold = test->stages && test->stages[stage].cold_cache;
        reading.status = measured ? STATUS_PASS : reading.status;
        if (measured || reading.status != STATUS_PASS || !test->stages ||
            stage + 1 >= test->stage_count || test->stages[stage + 1].handover)
            return reading;
        const char *source = first_source(take_trace(recording));
        recording->source = source ? source : recording->source;
    }
}

static const char *origin_of(const struct recording *recording, const struct found_device *device,
                             bool failed_alike) {
    if (!device->info)
        return node_get(recording->body, "probe")
                   ? "Its calls were recorded with no driver, so it is not known to show the fault."
                   : "It makes the calls and comparisons of the saved case.";
    const char *verdict = failed_alike ? ", where they failed as in the run"
                          : recording->subject->metric
                              ? ""
                              : ", where they passed, so it is not known to show the fault";
    return pool_printf(recording->pool, "Its calls were recorded on %s %s%s.",
                       text_or(device->info->platform, ""),
                       text_or(device->info->driver_version, ""), verdict);
}

static struct c_plan plan_for(const struct repro_subject *subject) {
    const struct metric *metric = subject->metric ? subject->metric->now : NULL;
    return metric ? (struct c_plan){.metric = metric->name, metric->unit, metric->higher_is_better}
                  : (struct c_plan){0};
}

static const char *why_not_captured(const struct repro_subject *subject, ocl_record_list records,
                                    const struct c_program *program,
                                    const struct trace_reading *reading) {
    if (subject->metric)
        return program->timed ? NULL : "the case did not measure it";
    if (reading->status == STATUS_FAIL && !program->shows_failure)
        return "its failure is found by host logic that a list of calls cannot hold";
    bool fatal = reading->status == STATUS_CRASH || reading->status == STATUS_TIMEOUT;
    if (fatal && text_starts_with(reading->last_call, "clGet"))
        return "it ends in a query, and those are left out";
    bool compares = false;
    LIST_EACH (record, records)
        compares = compares ||
                   (record->kind >= OCL_RECORD_EXPECT && record->kind <= OCL_RECORD_EXPECT_LOG);
    if (subject->result->wrong && !compares)
        return "its values are compared in a way that the trace does not see";
    return program->statements.count ? NULL : "the case made no call";
}

static bool try_on(struct recording *recording, const struct found_device *device,
                   struct c_program *program) {
    const struct result *result = recording->subject->result;
    bool own = device->info &&
               text_equal(device->info->driver_version, run_device(recording)->driver_version) &&
               text_equal(device->info->key, run_device(recording)->key);
    /* Split up, a case builds less; but a compiler's fault may need the code around it. */
    struct trace_reading reading = run_stages(recording, device, recording->subject->check);
    ocl_record_list records = take_trace(recording);
    if (own && reading.status == STATUS_PASS && recording->subject->check) {
        struct trace_reading whole = run_stages(recording, device, false);
        ocl_record_list all = take_trace(recording);
        records = status_is_failure(whole.status) ? all : records;
        reading = status_is_failure(whole.status) ? whole : reading;
    }
    bool failed_alike = device->info && !recording->subject->metric &&
                        status_is_failure(reading.status) &&
                        (own ? reading.status == result->status || result->status == STATUS_FLAKY
                             : text_equal(reading.message, result->message));
    struct c_plan plan = plan_for(recording->subject);
    plan.failure = reading.status == STATUS_FAIL ? reading.message : NULL;
    plan.further_rounds = recording->further_rounds;
    *program = c_program_from(recording->pool, records, &plan);
    if (!program->obstacle)
        program->obstacle = failed_alike || reading.status == STATUS_PASS
                                ? why_not_captured(recording->subject, records, program, &reading)
                                : reading.message;
    program->cold = recording->cold && recording->subject->metric;
    program->origin = origin_of(recording, device, failed_alike);
    if (program->obstacle)
        LIST_PUSH(recording->pool, recording->obstacles,
                  pool_printf(recording->pool, "%s%s: %s", device->info ? "on " : "with no driver",
                              device->info ? device->info->key : "", program->obstacle));
    /* What the run's own driver could not show, no other will. */
    return !program->obstacle || failed_alike;
}

static bool try_drivers(struct recording *recording, struct diag *diag,
                        const struct driver_params *params, struct c_program *program) {
    driver_list drivers = drivers_find(recording->pool, diag, params);
    struct discovery found =
        discover_devices(recording->pool, &drivers, recording->params->timeout);
    for (int same = 1; same >= 0; same--)
        LIST_EACH (device, found.devices)
            if (text_equal(device->info->key, recording->subject->finding->device->key) == same &&
                try_on(recording, device, program))
                return true;
    return false;
}

static bool try_driver_of_run(struct recording *recording, struct c_program *program) {
    struct pool *pool = recording->pool;
    struct driver_params params =
        subject_driver(pool, recording->subject, SIDE_NEW, &recording->params->environment);
    return params.location &&
           try_drivers(recording, &(struct diag){.pool = pool}, &params, program);
}

static bool try_stand_in(struct recording *recording, struct diag *diag,
                         struct c_program *program) {
    /* A name that loads nothing still gives the worker its private folders. */
    driver_list none =
        drivers_find(recording->pool, diag, &(struct driver_params){.location = "libno-driver.so"});
    return none.count &&
           try_on(recording, &(struct found_device){.driver = none.items[0]}, program);
}

/* No case makes these calls: the worker has, before any case runs. */
static struct c_program time_the_start(struct pool *pool, const struct repro_subject *subject) {
    struct c_plan plan = plan_for(subject);
    struct c_program program = c_program_of_opening(pool, &plan);
    program.origin = "It times the calls that open the device.";
    return program;
}

struct c_program program_from_recording(struct pool *pool, struct diag *diag,
                                        const struct repro_subject *subject,
                                        const struct recording_params *params) {
    const char *measure = subject_text(subject, "measure"),
               *repeat = subject_text(subject, "repeat");
    if (subject->metric && text_equal(measure, "startup"))
        return time_the_start(pool, subject);
    struct recording recording = {pool, subject, params, folder_temporary(pool),
                                  .body = subject->test->body};
    if (!recording.folder)
        return (struct c_program){
            .obstacle = pool_printf(pool, "cannot make a temporary folder: %s", strerror(errno))};
    uint64_t rounds = 0;
    if (repeat && parse_uint(repeat, &rounds) && rounds > 2) {
        recording.further_rounds = rounds - 1;
        recording.body =
            node_with(pool, recording.body, "repeat", node_new_scalar(pool, NULL, "2"));
    }
    struct c_program program = {0};
    struct driver_params chosen = {params->driver, .environment = params->environment};
    /* A kernel case's calls do not depend on the driver. A measurement sizes its work by it. */
    bool plain = !measure && !subject_text(subject, "probe");
    bool done = params->driver
                    ? try_drivers(&recording, diag, &chosen, &program)
                    : (plain && try_stand_in(&recording, diag, &program)) ||
                          try_driver_of_run(&recording, &program) ||
                          (!plain && !measure && try_stand_in(&recording, diag, &program)) ||
                          try_drivers(&recording, diag, &chosen, &program);
    if (!done || program.obstacle)
        program.obstacle = recording.obstacles.count
                               ? text_join(pool, &recording.obstacles, "; ")
                               : "no OpenCL device to record it on; name a driver with --driver";
    return program;
}
