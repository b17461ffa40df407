#include "tests/unit/unit.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/kinds/kind.h"
#include "checks/probes/generated/case_file.h"
#include "checks/probes/generated/cause.h"
#include "checks/probes/generated/generate.h"
#include "checks/probes/generated/interpret.h"
#include "checks/probes/generated/print.h"
#include "checks/probes/generated/shrink.h"

static const unsigned UNTYPED = FEATURES_ALL & ~FEATURES_TYPED;

static void no_mix_of_features_gives_undefined_behaviour(void) {
    for (uint32_t seed = 0; seed < 4 * (UNTYPED + 1); seed++) {
        struct pool *pool = pool_new();
        struct gen_recipe recipe = {seed & UNTYPED, 5 + seed % 31, 1};
        struct gen_kernel kernel = gen_generate(pool, &recipe, 0, seed);
        CU_ASSERT_PTR_NULL(gen_interpret(pool, &kernel).fault);
        pool_free(pool);
    }
}

static void typed_kernels_are_defined_in_every_shape(void) {
    struct rng rng = {1};
    for (uint32_t seed = 0; seed < UNIT_SEEDS(40); seed++) {
        struct pool *pool = pool_new();
        struct gen_recipe recipe = {rng_next(&rng) & FEATURES_ALL, 8, 2 + seed % 2};
        struct gen_kernel kernel = gen_generate(pool, &recipe, 0, seed);
        for (size_t shape = 0; shape < recipe.shapes; shape++) {
            struct gen_kernel single = gen_in_shape(&kernel, shape);
            CU_ASSERT_PTR_NULL(gen_interpret(pool, &single).fault);
        }
        CU_ASSERT_EQUAL(gen_items(kernel.shapes[1]), 1);
        pool_free(pool);
    }
}

/* The hardest part of the generator: barriers that a branch, a loop or a break may skip. */
static void local_memory_has_no_races_under_control_flow(void) {
    struct gen_recipe recipe = {
        FEATURE_BRANCHES | FEATURE_LOOPS | FEATURE_SWITCH | FEATURE_EXITS | FEATURE_LOCAL, 30, 1};
    for (uint32_t seed = 0; seed < UNIT_SEEDS(3000); seed++) {
        struct pool *pool = pool_new();
        struct gen_kernel kernel = gen_generate(pool, &recipe, 1, seed);
        CU_ASSERT_PTR_NULL(gen_interpret(pool, &kernel).fault);
        pool_free(pool);
    }
}

static const char *source_of(uint64_t run_seed, uint32_t seed) {
    struct gen_kernel kernel =
        gen_generate(test_pool, &(struct gen_recipe){UNTYPED, 20, 1}, run_seed, seed);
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

static void typed_seeds_keep_their_kernels(void) {
    static const unsigned mixes[] = {FEATURES_ALL & ~(FEATURE_UNROLLING | FEATURE_IDIOMS),
                                     FEATURE_UNROLLING};
    uint64_t hash = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        struct gen_kernel kernel =
            gen_generate(test_pool, &(struct gen_recipe){mixes[seed % 2], 20, 2}, 0, seed);
        hash = hash_text(hash, gen_print_source(test_pool, &kernel, "generated"));
    }
    CU_ASSERT_STRING_EQUAL(hash_hex(test_pool, hash), "4fdc035405c71ecb");
}

static void idiom_seeds_keep_their_kernels(void) {
    struct gen_recipe recipe = {FEATURE_IDIOMS | FEATURE_INTEGERS | FEATURE_VECTORS, 60, 1};
    uint64_t hash = 0;
    for (uint32_t seed = 0; seed < 6; seed++) {
        struct gen_kernel kernel = gen_generate(test_pool, &recipe, 0, seed);
        CU_ASSERT_PTR_NULL(gen_interpret(test_pool, &kernel).fault);
        hash = hash_text(hash, gen_print_source(test_pool, &kernel, "generated"));
    }
    CU_ASSERT_STRING_EQUAL(hash_hex(test_pool, hash), "88ef1f8683e07fe9");
}

