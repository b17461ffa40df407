#include "judge/timing.h"

#include "base/stats.h"
#include "base/text.h"
#include "judge/budget.h"
#include "judge/curve.h"
#include "judge/disturbance.h"
#include "judge/policy_scope.h"
#include "judge/speed.h"
#include "model/metric_info.h"

#include <math.h>

/* As a ratio, `drift` lies halfway between no slowdown and the least that is to be caught: half as
 * slow again, or where the old side has few samples to go by, twice. */
static const struct limits DEFAULT_LIMITS = {.block = 0.10, .pass = 0.25, .drift = 0.25};
static const double DRIFT_WITH_FEW_SAMPLES = 0.42;
enum { ENOUGH_SAMPLES = 3 * SLOWDOWN_STRETCH };
/* In drift limits: the most that a host has been seen to explain, with room to spare. */
static const double WORST_SPELL = 7;

static struct limits override_limits(struct limits limits, const struct limit_settings *set) {
    limits.block = MAYBE_OR(set->block, limits.block);
    limits.pass = fmax(MAYBE_OR(set->pass, limits.pass), limits.block);
    limits.drift = MAYBE_OR(set->drift, limits.drift);
    return limits;
}

struct weighing {
    struct pool *pool;
    const struct timing_inputs *inputs;
    /* NULL where the old side's timings are not used. */
    const struct result *before;
    struct text newly_over, still_over, further_over, slower, faster, undecided;
};

static void add_comparison(struct text *summary, const struct metric *metric,
                           struct slowdown slowdown) {
    struct pool *pool = summary->pool;
    text_add_item(summary, "; ", "%s: %s -> %s, cost %s", metric->name,
                  quantity_format(pool, slowdown.old_level, metric->unit),
                  quantity_format(pool, slowdown.new_level, metric->unit),
                  speed_cost_words(pool, &slowdown));
}

static void set_limits(const budget_list *budgets, struct metric_verdict *verdict,
                       struct text *words) {
    struct limits *limits = &verdict->limits;
    LIST_EACH (budget, *budgets) {
        if (budget->limits)
            *limits = override_limits(*limits, budget->limits);
        double allowed = MAYBE_OR(budget->max_slowdown, NAN);
        if (!isnan(allowed)) {
            *limits = (struct limits){allowed, allowed + limits->pass - limits->block, allowed};
            verdict->gated = true;
            text_add_item(words, "; ", "at most %.3g%% slower", allowed * 100);
        }
        verdict->gated = MAYBE_OR(budget->gated, verdict->gated);
        if (budget_sets_limit(budget))
            text_add_item(words, "; ", "%s", budget_words(words->pool, budget, verdict->now->unit));
    }
}

static bool any_sample_breaks(const struct budget *budget, const struct metric *metric) {
    LIST_EACH (sample, metric->samples)
        if (budget_is_broken(budget, *sample))
            return true;
    return false;
}

/* Returns whether the old side broke it too. */
static bool hold_against_old(struct weighing *weighing, const struct budget *budget, double value,
                             const struct metric_verdict *verdict) {
    struct pool *pool = weighing->pool;
    const char *name = verdict->now->name;
    const struct metric *before = budget_subject(pool, budget, weighing->before, name);
    const struct metric *now = budget_subject(pool, budget, weighing->inputs->now, name);
    if (!before || !now)
        return false;
    bool too_low = value < MAYBE_OR(budget->min, -INFINITY);
    struct slowdown change = speed_compare(weighing->inputs, before, now, too_low, verdict->limits);
    /* A limit that lies within the noise is met or broken by luck, on either side. */
    bool broken = budget_is_broken(budget, budget_value(budget, weighing->before, name)) ||
                  (any_sample_breaks(budget, before) && change.low <= 1);
    bool compared_anyway =
        verdict->gated && now == verdict->now && too_low == now->higher_is_better;
    if (broken && change.speed == SPEED_SLOWER && compared_anyway)
        text_add_item(&weighing->further_over, "; ", "%s", name);
    else if (broken && change.speed == SPEED_SLOWER)
        add_comparison(&weighing->further_over, now, change);
    else if (broken && change.speed == SPEED_UNDECIDED && !compared_anyway)
        add_comparison(&weighing->undecided, now, change);
    return broken;
}

static void apply_budgets(struct weighing *weighing, struct metric_verdict *verdict) {
    struct pool *pool = weighing->pool;
    const char *name = verdict->now->name;
    struct text words = {.pool = pool};
    budget_list budgets = budgets_for(pool, weighing->inputs, name);
    set_limits(&budgets, verdict, &words);
    verdict->budget = words.data;
    LIST_EACH (budget, budgets) {
        double value = budget_value(budget, weighing->inputs->now, name);
        if (!budget_is_broken(budget, value))
            continue;
        verdict->over_budget = true;
        verdict->was_over_budget = hold_against_old(weighing, budget, value, verdict);
        enum unit unit = verdict->now->unit;
        text_add_item(verdict->was_over_budget ? &weighing->still_over : &weighing->newly_over,
                      "; ", "%s is %s, over its budget (%s)", name,
                      quantity_format(pool, value, budget->per ? UNIT_NONE : unit),
                      budget_words(pool, budget, unit));
    }
}

