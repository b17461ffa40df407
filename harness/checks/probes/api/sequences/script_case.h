/* A generated sequence as an ordinary case of the probe `calls`. */
#pragma once

#include "checks/probes/api/script/rounds.h"
#include "checks/probes/api/sequences/plan.h"

/* Statements that skip a device on which no sequence of the recipe can run. */
string_list seq_requirements(struct pool *pool, const struct seq_recipe *recipe);
/* The case's `with`, as YAML. */
const char *seq_case_parameters(struct pool *pool, const struct seq_recipe *recipe,
                                const string_list *statements, struct leak_rule leaks);
/* A whole file, whose script also requires what the statements assume of the device. */
const char *seq_case_file(struct pool *pool, const char *name, const struct seq_plan *plan,
                          const string_list *statements, struct leak_rule leaks);
