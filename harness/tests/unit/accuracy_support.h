/* Puts made-up answers through the math checker, with no device. */
#pragma once

#include "checks/math/checker.h"
#include "tests/unit/unit.h"

static const struct float_format *const formats[] = {&format_half, &format_float, &format_double};
static const struct math_widths scalar_only = {{1}, 1};

struct test_tile {
    const struct math_rule *rule;
    uint64_t operands[MAX_OPERANDS][TILE], answers[MAX_OUTPUTS][TILE];
};

static inline struct math_rule *rule_for(const char *name, const struct float_format *format,
                                         double ulp) {
    struct math_rule *rule = POOL_NEW(test_pool, struct math_rule);
    *rule = (struct math_rule){.format = format, .bound = BOUND_EXACT};
    rule->bound.ulp = ulp;
    CU_ASSERT_FATAL(builtin_find(test_pool, name, &rule->function));
    return rule;
}

static inline struct test_tile *sampled_tile(const struct math_rule *rule, size_t index) {
    struct test_tile *tile = POOL_NEW(test_pool, struct test_tile);
    struct math_inputs inputs = inputs_choose(test_pool, rule, FEWEST_INPUTS, 0);
    void *operands[MAX_OPERANDS] = {0};
    for (size_t i = 0; rule->function.operands[i]; i++)
        operands[i] = tile->operands[i];
    inputs_write_tile(&inputs, index % STRANDS, index / STRANDS * TILE, operands);
    tile->rule = rule;
    return tile;
}

static inline struct math_answer answer_of(const struct test_tile *tile, size_t output, size_t i) {
    const struct math_rule *rule = tile->rule;
    const struct scalar_type *type = builtin_output_type(&rule->function, rule->format, output);
    uint64_t bits = scalar_load(type, tile->answers[output], i);
    struct math_answer answer = {
        .output = output,
        .value = type->class == SCALAR_FLOAT ? format_value(rule->format, bits) : (int32_t)bits};
    for (size_t operand = 0; rule->function.operands[operand]; operand++)
        answer.operand_bits[operand] =
            scalar_load(builtin_operand_type(&rule->function, rule->format, operand),
                        tile->operands[operand], i);
    return answer;
}

static inline void set_answer(struct test_tile *tile, size_t output, size_t i, double value) {
    const struct scalar_type *type =
        builtin_output_type(&tile->rule->function, tile->rule->format, output);
    uint64_t bits = type->class == SCALAR_FLOAT ? format_bits(tile->rule->format, value)
                                                : (uint32_t)(isnan(value) ? 0 : (int64_t)value);
    scalar_store(type, tile->answers[output], i, bits);
}

/* How many of the answers the whole checker finds wrong. */
static inline uint64_t checked_wrong(const struct test_tile *made, const struct vector_unit *unit) {
    struct pool *pool = pool_new();
    struct checker *checker = checker_new(pool, made->rule, &scalar_only, unit);
    struct math_tile tile = {.answers = {{made->answers[0]}, {made->answers[1]}}};
    for (size_t i = 0; made->rule->function.operands[i]; i++)
        tile.operands[i] = made->operands[i];
    checker_check(checker, &tile);
    uint64_t wrong = 0;
    for (size_t symptom = 0; symptom < SYMPTOM_COUNT; symptom++)
        wrong += checker->findings.wrong[0][symptom].count;
    pool_free(pool);
    return wrong;
}
