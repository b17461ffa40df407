#include "judge/worse.h"

#include "base/stats.h"
#include "base/text.h"

#include <math.h>

/* Chances that equal drivers differ this much. Failing every try is a step of its own, and needs
 * less proof. */
static const double PROVEN = 0.002, PROVEN_STEADY = 0.01, SUSPECT = 0.3;
/* Tries that must all fail before a flake of the old side can explain it, and failures that must
 * agree before a flake's amounts count as steady. */
enum { TRIES_OF_A_FLAKE = 20, STEADY_FAILURES = 3 };

struct failure_pair {
    struct pool *pool;
    const struct worsening_inputs *inputs;
    /* The old one has no tries that were killed. */
    struct signature old, new;
    struct worsening found;
};

static bool was_killed(const struct failure *failure) {
    return text_list_has(&failure->symptoms, SYMPTOM_KILLED);
}

bool failure_was_killed(const struct result *result) {
    bool killed = result->signature.failures.count;
    LIST_EACH (failure, result->signature.failures)
        killed = killed && was_killed(failure);
    return killed;
}

bool failure_never_builds(const struct result *result) {
    size_t tries = 0;
    LIST_EACH (failure, result->signature.failures)
        tries += failure->stage == STAGE_BUILD ? failure->times : 0;
    return tries && tries == result->signature.tries;
}

static bool is_as_bad(const struct failure *failure, int severity, enum failure_stage stage) {
    return status_severity(failure->status) >= severity && failure->stage <= stage;
}

static size_t tries_as_bad(const struct signature *signature, int severity,
                           enum failure_stage stage) {
    size_t tries = 0;
    LIST_EACH (failure, signature->failures)
        tries += is_as_bad(failure, severity, stage) ? failure->times : 0;
    return tries;
}

/* One that failed in a worse way stands for any symptom: going from that to this is progress. */
static const char *new_symptom(const struct failure_pair *comparing,
                               const struct failure *failure) {
    const struct signature *old = &comparing->old;
    if (text_list_has(&failure->symptoms, SYMPTOM_DEVICE_DOWN) && old->tries &&
        !signature_has_symptom(old, SYMPTOM_DEVICE_DOWN))
        return SYMPTOM_DEVICE_DOWN;
    if (status_is_fatal(failure->status) || !comparing->inputs->compare_symptoms)
        return NULL;
    LIST_EACH (known, old->failures) {
        bool earlier = known->stage != STAGE_UNKNOWN && known->stage < failure->stage;
        if (earlier || status_is_fatal(known->status) || !known->symptoms.count)
            return NULL;
    }
    LIST_EACH (symptom, failure->symptoms)
        if (!signature_has_symptom(old, *symptom))
            return *symptom;
    return NULL;
}

static const char *new_kind(const struct failure_pair *comparing, const struct failure *failure) {
    struct pool *pool = comparing->pool;
    const struct signature *old = &comparing->old;
    const struct result *before = comparing->inputs->before, *now = comparing->inputs->now;
    bool signed_both = old->tries && comparing->new.tries;
    if (signed_both ? !tries_as_bad(old, status_severity(failure->status), STAGE_VALUES)
                    : status_severity(now->status) > status_severity(before->status))
        return pool_printf(pool, "a known failure got worse: it was '%s'",
                           status_names[before->status]);
    if (signed_both && !tries_as_bad(old, 0, failure->stage))
        return pool_printf(pool, "a known failure got worse: it now stops at the %s",
                           failure_stage_names[failure->stage]);
    const char *symptom = new_symptom(comparing, failure);
    return symptom ? pool_printf(pool, "a known failure spread: %s is new", symptom) : NULL;
}

/* Returns whether the excess is proven. */
static bool weigh(struct failure_pair *comparing, size_t new_hits, size_t old_hits, double proof) {
    double chance =
        stats_chance_of_excess(new_hits, comparing->new.tries, old_hits, comparing->old.tries);
    comparing->found.suspected = comparing->found.suspected || chance <= SUSPECT;
    return chance <= proof;
}

