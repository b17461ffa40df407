#include "judge/budget.h"

#include "base/text.h"

#include <math.h>

bool budget_sets_limit(const json_t *budget) {
    return json_object_get(budget, "max") || json_object_get(budget, "min");
}

/* Limits for the metric replace the earlier layer's limits of the same sort; the rest adds on. */
static void add_layer(struct pool *pool, budget_list *list, const json_t *budgets,
                      const char *metric) {
    size_t inherited = list->count;
    for (size_t i = 0; i < json_array_size(budgets); i++) {
        const json_t *budget = json_array_get(budgets, i);
        if (!text_matches(json_text_or(budget, "metric", ""), metric))
            continue;
        for (size_t j = 0; j < inherited && budget_sets_limit(budget); j++) {
            if (!text_equal(json_text(list->items[j], "per"), json_text(budget, "per")))
                continue;
            json_t *rest = json_owned(pool, json_copy((json_t *)list->items[j]));
            json_object_del(rest, "max");
            json_object_del(rest, "min");
            list->items[j] = rest;
        }
        LIST_PUSH(pool, *list, budget);
    }
}

budget_list budgets_for(struct pool *pool, const struct timing_inputs *inputs, const char *metric) {
    budget_list list = {0};
    const struct planned_case *planned = map_get(&inputs->run->planned, inputs->now->case_name);
    add_layer(pool, &list, planned ? planned->budgets : NULL, metric);
    const json_t *layers = json_object_get(inputs->device->rules, "budgets");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *pattern = json_text_or(layer, "case", ""), *name = inputs->now->case_name;
        if (text_equal(pattern, name) || text_matches(pattern, name))
            add_layer(pool, &list, json_object_get(layer, "budgets"), metric);
    }
    return list;
}

double budget_value(const json_t *budget, const struct result *result, const char *metric) {
    const char *per = json_text(budget, "per");
    return metric_median(result_metric(result, metric)) /
           (per ? metric_median(result_metric(result, per)) : 1);
}

bool budget_is_broken(const json_t *budget, double value) {
    return value > json_number_or(budget, "max", INFINITY) ||
           value < json_number_or(budget, "min", -INFINITY);
}

const char *budget_words(struct pool *pool, const json_t *budget, enum unit unit) {
    struct text words = {.pool = pool};
    const char *per = json_text(budget, "per");
    static const char *const keys[] = {"min", "max"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_object_get(budget, keys[i]))
            text_add_item(
                &words, ", ", "%s %s%s%s", keys[i],
                quantity_format(pool, json_number_or(budget, keys[i], 0), per ? UNIT_NONE : unit),
                per ? " of " : "", per ? per : "");
    return text_string(&words);
}

const struct metric *budget_subject(struct pool *pool, const json_t *budget,
                                    const struct result *result, const char *metric) {
    const char *per = json_text(budget, "per");
    const struct metric *above = result_metric(result, metric);
    if (!per || !above)
        return above;
    const struct metric *below = result_metric(result, per);
    if (!below)
        return NULL;
    struct metric *ratio = POOL_NEW(pool, struct metric);
    ratio->name = pool_printf(pool, "%s per %s", metric, per);
    ratio->unit = UNIT_NONE;
    for (size_t i = 0; i < above->samples.count; i++) {
        /* A divisor that is taken only once serves every round. */
        double divisor = metric_in_round(below, metric_round(above, i));
        divisor = isnan(divisor) ? metric_median(below) : divisor;
        if (divisor > 0) {
            LIST_PUSH(pool, ratio->samples, above->samples.items[i] / divisor);
            LIST_PUSH(pool, ratio->rounds, metric_round(above, i));
        }
    }
    return ratio->samples.count ? ratio : NULL;
}
