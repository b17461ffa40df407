#include "checks/probes/generated/case_file.h"

#include "base/text.h"
#include "checks/probes/generated/print.h"

#include <math.h>

/* Where a line of numbers is broken. The first starts after the argument's other keys. */
enum { FIRST_LINE_LENGTH = 25, LINE_LENGTH = 85 };

static void add_number(struct text *list, double value) {
    const char *last_line = strrchr(text_string(list), '\n');
    bool full = last_line ? strlen(last_line) > LINE_LENGTH : list->length > FIRST_LINE_LENGTH;
    /* A NaN's sign means nothing. */
    text_add_item(list, full ? ",\n         " : ", ", "%.17g", isnan(value) ? (double)NAN : value);
}

static const char *argument(struct pool *pool, const struct gen_kernel *kernel,
                            const struct gen_outputs *outputs, enum gen_parameter parameter) {
    if (parameter >= PARAMETER_N)
        return pool_printf(pool, "name: '%c', scalar: uint, value: %u",
                           "nxy"[parameter - PARAMETER_N], gen_scalar_argument(kernel, parameter));
    bool doubles = parameter == PARAMETER_DOUBLE_OUT || parameter == PARAMETER_DOUBLE_IN;
    const char *prefix = doubles ? "d" : "", *type = doubles ? "double" : "uint";
    struct text list = {.pool = pool};
    if (parameter >= PARAMETER_IN) {
        for (size_t i = 0; i < gen_items(kernel) * GEN_INPUTS_PER_ITEM; i++)
            add_number(&list, gen_input(kernel, doubles ? GEN_DOUBLE : GEN_UINT, i));
        return pool_printf(pool, "name: %sin, buffer: %s, data: [%s]", prefix, type,
                           text_string(&list));
    }
    for (size_t i = 0; i < (doubles ? outputs->double_count : outputs->uint_count); i++)
        add_number(&list, doubles ? outputs->doubles[i] : outputs->uints[i]);
    return pool_printf(pool, "name: %sout, buffer: %s, data: {fill: %d}, expect: [%s]", prefix,
                       type, GEN_UNWRITTEN, text_string(&list));
}

const char *gen_case_file(struct pool *pool, const struct gen_kernel *kernel,
                          const struct gen_outputs *outputs, const struct gen_caption *caption) {
    struct text file = {.pool = pool};
    text_add(&file, "cases:\n  - name: %s\n    description: %s\n", caption->name,
             caption->description);
    text_add(&file, "    spec: OpenCL C 3.0, Operators and Built-in Functions\n");
    if (gen_needs_doubles(kernel))
        text_add(&file, "    requires: {extensions: [cl_khr_fp64]}\n");
    if (*caption->options)
        text_add(&file, "    options: |-\n      %s\n", caption->options);
    text_add(&file, "    source: |\n");
    string_list lines = text_split(pool, gen_print_source(pool, kernel, "generated"), "\n");
    LIST_EACH (line, lines)
        text_add(&file, "      %s\n", *line);
    text_add(&file, "    global: [%zu]\n    local: [%u]\n    args:\n", gen_items(kernel),
             kernel->group_size);
    for (enum gen_parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
        if (gen_has_parameter(kernel, parameter))
            text_add(&file, "      - {%s}\n", argument(pool, kernel, outputs, parameter));
    return text_string(&file);
}

const struct node *gen_case_parse(struct pool *pool, struct diag *diag, const char *file) {
    node_list documents = node_parse_text(pool, diag, "generated case", file);
    const struct node *cases = documents.count ? node_get(documents.items[0], "cases") : NULL;
    return cases && cases->kind == NODE_LIST && cases->count ? cases->items[0] : NULL;
}
