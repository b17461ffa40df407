/* Says whose bug a failure is, and shrinks the kernel of a driver's fault for its vendor. */
#pragma once

#include "engine/plan.h"
#include "tools/repro/repro.h"
#include "tools/why/params.h"

struct why_question {
    struct subject_params subject;
    struct why_params params;
    /* For its variables, cache, timeout and folder. */
    const struct run_plan *plan;
    bool json;
};

enum exit_code why_answer(struct pool *pool, struct diag *diag,
                          const struct why_question *question);
