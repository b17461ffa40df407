#include "model/budget.h"

#include "base/text.h"

static const struct layout_field limit_fields[] = {
    FIELD(limit_settings, block),
    FIELD(limit_settings, pass),
    FIELD(limit_settings, drift),
};
const struct layout limit_settings_layout = STRUCT_LAYOUT(limit_settings, limit_fields);

static const struct layout_field budget_fields[] = {
    FIELD(budget, metric), FIELD(budget, max),
    FIELD(budget, min),    FIELD(budget, max_slowdown),
    FIELD(budget, per),    FIELD_OF(budget, limits, POINTER_TO(limit_settings_layout)),
    FIELD(budget, gated),
};
const struct layout budget_layout = STRUCT_LAYOUT(budget, budget_fields);

/* The first metric that `node` names, which may be a pattern. */
static const struct metric_info *find_metric(struct reader *reader, const struct node *node,
                                             const struct metric_info *metrics) {
    const char *name = read_text(reader, node, NULL);
    if (!name || !metrics)
        return NULL;
    string_list names = {0};
    for (; metrics->name; metrics++) {
        if (text_matches(name, metrics->name))
            return metrics;
        LIST_PUSH(reader->pool, names, metrics->name);
    }
    LIST_PUSH(reader->pool, names, NULL);
    read_error(reader, node, "the case measures no '%s'%s", name,
               text_suggestion(reader->pool, names.items, name));
    return NULL;
}

/* Without the case at hand, the unit is whichever the limit is written in. */
static enum unit written_unit(const struct node *limit) {
    struct quantity quantity = {0, UNIT_SECONDS};
    if (node_is(limit, NODE_SCALAR))
        quantity_parse(limit->text, &quantity);
    return quantity.unit;
}

static struct maybe_number read_setting(struct reader *reader, const struct node *node,
                                        enum unit unit) {
    return number_if_finite(read_quantity(reader, node, unit, NAN));
}

struct limit_settings limit_settings_read(struct reader *reader, const struct node *node) {
    struct limit_settings limits;
    read_map(reader, node, "limits", NAMES("block", "pass", "drift"));
    limits.block = read_setting(reader, node_get(node, "block"), UNIT_NONE);
    limits.pass = read_setting(reader, node_get(node, "pass"), UNIT_NONE);
    limits.drift = read_setting(reader, node_get(node, "drift"), UNIT_NONE);
    if (MAYBE_OR(limits.block, 0) > MAYBE_OR(limits.pass, INFINITY))
        read_error(reader, node, "'block' must not be above 'pass'");
    return limits;
}

void limit_settings_override(struct limit_settings *settings, const struct limit_settings *by) {
    settings->block = by->block.given ? by->block : settings->block;
    settings->pass = by->pass.given ? by->pass : settings->pass;
    settings->drift = by->drift.given ? by->drift : settings->drift;
}

static struct budget read_budget(struct reader *reader, const struct node *key,
                                 const struct node *node, const struct metric_info *metrics) {
    struct budget budget = {.metric = pool_strdup(reader->pool, key->text)};
    const struct metric_info *metric = find_metric(reader, key, metrics);
    if (!read_map(reader, node, "a budget",
                  NAMES("max", "min", "per", "max_slowdown", "limits", "gated")))
        return budget;
    const struct node *max = node_get(node, "max"), *min = node_get(node, "min");
    const struct node *per = node_get(node, "per");
    enum unit unit = per ? UNIT_NONE : metric ? metric->unit : written_unit(max ? max : min);
    budget.max = read_setting(reader, max, unit);
    budget.min = read_setting(reader, min, unit);
    budget.max_slowdown = read_setting(reader, node_get(node, "max_slowdown"), UNIT_NONE);
    budget.per = pool_strdup(reader->pool, read_text(reader, per, NULL));
    struct limit_settings limits = limit_settings_read(reader, node_get(node, "limits"));
    budget.limits =
        node_get(node, "limits") ? pool_copy(reader->pool, &limits, sizeof limits) : NULL;
    budget.gated = (struct maybe_flag){read_bool(reader, node_get(node, "gated"), true),
                                       node_get(node, "gated")};

    const struct metric_info *divisor = find_metric(reader, per, metrics);
    if (metric && divisor && metric->unit != divisor->unit)
        read_error(reader, per, "'%s' and '%s' have different units", metric->name, divisor->name);
    if (per && !max && !min)
        read_error(reader, per, "a ratio needs 'max' or 'min'");
    if (MAYBE_OR(budget.min, NAN) > MAYBE_OR(budget.max, NAN))
        read_error(reader, node, "'min' is above 'max', so nothing can meet the budget");
    if (!node->count)
        read_error(reader, node, "the budget sets nothing");
    return budget;
}

budget_list budgets_read(struct reader *reader, const struct node *node,
                         const struct metric_info *metrics) {
    budget_list budgets = {0};
    LIST_MARK_GIVEN(reader->pool, budgets);
    if (!read_map(reader, node, "budgets", NULL))
        return budgets;
    for (size_t i = 0; i < node->count; i++) {
        node_list limits = read_list(reader, node_value(node, i));
        if (!limits.count)
            read_error(reader, node_key(node, i), "the budget sets nothing");
        LIST_EACH (limit, limits)
            LIST_PUSH(reader->pool, budgets,
                      read_budget(reader, node_key(node, i), *limit, metrics));
    }
    return budgets;
}
