/* Properties of the split into shards, over seeded random suites. */
#include "tests/unit/unit.h"

#include "base/rng.h"
#include "base/text.h"
#include "engine/shards.h"

#include <math.h>

enum { SEEDS = 300, MOST_CASES = 60, MOST_SHARDS = 12 };

struct made_up {
    case_list cases;
    struct map durations;
    size_t shards;
};

/* Durations run from nothing to minutes, with ties. `known` is the share of cases that have one. */
static struct made_up sample_of(uint64_t seed, double known) {
    static const struct metric_info metrics[1];
    struct rng rng = rng_stream(seed, 0);
    struct made_up sample = {.shards = 1 + rng_below(&rng, MOST_SHARDS)};
    for (size_t left = rng_below(&rng, MOST_CASES); left; left--) {
        struct test_case *test = POOL_NEW(test_pool, struct test_case);
        test->name = pool_printf(test_pool, "case/%zu", left);
        test->hash = rng_next(&rng);
        test->metrics = rng_below(&rng, 5) ? NULL : metrics;
        LIST_PUSH(test_pool, sample.cases, test);
        double seconds = rng_below(&rng, 3) ? pow(10, rng_unit(&rng) * 5 - 3) : 0;
        if (rng_unit(&rng) < known)
            map_put(test_pool, &sample.durations, test->name,
                    pool_copy(test_pool, &seconds, sizeof seconds));
    }
    return sample;
}

static case_list shard_of(const struct made_up *sample, size_t index) {
    return shards_take(test_pool, &sample->cases, &sample->durations, index, sample->shards);
}

static void shards_cover_each_case_once_and_none_is_idle(void) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct made_up sample = sample_of(seed, (double)(seed % 3) / 2);
        struct map taken = {0};
        for (size_t index = 1; index <= sample.shards; index++) {
            case_list shard = shard_of(&sample, index);
            CU_ASSERT_EQUAL(shard.count > 0, index <= sample.cases.count);
            LIST_EACH (test, shard) {
                CU_ASSERT_PTR_NULL(map_get(&taken, (*test)->name));
                map_put(test_pool, &taken, (*test)->name, (void *)*test);
            }
        }
        CU_ASSERT_EQUAL(taken.count, sample.cases.count);
    }
}

static void check_balance(const struct made_up *sample, bool only_timed) {
    double least = INFINITY, most = 0, longest = 0;
    for (size_t index = 1; index <= sample->shards; index++) {
        case_list shard = shard_of(sample, index);
        double load = 0;
        LIST_EACH (test, shard) {
            double seconds = *(const double *)map_get(&sample->durations, (*test)->name);
            seconds = only_timed && !(*test)->metrics ? 0 : seconds;
            load += seconds;
            longest = fmax(longest, seconds);
        }
        least = fmin(least, load);
        most = fmax(most, load);
    }
    const double rounding = 0.002 * MOST_CASES;
    CU_ASSERT(most - least <= longest + rounding);
}

static void shards_differ_by_no_more_than_the_longest_case(void) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct made_up sample = sample_of(seed, 1);
        check_balance(&sample, false);
        check_balance(&sample, true);
    }
}

static struct made_up shuffled(struct made_up sample, uint64_t seed) {
    struct rng rng = rng_stream(seed, 1);
    case_list cases = {0};
    LIST_EACH (test, sample.cases) {
        LIST_PUSH(test_pool, cases, *test);
        size_t other = rng_below(&rng, cases.count);
        cases.items[cases.count - 1] = cases.items[other];
        cases.items[other] = *test;
    }
    sample.cases = cases;
    return sample;
}

static bool same_cases(case_list a, case_list b) {
    return a.count == b.count && text_equal(shards_describe_whole(test_pool, &a)->hash,
                                            shards_describe_whole(test_pool, &b)->hash);
}

static void a_balanced_split_ignores_the_order_of_the_cases(void) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct made_up sample = sample_of(seed, 0.7), other = shuffled(sample, seed);
        for (size_t index = 1; sample.durations.count && index <= sample.shards; index++)
            CU_ASSERT(same_cases(shard_of(&sample, index), shard_of(&other, index)));
    }
}

static void without_durations_a_shard_is_every_nth_case(void) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct made_up sample = sample_of(seed, 0);
        size_t index = 1 + seed % sample.shards;
        case_list shard = shard_of(&sample, index);
        for (size_t i = 0; i < shard.count; i++)
            CU_ASSERT_PTR_EQUAL(shard.items[i], sample.cases.items[index - 1 + i * sample.shards]);
    }
}

static void a_changed_case_changes_the_whole(void) {
    const struct test_case was = {.name = "a", .hash = 1}, edited = {.name = "a", .hash = 2},
                           renamed = {.name = "b", .hash = 1};
    const struct test_case *cases[] = {&was, &edited, &renamed};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CU_ASSERT_EQUAL(same_cases((case_list){.items = cases, .count = 1},
                                   (case_list){.items = cases + i, .count = 1}),
                        i == 0);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(shards_cover_each_case_once_and_none_is_idle),
    UNIT_TEST(shards_differ_by_no_more_than_the_longest_case),
    UNIT_TEST(a_balanced_split_ignores_the_order_of_the_cases),
    UNIT_TEST(without_durations_a_shard_is_every_nth_case),
    UNIT_TEST(a_changed_case_changes_the_whole),
    {0},
};
