#include "checks/math/program.h"

#include "base/text.h"

static const char *const output_names[MAX_OUTPUTS] = {"first", "second"};

const char *program_preamble(const struct float_format *format) {
    if (format == &format_float)
        return "";
    return format == &format_half ? "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                                  : "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n";
}

const char *program_type_name(struct pool *pool, const char *scalar, size_t width) {
    return width == 1 ? scalar : pool_printf(pool, "%s%zu", scalar, width);
}

const char *program_operand_type(const struct math_rule *rule, size_t operand) {
    if (rule->function.operands[operand] == 'u')
        return rule->format->bits_type;
    return builtin_operand_type(&rule->function, rule->format, operand)->name;
}

static const char *output_type(const struct math_rule *rule, size_t output) {
    return builtin_output_type(&rule->function, rule->format, output)->name;
}

const char *program_call(struct pool *pool, const struct math_rule *rule, size_t width) {
    struct text text = {.pool = pool};
    /* No right value, in case the function leaves it alone. */
    if (rule->function.outputs[1])
        text_add(&text, "%s second = 12345; ",
                 program_type_name(pool, output_type(rule, 1), width));
    text_add(&text, "%s first = %s;", program_type_name(pool, output_type(rule, 0), width),
             builtin_call(pool, &rule->function,
                          program_type_name(pool, rule->format->type->name, width)));
    return text_string(&text);
}

/* Whole vectors are loaded and stored: lane by lane, some compilers take four times as long. */
static void add_sample_body(struct text *text, const struct math_survey *survey, size_t place) {
    const struct math_rule *rule = &survey->rule;
    size_t width = survey->widths.items[place];
    for (size_t i = 0; i < MAX_OPERANDS && rule->function.operands[i]; i++) {
        const char *type = program_type_name(text->pool, program_operand_type(rule, i), width);
        char name = "xyz"[i];
        if (width == 3)
            text_add(text, "        %s %c = vload3(at, %cs);\n", type, name, name);
        else
            text_add(text, "        %s %c = ((global const %s *)%cs)[at];\n", type, name, type,
                     name);
    }
    text_add(text, "        %s\n", program_call(text->pool, rule, width));
    for (size_t i = 0; i < MAX_OUTPUTS && rule->function.outputs[i]; i++) {
        const char *name = output_names[i];
        const char *start =
            pool_printf(text->pool, "%ss + %zu * (size_t)pitch", name, place * OUTPUT_ROWS);
        if (width == 3)
            text_add(text, "        vstore3(%s, at, %s);\n", name, start);
        else
            text_add(text, "        ((global %s *)(%s))[at] = %s;\n",
                     program_type_name(text->pool, output_type(rule, i), width), start, name);
    }
}

static void add_ramp_body(struct text *text, const struct math_survey *survey, size_t place) {
    const struct math_rule *rule = &survey->rule;
    size_t width = survey->widths.items[place];
    const char *type = program_type_name(text->pool, program_operand_type(rule, 0), width);
    text_add(text, "        size_t strand = get_global_id(1) * %zu;\n", width);
    text_add(text, "        %s x = as_%s((%s)(", type, type,
             program_type_name(text->pool, "uint", width));
    for (size_t lane = 0; lane < width; lane++)
        text_add(text, "%sstarts[(strand + %zu) %% %d]", lane ? ", " : "", lane, STRANDS);
    text_add(text, ") + (uint)at);\n        %s\n", program_call(text->pool, rule, width));
    for (size_t i = 0; i < MAX_OUTPUTS && rule->function.outputs[i]; i++)
        for (size_t lane = 0; lane < width; lane++)
            text_add(text, "        %ss[(strand + %zu) * pitch + at] = %s%s;\n", output_names[i],
                     place * OUTPUT_ROWS + lane, output_names[i],
                     width > 1 ? pool_printf(text->pool, ".s%zx", lane) : "");
}

