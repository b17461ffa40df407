#include "checks/math/rule.h"

#include <float.h>

const char *const symptom_names[] = {"accuracy", "special-value", "zero-sign", "second-output",
                                     NULL};

/* One answer against one reading of its operands. */
struct rule_trial {
    const struct math_rule *rule;
    const struct math_model *model;
    struct operands at;
    /* An operand has been flushed, so a zero's sign is lost. */
    bool flushed;
    double answer;
    struct truth truth;
};

static struct ruling decided(enum math_decision decision, enum math_symptom symptom) {
    return (struct ruling){.decision = decision, .symptom = symptom, .allowed = 1};
}

/* The gap below a power of two is its ULP, so the binade is that of a number just under the truth.
 */
static long double ulp_at(const struct float_format *format, long double magnitude, bool is_above) {
    int exponent = format->max_exponent + 1;
    if (magnitude <= format->smallest_normal)
        exponent = 2 - format->max_exponent;
    else if (magnitude <= format->largest && frexpl(magnitude, &exponent) == 0.5L && !is_above)
        exponent--;
    return ldexpl(1, exponent - format->digits);
}

static double round_truth(const struct math_rule *rule, const struct truth *truth) {
    const struct float_format *format = rule->format;
    long double high = truth->high;
    if (high == 0 || isnan(high) || (isinf(high) && truth->exact))
        return (double)high;
    long double magnitude = fminl(fabsl(high), LDBL_MAX), low = high < 0 ? -truth->low : truth->low;
    long double step = ulp_at(format, magnitude, low >= 0);
    long double steps = fminl(magnitude / step, 0x1p62L), whole = floorl(steps),
                part = steps - whole;
    if (rule->toward_zero)
        whole -= part == 0 && low < 0;
    else
        whole += part > 0.5L || (part == 0.5L && (low > 0 || (low == 0 && fmodl(whole, 2) == 1)));
    long double past_largest = rule->toward_zero ? format->largest : (long double)INFINITY;
    return (double)copysignl(whole * step > format->largest ? past_largest : whole * step, high);
}

static struct ruling match_exactly(const struct rule_trial *trial, double expected) {
    bool any_zero = trial->flushed || trial->rule->relaxed || trial->model->flags & ANY_ZERO;
    if (double_same(trial->answer, expected) || (trial->answer == expected && any_zero))
        return decided(DECISION_RIGHT, SYMPTOM_ACCURACY);
    return decided(DECISION_WRONG,
                   trial->answer == expected ? SYMPTOM_ZERO_SIGN : SYMPTOM_SPECIAL_VALUE);
}

/* By how much the answer is further from the truth than `allowed`. The parts are taken in an order
 * that loses nothing when the sum is near zero. */
static long double excess(const struct rule_trial *trial, long double allowed,
                          long double *distance) {
    const struct truth *truth = &trial->truth;
    long double answer = trial->answer;
    /* An infinity stands for the number after the largest, and for all beyond. */
    if (isinf(answer)) {
        answer = copysignl(ldexpl(1, trial->rule->format->max_exponent + 1), answer);
        if (truth->high / answer > 1) {
            *distance = 0;
            return -allowed;
        }
    }
    long double gap = answer - truth->high,
                low = gap < 0 || (gap == 0 && truth->low > 0) ? truth->low : -truth->low;
    *distance = fabsl(gap) + low;
    return (fabsl(gap) - allowed) + low;
}

static struct ruling measure(const struct rule_trial *trial) {
    const struct math_rule *rule = trial->rule;
    const struct math_bound *bound = &rule->bound;
    const struct truth *truth = &trial->truth;
    long double magnitude = fabsl(truth->high);
    /* A quick reference that has underflowed is in doubt too. */
    long double doubt =
        isinf(magnitude) ? 0 : fmaxl(magnitude, rule->format->smallest_normal) * truth->uncertainty;
    bool is_above = truth->low != 0 && (truth->low > 0) == (truth->high > 0);
    struct ruling ruling = {.absolute = range_holds(bound->absolute_range, trial->at.x),
                            .allowed = 1};
    if (ruling.absolute)
        ruling.allowed = bound->absolute;
    else if (bound->ulp > 0 && isfinite(bound->ulp))
        ruling.allowed =
            bound->ulp +
            (bound->ulp_per_unit > 0 ? floor(fabs(trial->at.x) * bound->ulp_per_unit) : 0);
    long double unit = ruling.absolute ? 1 : ulp_at(rule->format, magnitude - doubt, is_above);
    long double widest = ruling.absolute ? 1 : ulp_at(rule->format, magnitude + doubt, is_above);
    long double distance, over = excess(trial, ruling.allowed * unit, &distance);
    ruling.error = isfinite((double)(distance / widest)) ? (double)(distance / widest) : 0;
    if (isinf(bound->ulp) || over + doubt <= 0)
        ruling.decision = DECISION_RIGHT;
    else if (over - doubt - ruling.allowed * (widest - unit) <= 0)
        ruling.decision = DECISION_UNSURE;
    else
        ruling.decision = DECISION_WRONG;
    return ruling;
}

