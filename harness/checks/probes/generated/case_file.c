#include "checks/probes/generated/case_file.h"

#include "base/text.h"
#include "checks/probes/generated/interpret.h"
#include "checks/probes/generated/print.h"

#include <math.h>

/* Where a line of numbers is broken. The first starts after the argument's other keys. */
enum { FIRST_LINE_LENGTH = 25, LINE_LENGTH = 75 };

static const char *number_text(struct pool *pool, const struct scalar_type *scalar, uint64_t bits) {
    long double value = scalar_value(scalar, bits);
    if (scalar->class != SCALAR_FLOAT)
        return pool_printf(pool, "%.0Lf", value);
    /* A NaN's sign means nothing. */
    return pool_printf(pool, "%.*Lg", scalar == SCALAR(FLOAT) ? 9 : 17, isnan(value) ? NAN : value);
}

/* The values in `array`, or with NULL the inputs. */
static const char *list_text(struct pool *pool, const struct gen_kernel *kernel,
                             const struct gen_parameter *parameter, const void *array) {
    const struct scalar_type *scalar = parameter->scalar;
    struct text list = {.pool = pool};
    size_t line_end = FIRST_LINE_LENGTH;
    for (size_t i = 0; i < parameter->count; i++) {
        bool full = list.length > line_end;
        if (full)
            line_end = list.length + LINE_LENGTH;
        uint64_t bits = array ? scalar_load(scalar, array, i) : gen_input(kernel, scalar, i);
        text_add_item(&list, full ? ",\n         " : ", ", "%s", number_text(pool, scalar, bits));
    }
    return text_string(&list);
}

static const char *argument(struct pool *pool, const struct gen_kernel *kernel,
                            const struct gen_parameter *parameter, const void *expected) {
    if (parameter->role == ROLE_VALUE)
        return pool_printf(pool, "name: '%s', scalar: uint, value: %u", parameter->name,
                           parameter->value);
    const struct scalar_type *scalar = parameter->scalar;
    const char *buffer = pool_printf(pool, "name: %s, buffer: %s", parameter->name, scalar->name);
    if (parameter->role == ROLE_INPUT)
        return pool_printf(pool, "%s, data: [%s]", buffer,
                           list_text(pool, kernel, parameter, NULL));
    const char *fill = number_text(pool, scalar, gen_unwritten(scalar));
    if (parameter->role == ROLE_SCRATCH)
        return pool_printf(pool, "%s, data: {fill: %s}, count: %zu", buffer, fill,
                           parameter->count);
    return pool_printf(pool, "%s, data: {fill: %s}, expect: [%s]", buffer, fill,
                       list_text(pool, kernel, parameter, expected));
}

static void add_requirements(struct text *file, const struct gen_kernel *kernel,
                             const struct gen_caption *caption) {
    struct text needs = {.pool = file->pool};
    if (gen_needs_doubles(file->pool, kernel))
        text_add(&needs, "extensions: [cl_khr_fp64]");
    if (caption->features.count)
        text_add_item(&needs, ", ", "features: [%s]",
                      text_join(file->pool, &caption->features, ", "));
    if (needs.length)
        text_add(file, "    requires: {%s}\n", text_string(&needs));
}

static void add_case(struct text *file, const struct gen_kernel *kernel, const char *name,
                     const struct gen_caption *caption) {
    struct pool *pool = file->pool;
    text_add(file, "  - name: %s\n    description: %s\n", name, caption->description);
    text_add(file, "    spec: OpenCL C 3.0, Operators and Built-in Functions\n");
    add_requirements(file, kernel, caption);
    if (*caption->options)
        text_add(file, "    options: |-\n      %s\n", caption->options);
    text_add(file, "    source: |\n");
    string_list lines = text_split(pool, gen_print_source(pool, kernel, "generated"), "\n");
    LIST_EACH (line, lines)
        text_add(file, "      %s\n", *line);
    text_add(file, "    global: [%zu]\n    local: [%u]\n    args:\n", gen_items(kernel->shapes[0]),
             kernel->shapes[0].group_size);
    struct gen_outputs outputs = gen_interpret(pool, kernel);
    for (size_t i = 0; i < outputs.parameters.count; i++)
        text_add(file, "      - {%s}\n",
                 argument(pool, kernel, &outputs.parameters.items[i], outputs.expected[i]));
}

const char *gen_case_file(struct pool *pool, const struct gen_kernel *kernel,
                          const struct gen_caption *caption) {
    struct text file = {.pool = pool};
    text_add(&file, "cases:\n");
    for (size_t i = 0; i < kernel->shape_count; i++) {
        struct gen_kernel single = gen_in_shape(kernel, i);
        const char *name = kernel->shape_count == 1
                               ? caption->name
                               : pool_printf(pool, "%s/shape-%zu", caption->name, i + 1);
        add_case(&file, &single, name, caption);
    }
    return text_string(&file);
}

const struct node *gen_case_parse(struct pool *pool, struct diag *diag, const char *file) {
    node_list documents = node_parse_text(pool, diag, "generated case", file);
    const struct node *cases = documents.count ? node_get(documents.items[0], "cases") : NULL;
    return cases && cases->kind == NODE_LIST && cases->count ? cases->items[0] : NULL;
}