static void case_files_are_valid_kernel_cases(void) {
    unsigned typed = FEATURES_ALL & ~(FEATURE_UNROLLING | FEATURE_PRESSURE);
    for (uint32_t seed = 0; seed < 30; seed++) {
        struct gen_kernel kernel = gen_generate(
            test_pool, &(struct gen_recipe){seed % 5 ? UNTYPED : typed, 30, 1}, 0, seed);
        const char *file = gen_case_file(
            test_pool, &kernel, &(struct gen_caption){"a/b", "text", .options = "-D X='#: y'"});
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
static enum shrink_answer fails_on_continue(void *context, const struct gen_kernel *candidate) {
    unsigned *steps_left = context;
    CU_ASSERT_FATAL(*steps_left > 0);
    if (!--*steps_left)
        return SHRINK_STOP;
    CU_ASSERT_PTR_NULL(gen_interpret(test_pool, candidate).fault);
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
            gen_generate(test_pool, &(struct gen_recipe){UNTYPED, 30, 1}, 0, seed);
        if (!strstr(gen_print_source(test_pool, &kernel, "generated"), "continue;"))
            continue;
        unsigned few_steps = 3, steps = 150;
        gen_shrink(test_pool, &kernel, fails_on_continue, &few_steps);
        CU_ASSERT_EQUAL(few_steps, 0);
        struct gen_kernel small = gen_shrink(test_pool, &kernel, fails_on_continue, &steps);
        const char *source = gen_print_source(test_pool, &small, "generated");
        CU_ASSERT_PTR_NOT_NULL(strstr(source, "continue;"));
        CU_ASSERT(text_split(test_pool, source, "\n").count <= 12);
        CU_ASSERT_EQUAL(small.shapes[0].groups, 1);
        shrunk++;
    }
    CU_ASSERT(shrunk > 0);
}

static enum shrink_answer fails_on_rotate(void *context, const struct gen_kernel *candidate) {
    ++*(unsigned *)context;
    return strstr(gen_print_source(test_pool, candidate, "generated"), "rotate(")
               ? SHRINK_STILL_FAILS
               : SHRINK_FAULT_LOST;
}

static void one_fault_in_different_kernels_has_one_cause(void) {
    struct gen_recipe recipe = {FEATURE_INTEGERS | FEATURE_RANGES | FEATURE_VECTORS |
                                    FEATURE_STRUCTS | FEATURE_BRANCHES,
                                30, 1};
    string_list rotate = text_split(test_pool, "rotate", " ");
    string_list barrier = text_split(test_pool, "barrier", " ");
    for (uint32_t seed = 0, shrunk = 0; shrunk < 4; seed++) {
        struct gen_kernel kernel = gen_generate(test_pool, &recipe, 0, seed);
        unsigned steps = 0;
        if (fails_on_rotate(&steps, &kernel) != SHRINK_STILL_FAILS)
            continue;
        struct gen_kernel small = gen_shrink(test_pool, &kernel, fails_on_rotate, &steps);
        string_list constructs = gen_constructs(test_pool, &small);
        CU_ASSERT(steps < 100);
        CU_ASSERT(constructs.count <= 2);
        CU_ASSERT(gen_constructs_agree(&constructs, &rotate));
        CU_ASSERT_FALSE(gen_constructs_agree(&constructs, &barrier));
        shrunk++;
    }
}

static bool agree(const char *one, const char *other) {
    string_list first = text_split(test_pool, one, ","), second = text_split(test_pool, other, ",");
    return gen_constructs_agree(&first, &second);
}

static void a_loop_alone_is_no_common_cause(void) {
    CU_ASSERT(agree("loop", "loop"));
    CU_ASSERT(agree("mad_sat,vload or vstore", "mad_sat"));
    CU_ASSERT_FALSE(agree("loop", "loop,mul_hi"));
    CU_ASSERT_FALSE(agree("sign,vload or vstore", "vload or vstore"));
    CU_ASSERT_FALSE(agree("sign", "mad_sat"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(a_loop_alone_is_no_common_cause),
    UNIT_TEST(typed_kernels_are_defined_in_every_shape),
    UNIT_TEST(typed_seeds_keep_their_kernels),
    UNIT_TEST(idiom_seeds_keep_their_kernels),
    UNIT_TEST(one_fault_in_different_kernels_has_one_cause),
    UNIT_TEST(no_mix_of_features_gives_undefined_behaviour),
    UNIT_TEST(local_memory_has_no_races_under_control_flow),
    UNIT_TEST(seeds_keep_their_kernels),
    UNIT_TEST(case_files_are_valid_kernel_cases),
    UNIT_TEST(shrinking_keeps_only_what_the_fault_needs),
    {0},
};
