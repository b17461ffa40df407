#include "checks/probes/language/function.h"

#include "base/text.h"

static const struct language_function *const families[] = {
    operator_functions,  integer_functions,    common_functions,
    geometric_functions, relational_functions, vector_functions,
};

const struct language_function *function_find(const char *name, const struct scalar_type *type) {
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const struct language_function *row = families[i]; row->name; row++)
            if (text_equal(row->name, name) && (!type || row->types >> (type - scalar_types) & 1))
                return row;
    return NULL;
}

const char *const *function_names(struct pool *pool) {
    string_list names = {0};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const struct language_function *row = families[i]; row->name; row++)
            if (!text_list_has(&names, row->name))
                LIST_PUSH(pool, names, row->name);
    LIST_PUSH(pool, names, NULL);
    return names.items;
}

static const struct scalar_type *integer_type(size_t size, enum scalar_class class) {
    const struct scalar_type *type = scalar_types;
    while (type->size != size || type->class != class)
        type++;
    return type;
}

static struct form_slot slot_for_letter(char letter, const struct scalar_type *type, size_t width,
                                        size_t other_width) {
    switch (letter) {
    case 'S':
        return slot_of(type, 1);
    case 'I':
        return slot_of(integer_type(type->size, SCALAR_SIGNED), width);
    case 'U':
        return slot_of(integer_type(type->size, SCALAR_UNSIGNED), width);
    case 'P':
        return slot_of(width == 1 && type->size < 4 ? SCALAR(INT) : type, width);
    case 'B':
        return slot_of(width == 1 ? SCALAR(INT) : integer_type(type->size, SCALAR_SIGNED), width);
    case 'W':
        return slot_of(integer_type(2 * type->size, type->class), width);
    case 'H':
        return slot_of(type, width / 2);
    case 'N':
        return slot_of(SCALAR(INT), 1);
    case 'n':
        return slot_of(SCALAR(UINT), 1);
    case 'X':
        return slot_of(type, other_width);
    default:
        return slot_of(type, width);
    }
}

static struct form make_form(struct pool *pool, const struct language_function *function,
                             const char *signature, const struct scalar_type *type, size_t width,
                             size_t other_width) {
    struct form form = {.width = width,
                        .result = slot_for_letter(signature[0], type, width, other_width),
                        .model = function->model,
                        .variant = function->variant,
                        .across_lanes = function->across_lanes};
    for (const char *letter = signature + 2; *letter; letter++)
        form.operands[form.arity++] = slot_for_letter(*letter, type, width, other_width);
    const char *call =
        pool_printf(pool, "%s(%.*s)", function->name, 3 * (int)form.arity - 2, "a, b, c, d");
    form_set_expression(pool, &form, function->name,
                        function->expression ? function->expression : call);
    return form;
}

void function_add_forms(struct pool *pool, const struct language_function *function,
                        const struct scalar_type *type, size_t width, struct form_check *check) {
    if (function->widths && !(function->widths & WIDTH_BIT(width)))
        return;
    string_list signatures = text_split(pool, function->signatures, " ");
    LIST_EACH (signature, signatures) {
        /* At a width of 1, an overload with a scalar operand is the plain one over again. */
        if (width == 1 && strchr(*signature + 2, 'S'))
            continue;
        size_t widest = strchr(*signature, 'X') ? MAX_LANES : 2;
        for (size_t other_width = 2; other_width <= widest; other_width *= 2)
            LIST_PUSH(pool, check->forms,
                      make_form(pool, function, *signature, type, width, other_width));
    }
}
