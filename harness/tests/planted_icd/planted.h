/* A real driver with one fault planted in it. Each fault is modelled on a public bug report.
 *
 *   PLANTED_DRIVER   the real driver's library
 *   PLANTED_FAULT    the fault's name; without one, the driver is as it was
 *
 * Planting faults in the compiler needs a driver whose front end is Clang. */
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>

#include <stdbool.h>

/* The parameters that end every command, and those that end every query. */
#define WAIT_LIST cl_uint waits, const cl_event *events, cl_event *event
#define WAITS waits, events, event
#define ANSWER_ROOM size_t room, void *value, size_t *needed
#define ANSWER room, value, needed
#define LAUNCH_RANGE                                                                               \
    cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local
#define RANGE dimensions, offset, global, local

/* Makes a built-in function wrong for one element type, at every vector width. */
struct wrong_builtin {
    const char *name;
    int arity;
    const char *type;
    /* An OpenCL C expression of one lane's arguments x, y and z, and its right result r. */
    const char *result;
};

struct fault {
    /* bench/checks/planted_faults.py reads these five. `area` starts the names of the cases to try
     * first, and `report` a path on github.com. */
    const char *name, *kind, *area, *report, *effect;
    /* The entry points that it replaces. */
    cl_icd_dispatch hooks;
    /* Macros and pragmas that go before every program. */
    const char *prelude;
    struct wrong_builtin builtin;
    /* Changes a program's text in place, keeping its length. */
    void (*miscompile)(char *source);
};

/* Each ends with a nameless fault. */
extern const struct fault compiler_faults[], memory_faults[], image_faults[], event_faults[],
    launch_faults[], program_faults[], query_faults[], cost_faults[];

extern cl_icd_dispatch real;

/* NULL past the last. */
const struct fault *planted_fault(size_t index);
/* Makes the driver compile what `fault` makes of each source. */
void plant_in_compiler(const struct fault *fault, cl_icd_dispatch *table);
/* clGetProgramInfo, which shows nothing of that. */
cl_int program_info_as_written(cl_program program, cl_program_info name, ANSWER_ROOM);
/* The caller frees it. NULL where the program has none. */
char *program_source(cl_program program);

/* The handles most recently added; older ones are forgotten. */
struct handles {
    _Atomic(const void *) recent[256];
    _Atomic size_t added;
};

void handles_add(struct handles *set, const void *handle);
void handles_remove(struct handles *set, const void *handle);
bool handles_have(const struct handles *set, const void *handle);

/* Answers a query with these bytes. */
cl_int answer_with(const void *bytes, size_t size, ANSWER_ROOM);
/* NULL for a user event. */
cl_command_queue queue_of(cl_event event);
_Noreturn void hang(void);
