/* A baseline's budgets, checked against the cases that they name, so that none goes unused. */
#pragma once

#include "base/yaml/read.h"
#include "model/case.h"
#include "model/rules.h"

struct known_cases {
    case_list cases;
    /* The shipped timed cases, with every point of their curves. */
    case_list (*load_measurements)(struct pool *pool);
};

struct budget_scope {
    /* NULL for no check. */
    const struct known_cases *known;
    /* The baseline is a shipped one, which speaks of the shipped cases only. */
    bool shipped;
    /* Private: the shipped measurements, which a pattern may mean too. */
    case_list measurements;
};

case_budgets_list baseline_budgets_read(struct reader *reader, const struct node *node,
                                        struct budget_scope *scope);
