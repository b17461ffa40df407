/* The programs of a replay. Each is built when it is first needed, and once for all that are alike.
 */
#pragma once

#include "checks/kinds/capture/replay.h"
#include "checks/kinds/capture/traits.h"

struct replay_program {
    /* From 1. */
    size_t number;
    struct ocl_operand recipe;
    bool tried;
    cl_program handle;
    struct obstacle obstacle;
    /* All of its text without comments, once that has been needed. */
    const char *code;
    /* struct replay_kernel by name. */
    struct map kernels;
};

struct replay_kernel {
    const char *name;
    struct replay_program *program;
    /* NULL where there is an obstacle. */
    cl_kernel handle;
    struct obstacle obstacle;
    struct kernel_traits traits;
    /* For each argument, its name and the type that it points to; "" where the driver does not say.
     */
    text_table parameters;
    size_t launches;
};

void program_declare(struct replay *replay, const struct ocl_record *record);
void program_build(struct replay *replay, struct replay_program *program);
/* NULL, with the replay stopped, if its program is not known. It is built only if `needed`. */
struct replay_kernel *program_kernel(struct replay *replay, const struct captured_launch *launch,
                                     bool needed);