static bool has_prescribed_operand(const struct rule_trial *trial) {
    const struct operands *at = &trial->at;
    unsigned flags = trial->model->flags;
    return (flags & PRESCRIBED_AT_ZERO && (at->x == 0 || at->y == 0)) ||
           (flags & PRESCRIBED_AT_INFINITY && (isinf(at->x) || isinf(at->y))) ||
           (flags & PRESCRIBED_AT_ONE && at->x == 1);
}

/* A zero for a result that could be subnormal. */
static enum math_decision judge_flush(const struct rule_trial *trial) {
    const struct math_rule *rule = trial->rule;
    const struct truth *truth = &trial->truth;
    if (!rule->flushes || trial->answer != 0 || (truth->high == 0 && truth->exact))
        return DECISION_WRONG;
    /* It may be an exact zero, whose sign counts. */
    if (truth->high == 0 && truth->uncertainty > 0 && rule->bound.ulp == 0)
        return DECISION_UNSURE;
    double slack = isfinite(rule->bound.ulp) ? rule->bound.ulp : 0;
    long double limit =
        rule->format->smallest_normal * (1 + ldexpl(slack, 1 - rule->format->digits));
    long double over = (fabsl(truth->high) - limit) + (truth->high < 0 ? -truth->low : truth->low);
    long double doubt = limit * truth->uncertainty;
    return over + doubt < 0 ? DECISION_RIGHT : over - doubt < 0 ? DECISION_UNSURE : DECISION_WRONG;
}

static struct ruling judge_rounding(const struct rule_trial *trial) {
    const struct math_rule *rule = trial->rule;
    bool quick = trial->truth.uncertainty > 0;
    if (quick && (rule->toward_zero || !trial->model->rounded))
        return decided(DECISION_UNSURE, SYMPTOM_ACCURACY);
    double expected = quick ? format_round(*rule->format, trial->model->rounded(&trial->at))
                            : round_truth(rule, &trial->truth);
    struct ruling ruling = match_exactly(trial, expected);
    if (ruling.symptom == SYMPTOM_SPECIAL_VALUE && expected != 0 && isfinite(expected)) {
        ruling.symptom = SYMPTOM_ACCURACY;
        ruling.error = measure(trial).error;
    }
    return ruling;
}

static struct ruling judge_bounded(const struct rule_trial *trial) {
    const struct truth *truth = &trial->truth;
    double nearest = format_round(*trial->rule->format, (double)truth->high);
    if (!trial->rule->relaxed && has_prescribed_operand(trial)) {
        if (truth->exact && truth->low == 0 && nearest == truth->high)
            return match_exactly(trial, nearest);
        if (truth->uncertainty > 0 && trial->answer != truth->high)
            return decided(DECISION_UNSURE, SYMPTOM_ACCURACY);
    }
    if (!trial->rule->relaxed && truth->exact && (truth->high == 0 || isinf(truth->high)))
        return match_exactly(trial, nearest);
    return measure(trial);
}

static struct ruling judge_trial(const struct rule_trial *trial) {
    const struct math_rule *rule = trial->rule;
    const struct math_model *model = trial->model;
    long double high = trial->truth.high;
    if (model->flags & GIVES_INT) {
        double answer =
            model->normalise ? model->normalise(&trial->at, trial->answer) : trial->answer;
        return decided(isnan(high) || answer == high ? DECISION_RIGHT : DECISION_WRONG,
                       SYMPTOM_ACCURACY);
    }
    /* Within a few ULP of the largest number, a result may overflow. */
    if (rule->only_finite && !(fabsl(high) < rule->format->largest * (1 - 0x1p-9L)))
        return decided(DECISION_NOT_JUDGED, SYMPTOM_ACCURACY);
    if (isnan(high))
        return match_exactly(trial, NAN);
    enum math_decision flush = judge_flush(trial);
    if (flush == DECISION_RIGHT)
        return decided(flush, SYMPTOM_ACCURACY);
    struct ruling ruling = rule->bound.ulp == 0 ? judge_rounding(trial) : judge_bounded(trial);
    if (ruling.decision == DECISION_WRONG)
        ruling.decision = flush;
    return ruling;
}

/* The better of two readings. Where both are wrong, the first is the one to show. */
static struct ruling better(struct ruling first, struct ruling second) {
    if (first.decision == DECISION_RIGHT && second.decision == DECISION_RIGHT)
        return second.error < first.error ? second : first;
    return second.decision < first.decision ? second : first;
}

