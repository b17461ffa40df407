/* clgate-worker: loads one driver and answers the supervisor's requests. See model/protocol.h. */
#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/kinds/kind.h"
#include "checks/kinds/requires.h"
#include "checks/measures/stopwatch.h"
#include "checks/probes/guest/application.h"
#include "model/protocol.h"
#include "opencl/trace.h"
#include "os/clock.h"
#include "os/library.h"
#include "os/self.h"
#include "os/shared_memory.h"
#include "worker/abilities.h"
#include "worker/call_log.h"
#include "worker/describe.h"
#include "worker/gpu_settings.h"

#include <errno.h>
#include <stdlib.h>

static struct {
    struct pool *pool;
    const char *loader_error, *preload_error;
    /* Mapped before any driver was, so no part of one. */
    string_list own_libraries;
    const struct ocl_device *device;
    cl_context context;
    cl_command_queue queue;
    struct startup_times startup;
    struct job *job;
    LIST(struct pool *) unreleased;
} worker;

static const struct answer NOTHING;

static void missing_entry_point(const char *name) {
    job_check_end(worker.job);
    job_error(worker.job, "the ICD loader (libOpenCL.so.1) lacks %s; install a newer one", name);
    job_finish(worker.job, NULL);
    _Exit(3);
}

static struct answer list_devices(struct job *job, const struct request *request) {
    struct ocl_platforms found = ocl_enumerate(job->pool);
    return describe_devices(job->pool, &found, request->library);
}

static struct answer load_drivers(struct job *job, const struct request *request) {
    (void)request;
    ocl_enumerate(job->pool);
    return NOTHING;
}

/* The request has its names as they were made printable. */
static bool is_named(struct job *job, const char *name, const char *wanted) {
    return text_equal(text_printable(job->pool, name, strlen(name)), wanted);
}

static bool is_described(struct job *job, const struct ocl_device *device,
                         const struct request *request) {
    return is_named(job, ocl_device_text(job->pool, device->id, CL_DEVICE_NAME), request->name) &&
           is_named(job, ocl_platform_text(job->pool, device->platform, CL_PLATFORM_NAME),
                    request->platform);
}

/* Other drivers' devices may come before it in the list, but never between its own. */
static const struct ocl_device *find_device(struct job *job, const struct request *request) {
    struct ocl_platforms found = ocl_enumerate(worker.pool);
    size_t index = request->index;
    for (size_t first = 0; first + index < found.devices.count; first++) {
        const struct ocl_device *start = &found.devices.items[first];
        bool starts_platform = !first || start[-1].platform != start->platform;
        if (starts_platform && is_described(job, start + index, request))
            return start + index;
    }
    return NULL;
}

static struct answer open_device(struct job *job, const struct request *request) {
    double mark = clock_now();
    const struct ocl_device *device = worker.device = find_device(job, request);
    worker.startup.platform = stopwatch_lap(&mark);
    if (!device) {
        job_fail(job, "the loader no longer lists it");
        return NOTHING;
    }
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                          (cl_context_properties)device->platform, 0};
    cl_int error = CL_SUCCESS;
    worker.context = OCL(clCreateContext)(properties, 1, &device->id, NULL, NULL, &error);
    worker.startup.context = stopwatch_lap(&mark);
    if (job_ok(job, error))
        worker.queue = OCL(clCreateCommandQueue)(worker.context, device->id, 0, &error);
    worker.startup.queue = stopwatch_lap(&mark);
    job_ok(job, error);
    return NOTHING;
}

/* The number in the source keeps a compile cache from answering for the compiler. */
static struct answer run_proof(struct job *job, const struct request *request) {
    const cl_int before = 41, after = 42;
    const char *source = pool_printf(
        job->pool, "kernel void clgate_proof(global int *x) { *x += 1 + (*x == -%zu); }",
        request->number);
    cl_mem buffer = job_buffer(job, sizeof before, &before);
    cl_kernel kernel = job_kernel(job, job_build(job, source, ""), "clgate_proof");
    if (!job_set_buffers(job, kernel, &buffer, 1) || !job_launch(job, kernel, 1, 0))
        return NOTHING;
    const cl_int *got = job_read(job, buffer, sizeof *got);
    if (got && *got != after)
        job_fail(job, "41 + 1 gave %d", *got);
    return NOTHING;
}

