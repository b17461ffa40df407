/* What a process keeps after work that has ended, and objects that it has released again. */
#include "checks/measures/counter.h"
#include "checks/measures/measure.h"
#include "checks/measures/stopwatch.h"

#include "base/stats.h"
#include "os/resources.h"

#include <math.h>
#include <string.h>

enum leak_subject { LAUNCHES, COMMANDS, OBJECTS, BUILDS, CONTEXTS };
enum leak_resource { MEMORY, HEAP, THREADS, DESCRIPTORS, RESOURCE_COUNT };
/* Caches fill in the first stretch, and pools grow now and then; a leak shows in all the rest. */
enum { STRETCHES = 3, LAUNCHES_IN_FLIGHT = 50 };

struct leaks_plan {
    enum leak_subject subject;
    size_t count;
};

static void read_parameters(struct reader *reader, const struct node *with,
                            struct case_plan *plan) {
    struct leaks_plan *parameters = POOL_NEW(reader->pool, struct leaks_plan);
    parameters->subject = (enum leak_subject)read_choice(
        reader, node_get(with, "of"),
        NAMES("launches", "commands", "objects", "builds", "contexts"), LAUNCHES);
    parameters->count = read_uint(reader, node_get(with, "count"), 1, 10000000,
                                  parameters->subject < BUILDS ? 1000 : 5);
    plan->data = parameters;
}

static void read_usage(double usage[RESOURCE_COUNT]) {
    struct resources_held held = resources_held();
    usage[MEMORY] = held.resident_bytes;
    /* A small leak hides for long in pages that the heap already has. */
    usage[HEAP] = held.heap_bytes;
    usage[THREADS] = held.threads;
    usage[DESCRIPTORS] = held.descriptors;
}

static bool launch_many(struct counter *counter, size_t count) {
    struct job *job = counter->job;
    for (size_t i = 1; i <= count; i++) {
        cl_event event = NULL;
        if (!counter_launch(counter, &event) || !job_ok(job, OCL(clReleaseEvent)(event)) ||
            (i % LAUNCHES_IN_FLIGHT == 0 && !job_drain(job)))
            return false;
    }
    return job_drain(job);
}

/* Builds and runs a kernel, in a context of its own if asked, and releases all that it made. */
static bool use_once(struct job *job, bool own_context) {
    struct job lasting = *job;
    job->pool = pool_new();
    if (own_context) {
        cl_int error = CL_SUCCESS;
        job->context = job_own_context(
            job, OCL(clCreateContext)(NULL, 1, &job->device->id, NULL, NULL, &error), &error);
        job->queue = job->context ? job_queue(job, 0) : NULL;
    }
    struct counter counter;
    bool ok = job->queue && counter_create(job, &counter) && counter_launch(&counter, NULL) &&
              counter_verify(&counter);
    /* A failure's message lives in the pool, and its worker is about to be retired. */
    if (ok)
        pool_free(job->pool);
    job->pool = lasting.pool;
    job->context = lasting.context;
    job->queue = lasting.queue;
    job_progress(job);
    return ok;
}

/* One of each sort of command that moves data. */
static bool transfer_once(struct job *job, cl_mem buffer) {
    cl_command_queue queue = job->queue;
    cl_uint words[3] = {1, 0, 0};
    const size_t word = sizeof *words;
    cl_int error = CL_SUCCESS;
    if (!job_ok(job, OCL(clEnqueueWriteBuffer)(queue, buffer, CL_TRUE, 0, sizeof words, words, 0,
                                               NULL, NULL)) ||
        !job_ok(job,
                OCL(clEnqueueCopyBuffer)(queue, buffer, buffer, 0, word, word, 0, NULL, NULL)) ||
        !job_ok(job, OCL(clEnqueueFillBuffer)(queue, buffer, &(cl_uint){2}, word, 2 * word, word, 0,
                                              NULL, NULL)))
        return false;
    void *mapped = OCL(clEnqueueMapBuffer)(queue, buffer, CL_TRUE, CL_MAP_READ, 0, word, 0, NULL,
                                           NULL, &error);
    return job_ok(job, error) &&
           job_ok(job, OCL(clEnqueueUnmapMemObject)(queue, buffer, mapped, 0, NULL, NULL)) &&
           job_ok(job, OCL(clEnqueueReadBuffer)(queue, buffer, CL_TRUE, 0, sizeof words, words, 0,
                                                NULL, NULL)) &&
           job_expect_words(job, "words", (cl_uint[]){1, 1, 2}, words, COUNT_OF(words));
}

