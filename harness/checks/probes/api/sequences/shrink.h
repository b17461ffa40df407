/* Makes a failing sequence short. */
#pragma once

#include "checks/probes/api/sequences/plan.h"

enum seq_answer { SEQ_STILL_FAILS, SEQ_FAULT_LOST, SEQ_STOP };

typedef enum seq_answer (*seq_oracle)(void *context, const string_list *statements);

/* The shortest statements for which `fails` still said so; at worst, those of the whole plan. */
string_list seq_shrink(struct pool *pool, struct seq_plan plan, seq_oracle fails, void *context);
