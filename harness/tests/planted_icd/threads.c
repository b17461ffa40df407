/* Calls that two threads cannot be in at once. */
#include "os/clock.h"
#include "tests/planted_icd/planted.h"

#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

static _Atomic int callers;

/* A collision is a matter of luck, so any call from a second thread counts as the trigger. */
static void enter(double exposed_seconds) {
    bool collides = callers++;
    if ((!collides && syscall(SYS_gettid) == getpid()) || !fires())
        return;
    if (collides)
        raise(SIGSEGV);
    if (exposed_seconds > 0)
        clock_sleep(exposed_seconds);
}

static void *leave(void *made) {
    callers--;
    return made;
}

static cl_mem create_buffer_alone(cl_context context, cl_mem_flags flags, size_t size, void *host,
                                  cl_int *error) {
    enter(0);
    return leave(real.clCreateBuffer(context, flags, size, host, error));
}

/* A GPU's driver takes about this long to make a queue. */
static const double QUEUE_SECONDS = 1e-3;

static cl_command_queue create_queue_alone(cl_context context, cl_device_id device,
                                           cl_command_queue_properties properties, cl_int *error) {
    enter(QUEUE_SECONDS);
    return leave(real.clCreateCommandQueue(context, device, properties, error));
}

static cl_command_queue create_listed_queue_alone(cl_context context, cl_device_id device,
                                                  const cl_queue_properties *properties,
                                                  cl_int *error) {
    enter(QUEUE_SECONDS);
    return leave(real.clCreateCommandQueueWithProperties(context, device, properties, error));
}

const struct fault thread_faults[] = {
    {"buffers-from-threads", "race", "thread", "jrprice/Oclgrind/issues/202",
     "two threads that create buffers at once crash", UNSEEN,
     .hooks.clCreateBuffer = create_buffer_alone},
    {"queues-from-threads", "race", "thread", "ooples/AiDotNet.Tensors/pull/418",
     "two threads that create queues at once crash", UNSEEN,
     .hooks = {.clCreateCommandQueue = create_queue_alone,
               .clCreateCommandQueueWithProperties = create_listed_queue_alone}},
    {0},
};
