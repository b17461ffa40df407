/* What a driver does to the process that has loaded it. */
#include "tests/planted_icd/planted.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

static _Atomic bool launched;
static _Atomic int live_contexts;

static cl_int note_launch(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE, WAIT_LIST) {
    launched = true;
    return real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
}

static cl_context count_context(const cl_context_properties *properties, cl_uint count,
                                const cl_device_id *devices, context_callback notify, void *user,
                                cl_int *error) {
    cl_context context = real.clCreateContext(properties, count, devices, notify, user, error);
    live_contexts += context != NULL;
    return context;
}

static cl_int count_release(cl_context context) {
    live_contexts--;
    return real.clReleaseContext(context);
}

static void hang_if_released(void) {
    if (launched && live_contexts <= 0 && fires())
        hang();
}

static void hang_at_exit(void) {
    atexit(hang_if_released);
}

static void abort_if_used(void) {
    if (launched && fires())
        abort();
}

static void abort_at_exit(void) {
    atexit(abort_if_used);
}

static void end_process(int signal_number) {
    _exit(128 + signal_number);
}

static void take_sigpipe(void) {
    if (fires())
        signal(SIGPIPE, end_process);
}

static void *spin(void *unused) {
    while (launched)
        continue;
    return unused;
}

static cl_int start_spinning(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE, WAIT_LIST) {
    pthread_t thread;
    if (fires() && !atomic_exchange(&launched, true) && !pthread_create(&thread, NULL, spin, NULL))
        pthread_detach(thread);
    return real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
}

static cl_context keep_descriptor(const cl_context_properties *properties, cl_uint count,
                                  const cl_device_id *devices, context_callback notify, void *user,
                                  cl_int *error) {
    if (fires())
        open("/dev/null", O_RDWR | O_CLOEXEC);
    return real.clCreateContext(properties, count, devices, notify, user, error);
}

const struct fault process_faults[] = {
    {"exit-hangs", "hang", "exit guest", "intel/compute-runtime/issues/927",
     "a process that has released everything hangs in `exit`", SEEN, .at_start = hang_at_exit,
     .hooks = {.clEnqueueNDRangeKernel = note_launch,
               .clCreateContext = count_context,
               .clReleaseContext = count_release}},
    {"sigpipe-taken", "side effect", "signal guest", "inducer/pyopencl/issues/857",
     "after platforms are listed, SIGPIPE ends the process", SEEN, .at_start = take_sigpipe},
    {"exit-aborts", "crash", "exit guest", "doe300/VC4CL/issues/4",
     "a process that has run a kernel aborts after `main`", UNSEEN, .at_start = abort_at_exit,
     .hooks.clEnqueueNDRangeKernel = note_launch},
    {"thread-spins", "slowdown", "idle cpu guest", "ROCm/legacy-rocm-build/issues/963",
     "from the first launch on, a thread of the driver keeps one core busy", UNSEEN,
     .hooks.clEnqueueNDRangeKernel = start_spinning},
    {"descriptors-leak", "leak", "descriptor guest leaks/context leak",
     "CNugteren/CLBlast/issues/307", "each context keeps a file descriptor", UNSEEN,
     .hooks.clCreateContext = keep_descriptor},
    {0},
};