/* Makes one of each sort of object that needs no compiler, and releases them. */
static bool make_objects_once(struct job *job, cl_kernel model) {
    char name[64];
    cl_program program = NULL;
    if (!job_ok(job,
                OCL(clGetKernelInfo)(model, CL_KERNEL_PROGRAM, sizeof program, &program, NULL)) ||
        !job_ok(job, OCL(clGetKernelInfo)(model, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL)))
        return false;
    struct pool *lasting = job->pool;
    job->pool = pool_new();
    cl_int error = CL_SUCCESS;
    cl_mem buffer = job_buffer(job, 4096, NULL);
    cl_event event = job_own_event(job, OCL(clCreateUserEvent)(job->context, &error), &error);
    bool ok = buffer && event && job_ok(job, OCL(clSetUserEventStatus)(event, CL_COMPLETE)) &&
              job_own_mem(job,
                          OCL(clCreateSubBuffer)(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                                 &(cl_buffer_region){0, 64}, &error),
                          &error) &&
              job_kernel(job, program, name) && job_queue(job, 0);
    if (ok)
        pool_free(job->pool);
    job->pool = lasting;
    return ok;
}

static bool run_stretch(struct job *job, const struct leaks_plan *parameters,
                        struct counter *counter, cl_mem scratch) {
    if (parameters->subject == LAUNCHES)
        return launch_many(counter, parameters->count);
    bool ok = true;
    for (size_t i = 0; ok && i < parameters->count; i++) {
        if (parameters->subject == COMMANDS)
            ok = transfer_once(job, scratch);
        else if (parameters->subject == OBJECTS)
            ok = make_objects_once(job, counter->kernel);
        else
            ok = use_once(job, parameters->subject == CONTEXTS);
    }
    return ok;
}

static void run(struct job *job, const void *data) {
    const struct leaks_plan *parameters = data;
    struct counter counter;
    double before[RESOURCE_COUNT], after[RESOURCE_COUNT], growth[RESOURCE_COUNT][STRETCHES];
    cl_mem scratch = job_buffer(job, 64, NULL);
    if (!scratch || !counter_create(job, &counter) ||
        !run_stretch(job, parameters, &counter, scratch))
        return;
    read_usage(before);
    for (size_t stretch = 0; stretch < STRETCHES; stretch++) {
        if (!run_stretch(job, parameters, &counter, scratch))
            return;
        read_usage(after);
        for (size_t resource = 0; resource < RESOURCE_COUNT; resource++)
            growth[resource][stretch] = after[resource] - before[resource];
        memcpy(before, after, sizeof before);
    }
    double each[RESOURCE_COUNT];
    for (size_t resource = 0; resource < RESOURCE_COUNT; resource++)
        each[resource] =
            fmax(0, stats_quantile(growth[resource], STRETCHES, 0)) / (double)parameters->count;
    job_sample(job, "memory_each", fmax(each[MEMORY], each[HEAP]));
    job_sample(job, "threads_each", each[THREADS]);
    job_sample(job, "descriptors_each", each[DESCRIPTORS]);
    counter_verify(&counter);
}

/* The right figure is zero, which has no ratio: budgets judge these. */
const struct measure measure_leaks = {
    .name = "leaks",
    .keys = NAMES("of", "count"),
    .metrics =
        (const struct metric_info[]){
            {"memory_each", UNIT_BYTES, METRIC_NOT_GATED},
            {"threads_each", UNIT_NONE, METRIC_NOT_GATED},
            {"descriptors_each", UNIT_NONE, METRIC_NOT_GATED},
            {0},
        },
    .read = read_parameters,
    .run = run,
};
