#include "tests/unit/unit.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/kinds/kind.h"
#include "checks/probes/generated/case_file.h"
#include "checks/probes/generated/generate.h"
#include "checks/probes/generated/print.h"
#include "checks/probes/generated/shrink.h"

static const unsigned EVERY_FEATURE = 2 * FEATURE_DOUBLES - 1;

static void no_mix_of_features_gives_undefined_behaviour(void) {
    for (uint32_t seed = 0; seed < 4 * (EVERY_FEATURE + 1); seed++) {
        struct pool *pool = pool_new();
        struct gen_recipe recipe = {seed & EVERY_FEATURE, 5 + seed % 31};
        struct gen_kernel kernel = gen_generate(pool, &recipe, 0, seed);
        CU_ASSERT_PTR_NULL(gen_interpret(pool, &kernel).fault);
        pool_free(pool);
    }
}

/* The hardest part of the generator: barriers that a branch, a loop or a break may skip. */
static void local_memory_has_no_races_under_control_flow(void) {
    struct gen_recipe recipe = {
        FEATURE_BRANCHES | FEATURE_LOOPS | FEATURE_SWITCH | FEATURE_EXITS | FEATURE_LOCAL, 30};
    for (uint32_t seed = 0; seed < UNIT_SEEDS(3000); seed++) {
        struct pool *pool = pool_new();
        struct gen_kernel kernel = gen_generate(pool, &recipe, 1, seed);
        CU_ASSERT_PTR_NULL(gen_interpret(pool, &kernel).fault);
        pool_free(pool);
    }
}

static const char *source_of(uint64_t run_seed, uint32_t seed) {
    struct gen_kernel kernel =
        gen_generate(test_pool, &(struct gen_recipe){EVERY_FEATURE, 20}, run_seed, seed);
    return gen_print_source(test_pool, &kernel, "generated");
}

/* Baselines name kernels by their seeds. When this changes, they must be recorded again. */
static void seeds_keep_their_kernels(void) {
    uint64_t hash = 0;
    for (uint32_t seed = 0; seed < 100; seed++)
        hash = hash_text(hash, source_of(0, seed));
    CU_ASSERT_STRING_EQUAL(hash_hex(test_pool, hash), "d6db1632e36f8f69");
    CU_ASSERT_STRING_NOT_EQUAL(source_of(0, 1), source_of(0, 2));
    CU_ASSERT_STRING_NOT_EQUAL(source_of(0, 1), source_of(1, 1));
}

static void case_files_are_valid_kernel_cases(void) {
    for (uint32_t seed = 0; seed < 50; seed++) {
        struct gen_kernel kernel =
            gen_generate(test_pool, &(struct gen_recipe){EVERY_FEATURE, 30}, 0, seed);
        struct gen_outputs outputs = gen_interpret(test_pool, &kernel);
        const char *file = gen_case_file(test_pool, &kernel, &outputs,
                                         &(struct gen_caption){"a/b", "text", "-D X='#: y'"});
        /* Longer evidence is cut. */
        CU_ASSERT(strlen(file) < 64 * 1024);
        struct diag diag = {.pool = test_pool};
        const struct node *body = gen_case_parse(test_pool, &diag, file);
        CU_ASSERT_PTR_NOT_NULL_FATAL(body);
        kind_of(body)->read(&(struct reader){test_pool, &diag, "case"}, body);
        CU_ASSERT_EQUAL(diag.errors, 0);
        CU_ASSERT_STRING_EQUAL(node_get(body, "options")->text, "-D X='#: y'");
        CU_ASSERT_STRING_EQUAL(node_get(body, "source")->text,
                               gen_print_source(test_pool, &kernel, "generated"));
    }
}

/* A driver that fails every kernel with a `continue`. */
static enum shrink_answer fails_on_continue(void *context, const struct gen_kernel *candidate,
                                            const struct gen_outputs *outputs) {
    unsigned *steps_left = context;
    CU_ASSERT_FATAL(*steps_left > 0);
    if (!--*steps_left)
        return SHRINK_STOP;
    CU_ASSERT_PTR_NULL(outputs->fault);
    const char *source = gen_print_source(test_pool, candidate, "generated");
    if (!strstr(source, "continue;"))
        return SHRINK_FAULT_LOST;
    CU_ASSERT_PTR_NOT_NULL(strstr(source, "for ("));
    return SHRINK_STILL_FAILS;
}

static void shrinking_keeps_only_what_the_fault_needs(void) {
    unsigned shrunk = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        struct gen_kernel kernel =
            gen_generate(test_pool, &(struct gen_recipe){EVERY_FEATURE, 30}, 0, seed);
        if (!strstr(gen_print_source(test_pool, &kernel, "generated"), "continue;"))
            continue;
        unsigned few_steps = 3, steps = 150;
        gen_shrink(test_pool, &kernel, fails_on_continue, &few_steps);
        CU_ASSERT_EQUAL(few_steps, 0);
        struct gen_kernel small = gen_shrink(test_pool, &kernel, fails_on_continue, &steps);
        const char *source = gen_print_source(test_pool, &small, "generated");
        CU_ASSERT_PTR_NOT_NULL(strstr(source, "continue;"));
        CU_ASSERT(text_split(test_pool, source, "\n").count <= 12);
        CU_ASSERT_EQUAL(small.groups, 1);
        shrunk++;
    }
    CU_ASSERT(shrunk > 0);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(no_mix_of_features_gives_undefined_behaviour),
    UNIT_TEST(local_memory_has_no_races_under_control_flow),
    UNIT_TEST(seeds_keep_their_kernels),
    UNIT_TEST(case_files_are_valid_kernel_cases),
    UNIT_TEST(shrinking_keeps_only_what_the_fault_needs),
    {0},
};
