/* The callbacks that scripts register. Each takes a recorder as its user data, and notes the call
 * there from whichever thread the driver uses. */
#pragma once

#include "opencl/api.h"

#include <stdint.h>

struct recorder {
    atomic_int calls;
    /* Of the last call: its first argument, an event's status, and its turn among all calls. */
    atomic_intptr_t object;
    atomic_int status, turn;
};

/* Outlives its case, as a late callback may. */
struct recorder *recorder_new(void);

void CL_CALLBACK recorder_on_context(cl_context context, void *recorder);
void CL_CALLBACK recorder_on_context_error(const char *message, const void *details, size_t size,
                                           void *recorder);
void CL_CALLBACK recorder_on_event(cl_event event, cl_int status, void *recorder);
void CL_CALLBACK recorder_on_memory(cl_mem memory, void *recorder);
void CL_CALLBACK recorder_on_program(cl_program program, void *recorder);
void CL_CALLBACK recorder_on_svm_free(cl_command_queue queue, cl_uint count, void *pointers[],
                                      void *recorder);
/* Its arguments are the words [recorder, memory, count], or NULL. Adds 1 to `count` cl_uints. */
void CL_CALLBACK recorder_on_native_kernel(void *arguments);
