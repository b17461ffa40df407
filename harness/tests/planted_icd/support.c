#include "tests/planted_icd/planted.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CAPACITY(set) (sizeof(set)->recent / sizeof *(set)->recent)

void handles_add(struct handles *set, const void *handle) {
    set->recent[set->added++ % CAPACITY(set)] = handle;
}

void handles_remove(struct handles *set, const void *handle) {
    for (size_t i = 0; i < CAPACITY(set); i++)
        if (set->recent[i] == handle)
            set->recent[i] = NULL;
}

bool handles_have(const struct handles *set, const void *handle) {
    for (size_t i = 0; handle && i < CAPACITY(set); i++)
        if (set->recent[i] == handle)
            return true;
    return false;
}

cl_int answer_with(const void *bytes, size_t size, ANSWER_ROOM) {
    if (needed)
        *needed = size;
    if (value && room >= size)
        memcpy(value, bytes, size);
    return value && room < size ? CL_INVALID_VALUE : CL_SUCCESS;
}

char *program_source(cl_program program) {
    size_t size = 0;
    if (real.clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &size) || size <= 1)
        return NULL;
    char *source = calloc(size, 1);
    real.clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source, NULL);
    return source;
}

char *find(char *text, const char *pattern) {
    regex_t regex;
    regmatch_t groups[2];
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE))
        return NULL;
    bool found = regexec(&regex, text, 2, groups, 0) == 0;
    regfree(&regex);
    return found ? text + groups[1].rm_so : NULL;
}

cl_command_queue queue_of(cl_event event) {
    cl_command_queue queue = NULL;
    real.clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof queue, &queue, NULL);
    return queue;
}

cl_int status_of(cl_event event) {
    cl_int status = CL_QUEUED;
    real.clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL);
    return status;
}

cl_kernel fresh_kernel(cl_kernel kernel, cl_int *error) {
    char name[256];
    cl_program program = NULL;
    if (real.clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof program, &program, NULL) ||
        real.clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL))
        return NULL;
    return real.clCreateKernel(program, name, error);
}

void hang(void) {
    for (;;)
        pause();
}
