/* Probe `host-threads`: several threads create objects, launch and read back at once. They share
 * the objects up to a chosen level, and make the rest themselves. */
#include "checks/probes/probe.h"

#include <pthread.h>
#include <string.h>

enum { ELEMENTS = 256, BYTES = ELEMENTS * sizeof(cl_uint), MAX_THREADS = 64 };

/* Each level includes those before it. Kernels are never shared: clSetKernelArg forbids it. */
enum thread_sharing { SHARE_DEVICE, SHARE_CONTEXT, SHARE_PROGRAM, SHARE_QUEUE };

struct thread_plan {
    size_t threads, rounds;
    enum thread_sharing sharing;
};

struct worker_thread {
    pthread_t thread;
    const struct job *job;
    const struct thread_plan *plan;
    /* Locked until every thread exists. */
    pthread_mutex_t *start;
    cl_uint number;
    cl_context context;
    cl_program program;
    cl_command_queue queue;
    const char *failed_call;
    cl_int error;
    cl_uint expected[ELEMENTS], got[ELEMENTS];
};

static const void *read_plan(struct reader *reader, const struct node *with) {
    struct thread_plan *plan = POOL_NEW(reader->pool, struct thread_plan);
    plan->threads = read_uint(reader, node_get(with, "threads"), 2, MAX_THREADS, 4);
    plan->rounds = read_uint(reader, node_get(with, "rounds"), 1, 100000, 1);
    plan->sharing =
        (enum thread_sharing)read_choice(reader, read_required(reader, with, "share"),
                                         NAMES("device", "context", "program", "queue"), 0);
    return plan;
}

/* Keeps the first error: the job may be told from its own thread only. */
static void note(struct worker_thread *self, const char *call, cl_int error) {
    if (error && !self->error) {
        self->failed_call = call;
        self->error = error;
    }
}

/* These do nothing after an error. MAKE gives NULL then. */
#define CALL(name, ...) note(self, #name, self->error ? CL_SUCCESS : OCL(name)(__VA_ARGS__))
#define MAKE(name, ...)                                                                            \
    (self->error ? NULL : (self->failed_call = #name, OCL(name)(__VA_ARGS__, &self->error)))

static void make_own_objects(struct worker_thread *self) {
    const struct ocl_device *device = self->job->device;
    const char *source = self->job->source;
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                          (cl_context_properties)device->platform, 0};
    if (self->plan->sharing < SHARE_CONTEXT)
        self->context = MAKE(clCreateContext, properties, 1, &device->id, NULL, NULL);
    else
        CALL(clRetainContext, self->context);
    if (self->plan->sharing < SHARE_PROGRAM) {
        self->program = MAKE(clCreateProgramWithSource, self->context, 1, &source, NULL);
        CALL(clBuildProgram, self->program, 1, &device->id, self->job->options, NULL, NULL);
    } else {
        CALL(clRetainProgram, self->program);
    }
    if (self->plan->sharing < SHARE_QUEUE)
        self->queue = MAKE(clCreateCommandQueue, self->context, device->id, 0);
    else
        CALL(clRetainCommandQueue, self->queue);
}

static void run_round(struct worker_thread *self, cl_uint salt) {
    cl_uint input[ELEMENTS];
    for (cl_uint i = 0; i < ELEMENTS; i++) {
        input[i] = salt + i;
        self->expected[i] = input[i] * 3 + input[i] + salt;
    }
    cl_event done = NULL;
    cl_kernel kernel = MAKE(clCreateKernel, self->program, "blend");
    cl_mem source = MAKE(clCreateBuffer, self->context, CL_MEM_COPY_HOST_PTR, BYTES, input);
    cl_mem target = MAKE(clCreateBuffer, self->context, 0, BYTES, NULL);
    CALL(clEnqueueCopyBuffer, self->queue, source, target, 0, 0, BYTES, 0, NULL, NULL);
    CALL(clSetKernelArg, kernel, 0, sizeof(cl_mem), &target);
    CALL(clSetKernelArg, kernel, 1, sizeof(cl_mem), &source);
    CALL(clSetKernelArg, kernel, 2, sizeof salt, &salt);
    CALL(clEnqueueNDRangeKernel, self->queue, kernel, 1, NULL, &(size_t){ELEMENTS}, NULL, 0, NULL,
         &done);
    CALL(clEnqueueReadBuffer, self->queue, target, CL_TRUE, 0, BYTES, self->got, 1, &done, NULL);
    CALL(clReleaseEvent, done);
    CALL(clReleaseKernel, kernel);
    CALL(clReleaseMemObject, source);
    CALL(clReleaseMemObject, target);
}

static void *work(void *argument) {
    struct worker_thread *self = argument;
    pthread_mutex_lock(self->start);
    pthread_mutex_unlock(self->start);
    make_own_objects(self);
    for (cl_uint round = 0; round < self->plan->rounds && !self->error &&
                            memcmp(self->expected, self->got, BYTES) == 0;
         round++)
        run_round(self, self->number << 24 | round);
    CALL(clReleaseCommandQueue, self->queue);
    CALL(clReleaseProgram, self->program);
    CALL(clReleaseContext, self->context);
    return NULL;
}

static void run_plan(struct job *job, const void *parameters) {
    const struct thread_plan *plan = parameters;
    cl_program program =
        plan->sharing >= SHARE_PROGRAM ? job_build(job, job->source, job->options) : NULL;
    struct worker_thread *threads = POOL_ARRAY(job->pool, struct worker_thread, plan->threads);
    pthread_mutex_t start = PTHREAD_MUTEX_INITIALIZER;
    cl_uint started = 0;
    pthread_mutex_lock(&start);
    while (started < plan->threads && job_passing(job)) {
        struct worker_thread *thread = &threads[started];
        *thread = (struct worker_thread){.job = job,
                                         .plan = plan,
                                         .start = &start,
                                         .number = started,
                                         .context = job->context,
                                         .program = program,
                                         .queue = job->queue};
        int error = pthread_create(&thread->thread, NULL, work, thread);
        if (error)
            job_error(job, "cannot start a thread: %s", strerror(error));
        else
            started++;
    }
    pthread_mutex_unlock(&start);
    for (cl_uint i = 0; i < started; i++) {
        const struct worker_thread *thread = &threads[i];
        pthread_join(thread->thread, NULL);
        if (thread->error)
            job_fail(job, "%s returned %s in thread %u", thread->failed_call,
                     ocl_error_name(job->pool, thread->error), i);
        else
            job_expect_words(job, pool_printf(job->pool, "thread%u", i), thread->expected,
                             thread->got, ELEMENTS);
    }
}

const struct probe probe_host_threads = {.name = "host-threads",
                                         .keys = NAMES("threads", "rounds", "share"),
                                         .needs_source = true,
                                         .read = read_plan,
                                         .run = run_plan};
