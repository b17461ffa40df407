/* The fast paths never change a verdict. CLGATE_TEST_TILES=N tries N tiles of each function. */
#include "tests/unit/accuracy_support.h"

#include "base/rng.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

/* The first holds edge values, and those from the ninth on are random. */
static size_t tile_count(void) {
    const char *wanted = getenv("CLGATE_TEST_TILES");
    return wanted ? strtoul(wanted, NULL, 10) : 2;
}

static size_t tile_index(size_t n) {
    return tile_count() > 2 ? n : n * 9;
}

static bool is_within(long double value, const struct truth *truth, long double uncertainty,
                      double smallest, double largest) {
    if (isnan(truth->high) || (truth->exact && (truth->high == 0 || isinf(truth->high))))
        return double_same((double)value, (double)truth->high);
    /* Far outside the type's range, it need only be far outside too. */
    if (fabsl(truth->high) > 4.0L * largest)
        return value / copysignl(largest, truth->high) > 2;
    return fabsl(value - truth->high) <=
           fmaxl(fabsl(truth->high) * uncertainty, smallest * 0x1p-70L);
}

static size_t count_bad_references(const struct test_tile *tile, const struct math_model *model) {
    const struct float_format *format = tile->rule->format;
    static struct tile_values values;
    static struct truth truths[TILE];
    size_t bad = 0;
    for (size_t i = 0; i < TILE; i++) {
        struct operands at =
            builtin_operands(&tile->rule->function, format, answer_of(tile, 0, i).operand_bits);
        values.operands[0][i] = at.x;
        values.operands[1][i] = at.y;
        truths[i] = model_precise_truth(model, &at);
        if (!is_within(model->extended(at.x, at.y), &truths[i], EXTENDED_UNCERTAINTY,
                       format->smallest_normal, format->largest) &&
            !bad++)
            printf("\nlong double %s(%a, %a) is %La, not %La", model->name, at.x, at.y,
                   model->extended(at.x, at.y), truths[i].high);
    }
    for (const struct vector_unit *const *unit = vector_units(); *unit && format != &format_double;
         unit++) {
        (*unit)->reference(model->name)(values.operands[0], values.operands[1], values.high);
        for (size_t i = 0; i < TILE; i++)
            if (!is_within(values.high[i], &truths[i], VECTOR_UNCERTAINTY, format->smallest_normal,
                           format->largest) &&
                !bad++)
                printf("\n%s %s(%a, %a) is %a, not %La", (*unit)->name, model->name,
                       values.operands[0][i], values.operands[1][i], values.high[i],
                       truths[i].high);
    }
    return bad;
}

static void the_references_are_as_good_as_the_filter_takes_them_to_be(void) {
    for (const char *const *name = builtin_names(test_pool);
         *name && !text_starts_with(*name, "half_"); name++) {
        for (size_t f = 1; f < COUNT_OF(formats); f++) {
            const struct math_rule *rule = rule_for(*name, formats[f], 1);
            const struct math_model *model = rule->function.outputs[0];
            /* lgamma has no bound, and no relative accuracy near its zeros. */
            for (size_t n = 0; n < tile_count() && model->extended && !rule->function.outputs[1] &&
                               !text_equal(*name, "lgamma");
                 n++)
                CU_ASSERT_EQUAL(count_bad_references(sampled_tile(rule, tile_index(n)), model), 0);
        }
    }
}

/* The right answer, some steps away, or a zero. Returns how many MPFR alone finds wrong. */
static uint64_t make_doubtful_answers(struct test_tile *tile, struct rng *rng) {
    const struct math_rule *rule = tile->rule;
    int64_t reach = (int64_t)rule->bound.ulp, top = format_rank(rule->format, INFINITY);
    const int64_t steps[] = {0, reach, -reach, reach + 1, -reach - 1, 2 * reach, -2 * reach};
    uint64_t wrong = 0;
    for (size_t output = 0; output < builtin_output_count(&rule->function); output++) {
        for (size_t i = 0; i < TILE; i++) {
            struct math_answer answer = answer_of(tile, output, i);
            double value = rule_expected(rule, &answer);
            size_t choice = rng_below(rng, COUNT_OF(steps) + 1);
            if (choice == COUNT_OF(steps))
                value = rng_next(rng) & 1 ? 0.0 : -0.0;
            else if (rule->function.outputs[output]->flags & GIVES_INT)
                value += (double)steps[choice];
            else if (steps[choice] && !isnan(value) &&
                     llabs(format_rank(rule->format, value) + steps[choice]) <= top)
                value = format_from_rank(rule->format,
                                         format_rank(rule->format, value) + steps[choice]);
            set_answer(tile, output, i, value);
            answer = answer_of(tile, output, i);
            wrong += rule_judge_precisely(rule, &answer).decision == DECISION_WRONG;
        }
    }
    return wrong;
}

