#include "model/budget.h"

#include "base/text.h"

#include <math.h>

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

json_t *limits_read(struct reader *reader, const struct node *node) {
    const char *const *keys = NAMES("block", "pass", "drift");
    json_t *limits = json_owned(reader->pool, json_object());
    read_map(reader, node, "limits", keys);
    for (; *keys; keys++)
        json_set_number(limits, *keys,
                        read_quantity(reader, node_get(node, *keys), UNIT_NONE, NAN));
    if (json_number_or(limits, "block", 0) > json_number_or(limits, "pass", INFINITY))
        read_error(reader, node, "'block' must not be above 'pass'");
    return limits;
}

static json_t *read_budget(struct reader *reader, const struct node *key, const struct node *node,
                           const struct metric_info *metrics) {
    json_t *budget = json_pack("{so}", "metric", json_from_text(key->text));
    const struct metric_info *metric = find_metric(reader, key, metrics);
    if (!read_map(reader, node, "a budget",
                  NAMES("max", "min", "per", "max_slowdown", "limits", "gated")))
        return budget;
    const struct node *max = node_get(node, "max"), *min = node_get(node, "min");
    const struct node *per = node_get(node, "per");
    enum unit unit = per ? UNIT_NONE : metric ? metric->unit : written_unit(max ? max : min);
    double highest = read_quantity(reader, max, unit, NAN);
    double lowest = read_quantity(reader, min, unit, NAN);
    json_set_number(budget, "max", highest);
    json_set_number(budget, "min", lowest);
    json_set_number(budget, "max_slowdown",
                    read_quantity(reader, node_get(node, "max_slowdown"), UNIT_NONE, NAN));
    json_set_text(budget, "per", read_text(reader, per, NULL));
    if (node_get(node, "limits"))
        json_object_set(budget, "limits", limits_read(reader, node_get(node, "limits")));
    if (node_get(node, "gated"))
        json_object_set_new(budget, "gated",
                            json_boolean(read_bool(reader, node_get(node, "gated"), true)));

    const struct metric_info *divisor = find_metric(reader, per, metrics);
    if (metric && divisor && metric->unit != divisor->unit)
        read_error(reader, per, "'%s' and '%s' have different units", metric->name, divisor->name);
    if (per && !max && !min)
        read_error(reader, per, "a ratio needs 'max' or 'min'");
    if (lowest > highest)
        read_error(reader, node, "'min' is above 'max', so nothing can meet the budget");
    if (!node->count)
        read_error(reader, node, "the budget sets nothing");
    return budget;
}

json_t *budgets_read(struct reader *reader, const struct node *node,
                     const struct metric_info *metrics) {
    json_t *budgets = json_owned(reader->pool, json_array());
    if (!read_map(reader, node, "budgets", NULL))
        return budgets;
    for (size_t i = 0; i < node->count; i++) {
        node_list limits = read_list(reader, node_value(node, i));
        if (!limits.count)
            read_error(reader, node_key(node, i), "the budget sets nothing");
        LIST_EACH (limit, limits)
            json_array_append_new(budgets, read_budget(reader, node_key(node, i), *limit, metrics));
    }
    return budgets;
}
