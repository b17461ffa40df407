/* From a seed to a plan, and from a plan to the statements of a script. */
#pragma once

#include "base/rng.h"
#include "checks/probes/api/sequences/plan.h"

/* Consecutive seeds take the commands that can be long in turn. `variant` is from --seed. */
struct seq_plan seq_generate(struct pool *pool, struct seq_recipe recipe, struct seq_traits traits,
                             uint64_t variant, uint32_t seed);
/* One a line. */
string_list seq_statements(struct pool *pool, const struct seq_plan *plan);
