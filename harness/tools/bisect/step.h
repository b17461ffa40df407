/* One step of a bisection: an ordinary run or gate, in a folder of its own. */
#pragma once

#include "base/diag.h"
#include "tools/bisect/bisection.h"
#include "tools/bisect/params.h"

/* The `context` of a bisection. */
struct bisect_steps {
    struct pool *pool;
    struct diag *diag;
    const struct bisect_params *params;
    const char *folder;
};

bool bisect_step(struct bisection *bisection, size_t driver, size_t reference,
                 const index_list *cases, size_t repeat);
