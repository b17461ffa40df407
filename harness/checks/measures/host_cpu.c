#include "checks/measures/host_cpu.h"

#include "checks/measures/counter.h"
#include "checks/measures/measure.h"
#include "os/clock.h"
#include "os/resources.h"

#include <pthread.h>

/* A good driver uses next to nothing, which has no steady ratio. So a gated figure is the share of
 * a core plus this much, and 10% more is at least 2% of a core. */
static const double ALLOWANCE = 0.2;
/* Threads may spin for a moment after their work, to be quick for the next. */
static const double SETTLING_SECONDS = 0.02, WAIT_SECONDS = 0.05, KERNEL_SECONDS = 0.025;

enum way_to_wait { BY_SLEEP, BY_FINISH, BY_EVENTS, BY_READ };

struct cpu_mark {
    double wall, cpu;
};

static struct cpu_mark mark_now(void) {
    return (struct cpu_mark){clock_now(), resources_cpu_seconds()};
}

static double cores_since(struct cpu_mark start) {
    struct cpu_mark end = mark_now();
    return (end.cpu - start.cpu) / (end.wall - start.wall);
}

double host_cpu_while_asleep(double seconds) {
    struct cpu_mark start = mark_now();
    while (clock_now() - start.wall < seconds)
        clock_sleep(seconds);
    return cores_since(start);
}

static void sample_cores(struct job *job, const char *metric, double cores) {
    job_sample(job, metric, ALLOWANCE + cores);
    job_sample(job, pool_printf(job->pool, "%s_cores", metric), cores);
}

struct opener {
    cl_event gate;
    double cores;
    cl_int error;
};

/* It takes the figure before it lets the commands go, so none of their work is in it. */
static void *measure_and_open(void *context) {
    struct opener *opener = context;
    clock_sleep(SETTLING_SECONDS);
    opener->cores = host_cpu_while_asleep(WAIT_SECONDS);
    opener->error = OCL(clSetUserEventStatus)(opener->gate, CL_COMPLETE);
    return NULL;
}

static bool wait_for(struct counter *counter, cl_event last, enum way_to_wait way) {
    struct job *job = counter->job;
    switch (way) {
    case BY_SLEEP:
        return true;
    case BY_FINISH:
        return job_drain(job);
    case BY_EVENTS:
        return job_ok(job, OCL(clWaitForEvents)(1, &last));
    default:
        return counter_verify(counter);
    }
}

/* The launch waits for a user event, so a CPU device has nothing to run either. */
static bool sample_wait(struct counter *counter, const char *metric, enum way_to_wait way) {
    struct job *job = counter->job;
    const size_t one = 1;
    cl_int error = CL_SUCCESS;
    struct opener opener = {
        .gate = job_own_event(job, OCL(clCreateUserEvent)(job->context, &error), &error)};
    if (!opener.gate)
        return false;
    pthread_t thread;
    if (pthread_create(&thread, NULL, measure_and_open, &opener))
        return job_error(job, "cannot start a thread");
    cl_event launch = NULL;
    counter->launches++;
    error = OCL(clEnqueueNDRangeKernel)(job->queue, counter->kernel, 1, NULL, &one, &one, 1,
                                        &opener.gate, &launch);
    bool waited = job_own_event(job, launch, &error) && job_ok(job, OCL(clFlush)(job->queue)) &&
                  wait_for(counter, launch, way);
    pthread_join(thread, NULL);
    if (!waited || !job_ok(job, opener.error) || !counter_verify(counter))
        return false;
    sample_cores(job, metric, opener.cores);
    return true;
}

static cl_uint scrambled(cl_uint rounds) {
    cl_uint value = 1;
    for (cl_uint i = 0; i < rounds; i++)
        value = (value ^ value >> 15) * 2246822519U + i;
    return value;
}

/* One work-item, whose rounds double until it takes long enough to wait for. */
static void sample_kernel_wait(struct job *job) {
    const char *source = "kernel void scramble(global uint *out, uint rounds) {"
                         "  uint value = 1;"
                         "  for (uint i = 0; i < rounds; i++)"
                         "    value = (value ^ value >> 15) * 2246822519u + i;"
                         "  *out = value;"
                         "}";
    cl_kernel kernel = job_kernel(job, job_build(job, source, ""), "scramble");
    cl_mem out = job_buffer(job, sizeof(cl_uint), NULL);
    if (!job_set_buffers(job, kernel, &out, 1))
        return;
    cl_uint rounds = 1 << 10;
    double cores = 0;
    /* A first launch may compile, so it takes two long ones in a row. */
    for (int long_ones = 0; long_ones < 2 && rounds < 1U << 30;) {
        rounds *= long_ones ? 1 : 2;
        struct cpu_mark start = mark_now();
        if (!job_set_arg(job, kernel, 1, sizeof rounds, &rounds) ||
            !job_launch(job, kernel, 1, 1) || !job_drain(job))
            return;
        cores = cores_since(start);
        long_ones = clock_now() - start.wall >= KERNEL_SECONDS ? long_ones + 1 : 0;
    }
    const cl_uint expected = scrambled(rounds);
    if (job_expect_words(job, "the output", &expected, job_read(job, out, sizeof expected), 1))
        sample_cores(job, "kernel", cores);
}

static void run(struct job *job, const void *parameters) {
    (void)parameters;
    struct counter counter;
    if (!counter_create(job, &counter) || !counter_launch(&counter, NULL) ||
        !counter_verify(&counter))
        return;
    clock_sleep(SETTLING_SECONDS);
    sample_cores(job, "idle", host_cpu_while_asleep(WAIT_SECONDS));
    bool waited =
        sample_wait(&counter, "pending", BY_SLEEP) && sample_wait(&counter, "finish", BY_FINISH) &&
        sample_wait(&counter, "events", BY_EVENTS) && sample_wait(&counter, "read", BY_READ);
    /* On a CPU, the kernel's own time could not be told from the wait's. */
    if (waited && !(job->device->type & CL_DEVICE_TYPE_CPU))
        sample_kernel_wait(job);
}

#define SHARE_OF_A_CORE(name)                                                                      \
    {name, UNIT_NONE, 0}, {                                                                        \
        name "_cores", UNIT_NONE, METRIC_NOT_GATED                                                 \
    }

const struct measure measure_host_cpu = {
    .name = "host-cpu",
    .metrics =
        (const struct metric_info[]){
            SHARE_OF_A_CORE("idle"),
            SHARE_OF_A_CORE("pending"),
            SHARE_OF_A_CORE("finish"),
            SHARE_OF_A_CORE("events"),
            SHARE_OF_A_CORE("read"),
            SHARE_OF_A_CORE("kernel"),
            {0},
        },
    .run = run,
};