static void expect_agreement(const struct math_rule *rule, size_t index, struct rng *rng) {
    struct test_tile *tile = sampled_tile(rule, index);
    uint64_t wrong = make_doubtful_answers(tile, rng);
    CU_ASSERT(wrong > 0 && wrong < TILE * builtin_output_count(&rule->function));
    for (const struct vector_unit *const *unit = vector_units(); *unit; unit++) {
        uint64_t found = checked_wrong(tile, *unit);
        if (found != wrong)
            printf("\n%s %s, tile %zu, flushing %d: %s finds %lu wrong, MPFR %lu",
                   rule->format->type->name, rule->function.name, index, rule->flushes,
                   (*unit)->name, found, wrong);
        CU_ASSERT_EQUAL(found, wrong);
    }
}

static void answers_on_either_side_of_the_bound_are_judged_as_mpfr_does(void) {
    struct rng rng = {1};
    for (const char *const *name = builtin_names(test_pool);
         *name && !text_starts_with(*name, "half_"); name++) {
        for (size_t f = 0; f < COUNT_OF(formats) && !text_starts_with(*name, "lgamma"); f++) {
            for (size_t n = 0; n < tile_count(); n++) {
                struct math_rule *rule = rule_for(*name, formats[f], 3);
                const struct math_model *model = rule->function.outputs[0];
                rule->bound.ulp =
                    model->rounded && (!model->extended || rng_next(&rng) & 1) ? 0 : 3;
                rule->flushes = rng_next(&rng) & 1;
                expect_agreement(rule, tile_index(n), &rng);
            }
        }
    }
}

static void the_relaxed_bounds_are_judged_as_mpfr_does(void) {
    struct rng rng = {2};
    struct math_rule *growing = rule_for("exp", &format_float, 3),
                     *mixed = rule_for("log", &format_float, 3);
    struct math_rule *truncating = rule_for("multiply", &format_half, 0);
    growing->bound.ulp_per_unit = 2;
    mixed->bound.absolute = 0x1p-24;
    mixed->bound.absolute_range = (struct math_range){0.5, 2};
    mixed->bound.x = (struct math_range){0x1p-20, 0x1p20};
    growing->relaxed = growing->flushes = growing->only_finite = true;
    mixed->relaxed = mixed->flushes = mixed->only_finite = true;
    truncating->toward_zero = true;
    for (size_t index = 0; index < STRANDS; index += 3) {
        expect_agreement(growing, index, &rng);
        expect_agreement(mixed, index, &rng);
        expect_agreement(truncating, index, &rng);
    }
}

/* The bound is moved to within 2^-45 ULP of one answer's error: far closer than a filter can see.
 */
static void an_error_a_hair_from_the_bound_falls_on_its_true_side(void) {
    static const char *const names[] = {"exp",  "sin", "log",   "tanpi",
                                        "erfc", "pow", "rootn", "divide"};
    for (size_t n = 0; n < COUNT_OF(names) * COUNT_OF(formats); n++) {
        struct math_rule *rule =
            rule_for(names[n / COUNT_OF(formats)], formats[n % COUNT_OF(formats)], 1);
        struct test_tile *tile = sampled_tile(rule, 10);
        for (size_t i = 0; i < TILE; i++) {
            struct math_answer answer = answer_of(tile, 0, i);
            set_answer(tile, 0, i, rule_expected(rule, &answer));
        }
        size_t tried = 0;
        for (size_t i = 0; i < TILE && tried < 8; i++) {
            struct math_answer right = answer_of(tile, 0, i);
            if (!(fabs(right.value) > 0x1p-10 && fabs(right.value) < 0x1p10) ||
                right.value == rint(right.value))
                continue;
            set_answer(tile, 0, i,
                       format_from_rank(rule->format, format_rank(rule->format, right.value) + 3));
            struct math_answer moved = answer_of(tile, 0, i);
            double error = rule_judge_precisely(rule, &moved).error;
            for (const struct vector_unit *const *unit = vector_units(); *unit; unit++) {
                rule->bound.ulp = error + 0x1p-45;
                CU_ASSERT_EQUAL(checked_wrong(tile, *unit), 0);
                rule->bound.ulp = error - 0x1p-45;
                CU_ASSERT_EQUAL(checked_wrong(tile, *unit), 1);
            }
            set_answer(tile, 0, i, right.value);
            tried++;
        }
        CU_ASSERT_EQUAL(tried, 8);
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(the_references_are_as_good_as_the_filter_takes_them_to_be),
    UNIT_TEST(answers_on_either_side_of_the_bound_are_judged_as_mpfr_does),
    UNIT_TEST(the_relaxed_bounds_are_judged_as_mpfr_does),
    UNIT_TEST(an_error_a_hair_from_the_bound_falls_on_its_true_side),
    {0},
};
