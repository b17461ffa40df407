/* What scripts have besides the API's own functions and constants. Each is described in its table.
 * They also have `queue`, a new in-order queue for each check, and `program`, the case's source
 * built once with its options. */
#pragma once

#include "checks/probes/api/script/script.h"

struct helper_call {
    struct script_run *run;
    struct job *job;
    const struct value *args;
    size_t count;
};

struct helper {
    const char *name;
    /* A letter an argument: n a number, h a handle, t a text, a an array or a text, v any value.
     * Numbers and handles pass for each other. A last `*` stands for any further values. NULL for a
     * name that takes no parentheses. */
    const char *signature;
    struct value (*call)(const struct helper_call *call);
    /* For a record: what it gives, and its like in opencl/c/runtime/. Without one, the helper is
     * called at once, and needs constant arguments. */
    enum value_kind gives;
    const char *formula;
};

#define DEFINE_NAME(name, expression)                                                              \
    static struct value name(const struct helper_call *call) {                                     \
        (void)call;                                                                                \
        return expression;                                                                         \
    }

/* Each ends with a NULL name. */
extern const struct helper callback_helpers[], data_helpers[], memory_helpers[], object_helpers[];
