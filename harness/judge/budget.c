#include "judge/budget.h"

#include "base/text.h"

#include <math.h>

bool budget_sets_limit(const struct budget *budget) {
    return budget->max.given || budget->min.given;
}

/* Limits for the metric replace the earlier layer's limits of the same sort; the rest adds on. */
static void add_layer(struct pool *pool, budget_list *list, const budget_list *budgets,
                      const char *metric) {
    size_t inherited = list->count;
    LIST_EACH (budget, *budgets) {
        if (!text_matches(text_or(budget->metric, ""), metric))
            continue;
        for (size_t i = 0; i < inherited && budget_sets_limit(budget); i++)
            if (text_equal(list->items[i].per, budget->per))
                list->items[i].max.given = list->items[i].min.given = false;
        LIST_PUSH(pool, *list, *budget);
    }
}

budget_list budgets_for(struct pool *pool, const struct timing_inputs *inputs, const char *metric) {
    budget_list list = {0};
    const struct planned_case *planned = map_get(&inputs->run->planned, inputs->now->case_name);
    if (planned)
        add_layer(pool, &list, &planned->budgets, metric);
    LIST_EACH (layer, inputs->device->rules.budgets)
        if (name_matches(layer->pattern, inputs->now->case_name))
            add_layer(pool, &list, &layer->budgets, metric);
    return list;
}

double budget_value(const struct budget *budget, const struct result *result, const char *metric) {
    const char *per = budget->per;
    return metric_median(result_metric(result, metric)) /
           (per ? metric_median(result_metric(result, per)) : 1);
}

bool budget_is_broken(const struct budget *budget, double value) {
    return value > MAYBE_OR(budget->max, INFINITY) || value < MAYBE_OR(budget->min, -INFINITY);
}

const char *budget_words(struct pool *pool, const struct budget *budget, enum unit unit) {
    struct text words = {.pool = pool};
    const char *per = budget->per;
    static const char *const keys[] = {"min", "max"};
    const struct maybe_number limits[] = {budget->min, budget->max};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (limits[i].given)
            text_add_item(&words, ", ", "%s %s%s%s", keys[i],
                          quantity_format(pool, limits[i].value, per ? UNIT_NONE : unit),
                          per ? " of " : "", per ? per : "");
    return text_string(&words);
}

const struct metric *budget_subject(struct pool *pool, const struct budget *budget,
                                    const struct result *result, const char *metric) {
    const char *per = budget->per;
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