static struct answer list_abilities(struct job *job, const struct request *request) {
    (void)request;
    return abilities_describe(job);
}

/* Compilers ship apart from runtimes, and load only once something is built. */
static struct answer identify(struct job *job, const struct request *request) {
    (void)request;
    job_build(job, "kernel void k(void) {}", "");
    string_list mapped = library_list_loaded(job->pool), drivers = {0};
    LIST_EACH (path, mapped)
        if (!text_list_has(&worker.own_libraries, *path))
            LIST_PUSH(job->pool, drivers, *path);
    return (struct answer){.libraries = drivers};
}

static struct answer open_stand_in(struct job *job, const struct request *request) {
    (void)job;
    worker.device = trace_stand_in(worker.pool, request->device, &request->formats);
    worker.context = pool_alloc(worker.pool, 1, 1);
    worker.queue = pool_alloc(worker.pool, 1, 1);
    worker.loader_error = worker.preload_error = NULL;
    return NOTHING;
}

static bool start_trace(struct job *job, const struct trace_request *wanted) {
    struct trace_params params = {.path = wanted->path,
                                  .check = wanted->check,
                                  .running_check = &job->check,
                                  .metric = wanted->metric,
                                  .source = text_or(wanted->source, job->source),
                                  .options = job->options,
                                  .device = job->device,
                                  .context = job->context,
                                  .queue = job->queue};
    return trace_start(&params) ||
           job_error(job, "cannot write %s: %s", params.path, strerror(errno));
}

static struct answer run_case(struct job *job, const struct request *request) {
    if (!job->device) {
        job_error(job, "the worker has no device open");
        return NOTHING;
    }
    struct diag diag = {.pool = job->pool};
    struct reader reader = {job->pool, &diag, "case"};
    node_list documents = node_parse_text(job->pool, &diag, "case", text_or(request->text, ""));
    if (!documents.count) {
        job_error(job, "the worker cannot read the case");
        return NOTHING;
    }
    const struct node *body = documents.items[0];
    const struct case_kind *kind = kind_of(body);
    struct requirements needs = requires_read(&reader, node_get(body, "requires"));
    struct case_plan plan = kind->read(&reader, body);
    const char *unmet = requires_unmet(job->pool, &needs, job->device);
    if (diag.messages.count)
        job_error(job, "the worker cannot read the case: %s", diag.messages.items[0]);
    else if (worker.preload_error)
        job_skip(job, "requires a library to preload: %s", worker.preload_error);
    else if (unmet)
        job_skip(job, "requires %s", unmet);
    if (!job_passing(job))
        return NOTHING;

    const struct node *options = node_get(body, "options");
    job->source = read_text(&reader, node_get(body, "source"), NULL);
    job->options = requires_options(job->pool, &needs, job->device,
                                    node_is_null(options) ? "" : read_text(&reader, options, ""));
    job->tier = request->tier;
    job->seed = request->seed;
    job->split = request->split;
    job->fatal = request->fatal;
    job->suspects = request->suspects;
    job->known = request->known;
    job->explore_seconds = request->explore;
    job->stage = request->stage;
    job->scratch = request->scratch;
    job->outputs = (enum outputs_step)request->outputs;
    job->metrics = plan.metrics;
    job->startup = worker.startup;
    LIST_EACH (check, request->settled)
        map_put(job->pool, &job->settled, *check, (void *)*check);
    if (request->trace && !start_trace(job, request->trace))
        return NOTHING;
    call_log_case(read_text(&reader, node_get(body, "name"), ""));
    kind->run(job, plan.data);
    call_log_case(NULL);
    trace_flush();
    job_check_end(job);
    /* Nothing may still be using the case's memory when it is freed. */
    job_drain(job);
    return request->settings ? (struct answer){.settings = gpu_settings(job->pool, job->device)}
                             : NOTHING;
}

