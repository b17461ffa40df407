#include "model/policy.h"

#include "base/text.h"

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
    SCOPE_FIELDS(waiver),   FIELD(waiver, covers), FIELD(waiver, symptoms), FIELD(waiver, reason),
    FIELD(waiver, expires), FIELD(waiver, at),     FIELD(waiver, ticket),   FIELD(waiver, owner),
};
const struct layout waiver_layout = STRUCT_LAYOUT(waiver, waiver_fields);

const char *policy_read_label(struct reader *reader, const struct node *entry, const char *key) {
    const struct node *node = node_get(entry, key);
    const char *label = node_is_null(node) ? "" : read_text(reader, node, NULL);
    label = node && label ? text_trim(reader->pool, label) : NULL;
    if (label && !*label)
        read_error(reader, node, "'%s' is empty; put it in quotes if it starts with '#'", key);
    return label;
}

const char *policy_scope_words(struct pool *pool, const struct policy_scope *scope) {
    struct text words = {.pool = pool};
    for (size_t key = 0; key < SCOPE_KEY_COUNT; key++)
        if (scope->terms[key].count)
            text_add_item(&words, ", ", "%s %s", scope_key_names[key],
                          text_join(pool, &scope->terms[key], " or "));
    return text_string(&words);
}
