#include "model/rules.h"

static const struct layout_field known_fields[] = {
    FIELD_AS(known_entry, pattern, "case", false),
    FIELD_OF(known_entry, status, CHOICE_OF(status_names)),
    FIELD(known_entry, reason),
    FIELD(known_entry, shipped),
    FIELD(known_entry, symptoms),
    FIELD(known_entry, ticket),
    FIELD(known_entry, owner),
};
static const struct layout known = STRUCT_LAYOUT(known_entry, known_fields);

static const struct layout_field budgets_fields[] = {
    FIELD_AS(case_budgets, pattern, "case", false),
    FIELD_ALWAYS_OF(case_budgets, budgets, LIST_OF(budget_layout)),
};
static const struct layout budgets = STRUCT_LAYOUT(case_budgets, budgets_fields);

static const struct layout_field fields[] = {
    FIELD_ALWAYS_OF(device_rules, known_failures, LIST_OF(known)),
    FIELD_ALWAYS_OF(device_rules, known_flakes, LIST_OF(known)),
    FIELD_OF(device_rules, earlier_tickets, LIST_OF(known)),
    FIELD_ALWAYS_OF(device_rules, budgets, LIST_OF(budgets)),
    FIELD_OF(device_rules, limits, &limit_settings_layout),
    FIELD_ALWAYS(device_rules, files),
    FIELD(device_rules, bit_exact),
};
const struct layout device_rules_layout = STRUCT_LAYOUT(device_rules, fields);
