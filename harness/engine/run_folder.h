/* A run's folder, and the records that its journal starts with. */
#pragma once

#include "engine/journal.h"
#include "engine/plan.h"
#include "judge/baseline/baseline.h"

/* The date and time, and some random digits. */
const char *run_new_id(struct pool *pool);
/* The folder that the plan would resume, or NULL. */
const char *run_folder_to_resume(struct pool *pool, const struct folder_plan *plan);
struct journal *run_folder_open(struct pool *pool, struct diag *diag,
                                const struct folder_plan *plan, const char *id);

/* The files of the cases that a run saved, by their paths within its folder. */
string_list run_folder_saved_cases(struct pool *pool, const char *folder);
void run_folder_copy_saved_cases(struct journal *journal, const char *from);

/* Adds to `info` the time, the version, and what the plan says of program and policy. */
void run_folder_begin(struct journal *journal, const struct run_plan *plan, struct run_info info);
/* What a device of the new side is judged by. */
void run_folder_add_rules(struct journal *journal, const struct judging_plan *judging,
                          const struct baselines *baselines, const struct device_info *device);
