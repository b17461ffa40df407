/* The generator of API sequences, its model and its shrinker, with no driver. */
#include "checks/probes/api/sequences/contents.h"
#include "checks/probes/api/sequences/edges.h"
#include "checks/probes/api/sequences/generate.h"
#include "checks/probes/api/sequences/script_case.h"
#include "checks/probes/api/sequences/shrink.h"

#include "base/hash.h"
#include "base/text.h"
#include "tests/unit/unit.h"

#include <inttypes.h>
#include <stdio.h>

static const uint64_t GIB = (uint64_t)1 << 30;
static const struct seq_traits RICH = {128, (uint64_t)8 << 30, true, true, true, true, true};
enum { ALL_FEATURES = 2 * SEQ_DEVICES - 1, UNDEFINED = -1 };

static int byte_at(const seq_contents *contents, uint64_t index) {
    LIST_EACH (piece, *contents)
        if (index - piece->span.start < piece->span.size)
            return byte_pattern_at(&piece->pattern, index - piece->span.start);
    return UNDEFINED;
}

static void pieces_hold_what_an_array_does(void) {
    enum { SIZE = 90 };
    struct rng rng = {1};
    seq_contents contents = {0};
    int plain[SIZE];
    for (size_t i = 0; i < SIZE; i++)
        plain[i] = UNDEFINED;
    for (int round = 0; round < 500; round++) {
        uint64_t size = seq_edge_length(&rng, SIZE / 3), from = seq_edge_offset(&rng, SIZE, size);
        struct seq_span to = {seq_edge_offset(&rng, SIZE, size), size};
        struct byte_pattern pattern = {rng_below(&rng, 3), 0, rng_below(&rng, 3) * 2, 0};
        bool copies = seq_one_in(&rng, 2);
        seq_contents with =
            copies ? seq_contents_slice(test_pool, &contents, (struct seq_span){from, size})
                   : seq_contents_of(test_pool, size, pattern);
        seq_contents_replace(test_pool, &contents, to, &with);
        memmove(plain + to.start, plain + from, size * sizeof *plain);
        for (uint64_t i = 0; i < size && !copies; i++)
            plain[to.start + i] = byte_pattern_at(&pattern, i);
        for (size_t i = 0; i < SIZE; i++)
            CU_ASSERT_EQUAL_FATAL(byte_at(&contents, i), plain[i]);
    }
}

static bool is_sampled(const seq_span_list *samples, uint64_t index) {
    LIST_EACH (sample, *samples)
        if (index - sample->start < sample->size)
            return true;
    return false;
}

static void gigabytes_are_sampled_at_their_edges(void) {
    seq_contents contents = {0},
                 fill = seq_contents_of(test_pool, 3 * GIB, (struct byte_pattern){.seed = 1});
    seq_contents_replace(test_pool, &contents, (struct seq_span){12345, 3 * GIB}, &fill);
    seq_span_list samples = seq_contents_samples(test_pool, &contents, 5 * GIB);
    const uint64_t edges[] = {12345, 12345 + 3 * GIB, 2 * GIB, 4 * GIB};
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        CU_ASSERT(is_sampled(&samples, edges[i] - 1) && is_sampled(&samples, edges[i]));
    CU_ASSERT(is_sampled(&samples, 5 * GIB - 1) && !is_sampled(&samples, 5 * GIB));
}

static const char *script_of(const struct seq_plan *plan) {
    string_list statements = seq_statements(test_pool, plan);
    return text_join(test_pool, &statements, "\n");
}

static bool is_readable(const struct seq_plan *plan) {
    struct pool *pool = pool_new();
    struct diag diag = {.pool = pool};
    struct reader reader = {pool, &diag, "test"};
    string_list statements = seq_statements(pool, plan);
    const char *file = seq_case_file(pool, "saved/one", plan, &statements, (struct leak_rule){0});
    const struct node *cases =
        node_get(node_parse_text(pool, &diag, "test", file).items[0], "cases");
    const struct node *with = node_get(cases->items[0], "with");
    definition_list definitions = script_read_definitions(&reader, with);
    script_read(&reader, node_get(with, "script"), &definitions);
    bool readable = !diag.messages.count;
    pool_free(pool);
    return readable;
}

static void any_part_of_a_plan_is_a_script(void) {
    struct rng rng = {2};
    for (uint32_t seed = 0; seed < UNIT_SEEDS(60); seed++) {
        struct seq_recipe recipe = {seed % 3 ? (unsigned)rng_next(&rng) & ALL_FEATURES
                                             : ALL_FEATURES,
                                    40, seed % 4 ? 1 + rng_below(&rng, 3000) : 4 * GIB};
        struct seq_plan plan = seq_generate(test_pool, recipe, RICH, 0, seed);
        CU_ASSERT(is_readable(&plan));
        size_t kept = 0;
        LIST_EACH (step, plan.steps)
            if (seq_one_in(&rng, 2))
                plan.steps.items[kept++] = *step;
        plan.steps.count = kept;
        CU_ASSERT(is_readable(&plan));
    }
}

