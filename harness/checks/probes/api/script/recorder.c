#include "checks/probes/api/script/recorder.h"

#include <string.h>

enum { RECORDERS = 1024 };

struct recorder *recorder_new(void) {
    static struct recorder ring[RECORDERS];
    static size_t used;
    struct recorder *recorder = &ring[used++ % RECORDERS];
    recorder->calls = 0;
    return recorder;
}

static void record(struct recorder *recorder, const void *object, cl_int status) {
    static atomic_int turns;
    if (!recorder)
        return;
    recorder->object = (intptr_t)object;
    recorder->status = status;
    recorder->turn = ++turns;
    recorder->calls++;
}

void CL_CALLBACK recorder_on_context(cl_context context, void *recorder) {
    record(recorder, context, 0);
}

void CL_CALLBACK recorder_on_context_error(const char *message, const void *details, size_t size,
                                           void *recorder) {
    (void)details;
    (void)size;
    record(recorder, message, 0);
}

void CL_CALLBACK recorder_on_event(cl_event event, cl_int status, void *recorder) {
    record(recorder, event, status);
}

void CL_CALLBACK recorder_on_memory(cl_mem memory, void *recorder) {
    record(recorder, memory, 0);
}

void CL_CALLBACK recorder_on_program(cl_program program, void *recorder) {
    record(recorder, program, 0);
}

void CL_CALLBACK recorder_on_svm_free(cl_command_queue queue, cl_uint count, void *pointers[],
                                      void *recorder) {
    (void)pointers;
    record(recorder, queue, (cl_int)count);
}

void CL_CALLBACK recorder_on_native_kernel(void *arguments) {
    struct {
        struct recorder *recorder;
        cl_uint *memory;
        size_t count;
    } given;
    if (!arguments)
        return;
    memcpy(&given, arguments, sizeof given);
    for (size_t i = 0; i < given.count; i++)
        given.memory[i]++;
    record(given.recorder, arguments, 0);
}
