#include "checks/math/reproducer.h"

#include "base/text.h"
#include "checks/math/program.h"

#include <inttypes.h>

static const char *number(struct pool *pool, const struct scalar_type *type, double value) {
    if (isnan(value))
        return "nan";
    return pool_printf(pool, type->class == SCALAR_FLOAT ? "%a" : "%.0f", value);
}

static const char *operand_argument(struct pool *pool, const struct math_survey *survey,
                                    const struct math_example *example, size_t operand) {
    const struct math_rule *rule = &survey->rule;
    bool is_int = rule->function.operands[operand] == 'i';
    struct text lanes = {.pool = pool};
    /* As bits, which keeps a NaN's sign and payload. A vector of three takes the room of four. */
    for (size_t lane = 0; lane < example->width + (example->width == 3); lane++)
        text_add_item(&lanes, ", ", "0x%" PRIx64, example->lanes[operand][lane]);
    return pool_printf(pool, "buffer: %s, data: [%s]", is_int ? "uint" : rule->format->bits_type,
                       text_string(&lanes));
}

/* The furthest number from `from`, toward `limit`, that is still a right answer. */
static int64_t last_right(const struct math_rule *rule, struct math_answer answer, int64_t from,
                          int64_t limit) {
    while (from != limit) {
        int64_t half = limit / 2 - from / 2, middle = half ? from + half : limit;
        answer.value = format_from_rank(rule->format, middle);
        if (rule_judge_precisely(rule, &answer).decision == DECISION_RIGHT)
            from = middle;
        else
            limit = middle + (middle > from ? -1 : 1);
    }
    return from;
}

/* A case counts whole steps from one number, where the bound is a real distance from the truth. So
 * the expected value is moved until the steps cover the right answers and not this wrong one. */
static const char *expectation(struct pool *pool, const struct math_rule *rule,
                               const struct math_answer *answer) {
    const struct float_format *format = rule->format;
    const struct scalar_type *type = builtin_output_type(&rule->function, format, answer->output);
    double expected = rule_expected(rule, answer);
    int64_t steps = 0;
    if (type->class == SCALAR_FLOAT && !isnan(expected)) {
        int64_t rank = format_rank(format, expected), top = format_rank(format, INFINITY);
        int64_t low = last_right(rule, *answer, rank, -top),
                high = last_right(rule, *answer, rank, top);
        steps = (high - low + 1) / 2;
        if (steps)
            expected =
                format_from_rank(format, answer->value > expected ? high - steps : low + steps);
    }
    return pool_printf(pool, "buffer: %s, count: 1, expect: [%s]%s", type->name,
                       number(pool, type, expected),
                       steps ? pool_printf(pool, ", ulp: %" PRId64, steps) : "");
}

struct reproducer_parts {
    struct text parameters, body, arguments;
};

static void add_example(struct reproducer_parts *parts, const struct math_survey *survey,
                        const struct math_example *example, size_t index) {
    struct pool *pool = parts->body.pool;
    const struct math_rule *rule = &survey->rule;
    const char *const separator = ",\n                    ";
    size_t output = example->answer.output;
    text_add(&parts->body, "        {\n");
    for (size_t i = 0; i < MAX_OPERANDS && rule->function.operands[i]; i++) {
        const char *type = program_type_name(pool, program_operand_type(rule, i), example->width);
        char name = "xyz"[i];
        text_add_item(&parts->parameters, separator, "global const %s *%c%zu", type, name, index);
        text_add(&parts->body, "          %s %c = *%c%zu;\n", type, name, name, index);
        text_add(&parts->arguments, "      - {name: %c%zu, %s}\n", name, index,
                 operand_argument(pool, survey, example, i));
    }
    text_add_item(&parts->parameters, separator, "global %s *out%zu",
                  builtin_output_type(&rule->function, rule->format, output)->name, index);
    text_add(&parts->body, "          %s\n          *out%zu = %s%s%s;\n        }\n",
             program_call(pool, rule, example->width), index, output ? "second" : "first",
             example->width > 1 ? pool_printf(pool, ".s%zx", example->lane) : "",
             output && text_equal(rule->function.name, "remquo") ? " % 128" : "");
    text_add(&parts->arguments, "      - {name: out%zu, %s}\n", index,
             expectation(pool, rule, &example->answer));
}

const char *reproducer_case_file(struct pool *pool, const struct math_survey *survey,
                                 const struct math_example *const *examples, size_t count) {
    const struct math_rule *rule = &survey->rule;
    struct reproducer_parts parts = {{.pool = pool}, {.pool = pool}, {.pool = pool}};
    for (size_t i = 0; i < count; i++)
        add_example(&parts, survey, examples[i], i + 1);
    struct text file = {.pool = pool};
    text_add(&file, "cases:\n  - name: found/math/%s/%s\n", rule->format->type->name,
             rule->function.name);
    text_add(&file,
             "    description: inputs that %s got wrong, each beside the lanes that it had\n",
             rule->function.name);
    text_add(&file, "    spec: OpenCL C 3.0, Relative Error as ULPs; Edge Case Behavior\n");
    if (rule->format != &format_float)
        text_add(&file, "    requires: {extensions: [cl_khr_fp%zu]}\n",
                 8 * rule->format->type->size);
    if (*survey->options)
        text_add(&file, "    options: |-\n      %s\n", survey->options);
    text_add(&file, "    source: |\n%s%s", rule->format == &format_float ? "" : "      ",
             program_preamble(rule->format));
    text_add(&file, "      kernel void k(%s) {\n%s      }\n    global: [1]\n    args:\n%s",
             text_string(&parts.parameters), text_string(&parts.body),
             text_string(&parts.arguments));
    return text_string(&file);
}
