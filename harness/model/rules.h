/* What the baselines say of one device, the most specific last. */
#pragma once

#include "model/budget.h"
#include "model/terms.h"

/* A known failure or flake. */
struct known_entry {
    const char *pattern;
    /* The worst that it excuses. */
    enum status status;
    /* May be NULL. */
    const char *reason;
    /* It is from a baseline that comes with clgate. */
    bool shipped;
    /* Patterns; without them it excuses any symptom. */
    string_list symptoms;
    /* Either may be NULL. */
    const char *ticket, *owner;
};

typedef LIST(struct known_entry) known_list;

struct case_budgets {
    const char *pattern;
    budget_list budgets;
};

typedef LIST(struct case_budgets) case_budgets_list;

struct device_rules {
    known_list known_failures, known_flakes;
    /* Those with a ticket that earlier versions of the driver had. They excuse nothing. */
    known_list earlier_tickets;
    case_budgets_list budgets;
    struct limit_settings limits;
    /* The baselines that they are from. */
    string_list files;
    bool bit_exact;
};

extern const struct layout device_rules_layout;
