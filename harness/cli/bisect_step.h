/* One step of a bisection: an ordinary `clgate run` or `clgate gate`, in a folder of its own. */
#pragma once

#include "cli/command.h"
#include "tools/bisect/bisection.h"

/* The `context` of a bisection. */
struct bisect_steps {
    struct invocation *call;
    string_list case_paths;
    enum tier tier;
    const char *folder;
};

bool bisect_step(struct bisection *bisection, size_t driver, size_t reference,
                 const index_list *cases, size_t repeat);
/* Waits for a command, with its output sent to `output`, and passes an interrupt on to it.
 * Returns its status as from waitpid, or -1 with errno set. */
int bisect_execute(const string_list *words, int output);
