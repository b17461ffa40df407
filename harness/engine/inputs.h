/* From a plan to the cases, baselines and devices that it means. */
#pragma once

#include "engine/plan.h"
#include "engine/suite/suite.h"
#include "engine/supervise/discover.h"
#include "judge/baseline/baseline.h"

/* Every case of the plan's files, at the sizes of that tier. */
case_list inputs_load_cases(struct pool *pool, struct diag *diag, const struct run_plan *plan,
                            enum tier tier);
struct selection inputs_selection(struct pool *pool, struct diag *diag,
                                  const struct run_plan *plan);
case_list inputs_select(struct pool *pool, const case_list *suite,
                        const struct selection *selection);

string_list inputs_baseline_folders(struct pool *pool, const struct judging_plan *judging);
/* Budgets are checked against `suite`, which may be NULL. */
const struct baselines *inputs_load_baselines(struct pool *pool, struct diag *diag,
                                              const struct judging_plan *judging,
                                              const case_list *suite);

struct driver_params inputs_driver(struct pool *pool, const struct run_plan *plan,
                                   enum side_id side);
size_t inputs_count_devices(const struct discovery *discovery, const char *selector);
/* A message for each required device that was not found. */
string_list inputs_absent_devices(struct pool *pool, const struct run_plan *plan,
                                  const struct discovery *discovery);
