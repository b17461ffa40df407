/* What to do about a run's first failure, as commands that can be pasted. */
#pragma once

#include "judge/finding.h"

#include <stdio.h>

struct next_steps {
    /* The result that they are for; NULL when nothing blocks. */
    const char *subject;
    string_list commands;
};

/* `folder` is the run's. They borrow nothing from the judgement. */
struct next_steps next_steps_of(struct pool *pool, const struct judgement *judgement,
                                const char *folder);
void next_steps_print(FILE *out, const struct next_steps *steps, bool color);
