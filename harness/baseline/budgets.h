/* A baseline's budgets, checked against the cases that they name, so that none goes unused. */
#pragma once

#include "suite/suite.h"

struct budget_scope {
    /* The cases at hand; NULL for no check. */
    const case_list *suite;
    /* The baseline is a shipped one, which speaks of the shipped cases only. */
    bool shipped;
    /* Private: the shipped measurements, which a pattern may mean too. */
    case_list measurements;
};

/* A list of {"case", "budgets"}, owned by the reader's pool. */
json_t *baseline_budgets_read(struct reader *reader, const struct node *node,
                              struct budget_scope *scope);
