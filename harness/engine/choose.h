/* Which of the loaded cases a selection takes, and in what form. */
#pragma once

#include "engine/plan.h"
#include "judge/baseline/baseline.h"

/* Finds what the selection's `waived` and `failed_in` stand for. */
void choose_resolve(struct pool *pool, struct diag *diag, const struct run_plan *plan,
                    struct selection *selection);
/* Before sharding. With `correctness_only`, a case that is also timed is a copy that is not. */
case_list choose_cases(struct pool *pool, const case_list *suite,
                       const struct selection *selection);
/* A message for each filter, tag or failed case that the suite has nothing for. */
string_list choose_unmatched(struct pool *pool, const case_list *suite,
                             const struct selection *selection);
/* For `partly_run` of struct run_info. */
string_list choose_partly_run(struct pool *pool, const case_list *suite,
                              const struct selection *selection, const struct baselines *baselines);

/* Each once. */
string_list choose_tags_of(struct pool *pool, const case_list *cases);