static struct answer (*const operations[])(struct job *job, const struct request *request) = {
    [REQUEST_DEVICES] = list_devices,   [REQUEST_OPEN] = open_device,
    [REQUEST_IDENTIFY] = identify,      [REQUEST_ABILITIES] = list_abilities,
    [REQUEST_PROOF] = run_proof,        [REQUEST_CASE] = run_case,
    [REQUEST_STAND_IN] = open_stand_in, [REQUEST_LOAD] = load_drivers,
};

static void serve(const struct request *request) {
    struct job job = {.pool = pool_new(),
                      .device = worker.device,
                      .context = worker.context,
                      .queue = worker.queue,
                      .channel = WORKER_CHANNEL_FD};
    worker.job = &job;
    struct answer answer = NOTHING;
    if (worker.loader_error && request->op != REQUEST_STAND_IN)
        job_error(&job, "no OpenCL ICD loader: %s", worker.loader_error);
    else
        answer = operations[request->op](&job, request);
    /* A passing case releases its objects before it answers, so that a crash there is its own.
     * After a failure the worker is retired, and releasing would only hide the first fault. The
     * proof asks no more than that a kernel runs. */
    struct pool *used = job.pool;
    job.pool = pool_new();
    job.of_case.message = pool_strdup(job.pool, job.of_case.message);
    const struct answer *kept = codec_copy(job.pool, &answer_layout, &answer);
    if ((job.of_case.status == STATUS_PASS || job.of_case.status == STATUS_SKIP) &&
        request->op != REQUEST_PROOF)
        pool_free(used);
    else
        LIST_PUSH(worker.pool, worker.unreleased, used);
    job_finish(&job, kept);
    pool_free(job.pool);
    worker.job = NULL;
}

#ifdef CLGATE_SANITIZE
/* Only a guest's application reaches `exit`, where what a driver keeps would count as leaked. */
int __lsan_is_turned_off(void) {
    return 1;
}
#endif

int main(int count, char **words) {
    if (count == 3 && text_equal(words[1], APPLICATION_FLAG))
        application_run(words[2]);
    struct worker_page *page = shared_memory_attach(WORKER_PAGE_FD, sizeof *page);
    FILE *channel = self_take_input(WORKER_CHANNEL_FD);
    if (!page || !channel) {
        fputs("clgate-worker is started by clgate; run that instead\n", stderr);
        return 2;
    }
    /* A crash is an everyday result here, and a driver's core file takes gigabytes. */
    self_forbid_core_files();
    keeper_start(&page->process, WORKER_NAME_PREFIX);

    /* A driver may call setlocale, and cases must still be read with a decimal point. */
    self_keep_c_locale();
    worker.pool = pool_new();
    const char *preload = getenv("CLGATE_PRELOAD");
    if (preload && !library_open(preload, true))
        worker.preload_error = pool_strdup(worker.pool, library_error());
    worker.loader_error = pool_strdup(
        worker.pool, ocl_load(&(struct ocl_hooks){&page->last_call, missing_entry_point}));
    if (!worker.loader_error)
        call_log_open();
    const char *folder = getenv("CLGATE_WORKING_FOLDER");
    if (folder && !self_enter_folder(folder)) {
        perror(folder);
        return 3;
    }
    worker.own_libraries = library_list_loaded(worker.pool);
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, channel) > 0) {
        struct pool *pool = pool_new();
        struct request request = {0};
        codec_decode((struct decoder){.pool = pool}, &request_layout,
                     json_owned(pool, json_loads(line, 0, NULL)), &request);
        serve(&request);
        pool_free(pool);
    }
    /* Drivers crash and hang in their exit handlers. */
    _Exit(0);
}
