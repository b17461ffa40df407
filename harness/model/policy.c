#include "model/policy.h"

const char *const scope_key_names[] = {SCOPE_KEY_NAMES, NULL};

#define SCOPE_FIELDS(type)                                                                         \
    FIELD_AS(type, scope.terms[SCOPE_CASE], "case", false),                                        \
        FIELD_AS(type, scope.terms[SCOPE_AREA], "area", false),                                    \
        FIELD_AS(type, scope.terms[SCOPE_TAG], "tag", false),                                      \
        FIELD_AS(type, scope.terms[SCOPE_DEVICE], "device", false),                                \
        FIELD_AS(type, scope.terms[SCOPE_DRIVER], "driver", false),                                \
        FIELD_AS(type, scope.terms[SCOPE_MACHINE], "machine", false)

static const struct layout_field rule_fields[] = {
    SCOPE_FIELDS(policy_rule),        FIELD(policy_rule, blocks),
    FIELD(policy_rule, tolerate),     FIELD(policy_rule, tolerate_share),
    FIELD(policy_rule, max_slowdown), FIELD(policy_rule, reason),
    FIELD(policy_rule, at),
};
const struct layout policy_rule_layout = STRUCT_LAYOUT(policy_rule, rule_fields);

static const struct layout_field waiver_fields[] = {
    SCOPE_FIELDS(waiver),  FIELD(waiver, covers),  FIELD(waiver, symptoms),
    FIELD(waiver, reason), FIELD(waiver, expires), FIELD(waiver, at),
};
const struct layout waiver_layout = STRUCT_LAYOUT(waiver, waiver_fields);
