#include "judge/result.h"

#include "base/text.h"
#include "judge/accuracy.h"
#include "judge/compile_time.h"
#include "judge/known.h"
#include "judge/lapses.h"
#include "judge/limits.h"
#include "judge/worse.h"

struct hearing {
    struct pool *pool;
    const struct run *run;
    struct finding *finding;
    const struct result *before, *now;
};

static void add_why(const struct hearing *hearing, const char *why) {
    struct finding *finding = hearing->finding;
    finding->why = finding->why ? pool_printf(hearing->pool, "%s; %s", finding->why, why) : why;
}

static void block(const struct hearing *hearing, enum harm harm, enum change change,
                  const char *why) {
    struct finding *finding = hearing->finding;
    if (!finding->harms) {
        finding->change = change;
        finding->why = NULL;
    }
    finding->harms |= harm_bit(harm);
    add_why(hearing, why);
}

static void doubt(const struct hearing *hearing, harm_set harms, const char *why) {
    struct finding *finding = hearing->finding;
    if (!finding->harms) {
        finding->why = finding->doubts ? finding->why : NULL;
        finding->change = CHANGE_INCONCLUSIVE;
        add_why(hearing, why);
    }
    finding->doubts |= harms;
}

static enum harm harm_of(enum status status) {
    return (enum harm)text_index(harm_names, status_names[status]);
}

static bool case_has_changed(const struct hearing *hearing) {
    return hearing->before && !text_equal(hearing->before->hash, hearing->now->hash);
}

static bool driver_is_unchanged(const struct hearing *hearing) {
    return run_driver_is_unchanged(hearing->run, hearing->finding->device);
}

/* It did not run, or was killed from outside, and so shows nothing of the old driver. */
static bool old_side_is_a_gap(const struct hearing *hearing) {
    const struct result *before = hearing->before;
    if (!before || !failure_was_killed(before))
        return before && before->status == STATUS_ERROR;
    return before->status != STATUS_FLAKY || failure_was_killed(hearing->now);
}

static void take_reason(const struct hearing *hearing, struct excuse excuse) {
    const char *accepted = hearing->before ? hearing->before->reason : NULL;
    hearing->finding->reason = accepted ? accepted : excuse.reason;
    hearing->finding->reviewed = accepted || excuse.reviewed;
}

/* A failure with nothing on the old side to hold it against. */
static void judge_new_failure(const struct hearing *hearing, struct excuse known) {
    struct finding *finding = hearing->finding;
    enum harm harm = harm_of(finding->status);
    finding->suite_changed = driver_is_unchanged(hearing);
    if (known.covers && hearing->run->info.mode == MODE_RUN) {
        bool had_device = side_device(&hearing->run->sides[SIDE_OLD], finding->device->key);
        finding->excused |= harm_bit(harm);
        finding->change = had_device ? CHANGE_NEW : CHANGE_SAME;
    } else if (known.stranger) {
        block(hearing, harm, CHANGE_NEW,
              pool_printf(hearing->pool, "the baseline knows a failure here, but not %s",
                          known.stranger));
    } else if (!finding->suite_changed) {
        block(hearing, harm, CHANGE_NEW, "the baseline does not know this failure");
    } else {
        block(hearing, harm, CHANGE_NEW,
              hearing->before
                  ? "a change of the suite, not of the driver: the case or its inputs changed"
                  : "a change of the suite, not of the driver: the case is new");
    }
}

/* Where a gate has found both sides' outputs equal, their distance from a recording says nothing.
 */
static bool outputs_agree(const struct hearing *hearing) {
    const char *name = pool_printf(hearing->pool, "%s/" CHECK_OF_OUTPUTS, hearing->now->case_name);
    const struct result *outputs = map_get(&hearing->finding->device->results, name);
    return outputs && outputs->status == STATUS_PASS;
}

