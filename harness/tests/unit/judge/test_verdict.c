#include "judge/verdict.h"

#include "judge/group.h"
#include "tests/unit/unit.h"

static void what_blocks_outweighs_any_doubt(void) {
    CU_ASSERT_EQUAL(verdict_of(0, 0), VERDICT_PASS);
    CU_ASSERT_EQUAL(verdict_of(0, 1), VERDICT_INCONCLUSIVE);
    CU_ASSERT_EQUAL(verdict_of(1, 0), VERDICT_FAIL);
    CU_ASSERT_EQUAL(verdict_of(1, 1), VERDICT_FAIL);
}

static void a_part_is_judged_as_if_it_were_the_run(void) {
    for (size_t own = 0; own < 2; own++)
        for (size_t others = 0; others < 2; others++)
            for (size_t problems = 0; problems < 2; problems++)
                CU_ASSERT_EQUAL(verdict_of_part(verdict_of(own + others, problems), own,
                                                own + others, problems),
                                verdict_of(own, problems));
}

static void a_verdict_that_no_result_explains_holds_for_every_part(void) {
    CU_ASSERT_EQUAL(verdict_of_part(VERDICT_FAIL, 0, 0, 0), VERDICT_FAIL);
    CU_ASSERT_EQUAL(verdict_of_part(VERDICT_INCONCLUSIVE, 0, 0, 0), VERDICT_INCONCLUSIVE);
}

static enum verdict of_several(size_t passed, size_t failed, size_t open, size_t problems) {
    return verdict_of_several(&(struct verdict_tally){{passed, failed, open}}, problems);
}

static void several_pass_only_if_there_are_some_and_all_do(void) {
    CU_ASSERT_EQUAL(of_several(2, 0, 0, 0), VERDICT_PASS);
    CU_ASSERT_EQUAL(of_several(0, 0, 0, 0), VERDICT_INCONCLUSIVE);
    CU_ASSERT_EQUAL(of_several(2, 0, 1, 0), VERDICT_INCONCLUSIVE);
    CU_ASSERT_EQUAL(of_several(2, 0, 0, 1), VERDICT_INCONCLUSIVE);
    CU_ASSERT_EQUAL(of_several(2, 1, 1, 1), VERDICT_FAIL);
}

static void a_finding_is_in_the_most_urgent_group_that_fits(void) {
    struct finding finding = {.blocks = true,
                              .exempt = "waived",
                              .change = CHANGE_INCONCLUSIVE,
                              .known = true,
                              .drift = "other outputs"};
    CU_ASSERT_EQUAL(finding_group(&finding), GROUP_BLOCKING);
    finding.blocks = false;
    CU_ASSERT_EQUAL(finding_group(&finding), GROUP_EXEMPT);
    finding.exempt = NULL;
    CU_ASSERT_EQUAL(finding_group(&finding), GROUP_UNCLEAR);
    finding.change = CHANGE_IMPROVED;
    CU_ASSERT_EQUAL(finding_group(&finding), GROUP_KNOWN);
    finding.known = false;
    CU_ASSERT_EQUAL(finding_group(&finding), GROUP_IMPROVED);
    finding.change = CHANGE_SAME;
    CU_ASSERT_EQUAL(finding_group(&finding), GROUP_DRIFTED);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(what_blocks_outweighs_any_doubt),
    UNIT_TEST(a_part_is_judged_as_if_it_were_the_run),
    UNIT_TEST(a_verdict_that_no_result_explains_holds_for_every_part),
    UNIT_TEST(several_pass_only_if_there_are_some_and_all_do),
    UNIT_TEST(a_finding_is_in_the_most_urgent_group_that_fits),
    {0}};
