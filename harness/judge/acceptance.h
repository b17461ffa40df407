/* What accepting a run does to a recording. docs/baselines.md has the rules. */
#pragma once

#include "base/text.h"
#include "judge/baseline/draft.h"
#include "judge/judge.h"

struct acceptance {
    struct draft *draft;
    /* From --filter and --reason; the latter may be NULL. */
    const string_list *filters;
    const char *reason;
    /* A line for each change. */
    struct text said;
    size_t accepted, unreviewed;
};

/* Comes before the findings of that device. */
void acceptance_take_device(struct acceptance *acceptance, const struct judgement *judgement,
                            const struct device *device);
/* For a finding that is no error. */
void acceptance_take(struct acceptance *acceptance, const struct run *run,
                     const struct finding *finding);