/* How a failure that both sides have got worse, or NULL. */
static const char *worse_failure(const struct hearing *hearing, struct excuse known,
                                 struct excuse flake) {
    const struct result *before = hearing->before, *now = hearing->now;
    bool same_inputs = !case_has_changed(hearing);
    /* A race may have shown the old side only some of the symptoms that a baseline lists. Math
     * gives the same answers every time. */
    bool listed = known.by_symptom && !LIST_IS_GIVEN(result_facts(now)->symptoms);
    struct worsening worsening = worsening_of(
        hearing->pool, &(struct worsening_inputs){before, now, same_inputs && !listed,
                                                  same_inputs && !outputs_agree(hearing)});
    hearing->finding->looks_worse = worsening.suspected || worsening.kind || worsening.degree;
    if (worsening.kind && !flake.covers)
        return worsening.kind;
    if (worsening.degree)
        return worsening.degree;
    /* Other inputs may show more of a failure that the vendor's baseline knows. */
    const char *symptom = same_inputs || known.covers ? NULL : accuracy_new_symptom(before, now);
    if (symptom)
        return pool_printf(hearing->pool, "a known failure spread: %s is new", symptom);
    return before->signature.tries ? NULL : accuracy_larger_error(hearing->pool, before, now);
}

static void judge_shared_failure(const struct hearing *hearing, struct excuse known) {
    enum harm harm = harm_of(hearing->now->status);
    /* An accepted run is the user's word that the failure is known. */
    if (failure_never_builds(hearing->now) && !case_is_shipped(hearing->now->origin) &&
        hearing->run->info.mode != MODE_RUN && !known.covers)
        doubt(hearing, harm_bit(harm),
              "it builds on neither side, so it tests nothing; mend it, waive it, or list it as a "
              "known failure");
    else
        hearing->finding->excused |= harm_bit(harm);
}

static void judge_failure(const struct hearing *hearing) {
    struct finding *finding = hearing->finding;
    const struct result *before = hearing->before, *now = hearing->now;
    enum harm harm = harm_of(now->status);
    struct excuse known =
        known_excuse(&finding->device->rules.known_failures, finding->name, &now->signature);
    struct excuse flake =
        now->status == STATUS_FLAKY
            ? known_excuse(&finding->device->rules.known_flakes, finding->name, &now->signature)
            : (struct excuse){0};
    take_reason(hearing, flake.covers ? flake : known);
    bool shared = before && status_is_failure(before->status) && !failure_was_killed(before);
    const char *worse = shared ? worse_failure(hearing, known, flake) : NULL;
    if (old_side_is_a_gap(hearing)) {
        doubt(hearing, harm_bit(harm), "the old side has no result to compare with");
    } else if (shared && !worse) {
        judge_shared_failure(hearing, known);
    } else if (flake.covers && !shared) {
        finding->excused |= harm_bit(harm);
        finding->change = CHANGE_SAME;
    } else if (!before || (case_has_changed(hearing) && driver_is_unchanged(hearing))) {
        judge_new_failure(hearing, flake.stranger && !known.named ? flake : known);
    } else {
        block(hearing, harm, CHANGE_REGRESSED,
              worse ? worse
              : before->status == STATUS_SKIP
                  ? "skipped on the old side; what a driver advertises must work"
              : case_has_changed(hearing) ? "passed on the old side; the case has changed too"
                                          : "passed on the old side");
    }
}

static void judge_skip(const struct hearing *hearing) {
    struct finding *finding = hearing->finding;
    const struct result *before = hearing->before;
    if (!before || before->status == STATUS_SKIP)
        return;
    if (before->status == STATUS_ERROR) {
        doubt(hearing, harm_bit(HARM_SKIP), "the old side has no result to compare with");
    } else if (case_has_changed(hearing) && driver_is_unchanged(hearing)) {
        finding->change = CHANGE_NEW;
        finding->suite_changed = true;
        finding->why = "the case changed, and now asks for more than the device has";
    } else {
        block(hearing, HARM_SKIP, CHANGE_REGRESSED, "ran on the old side");
    }
}

/* A smoke sample that misses a known math failure does not show that it is fixed. */
static bool disproves_known_failure(const struct hearing *hearing) {
    const struct finding *finding = hearing->finding;
    return known_names(&finding->device->rules.known_failures, finding->name) &&
           (hearing->run->info.selection.tier > TIER_SMOKE ||
            !result_facts(hearing->now)->inputs_checked.given);
}