static bool all_positive(const struct metric *metric) {
    LIST_EACH (sample, metric->samples)
        if (*sample <= 0)
            return false;
    return true;
}

static void compare_metric(struct weighing *weighing, struct metric_verdict *verdict) {
    const struct metric *now = verdict->now, *before = verdict->before;
    if (!before || (!verdict->gated && (!all_positive(now) || !all_positive(before))))
        return;
    verdict->slowdown =
        speed_compare(weighing->inputs, before, now, now->higher_is_better, verdict->limits);
    enum speed speed = verdict->slowdown.speed;
    if (verdict->gated && speed != SPEED_SAME)
        add_comparison(speed == SPEED_SLOWER   ? &weighing->slower
                       : speed == SPEED_FASTER ? &weighing->faster
                                               : &weighing->undecided,
                       now, verdict->slowdown);
}

/* The name of the rate that this metric times, or NULL; see model/metric_info.h. */
static const char *rate_timed_by(struct pool *pool, const char *name) {
    return text_ends_with(name, METRIC_TIME_SUFFIX)
               ? text_without_ending(pool, name, METRIC_TIME_SUFFIX)
               : NULL;
}

static bool stands_in_for_rate(const struct weighing *weighing, const struct metric *metric) {
    const char *rate = rate_timed_by(weighing->pool, metric->name);
    return rate && weighing->before &&
           !result_metric(weighing->before, rate) != !result_metric(weighing->inputs->now, rate);
}

static size_t rounds_of(const struct result *result) {
    size_t rounds = 0;
    LIST_EACH (metric, result->metrics)
        rounds = metric->samples.count > rounds ? metric->samples.count : rounds;
    return rounds;
}

/* The host's curve is not the driver's, a curve's last points follow the device's memory, and a
 * map that has come to copy nothing has a time in place of its rates. */
static bool may_go(const struct weighing *weighing, const char *name) {
    struct pool *pool = weighing->pool;
    const char *curve = pool_strndup(pool, name, strcspn(name, "@"));
    if (text_equal(curve, METRIC_HOST_CURVE) || text_ends_with(curve, METRIC_CLIFF_SUFFIX))
        return true;
    LIST_EACH (metric, weighing->inputs->now->metrics) {
        const char *rate = rate_timed_by(pool, metric->name);
        if (rate && stands_in_for_rate(weighing, metric) && text_starts_with(name, rate))
            return true;
        if (strchr(name, '@') && text_starts_with(metric->name, pool_printf(pool, "%s@", curve)))
            return true;
    }
    return false;
}

/* One that the old side had only now and then may be absent by chance. */
static const char *lost_metrics(const struct weighing *weighing) {
    static const double BY_CHANCE = 0.002;
    const struct result *before = weighing->before, *now = weighing->inputs->now;
    struct text lost = {.pool = weighing->pool};
    if (!before)
        return NULL;
    size_t rounds = rounds_of(before);
    LIST_EACH (metric, before->metrics) {
        size_t count = metric->samples.count;
        if (!result_metric(now, metric->name) && !may_go(weighing, metric->name) &&
            (count == rounds ||
             stats_chance_of_excess(count, rounds, 0, rounds_of(now)) <= BY_CHANCE))
            text_add_item(&lost, ", ", "%s", metric->name);
    }
    return lost.data;
}

static bool cliffs_are_gated(struct pool *pool, const struct timing_inputs *inputs,
                             const struct curve *curve) {
    const char *metric = pool_printf(pool, "%s" METRIC_CLIFF_SUFFIX "@", curve->name);
    bool gated = true;
    budget_list budgets = budgets_for(pool, inputs, metric);
    LIST_EACH (budget, budgets)
        gated = MAYBE_OR(budget->gated, gated);
    return gated;
}

/* Returns the curves' remarks. */
static const char *judge_curves(struct weighing *weighing) {
    struct pool *pool = weighing->pool;
    const struct timing_inputs *inputs = weighing->inputs;
    curve_list curves = curves_of(pool, inputs->now),
               old_curves = curves_of(pool, weighing->before);
    LIST_EACH (curve, curves) {
        const struct curve *old = curve_named(&old_curves, curve->name);
        const char *change = old ? curve_cliff_change(pool, old, curve) : NULL;
        if (change && cliffs_are_gated(pool, inputs, curve))
            text_add_item(&weighing->slower, "; ", "%s", change);
    }
    return curves_remarks(pool, &curves);
}