static struct ruling judge_reading(struct rule_trial trial, bool precise,
                                   const struct truth *estimate) {
    struct truth (*truth_of)(const struct math_model *, const struct operands *) =
        precise ? model_precise_truth : model_quick_truth;
    trial.truth = estimate ? *estimate : truth_of(trial.model, &trial.at);
    struct ruling ruling = judge_trial(&trial);
    trial.model = trial.rule->function.alternative;
    if (!trial.model || ruling.decision == DECISION_RIGHT)
        return ruling;
    trial.truth = truth_of(trial.model, &trial.at);
    return better(ruling, judge_trial(&trial));
}

/* Each subnormal operand may be read as itself, as +0 or as -0. */
static struct ruling judge_flushed_readings(const struct rule_trial *trial, bool precise,
                                            struct ruling ruling) {
    const struct float_format *format = trial->rule->format;
    const double values[MAX_OPERANDS] = {trial->at.x, trial->at.y, trial->at.z};
    unsigned subnormal = 0;
    for (unsigned i = 0; i < MAX_OPERANDS; i++)
        subnormal |= (unsigned)format_is_subnormal(format, values[i]) << i;
    for (unsigned zeroed = subnormal; zeroed; zeroed = (zeroed - 1) & subnormal) {
        for (unsigned negative = 0; negative <= zeroed; negative++) {
            if (negative & ~zeroed)
                continue;
            double read[MAX_OPERANDS];
            for (unsigned i = 0; i < MAX_OPERANDS; i++)
                read[i] = zeroed >> i & 1 ? (negative >> i & 1 ? -0.0 : 0.0) : values[i];
            struct rule_trial flushed = *trial;
            flushed.at = (struct operands){format, read[0], read[1], read[2]};
            flushed.flushed = true;
            ruling = better(ruling, judge_reading(flushed, precise, NULL));
            if (ruling.decision <= DECISION_NOT_JUDGED && ruling.error == 0)
                return ruling;
        }
    }
    return ruling;
}

/* What flushing allows beyond flushed operands and results. */
static bool is_allowed_by_flushing(const struct rule_trial *trial) {
    const struct operands *at = &trial->at;
    double smallest = at->format->smallest_normal;
    if (strcmp(trial->model->name, "nextafter") == 0)
        return fabs(at->x) < smallest && at->y != at->x &&
               trial->answer == (at->y > at->x ? smallest : -smallest);
    /* The product of an unfused multiply-add may be flushed on the way. */
    return trial->rule->function.alternative && fabs(at->x * at->y) < smallest &&
           trial->answer == at->z;
}

static bool has_signalling_operand(const struct math_rule *rule, const struct math_answer *answer) {
    for (size_t i = 0; i < MAX_OPERANDS && rule->function.operands[i]; i++)
        if (rule->function.operands[i] == 'f' &&
            format_is_signalling(rule->format, answer->operand_bits[i]))
            return true;
    return false;
}

static struct ruling judge(const struct math_rule *rule, const struct math_answer *answer,
                           bool precise, const struct truth *estimate) {
    struct rule_trial trial = {
        .rule = rule,
        .model = rule->function.outputs[answer->output],
        .at = builtin_operands(&rule->function, rule->format, answer->operand_bits),
        .answer = answer->value};
    const struct operands *at = &trial.at;
    bool finite = isfinite(at->x) && isfinite(at->y) && isfinite(at->z);
    if (!bound_covers(&rule->bound, at->x, at->y) || (rule->only_finite && !finite))
        return decided(DECISION_NOT_JUDGED, SYMPTOM_ACCURACY);
    if (isnan(answer->value) && has_signalling_operand(rule, answer))
        return decided(DECISION_RIGHT, SYMPTOM_ACCURACY);
    struct ruling ruling = judge_reading(trial, precise, estimate);
    if (rule->flushes && (ruling.decision > DECISION_NOT_JUDGED || ruling.error > 0))
        ruling = is_allowed_by_flushing(&trial) ? decided(DECISION_RIGHT, SYMPTOM_ACCURACY)
                                                : judge_flushed_readings(&trial, precise, ruling);
    if (answer->output)
        ruling.symptom = SYMPTOM_SECOND_OUTPUT;
    return ruling;
}

struct ruling rule_judge_quickly(const struct math_rule *rule, const struct math_answer *answer,
                                 const struct truth *estimate) {
    return judge(rule, answer, false, estimate);
}

struct ruling rule_judge_precisely(const struct math_rule *rule, const struct math_answer *answer) {
    return judge(rule, answer, true, NULL);
}

double rule_expected(const struct math_rule *rule, const struct math_answer *answer) {
    const struct math_model *model = rule->function.outputs[answer->output];
    struct operands at = builtin_operands(&rule->function, rule->format, answer->operand_bits);
    struct truth truth = model_precise_truth(model, &at);
    return model->flags & GIVES_INT ? (double)truth.high : round_truth(rule, &truth);
}
