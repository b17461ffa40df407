#include "judge/baseline/budgets.h"

#include "base/text.h"
#include "model/budget.h"
#include "model/run.h"

typedef LIST(struct metric_info) metric_list;

static void add_matching(struct pool *pool, case_list *matching, const case_list *cases,
                         const char *pattern, bool only_shipped) {
    LIST_EACH (test, *cases)
        if ((!only_shipped || case_is_shipped((*test)->origin)) &&
            name_matches(pattern, (*test)->name))
            LIST_PUSH(pool, *matching, *test);
}

/* A pattern may name cases that this command has not loaded. */
static const case_list *measurements_of(struct pool *pool, struct budget_scope *scope) {
    if (!scope->measurements.count)
        scope->measurements = scope->known->load_measurements(pool);
    return &scope->measurements;
}

static void add_metrics(struct pool *pool, metric_list *metrics, const case_list *cases) {
    LIST_EACH (test, *cases)
        for (const struct metric_info *info = (*test)->metrics; info && info->name; info++)
            LIST_PUSH(pool, *metrics, *info);
}

static bool measures(const struct test_case *test, const char *metric) {
    for (const struct metric_info *info = test->metrics; info && info->name; info++)
        if (text_equal(info->name, metric))
            return true;
    return false;
}

/* Whether a budget of its own for the metric would have it measured. */
static bool could_measure(const struct test_case *test, const char *metric) {
    return test->budget_metrics && !case_is_shipped(test->origin) &&
           text_index(test->budget_metrics, metric) >= 0;
}

/* Returns whether each case that could measure these metrics does. */
static bool check_timed(struct reader *reader, const struct node *budgets,
                        const case_list *matching) {
    for (size_t i = 0; node_is(budgets, NODE_MAP) && i < budgets->count; i++) {
        const char *metric = node_key(budgets, i)->text;
        LIST_EACH (test, *matching) {
            if (!could_measure(*test, metric) || measures(*test, metric))
                continue;
            read_error(reader, node_key(budgets, i),
                       "this budget would never apply, since %s does not measure %s; give the case "
                       "'budgets: {%s: {gated: true}}', or narrow the pattern",
                       (*test)->name, metric, metric);
            return false;
        }
    }
    return true;
}

/* NULL where there is nothing to check the budgets against. */
static const struct metric_info *metrics_named(struct reader *reader, const struct node *pattern,
                                               const struct node *budgets,
                                               struct budget_scope *scope) {
    struct pool *pool = reader->pool;
    case_list matching = {0};
    if (scope->known)
        add_matching(pool, &matching, &scope->known->cases, pattern->text, scope->shipped);
    if (!matching.count || !check_timed(reader, budgets, &matching))
        return NULL;
    if (!scope->shipped)
        add_matching(pool, &matching, measurements_of(pool, scope), pattern->text, false);
    metric_list metrics = {0};
    add_metrics(pool, &metrics, &matching);
    if (!metrics.count) {
        read_error(reader, pattern, "these budgets would never apply, since %s is not timed",
                   matching.items[0]->name);
        return NULL;
    }
    LIST_PUSH(pool, metrics, (struct metric_info){0});
    return metrics.items;
}

case_budgets_list baseline_budgets_read(struct reader *reader, const struct node *node,
                                        struct budget_scope *scope) {
    case_budgets_list all = {0};
    bool present = read_map(reader, node, "budgets by case", NULL);
    for (size_t i = 0; present && i < node->count; i++) {
        const struct node *pattern = node_key(node, i), *written = node_value(node, i);
        budget_list budgets =
            budgets_read(reader, written, metrics_named(reader, pattern, written, scope));
        LIST_PUSH(reader->pool, all, (struct case_budgets){pattern->text, budgets});
    }
    return all;
}