static const char *why_not_comparable(const struct timing_inputs *inputs) {
    const struct side *sides = inputs->run->sides;
    if (!text_equal(sides[SIDE_OLD].info.machine, sides[SIDE_NEW].info.machine))
        return "the old timings are from another machine";
    return text_equal(inputs->before->hash, inputs->now->hash) ? NULL : "the case has changed";
}

static bool has_timed_metric(const struct result *result) {
    LIST_EACH (metric, result->metrics)
        if (speed_is_timed(metric->unit))
            return true;
    return false;
}

static const char *find_disturbance(struct pool *pool, const struct timing_inputs *inputs,
                                    const struct result *before, bool over_budget) {
    const struct conditions *conditions = result_conditions(inputs->now);
    const char *cause = disturbance_of_settings(pool, conditions);
    if (!cause && before)
        cause = disturbance_between(pool, result_conditions(before), conditions);
    /* A budget that is met on a busy machine is met. */
    if (!cause && (before || over_budget))
        cause = disturbance_of_speed(pool, conditions);
    return !cause && over_budget ? disturbance_of_load(pool, conditions) : cause;
}

static struct limits default_limits(const struct result *before) {
    struct limits limits = DEFAULT_LIMITS;
    if (before && (rounds_of(before) < ENOUGH_SAMPLES ||
                   !LIST_IS_GIVEN(result_conditions(before)->handoffs_s)))
        limits.drift = DRIFT_WITH_FEW_SAMPLES;
    return limits;
}

/* Between separate runs, the host may make a slowdown, or hide one. Only a changed driver is
 * suspected of that, or no run after a slow night would pass. */
static const char *doubt_of_host(struct pool *pool, const struct timing_inputs *inputs,
                                 const struct timing *timing) {
    const struct conditions *was = result_conditions(inputs->before),
                            *is = result_conditions(inputs->now);
    if (timing->beyond_doubt)
        return NULL;
    bool changed = !run_driver_is_unchanged(inputs->run, inputs->device), blocks = false;
    const char *doubt = NULL;
    LIST_EACH (metric, timing->metrics) {
        const struct slowdown *slowdown = &metric->slowdown;
        bool slower = slowdown->speed == SPEED_SLOWER;
        if (!metric->gated || slowdown->speed == SPEED_NOT_COMPARED ||
            !speed_is_timed(metric->now->unit))
            continue;
        const char *cause = slowdown->unlike_hosts && (slower || changed) ? DISTURBANCE_OF_STATE
                            : slower ? disturbance_of_spell(pool, was, is)
                            : changed && LIST_IS_GIVEN(was->loops_s)
                                ? disturbance_of_old_spell(pool, was, is, slowdown)
                                : NULL;
        blocks = blocks || (slower && !cause);
        doubt = doubt ? doubt : cause;
    }
    return blocks ? NULL : doubt;
}

struct timing timing_judge(struct pool *pool, const struct timing_inputs *inputs) {
    struct timing timing = {0};
    const struct result *before =
        inputs->before && inputs->before->metrics.count ? inputs->before : NULL;
    timing.not_compared = before ? why_not_comparable(inputs) : NULL;
    before = timing.not_compared ? NULL : before;
    const struct limit_settings *set = &inputs->device->rules.limits;
    struct text empty = {.pool = pool};
    struct weighing weighing = {pool, inputs, before, empty, empty, empty, empty, empty, empty};
    LIST_EACH (metric, inputs->now->metrics) {
        struct metric_verdict verdict = {.now = metric,
                                         .before = result_metric(before, metric->name),
                                         .median = metric_median(metric),
                                         .gated = metric->gated ||
                                                  stands_in_for_rate(&weighing, metric)};
        verdict.old_median = metric_median(verdict.before);
        verdict.limits = policy_limits(inputs, override_limits(default_limits(before), set));
        apply_budgets(&weighing, &verdict);
        compare_metric(&weighing, &verdict);
        timing.beyond_doubt = timing.beyond_doubt ||
                              (verdict.gated && verdict.slowdown.speed == SPEED_SLOWER &&
                               verdict.slowdown.ratio > 1 + verdict.limits.drift * WORST_SPELL);
        LIST_PUSH(pool, timing.metrics, verdict);
    }
    timing.remarks = judge_curves(&weighing);
    timing.lost = lost_metrics(&weighing);
    timing.further_over_budget = weighing.further_over.data;
    timing.newly_over_budget = weighing.newly_over.data;
    timing.still_over_budget = weighing.still_over.data;
    timing.slower = weighing.slower.data;
    timing.faster = weighing.faster.data;
    timing.undecided = weighing.undecided.data;
    if (!has_timed_metric(inputs->now))
        return timing;
    timing.disturbed = find_disturbance(pool, inputs, before, timing.newly_over_budget);
    if (!timing.disturbed && before && inputs->run->info.mode != MODE_GATE)
        timing.disturbed = timing.host_in_doubt = doubt_of_host(pool, inputs, &timing);
    return timing;
}