static void compare_rate(struct failure_pair *comparing, int severity, enum failure_stage stage,
                         const char *verb) {
    const struct signature *old = &comparing->old, *new = &comparing->new;
    size_t was = tries_as_bad(old, severity, stage), is = tries_as_bad(new, severity, stage);
    bool steady = is == new->tries &&was < old->tries;
    if (!was || comparing->found.degree)
        return;
    if (weigh(comparing, is, was, steady ? PROVEN_STEADY : PROVEN) ||
        (steady && new->tries < TRIES_OF_A_FLAKE))
        comparing->found.degree =
            pool_printf(comparing->pool,
                        "a known failure got worse: it %s in %zu of %zu tries, up from %zu of %zu",
                        verb, is, new->tries, was, old->tries);
}

static double count_of(const struct failure *failure) {
    return (double)failure->wrong;
}

static double error_of(const struct failure *failure) {
    return failure->error;
}

/* A try that gave no values is worse than any that did. */
static bool gave_values(const struct failure *failure) {
    return !status_is_fatal(failure->status) &&
           (failure->stage == STAGE_VALUES || failure->stage == STAGE_UNKNOWN);
}

static size_t tries_past(const struct signature *signature,
                         double (*amount)(const struct failure *), double limit) {
    size_t tries = 0;
    LIST_EACH (failure, signature->failures)
        tries += !gave_values(failure) || amount(failure) > limit ? failure->times : 0;
    return tries;
}

struct amount_range {
    double least, most;
};

static struct amount_range span_of(const struct signature *signature,
                                   double (*amount)(const struct failure *)) {
    struct amount_range span = {INFINITY, 0};
    LIST_EACH (failure, signature->failures)
        if (gave_values(failure))
            span = (struct amount_range){fmin(span.least, amount(failure)),
                                         fmax(span.most, amount(failure))};
    return span;
}

/* Whether it is past all that the old side's tries gave, more often than chance explains. */
static bool has_grown(struct failure_pair *comparing, double (*amount)(const struct failure *)) {
    const struct signature *old = &comparing->old, *new = &comparing->new;
    struct amount_range was = span_of(old, amount);
    if (was.most == 0 || span_of(new, amount).most <= was.most)
        return false;
    size_t old_hits = tries_past(old, amount, was.most), hits = tries_past(new, amount, was.most);
    size_t failing = signature_failing_tries(old);
    bool steady =
        was.least == was.most && !old_hits && (failing >= old->tries || failing >= STEADY_FAILURES);
    /* Of a flake, most failing tries; there are to be as many of those as on the old side. */
    size_t tries = failing < old->tries ? 2 * STEADY_FAILURES - 1 : new->tries;
    if (steady && 2 * hits > tries)
        return true;
    comparing->found.suspected = true;
    return old->tries && new->tries &&weigh(comparing, hits, old_hits, PROVEN);
}

static void compare_amounts(struct failure_pair *comparing) {
    const struct signature *old = &comparing->old, *new = &comparing->new;
    if (has_grown(comparing, count_of))
        comparing->found.degree =
            pool_printf(comparing->pool, "a known failure spread: %.0f wrong values, up from %.0f",
                        span_of(new, count_of).most, span_of(old, count_of).most);
    else if (has_grown(comparing, error_of))
        comparing->found.degree = pool_printf(
            comparing->pool, "a known failure got worse: its largest error is %s, up from %.9g",
            span_of(new, error_of).most >= 1e300
                ? "without bound"
                : pool_printf(comparing->pool, "%.9g", span_of(new, error_of).most),
            span_of(old, error_of).most);
}

struct worsening worsening_of(struct pool *pool, const struct worsening_inputs *inputs) {
    struct failure_pair comparing = {pool, inputs, .old.tries = inputs->before->signature.tries,
                                     .new = inputs->now->signature};
    LIST_EACH (failure, inputs->before->signature.failures) {
        if (was_killed(failure))
            comparing.old.tries -= failure->times;
        else
            LIST_PUSH(pool, comparing.old.failures, *failure);
    }
    LIST_EACH (failure, comparing.new.failures)
        if (!comparing.found.kind)
            comparing.found.kind = new_kind(&comparing, failure);
    if (inputs->compare_amounts)
        compare_amounts(&comparing);
    if (comparing.old.tries && comparing.new.tries) {
        compare_rate(&comparing, 0, STAGE_VALUES, "fails");
        compare_rate(&comparing, status_severity(STATUS_CRASH), STAGE_VALUES, "dies or hangs");
        compare_rate(&comparing, 0, STAGE_LAUNCH, "gives no values");
        compare_rate(&comparing, 0, STAGE_BUILD, "does not build");
    }
    return comparing.found;
}