static void judge_pass(const struct hearing *hearing) {
    struct finding *finding = hearing->finding;
    const struct result *before = hearing->before, *now = hearing->now;
    if (old_side_is_a_gap(hearing)) {
        finding->change = CHANGE_NEW;
        /* The old side may have had more checks, or other facts. */
        if (now->check || now->facts)
            doubt(hearing, harm_bit(HARM_MISSING), "the old side has no result to compare with");
    } else if (before && before->status != STATUS_PASS && !accuracy_tried_less(before, now)) {
        finding->change = CHANGE_IMPROVED;
        finding->why =
            pool_printf(hearing->pool, "was '%s' on the old side", status_names[before->status]);
    } else if (!before && hearing->run->info.mode == MODE_RUN && disproves_known_failure(hearing)) {
        finding->change = CHANGE_IMPROVED;
        finding->why = "the baseline lists it as a known failure";
    }
}

static struct excuse known_budgets(const struct hearing *hearing, const struct timing *timing) {
    struct failure failure = {.status = STATUS_FAIL, .stage = STAGE_VALUES, .times = 1};
    LIST_EACH (metric, timing->metrics)
        if (metric->over_budget)
            LIST_PUSH(hearing->pool, failure.symptoms,
                      pool_printf(hearing->pool, "budget/%s", metric->now->name));
    return known_excuse(&hearing->finding->device->rules.known_failures, hearing->finding->name,
                        &(struct signature){1, {.items = &failure, .count = 1}});
}

static void judge_budgets(const struct hearing *hearing, const struct timing *timing) {
    struct finding *finding = hearing->finding;
    const char *over =
        timing->newly_over_budget ? timing->newly_over_budget : timing->still_over_budget;
    if (!over)
        return;
    struct excuse known = known_budgets(hearing, timing);
    if (finding->status == STATUS_PASS) {
        finding->status = STATUS_FAIL;
        finding->message = over;
        take_reason(hearing, known);
    } else {
        finding->message = pool_printf(hearing->pool, "%s; %s", finding->message, over);
    }
    bool compared = hearing->before && hearing->before->metrics.count && !timing->not_compared;
    if (timing->newly_over_budget &&
        (compared || !known.covers || hearing->run->info.mode != MODE_RUN)) {
        block(hearing, HARM_BUDGET, compared ? CHANGE_REGRESSED : CHANGE_NEW, "a broken budget");
        return;
    }
    finding->excused |= harm_bit(HARM_BUDGET);
    if (!finding->harms && !finding->doubts) {
        finding->change = CHANGE_SAME;
        finding->why = NULL;
    }
}

/* The old side ran the case, or should have, but has no figures to show for it. */
static bool old_timings_are_lost(const struct hearing *hearing) {
    const struct result *before = hearing->before;
    if (!before || before->metrics.count)
        return false;
    return old_side_is_a_gap(hearing) ||
           (before->status == STATUS_FLAKY && !driver_is_unchanged(hearing));
}

static void judge_timing(const struct hearing *hearing) {
    struct pool *pool = hearing->pool;
    struct finding *finding = hearing->finding;
    struct timing judged =
        timing_judge(pool, &(struct timing_inputs){hearing->run, finding->device, hearing->now,
                                                   hearing->before, true});
    const struct timing *timing = finding->timing = pool_copy(pool, &judged, sizeof judged);
    if (timing->remarks)
        finding->message = pool_printf(pool, "%s%s%s", finding->message,
                                       *finding->message ? "; " : "", timing->remarks);
    if (timing->lost)
        block(hearing, HARM_MISSING, CHANGE_MISSING,
              pool_printf(pool, "no longer measured: %s", timing->lost));
    if (timing->disturbed) {
        doubt(hearing,
              harm_bit(HARM_SLOWDOWN) | (timing->newly_over_budget ? harm_bit(HARM_BUDGET) : 0),
              timing->disturbed);
        return;
    }
    judge_budgets(hearing, timing);
    if (timing->further_over_budget)
        block(hearing, HARM_BUDGET, CHANGE_REGRESSED,
              pool_printf(pool, "further over its budget: %s", timing->further_over_budget));
    if (timing->slower)
        block(hearing, HARM_SLOWDOWN, CHANGE_REGRESSED,
              pool_printf(pool, "slower: %s", timing->slower));
    if (timing->undecided) {
        doubt(hearing, harm_bit(HARM_SLOWDOWN),
              pool_printf(pool, "too noisy to tell: %s", timing->undecided));
    } else if (old_timings_are_lost(hearing)) {
        doubt(hearing, harm_bit(HARM_SLOWDOWN), "the old side has no timings to compare with");
    } else if (timing->faster && !finding->harms && !finding->doubts && !finding->excused) {
        finding->change = CHANGE_IMPROVED;
        finding->why = pool_printf(pool, "faster: %s", timing->faster);
    }
}

