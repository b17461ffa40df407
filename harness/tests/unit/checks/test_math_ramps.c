#include "tests/unit/accuracy_support.h"

/* The wrong ones among answers that start at `answer` and rise by `step`, with one spoilt. */
static uint64_t wrong_in_ramp(const char *function, float first, float answer, uint32_t step,
                              uint32_t spoilt_by) {
    uint32_t ramp[TILE], answers[TILE];
    for (uint32_t i = 0; i < TILE; i++) {
        ramp[i] = i;
        answers[i] = (uint32_t)format_bits(&format_float, answer) + i * step;
    }
    answers[TILE / 2] += spoilt_by;
    struct checker *checker = checker_new(test_pool, rule_for(function, &format_float, 4),
                                          &scalar_only, vector_units()[0]);
    checker_check(checker,
                  &(struct math_tile){.operands = {ramp},
                                      .is_ramp = true,
                                      .offset = (uint32_t)format_bits(&format_float, first),
                                      .answers = {{answers}}});
    uint64_t wrong = 0;
    for (size_t symptom = 0; symptom < SYMPTOM_COUNT; symptom++)
        wrong += checker->findings.wrong[0][symptom].count;
    return wrong;
}

static void one_wrong_answer_amid_even_ones_is_found(void) {
    CU_ASSERT_EQUAL(wrong_in_ramp("exp", 0x1p-40F, 1, 0, 0), 0);
    CU_ASSERT_EQUAL(wrong_in_ramp("exp", 0x1p-40F, 1, 0, 9), 1);
    CU_ASSERT_EQUAL(wrong_in_ramp("sin", 0x1p-40F, 0x1p-40F, 1, 0), 0);
    CU_ASSERT_EQUAL(wrong_in_ramp("sin", 0x1p-40F, 0x1p-40F, 1, 9), 1);
}

static void even_answers_can_all_be_wrong(void) {
    CU_ASSERT_EQUAL(wrong_in_ramp("exp", 1024, 0, 0, 0), TILE);
    CU_ASSERT(wrong_in_ramp("exp", 1, expf(1), 0, 0) > TILE - 8);
}

static void a_wave_is_judged_throughout(void) {
    CU_ASSERT_EQUAL(wrong_in_ramp("cospi", 0x1p23F, 1, 0, 0), TILE / 2);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(one_wrong_answer_amid_even_ones_is_found),
    UNIT_TEST(even_answers_can_all_be_wrong),
    UNIT_TEST(a_wave_is_judged_throughout),
    {0},
};
