/* The rule against the specification's own statements, and the inputs against their promises. */
#include "tests/unit/accuracy_support.h"

#include <float.h>
#include <limits.h>

static struct ruling ruling_on(const struct math_rule *rule, size_t output, double x, double y,
                               double value) {
    struct math_answer answer = {
        {format_bits(rule->format, x), format_bits(rule->format, y)}, output, value};
    if (rule->function.operands[1] == 'i')
        answer.operand_bits[1] = (uint32_t)(int32_t)y;
    return rule_judge_precisely(rule, &answer);
}

static bool allows(const struct math_rule *rule, double x, double y, double value) {
    return ruling_on(rule, 0, x, y, value).decision == DECISION_RIGHT;
}

static void prescribed_results_allow_no_error(void) {
    static const struct {
        const char *name;
        double x, y, right, wrong;
    } rows[] = {
        {"sinpi", 3, 0, 0.0, -0.0},
        {"sinpi", -2, 0, -0.0, 0.0},
        {"cospi", 1.5, 0, 0.0, -0.0},
        {"tanpi", 1, 0, -0.0, 0.0},
        {"tanpi", -0.5, 0, -INFINITY, INFINITY},
        {"atan2pi", INFINITY, -INFINITY, 0.75, 0x1.800002p-1},
        {"exp", 0, 0, 1, 0x1.000002p0},
        {"tanh", INFINITY, 0, 1, 0x1.fffffep-1},
        {"log", 1, 0, 0.0, 0x1p-149},
        {"log", -1, 0, NAN, 0},
        {"pow", 1, NAN, 1, NAN},
        {"powr", 1, INFINITY, NAN, 1},
        {"pown", NAN, 0, 1, NAN},
        {"rootn", -0.0, -3, -INFINITY, INFINITY},
        {"rootn", 8, 0, NAN, 1},
        {"rsqrt", -0.0, 0, -INFINITY, INFINITY},
        {"tgamma", -0.0, 0, -INFINITY, INFINITY},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const struct math_rule *rule = rule_for(rows[i].name, &format_float, 16);
        CU_ASSERT(allows(rule, rows[i].x, rows[i].y, rows[i].right));
        CU_ASSERT_FALSE(allows(rule, rows[i].x, rows[i].y, rows[i].wrong));
    }
    /* Exact, but not prescribed. */
    CU_ASSERT(allows(rule_for("erfc", &format_float, 16), 0, 0, 0x1.000002p0));
    CU_ASSERT(allows(rule_for("exp2", &format_float, 3), 1, 0, 0x1.000002p1));
}

static void the_ulp_is_that_of_the_true_result(void) {
    /* At a power of two it is the gap below. */
    CU_ASSERT_EQUAL(ruling_on(rule_for("exp2", &format_float, 3), 0, 1, 0, 0x1.000002p1).error, 2);
    const struct math_rule *sine = rule_for("sin", &format_double, 4);
    /* The truth is less than x by a part in 2^1000. */
    CU_ASSERT(allows(sine, 0x1.8p-500, 0, 0x1.7fffffffffffcp-500));
    CU_ASSERT_FALSE(allows(sine, 0x1.8p-500, 0, 0x1.8000000000004p-500));
    const struct math_rule *exponential = rule_for("exp", &format_float, 3);
    CU_ASSERT(allows(exponential, -200, 0, 0x3p-149));
    CU_ASSERT_FALSE(allows(exponential, -200, 0, 0x4p-149));
}

static void infinity_stands_for_the_number_after_the_largest(void) {
    const struct math_rule *rule = rule_for("divide", &format_float, 2.5);
    CU_ASSERT(allows(rule, 0x1.fffffcp127, 1, INFINITY));
    CU_ASSERT_FALSE(allows(rule, 0x1.fffffap127, 1, INFINITY));
    CU_ASSERT(allows(rule, FLT_MAX, 0.25, INFINITY));
    CU_ASSERT_FALSE(allows(rule, FLT_MAX, 0.25, FLT_MAX));
}

static void subnormals_may_vanish_only_when_flushing(void) {
    struct math_rule *logarithm = rule_for("log", &format_float, 3),
                     *product = rule_for("multiply", &format_float, 0);
    struct math_rule *next = rule_for("nextafter", &format_float, 0);
    for (int flushes = 0; flushes < 2; flushes++) {
        logarithm->flushes = product->flushes = next->flushes = flushes;
        CU_ASSERT_EQUAL(allows(logarithm, 0x1p-130, 0, -INFINITY), flushes);
        CU_ASSERT_EQUAL(allows(product, 0x1p-100, 0x1p-30, -0.0), flushes);
        CU_ASSERT_EQUAL(allows(next, -0.0, 1, FLT_MIN), flushes);
        CU_ASSERT(allows(product, 0x1p-100, 0x1p-30, 0x1p-130));
        CU_ASSERT_FALSE(allows(product, 0x1p-100, 0x1p-26, 0));
    }
}