static void judge_facts(const struct hearing *hearing) {
    struct pool *pool = hearing->pool;
    struct finding *finding = hearing->finding;
    const struct result *before = hearing->before, *now = hearing->now;
    finding->drift = accuracy_drift(pool, before, now);
    if (finding->drift && !finding->harms && finding->device->rules.bit_exact)
        block(hearing, HARM_DRIFT, CHANGE_REGRESSED, "bit-exact upgrades are required");
    if (!finding->drift)
        finding->drift = limits_drift(pool, result_facts(before), result_facts(now));
    const char *lost = case_has_changed(hearing)
                           ? NULL
                           : limits_lost_kernels(pool, result_facts(before), result_facts(now));
    if (lost)
        block(hearing, HARM_MISSING, CHANGE_MISSING, lost);
    const char *slow = case_has_changed(hearing)
                           ? NULL
                           : compile_time_regression(pool, result_facts(before), result_facts(now));
    if (slow)
        block(hearing, HARM_SLOWDOWN, CHANGE_REGRESSED, slow);
}

static void judge_lapses(const struct hearing *hearing) {
    struct finding *finding = hearing->finding;
    if (hearing->before->status != STATUS_PASS || hearing->now->status != STATUS_PASS ||
        (case_has_changed(hearing) && driver_is_unchanged(hearing)))
        return;
    const struct facts *before = result_facts(hearing->before), *now = result_facts(hearing->now);
    const struct device *old = side_device(&hearing->run->sides[SIDE_OLD], finding->device->key);
    /* A driver's threads follow the host's cores. */
    bool weighed = old->info->host_cores == finding->device->info->host_cores;
    const char *worse = lapses_beyond(hearing->pool, before, now, weighed);
    const char *better = lapses_beyond(hearing->pool, now, before, false);
    finding->lapsed = worse;
    if (worse) {
        block(hearing, HARM_CAPABILITY, CHANGE_REGRESSED,
              pool_printf(hearing->pool, "not so on the old side: %s", worse));
    } else if (better && finding->change == CHANGE_SAME) {
        finding->change = CHANGE_IMPROVED;
        finding->why = pool_printf(hearing->pool, "only on the old side: %s", better);
    }
}

void judge_result(struct pool *pool, const struct run *run, struct finding *finding) {
    const struct hearing hearing = {pool, run, finding, finding->before, finding->now};
    finding->status = finding->now->status;
    finding->message = finding->now->message;
    finding->change = finding->before ? CHANGE_SAME : CHANGE_NEW;
    if (finding->status == STATUS_ERROR) {
        finding->change = CHANGE_INCONCLUSIVE;
        return;
    }
    if (finding->status == STATUS_SKIP)
        judge_skip(&hearing);
    else if (finding->status == STATUS_PASS)
        judge_pass(&hearing);
    else
        judge_failure(&hearing);
    if (finding->now->metrics.count)
        judge_timing(&hearing);
    else if (finding->before && finding->before->metrics.count && !finding->harms &&
             finding->status != STATUS_SKIP && !case_has_changed(&hearing))
        block(&hearing, HARM_MISSING, CHANGE_MISSING, "its timings can no longer be taken");
    if (finding->before) {
        judge_lapses(&hearing);
        judge_facts(&hearing);
    }
    finding->blocks = finding->harms;
    finding->known = finding->excused && !finding->harms && !finding->doubts;
}