static void add_parameters(struct text *text, const struct math_survey *survey) {
    const struct math_rule *rule = &survey->rule;
    if (inputs_are_ramps(&survey->inputs))
        text_add(text, "global const uint *restrict starts");
    for (size_t i = 0; rule->function.operands[i] && !inputs_are_ramps(&survey->inputs); i++)
        text_add(text, "%sglobal const %s *restrict %cs", i ? ", " : "",
                 program_operand_type(rule, i), "xyz"[i]);
    for (size_t i = 0; i < MAX_OUTPUTS && rule->function.outputs[i]; i++)
        text_add(text, ", global %s *restrict %ss", output_type(rule, i), output_names[i]);
}

static void add_comparison(struct text *text, const struct math_survey *survey) {
    text_add(text,
             "kernel void compare(global const uint *outputs, global uint *marks, uint first, uint "
             "stamp) {\n"
             "    size_t words = get_global_size(0), strand = get_global_id(1), at = strand * "
             "words + get_global_id(0);\n"
             "    for (uint width = 1; width < %zu; width++)\n"
             "        if (outputs[width * %d * words + at] != outputs[at])\n"
             "            marks[first + width * %d + strand] = stamp;\n"
             "    if (at == 0)\n"
             "        marks[first] = stamp;\n"
             "}\n",
             survey->widths.count, OUTPUT_ROWS, STRANDS);
}

static void open_kernel(struct text *text, const struct math_survey *survey, size_t place) {
    text_add(text, "kernel void %s(", program_kernel_name(text->pool, survey, place));
    add_parameters(text, survey);
    text_add(text, ", uint pitch, uint width) {\n    size_t at = get_global_id(0);\n");
}

static void add_sample_kernel(struct text *text, const struct math_survey *survey) {
    open_kernel(text, survey, 0);
    for (size_t place = 0; place < survey->widths.count; place++) {
        text_add(text, "    if (width == %zu) {\n", survey->widths.items[place]);
        add_sample_body(text, survey, place);
        text_add(text, "    }\n");
    }
    text_add(text, "}\n");
}

static void add_ramp_kernels(struct text *text, const struct math_survey *survey) {
    for (size_t place = 0; place < survey->widths.count; place++) {
        open_kernel(text, survey, place);
        add_ramp_body(text, survey, place);
        text_add(text, "}\n");
    }
}

static void add_evaluation(struct text *text, const struct math_survey *survey) {
    (inputs_are_ramps(&survey->inputs) ? add_ramp_kernels : add_sample_kernel)(text, survey);
}

size_t program_kernel_count(const struct math_survey *survey) {
    return inputs_are_ramps(&survey->inputs) ? survey->widths.count : 1;
}

const char *program_kernel_name(struct pool *pool, const struct math_survey *survey, size_t place) {
    char *name = pool_printf(pool, "evaluate_%s", survey->rule.function.name);
    for (char *dash = strchr(name, '-'); dash; dash = strchr(dash, '-'))
        *dash = '_';
    return inputs_are_ramps(&survey->inputs)
               ? pool_printf(pool, "%s_%zu", name, survey->widths.items[place])
               : name;
}

/* The pack is a fixed run of the built-in functions, so all of its cases write the same source. */
static void add_pack(struct text *text, const struct math_survey *survey) {
    enum { PACK_SIZE = 16 };
    const char *const *names = builtin_names(text->pool);
    size_t first = (size_t)text_index(names, survey->rule.function.name) / PACK_SIZE * PACK_SIZE;
    for (size_t i = first; i < first + PACK_SIZE && names[i]; i++) {
        struct math_survey member = *survey;
        member.inputs.rule = &member.rule;
        if (builtin_find(text->pool, names[i], &member.rule.function) &&
            builtin_takes(&member.rule.function, member.rule.format))
            add_evaluation(text, &member);
    }
}

const char *program_source(struct pool *pool, const struct math_survey *survey, bool packed) {
    struct text text = {.pool = pool};
    text_add(&text, "%s", program_preamble(survey->rule.format));
    (packed ? add_pack : add_evaluation)(&text, survey);
    if (survey->compare_on_device)
        add_comparison(&text, survey);
    return text_string(&text);
}