static void correct_rounding_is_to_even_or_toward_zero(void) {
    struct math_rule *sum = rule_for("add", &format_half, 0);
    CU_ASSERT(allows(sum, 2048, 1, 2048) && allows(sum, 2050, 1, 2052) &&
              allows(sum, 65504, 16, INFINITY));
    CU_ASSERT_FALSE(allows(sum, 2048, 1, 2050));
    sum->toward_zero = true;
    CU_ASSERT(allows(sum, 2050, 1, 2050) && allows(sum, 65504, 65504, 65504) &&
              allows(sum, 2048, -0x1p-24, 2047));
}

static void second_outputs_have_their_own_freedoms(void) {
    const struct math_rule *remquo = rule_for("remquo", &format_float, 0),
                           *ilogb = rule_for("ilogb", &format_float, 0);
    CU_ASSERT_EQUAL(ruling_on(remquo, 1, -1000, 1, -104).decision, DECISION_RIGHT);
    CU_ASSERT_EQUAL(ruling_on(remquo, 1, -1000, 1, -1000).decision, DECISION_RIGHT);
    CU_ASSERT_EQUAL(ruling_on(remquo, 1, -1000, 1, 104).decision, DECISION_WRONG);
    CU_ASSERT(allows(ilogb, 0, 0, INT_MIN) && allows(ilogb, 0, 0, -INT_MAX) &&
              !allows(ilogb, 0, 0, 0));
}

static void the_ramps_hold_every_float_once_in_unlike_lanes(void) {
    enum { BLOCKS = (1ULL << 32) / RAMP_COLUMNS };
    size_t seen[BLOCKS] = {0}, once = 0;
    for (uint64_t column = 0; column < (1ULL << 32) / STRANDS; column += RAMP_COLUMNS) {
        for (size_t strand = 0; strand < STRANDS; strand++) {
            uint32_t start = inputs_ramp_start(strand, column);
            CU_ASSERT(start % RAMP_COLUMNS == 0 &&
                      inputs_ramp_start(strand, column + 7) == start + 7);
            CU_ASSERT_NOT_EQUAL(start >> 28 & 7,
                                inputs_ramp_start((strand + 1) % STRANDS, column) >> 28 & 7);
            seen[start / RAMP_COLUMNS]++;
        }
    }
    for (size_t block = 0; block < BLOCKS; block++)
        once += seen[block] == 1;
    CU_ASSERT_EQUAL(once, BLOCKS);
}

static void every_half_comes_once(void) {
    struct math_inputs inputs =
        inputs_choose(test_pool, rule_for("exp", &format_half, 2), 1 << 20, 0);
    bool *seen = POOL_ARRAY(test_pool, bool, 1 << 16);
    uint16_t tile[TILE];
    CU_ASSERT(inputs.all && inputs.count == 1 << 16);
    for (size_t index = 0; index < inputs.count / TILE; index++) {
        inputs_write_tile(&inputs, index % STRANDS, index / STRANDS * TILE,
                          (void *[]){tile, NULL, NULL});
        for (size_t i = 0; i < TILE; i++)
            seen[tile[i]] = true;
    }
    CU_ASSERT_PTR_NULL(memchr(seen, false, 1 << 16));
}

static void a_sample_uses_its_low_bits_and_mixes_its_lanes(void) {
    const uint32_t *bits =
        (const uint32_t *)sampled_tile(rule_for("exp", &format_float, 3), 12)->operands[0];
    size_t low_bits_set = 0, unlike = 0;
    for (size_t i = 0; i < TILE; i++) {
        low_bits_set += (bits[i] & 0xff) != 0;
        unlike += (bits[i] >> 26 & 31) != (bits[i ^ 1] >> 26 & 31);
    }
    CU_ASSERT(low_bits_set > TILE * 3 / 4 && unlike > TILE / 2);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(prescribed_results_allow_no_error),
    UNIT_TEST(the_ulp_is_that_of_the_true_result),
    UNIT_TEST(infinity_stands_for_the_number_after_the_largest),
    UNIT_TEST(subnormals_may_vanish_only_when_flushing),
    UNIT_TEST(correct_rounding_is_to_even_or_toward_zero),
    UNIT_TEST(second_outputs_have_their_own_freedoms),
    UNIT_TEST(the_ramps_hold_every_float_once_in_unlike_lanes),
    UNIT_TEST(every_half_comes_once),
    UNIT_TEST(a_sample_uses_its_low_bits_and_mixes_its_lanes),
    {0},
};
