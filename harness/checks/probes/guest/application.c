#include "checks/probes/guest/application.h"

#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/probes/guest/changes.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/library.h"
#include "os/self.h"

#include <stdlib.h>

enum { QUEUED_LAUNCHES = 200 };
/* For threads that are still in code that has been unloaded to come to grief. */
static const double UNLOADED_SECONDS = 0.05;

static struct {
    struct pool *pool;
    struct application_script script;
    enum application_step step;
    struct process_state first;
    /* Its pool holds the OpenCL objects. It has no channel, and keeps the first failure. */
    struct job job;
    cl_kernel kernel;
    cl_mem output;
} application;

static void tell(struct application_event event) {
    struct pool *pool = application.pool;
    event.step = application.step;
    const json_t *json = json_owned(pool, codec_encode(&application_event_layout, &event));
    const char *line = pool_printf(pool, "%s\n", json_line(pool, json));
    file_write_all(APPLICATION_EVENTS_FD, line, strlen(line));
}

static void begin_step(enum application_step step) {
    application.step = step;
    tell((struct application_event){0});
}

static void take_step(enum application_step step, void (*work)(struct job *job)) {
    begin_step(step);
    work(&application.job);
    const struct job_outcome *outcome = &application.job.of_case;
    if (outcome->status != STATUS_PASS) {
        tell((struct application_event){.failure = outcome->message,
                                        .build_log =
                                            text_table_get(&outcome->evidence, EVIDENCE_BUILD_LOG),
                                        .symptoms = outcome->symptoms,
                                        .stage = outcome->stage});
        _Exit(EXIT_FAILURE);
    }
    if (!application.script.watches)
        return;
    application_events changes = changes_since(application.pool, &application.first, step);
    LIST_EACH (change, changes)
        tell(*change);
}

static void lacks_entry_point(const char *name) {
    fprintf(stderr, "the ICD loader lacks %s\n", name);
    _Exit(EXIT_FAILURE);
}

static void open_loader(struct job *job) {
    static atomic_int last_call;
    const char *error = ocl_load(&(struct ocl_hooks){&last_call, lacks_entry_point});
    if (error)
        job_fail(job, "%s", error);
}

static void list_platforms(struct job *job) {
    cl_uint count = 0;
    job_ok(job, OCL(clGetPlatformIDs)(0, NULL, &count));
}

static void make_context(struct job *job) {
    struct ocl_platforms found = ocl_enumerate(application.pool);
    if (application.script.device >= found.devices.count) {
        job_fail(job, "the loader does not list the device");
        return;
    }
    job->device = &found.devices.items[application.script.device];
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                          (cl_context_properties)job->device->platform, 0};
    cl_int error = CL_SUCCESS;
    job->context = job_own_context(
        job, OCL(clCreateContext)(properties, 1, &job->device->id, NULL, NULL, &error), &error);
    job->queue = job->context ? job_queue(job, 0) : NULL;
}

static void build_kernel(struct job *job) {
    const struct application_script *script = &application.script;
    application.kernel = job_kernel(job, job_build(job, script->source, script->options), "k");
}

static void launch_kernel(struct job *job) {
    application.output = job_buffer(job, sizeof(cl_uint), &(cl_uint){0});
    if (!job_set_buffers(job, application.kernel, &application.output, 1) ||
        !job_launch(job, application.kernel, 1, 0))
        return;
    const cl_uint *output = job_read(job, application.output, sizeof *output);
    if (output && job_drain(job))
        tell((struct application_event){.output = {*output, true}});
}

static void queue_launches(struct job *job) {
    for (size_t i = 0; i < QUEUED_LAUNCHES && job_passing(job); i++)
        job_launch(job, application.kernel, 1, 0);
    job_ok(job, OCL(clFlush)(job->queue));
}

static void release_all(struct job *job) {
    pool_free(job->pool);
    job->pool = pool_new();
}

static void close_loader(void) {
    library_close("libOpenCL.so.1");
    clock_sleep(UNLOADED_SECONDS);
}

static void reopen_loader(struct job *job) {
    close_loader();
    open_loader(job);
    if (job_passing(job))
        list_platforms(job);
    close_loader();
}

static void close_driver(struct job *job) {
    close_loader();
    string_list files = folder_list(job->pool, text_or(getenv("OCL_ICD_VENDORS"), ""));
    LIST_EACH (file, files) {
        const char *library = file_read_value(job->pool, *file);
        if (library)
            library_close(library);
    }
    clock_sleep(UNLOADED_SECONDS);
}

static void last_exit_handler(void) {
    if (application.step != STEP_EXIT)
        return;
    if (application.script.ending == ENDING_RELEASED_AT_EXIT)
        release_all(&application.job);
    begin_step(STEP_ENDED);
}

static void prepare_ending(enum application_ending ending) {
    if (ending == ENDING_BUSY)
        take_step(STEP_LAUNCH, queue_launches);
    if (ending == ENDING_RELEASED || ending >= ENDING_LOADER_CLOSED)
        take_step(STEP_RELEASE, release_all);
    if (ending >= ENDING_LOADER_CLOSED)
        take_step(STEP_UNLOAD, ending == ENDING_LOADER_CLOSED ? reopen_loader : close_driver);
}

void application_run(const char *script_text) {
    static void (*const work[])(struct job * job) = {[STEP_LOADER] = open_loader,
                                                     [STEP_PLATFORMS] = list_platforms,
                                                     [STEP_CONTEXT] = make_context,
                                                     [STEP_BUILD] = build_kernel,
                                                     [STEP_LAUNCH] = launch_kernel};
    struct pool *pool = application.pool = pool_new();
    const struct application_script *script = &application.script;
    codec_decode((struct decoder){.pool = pool}, &application_script_layout,
                 json_owned(pool, json_loads(script_text, 0, NULL)), &application.script);
    application.job.pool = pool_new();
    self_enter_folder(text_or(getenv("CLGATE_WORKING_FOLDER"), "."));
    const char *preload = getenv("CLGATE_PRELOAD");
    if (preload)
        library_open(preload, true);
    habit_adopt(script->habit);
    atexit(last_exit_handler);
    application.first = process_state_read(pool);
    for (size_t step = STEP_LOADER; step <= script->until && step < COUNT_OF(work); step++)
        take_step((enum application_step)step, work[step]);
    prepare_ending(script->ending);
    begin_step(STEP_EXIT);
    exit(APPLICATION_EXIT_CODE);
}
