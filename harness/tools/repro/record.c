/* Chooses what to record a case on, and records it. Right values come from the case, so any driver
 * that gets through it will do; but only the run's own shows where the failure lies. */
#include "tools/repro/program.h"

#include "base/text.h"
#include "checks/probes/images/format.h"
#include "engine/supervise/discover.h"
#include "engine/supervise/worker.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>

struct recording {
    struct pool *pool;
    const struct subject *subject;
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

static const struct device_info *run_device(const struct recording *recording) {
    return recording->subject->finding->device->info;
}

static struct request case_request(const struct recording *recording, size_t stage, bool split) {
    const struct subject *subject = recording->subject;
    const struct selection *selection = &subject->run->info.selection;
    json_t *trace = json_object();
    string_list settled = {0};
    const char *folder = path_absolute(recording->pool, recording->folder);
    json_set_text(trace, "path", path_join(recording->pool, folder, "trace"));
    json_set_text(trace, "check", subject->check);
    json_set_text(trace, "source", recording->source);
    json_set_text(trace, "metric", subject->metric ? subject->metric->now->name : NULL);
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
                            .more = json_owned(recording->pool, json_pack("{so}", "trace", trace))};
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

static json_t *formats_to_offer(const struct recording *recording) {
    struct pool *pool = recording->pool;
    const struct result *result = recording->subject->result;
    json_t *suiting = json_owned(pool, json_array()), *named = json_owned(pool, json_array());
    bool probe = node_get(recording->body, "probe");
    for (const struct channel_order *order = channel_orders; order->name; order++) {
        for (const struct channel_type *type = channel_types; type->name; type++) {
            struct pixel_format format = {order, type, false};
            json_t *pair = json_owned(pool, json_pack("[ii]", order->code, type->code));
            if (probe && text_has_word(result->message, format_name(pool, format)))
                json_array_append(named, pair);
            if (!probe || suits_check(pool, result->check ? result->check : "", format))
                json_array_append(suiting, pair);
        }
    }
    return json_array_size(named) ? named : suiting;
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
        worker_ask(
            worker, recording->pool,
            &(struct request){
                REQUEST_STAND_IN,
                .more = json_owned(recording->pool,
                                   json_pack("{sosO}", "device",
                                             codec_encode(&device_layout, run_device(recording)),
                                             "formats", formats_to_offer(recording)))},
            timeout);
    const struct exchange *exchange = worker_ask(worker, recording->pool, &request, timeout);
    worker_stop(worker);
    return exchange;
}

/* A line that a crash tore is left out. */
static const json_t *take_trace(const struct recording *recording) {
    const char *path = path_join(recording->pool, recording->folder, "trace");
    const char *text = file_read(recording->pool, path, (size_t)1 << 30, NULL);
    string_list rows = text_split(recording->pool, text ? text : "", "\n");
    json_t *lines = json_owned(recording->pool, json_array());
    LIST_EACH (row, rows)
        json_array_append_new(lines, json_loads(*row, 0, NULL));
    remove(path);
    return lines;
}

/* Of the first line of this kind; NULL when there is none. */
static const char *text_of_kind(const json_t *lines, const char *kind) {
    for (size_t i = 0; i < json_array_size(lines); i++)
        if (text_equal(json_text(json_array_get(lines, i), "kind"), kind))
            return json_text(json_array_get(lines, i), "text");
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
    return (struct trace_reading){found->status, found->message,
                                  text_or(text_table_get(&found->evidence, EVIDENCE_LAST_CALL), ""),
                                  recording->further_rounds};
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
        const char *source = text_of_kind(take_trace(recording), "source");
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

static bool try_on(struct recording *recording, const struct found_device *device,
                   struct program *program) {
    const struct result *result = recording->subject->result;
    bool own = device->info &&
               text_equal(device->info->driver_version, run_device(recording)->driver_version) &&
               text_equal(device->info->key, run_device(recording)->key);
    /* Split up, a case builds less; but a compiler's fault may need the code around it. */
    struct trace_reading reading = run_stages(recording, device, recording->subject->check);
    const json_t *lines = take_trace(recording);
    if (own && reading.status == STATUS_PASS && recording->subject->check) {
        struct trace_reading whole = run_stages(recording, device, false);
        const json_t *all = take_trace(recording);
        lines = status_is_failure(whole.status) ? all : lines;
        reading = status_is_failure(whole.status) ? whole : reading;
    }
    bool failed_alike = device->info && !recording->subject->metric &&
                        status_is_failure(reading.status) &&
                        (own ? reading.status == result->status || result->status == STATUS_FLAKY
                             : text_equal(reading.message, result->message));
    const char *refusal = text_of_kind(lines, "refuse");
    if (failed_alike || reading.status == STATUS_PASS)
        *program = program_from_trace(recording->pool, recording->subject, lines, &reading);
    else
        *program = (struct program){.obstacle = refusal ? refusal : reading.message};
    program->cold = recording->cold && recording->subject->metric;
    program->origin = origin_of(recording, device, failed_alike);
    if (program->obstacle)
        LIST_PUSH(recording->pool, recording->obstacles,
                  pool_printf(recording->pool, "%s%s: %s", device->info ? "on " : "with no driver",
                              text_or(device->info->key, ""), program->obstacle));
    /* What the run's own driver could not show, no other will. */
    return !program->obstacle || failed_alike;
}

static bool try_drivers(struct recording *recording, struct diag *diag,
                        const struct driver_params *params, struct program *program) {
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

/* A run folder may come from anywhere, so it must not choose code to load: not a library of its
 * own, and not through the dynamic linker. */
static bool try_driver_of_run(struct recording *recording, struct program *program) {
    struct pool *pool = recording->pool;
    const struct subject *subject = recording->subject;
    struct driver_params params = {.location = run_device(recording)->library};
    if (!params.location || (*params.location != '/' && strchr(params.location, '/')) ||
        path_below(path_absolute(pool, subject->folder), path_absolute(pool, params.location)))
        return false;
    string_list variables = subject->run->sides[SIDE_NEW].info.environment;
    LIST_EACH (variable, variables)
        if (!text_starts_with(*variable, "LD_") && !strchr(*variable, '/') &&
            !text_starts_with(*variable, "CLGATE_"))
            LIST_PUSH(pool, params.environment, *variable);
    LIST_EACH (variable, recording->params->environment)
        LIST_PUSH(pool, params.environment, *variable);
    return try_drivers(recording, &(struct diag){.pool = pool}, &params, program);
}

static bool try_stand_in(struct recording *recording, struct diag *diag, struct program *program) {
    /* A name that loads nothing still gives the worker its private folders. */
    driver_list none =
        drivers_find(recording->pool, diag, &(struct driver_params){.location = "libno-driver.so"});
    return none.count &&
           try_on(recording, &(struct found_device){.driver = none.items[0]}, program);
}

/* No case makes these calls: the worker has, before any case runs. */
static struct program time_the_start(struct pool *pool, const struct subject *subject) {
    static const char *const parts[][2] = {
        {"platform", "choose_device();"},
        {"context",
         "context = MAKE(clCreateContext(on_platform, 1, &device, NULL, NULL, &error));"},
        {"queue", "queue = MAKE(clCreateCommandQueue(context, device, 0, &error));"}};
    struct program program = {.has_queue = true,
                              .opens_device = true,
                              .origin = "It times the calls that open the device."};
    const char *metric = subject->metric->now->name;
    bool total = text_equal(metric, "total");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (total ? i == 0 : text_equal(metric, parts[i][0]))
            LIST_PUSH(pool, program.statements, "start_clock();");
        LIST_PUSH(pool, program.statements, parts[i][1]);
        if (total ? i + 1 == COUNT_OF(parts) : text_equal(metric, parts[i][0]))
            LIST_PUSH(pool, program.statements, "stop_clock();");
    }
    LIST_PUSH(pool, program.statements, program_timing_check(pool, subject, "median_seconds()"));
    return program;
}

struct program program_from_recording(struct pool *pool, struct diag *diag,
                                      const struct subject *subject,
                                      const struct recording_params *params) {
    const char *measure = subject_text(subject, "measure"),
               *repeat = subject_text(subject, "repeat");
    if (subject->metric && text_equal(measure, "startup"))
        return time_the_start(pool, subject);
    struct recording recording = {pool, subject, params, folder_temporary(pool),
                                  .body = subject->test->body};
    if (!recording.folder)
        return (struct program){
            .obstacle = pool_printf(pool, "cannot make a temporary folder: %s", strerror(errno))};
    uint64_t rounds = 0;
    if (repeat && parse_uint(repeat, &rounds) && rounds > 2) {
        recording.further_rounds = rounds - 1;
        recording.body =
            node_with(pool, recording.body, "repeat", node_new_scalar(pool, NULL, "2"));
    }
    struct program program = {0};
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