static void seeds_decide(void) {
    struct seq_recipe recipe = {SEQ_MAPS | SEQ_QUEUES, 20, 1000};
    struct seq_plan plans[] = {
        seq_generate(test_pool, recipe, RICH, 0, 1), seq_generate(test_pool, recipe, RICH, 0, 1),
        seq_generate(test_pool, recipe, RICH, 0, 2), seq_generate(test_pool, recipe, RICH, 9, 1)};
    for (size_t i = 1; i < COUNT_OF(plans); i++)
        CU_ASSERT_EQUAL(text_equal(script_of(&plans[0]), script_of(&plans[i])), i == 1);
}

/* Baselines name seeds, so these must not change, with this compiler or another. */
static void seeds_keep_their_sequences(void) {
    uint64_t hash = 0;
    for (uint32_t seed = 1; seed <= 40; seed++) {
        struct seq_recipe recipe = {ALL_FEATURES, 40, seed % 4 ? 70000 : 2 * GIB};
        struct seq_plan plan = seq_generate(test_pool, recipe, RICH, 0, seed);
        hash = hash_text(hash, script_of(&plan));
    }
    CU_ASSERT_STRING_EQUAL(hash_hex(test_pool, hash), "e5dfc6862828a2c3");
}

/* The largest number that `format` finds in a statement. */
static uint64_t longest(uint64_t size, uint32_t seed, const char *format) {
    struct seq_recipe recipe = {SEQ_MAPS | SEQ_RECTANGLES | SEQ_MIGRATIONS, 6, size};
    struct seq_plan plan = seq_generate(test_pool, recipe, RICH, 0, seed);
    string_list statements = seq_statements(test_pool, &plan);
    uint64_t most = 0, number;
    LIST_EACH (statement, statements)
        if (sscanf(*statement, format, &number) == 1 && number > most)
            most = number;
    return most;
}

#define ANY "%*[^,],"

static void the_first_seeds_have_a_long_command_each(void) {
    const char *const commands[] = {"clEnqueueFillBuffer(" ANY ANY ANY ANY ANY "%" SCNu64,
                                    "clEnqueueCopyBuffer(" ANY ANY ANY ANY ANY "%" SCNu64,
                                    "clEnqueueWriteBuffer(" ANY ANY ANY ANY "%" SCNu64,
                                    "clEnqueueReadBuffer(" ANY ANY ANY ANY "%" SCNu64,
                                    "%*s = clEnqueueMapBuffer(" ANY ANY ANY ANY ANY "%" SCNu64};
    for (uint32_t i = 0; i < COUNT_OF(commands); i++)
        for (uint64_t size = 2 * GIB; size <= 4 * GIB; size *= 2)
            CU_ASSERT(longest(size, i + 1, commands[i]) >= size);
}

static enum seq_answer has_an_unmap(void *context, const string_list *statements) {
    ++*(unsigned *)context;
    return strstr(text_join(test_pool, statements, "\n"), "clEnqueueUnmapMemObject")
               ? SEQ_STILL_FAILS
               : SEQ_FAULT_LOST;
}

static void shrinks_to_the_steps_that_matter(void) {
    struct seq_recipe recipe = {SEQ_MAPS | SEQ_QUEUES | SEQ_EVENTS | SEQ_THREADS, 60, 1000};
    struct seq_plan plan = seq_generate(test_pool, recipe, RICH, 0, 4);
    CU_ASSERT_FATAL(strstr(script_of(&plan), "Unmap") && strstr(script_of(&plan), "together"));
    unsigned tries = 0;
    string_list small = seq_shrink(test_pool, plan, has_an_unmap, &tries);
    CU_ASSERT(small.count <= 10 && tries < 60);
    CU_ASSERT(has_an_unmap(&tries, &small) == SEQ_STILL_FAILS);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(pieces_hold_what_an_array_does),
    UNIT_TEST(gigabytes_are_sampled_at_their_edges),
    UNIT_TEST(any_part_of_a_plan_is_a_script),
    UNIT_TEST(seeds_decide),
    UNIT_TEST(seeds_keep_their_sequences),
    UNIT_TEST(the_first_seeds_have_a_long_command_each),
    UNIT_TEST(shrinks_to_the_steps_that_matter),
    {0},
};
