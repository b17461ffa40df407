/* The callbacks that scripts register. Each takes a `recorder()` as its user data, and notes the
 * call there from whichever thread the driver uses. */
#pragma once

#include "opencl/entry.h"

struct callback_notes {
    atomic_int calls;
    /* Of the last call: its first argument, an event's status, and its turn among all calls. */
    atomic_intptr_t object;
    atomic_int status, turn;
    /* Optional: what the callback calls before it counts as made, and the code that this gave. */
    enum ocl_call inner_call;
    uint64_t inner_arguments[OCL_MOST_PARAMETERS];
    atomic_int inner_code;
};

/* Outlives its case, as a late callback may. */
struct callback_notes *callback_notes_new(void);

/* By enum ocl_callback. The C files have each under the same name. */
extern const struct script_callback {
    const char *name;
    void (*function)(void);
} script_callbacks[];
