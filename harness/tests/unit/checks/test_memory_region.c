#include "checks/probes/region.h"

#include "tests/unit/unit.h"

static void boxes_follow_origins_and_pitches(void) {
    const char from[] = "abcdefghijklmnopqrstuvwxyz";
    char to[] = "..............";
    box_copy(to, box_at((size_t[]){1, 0, 0}, 3, 7), from, box_at((size_t[]){1, 1, 0}, 4, 12),
             (size_t[]){2, 2, 2});
    CU_ASSERT_STRING_EQUAL(to, ".fg.jk..rs.vw.");
}

static void spans_stay_inside_and_reach_both_ends(void) {
    struct rng rng = {1};
    bool at_start = false, at_end = false;
    for (int i = 0; i < 1000; i++) {
        struct byte_span span = span_random(1001, &rng);
        CU_ASSERT(span.size >= 1 && span.offset + span.size <= 1001);
        at_start = at_start || span.offset == 0;
        at_end = at_end || span.offset + span.size == 1001;
    }
    CU_ASSERT(at_start && at_end);
    CU_ASSERT_EQUAL(span_random(1, &rng).size, 1);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(boxes_follow_origins_and_pitches),
    UNIT_TEST(spans_stay_inside_and_reach_both_ends),
    {0},
};
