/* A real driver with one fault planted in it. Each fault is modelled on a public bug report.
 *
 *   PLANTED_DRIVER   the real driver's library
 *   PLANTED_FAULT    the fault's name; without one, the driver is as it was
 *   PLANTED_WATCH    a folder with a copy of this library, NAME.so, for each fault to watch
 *   PLANTED_JOURNAL  the journal of the run that is watched
 *
 * A watched fault has no effect. Whenever it would have had one, it adds the journal's length to
 * NAME.fired in that folder, which tells the cases that were running.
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

typedef void (*build_callback)(cl_program, void *);
typedef void (*event_callback)(cl_event, cl_int, void *);
typedef void (*context_callback)(const char *, const void *, size_t, void *);

/* Defines NAME(PARAMETERS) as BODY, in which `real` is the built-in, renamed by PoCL or not. */
#define REDEFINE(name, parameters, body)                                                           \
    "#define PLANTED_BODY(real, " parameters ") " body "\n#ifdef " name "\n#define _cl_" name      \
    "(...) PLANTED_BODY(_cl_" name ", __VA_ARGS__)\n#else\n#define " name                          \
    "(...) PLANTED_BODY(" name ", __VA_ARGS__)\n#endif\n"

/* Makes a built-in function wrong for one element type, at every vector width. */
struct wrong_builtin {
    const char *name;
    int arity;
    const char *type;
    /* An OpenCL C expression of one lane's arguments x, y and z, and its right result r. */
    const char *result;
};

/* The sets after the first, which has no name. The suite's authors knew the faults of one, and had
 * not seen those of the other. */
#define SEEN .set = "seen"
#define UNSEEN .set = "unseen"

struct fault {
    /* bench/planted.py reads these six. `area` has parts of the names of the cases to try first,
     * in that order and separated by spaces. `report` is a path on github.com. */
    const char *name, *kind, *area, *report, *effect, *set;
    /* Runs when the platform is first listed. */
    void (*at_start)(void);
    /* The entry points that it replaces. */
    cl_icd_dispatch hooks;
    /* Macros and pragmas that go before every program. */
    const char *prelude;
    struct wrong_builtin builtin;
    /* A pattern that is in the source or options of each program that those two can affect. It is
     * the built-in's name, or else the empty pattern, unless given. */
    const char *mentions;
    /* Changes a program's text in place, keeping its length. */
    void (*miscompile)(char *source);
};

/* Each ends with a nameless fault. */
extern const struct fault compiler_faults[], optimiser_faults[], builtin_faults[], spirv_faults[],
    memory_faults[], mapping_faults[], pointer_faults[], image_faults[], event_faults[],
    lifetime_faults[], thread_faults[], launch_faults[], program_faults[], option_faults[],
    cache_faults[], query_faults[], process_faults[], cost_faults[];

/* The driver below the fault. */
extern cl_icd_dispatch real;

/* A fault asks this once its trigger is met, and has an effect only if it is true. */
bool fires(void);
/* From now on `fires` is false, and takes notes in this file. */
void take_notes_in(const char *path);
/* Called in a copy of the library, which has a `real` of its own, so that faults can be stacked. */
void planted_watch(const char *name, const char *notes, cl_icd_dispatch *table);

/* NULL past the last. */
const struct fault *planted_fault(size_t index);
/* Makes the driver compile what `fault` makes of each source. */
void plant_in_compiler(const struct fault *fault, cl_icd_dispatch *table);
/* Asks `fires` at each build that the fault would have changed. */
void watch_compiler(const struct fault *fault, cl_icd_dispatch *table);
/* The caller frees it. NULL where the program has none. */
char *program_source(cl_program program);

/* Where the first group of the pattern's first match starts, or NULL. */
char *find(char *text, const char *pattern);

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
cl_int status_of(cl_event event);
/* A kernel like this one, with no arguments set. NULL on failure. */
cl_kernel fresh_kernel(cl_kernel kernel, cl_int *error);
_Noreturn void hang(void);
