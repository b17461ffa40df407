/* What the specification allows as the answer for one input. docs/math.md has the rules in words.
 */
#pragma once

#include "checks/math/builtin.h"

/* Of magnitudes, both ends included. */
struct math_range {
    double low, high;
};

struct math_bound {
    /* 0 for correctly rounded; INFINITY where the error is only recorded. */
    double ulp;
    /* floor(|x| * this) more ULP are allowed. */
    double ulp_per_unit;
    /* Where |x| is in the range, this absolute error is allowed in place of ULP. */
    double absolute;
    struct math_range absolute_range;
    /* Finite operands outside these are not judged. */
    struct math_range x, y;
    bool only_positive;
};

/* Correctly rounded, everywhere. */
#define BOUND_EXACT                                                                                \
    ((struct math_bound){.absolute_range = {1, 0}, .x = {0, INFINITY}, .y = {0, INFINITY}})

struct math_rule {
    const struct float_format *format;
    struct builtin function;
    struct math_bound bound;
    /* Subnormal operands and results may be taken for zero. */
    bool flushes;
    /* Infinities and NaN, as operands or results, are not judged. */
    bool only_finite;
    /* No result is prescribed, and zeros have no sign. */
    bool relaxed;
    /* How a correctly rounded result is rounded. */
    bool toward_zero;
};

enum math_decision { DECISION_RIGHT, DECISION_NOT_JUDGED, DECISION_UNSURE, DECISION_WRONG };

enum math_symptom {
    SYMPTOM_ACCURACY,
    SYMPTOM_SPECIAL_VALUE,
    SYMPTOM_ZERO_SIGN,
    SYMPTOM_SECOND_OUTPUT,
    SYMPTOM_COUNT
};
extern const char *const symptom_names[];

struct ruling {
    enum math_decision decision;
    enum math_symptom symptom;
    /* In ULP, or absolute; 0 for a correctly rounded answer, and where it has no size. */
    double error;
    /* In the same unit. 1 where there is no bound, or none but correct rounding. */
    double allowed;
    bool absolute;
};

struct math_answer {
    uint64_t operand_bits[MAX_OPERANDS];
    size_t output;
    /* An int output too. */
    double value;
};

/* `estimate` is optional, and saves working the quick reference out again. */
struct ruling rule_judge_quickly(const struct math_rule *rule, const struct math_answer *answer,
                                 const struct truth *estimate);
/* Never unsure. */
struct ruling rule_judge_precisely(const struct math_rule *rule, const struct math_answer *answer);
/* MPFR's result, correctly rounded. */
double rule_expected(const struct math_rule *rule, const struct math_answer *answer);

static inline bool range_holds(struct math_range range, double value) {
    return (fabs(value) >= range.low) & (fabs(value) <= range.high);
}

/* Infinities and NaN count as inside: their results are prescribed even where the range is cut. */
static inline bool bound_covers(const struct math_bound *bound, double x, double y) {
    bool x_inside = (range_holds(bound->x, x) & !(bound->only_positive & (x < 0))) |
                    !(fabs(x) < (double)INFINITY);
    return x_inside & (range_holds(bound->y, y) | (y != y));
}
