#include "checks/probes/generated/print_expression.h"

#include "checks/probes/generated/builtin.h"
#include "checks/probes/generated/cooperation.h"
#include "checks/probes/generated/operators.h"
#include "checks/probes/generated/parameters.h"

#include <inttypes.h>

static size_t record_number(const struct gen_printer *printer, const struct gen_type *type) {
    size_t number = 0;
    while (number < printer->records.count && printer->records.items[number] != type)
        number++;
    return number;
}

void gen_note_records(struct gen_printer *printer, const struct gen_type *type) {
    if (type->element)
        gen_note_records(printer, type->element);
    if (type->class < CLASS_STRUCT || record_number(printer, type) < printer->records.count)
        return;
    for (size_t i = 0; i < type->length; i++)
        gen_note_records(printer, type->members[i]);
    LIST_PUSH(printer->text.pool, printer->records, type);
}

const char *gen_type_name(const struct gen_printer *printer, const struct gen_type *type) {
    struct pool *pool = printer->text.pool;
    if (type->class == CLASS_NUMBER)
        return pool_printf(pool, "%s%s", type->scalar->name, width_suffix(pool, type->lanes));
    return pool_printf(pool, "%s %s_s%zu", type->class == CLASS_UNION ? "union" : "struct",
                       printer->name, record_number(printer, type));
}

const char *gen_declarator(const struct gen_printer *printer, const struct gen_type *type,
                           const char *name) {
    static const char *const spaces[] = {"private ", "local ", "global ", "constant ", ""};
    struct pool *pool = printer->text.pool;
    if (type->class == CLASS_ARRAY) {
        const struct gen_kernel *kernel = printer->kernel;
        size_t items = kernel->fits_any_shape ? GEN_MAX_GROUP : kernel->shapes[0].group_size;
        return gen_declarator(
            printer, type->element,
            pool_printf(pool, "%s[%zu]", name, type->length ? type->length : items));
    }
    if (type->class != CLASS_POINTER)
        return pool_printf(pool, "%s %s", gen_type_name(printer, type), name);
    const struct gen_type *pointee = type->element;
    unsigned qualifiers = type->qualifiers;
    return pool_printf(
        pool, "%s%s%s%s%s *%s%s",
        qualifiers & QUALIFIER_UNDERSCORES && type->space != SPACE_UNNAMED ? "__" : "",
        spaces[type->space], qualifiers & QUALIFIER_CONST ? "const " : "",
        qualifiers & QUALIFIER_VOLATILE ? "volatile " : "",
        gen_type_name(printer, pointee->class == CLASS_ARRAY ? pointee->element : pointee),
        qualifiers & QUALIFIER_RESTRICT ? "restrict " : "", name);
}

const char *gen_symbol_name(const struct gen_printer *printer, const struct gen_symbol *symbol,
                            bool outside_kernel) {
    if (symbol->index == NAME_SIZE)
        return pool_printf(printer->text.pool, "%uu", printer->kernel->shapes[0].group_size);
    return outside_kernel || symbol->space == SPACE_CONSTANT
               ? pool_printf(printer->text.pool, "%s_%s", printer->name, symbol->name)
               : symbol->name;
}

static const char *literal(struct pool *pool, const struct scalar_type *scalar, uint64_t bits) {
    if (scalar->class == SCALAR_FLOAT)
        return pool_printf(pool, "%a%s", (double)scalar_value(scalar, bits),
                           scalar == SCALAR(FLOAT) ? "f" : "");
    if (scalar->size < 4)
        return pool_printf(pool, "(%s)%.0Lf", scalar->name, scalar_value(scalar, bits));
    const char *suffix = scalar->size == 8 ? "L" : "";
    if (scalar->class == SCALAR_UNSIGNED)
        return pool_printf(pool, bits > 256 ? "%#" PRIx64 "u%s" : "%" PRIu64 "u%s", bits, suffix);
    /* The lowest value has no literal. */
    bool lowest = bits == scalar_sign_bit(scalar);
    return pool_printf(pool, "%" PRId64 "%s%s", scalar_as_signed(scalar, bits) + lowest, suffix,
                       lowest ? " - 1" : "");
}

static bool needs_parentheses(const struct gen_node *node) {
    switch (node->kind) {
    case GEN_OPERATION:
        return !gen_spellings[node->value].call;
    case GEN_BUILTIN:
        return !node->builtin->call;
    case GEN_CONSTANT:
        return node->type->lanes > 1 || (node->type->scalar->class != SCALAR_UNSIGNED &&
                                         node->value & scalar_sign_bit(node->type->scalar));
    case GEN_POINTEE:
        return node->type->class != CLASS_ARRAY;
    default:
        return node->kind == GEN_PACK || node->kind == GEN_COLLECTIVE;
    }
}

const char *gen_operand_text(const struct gen_printer *printer, const struct gen_node *node) {
    const char *text = gen_expression_text(printer, node);
    return needs_parentheses(node) ? pool_printf(printer->text.pool, "(%s)", text) : text;
}

const char *gen_children_text(const struct gen_printer *printer, const struct gen_node *node,
                              size_t first) {
    struct text text = {.pool = printer->text.pool};
    for (size_t i = first; i < node->count; i++)
        text_add_item(&text, ", ", "%s", gen_expression_text(printer, node->children[i]));
    return text_string(&text);
}

static const char *formatted(const struct gen_printer *printer, const struct gen_node *node,
                             const char *format, bool call) {
    struct text text = {.pool = printer->text.pool};
    for (const char *at = format; *at; at++) {
        if (*at == '$')
            text_add(&text, "%s",
                     (call ? gen_expression_text : gen_operand_text)(printer,
                                                                     node->children[*++at - '0']));
        else
            text_append(&text, at, 1);
    }
    return text_string(&text);
}

const char *gen_span_text(const struct gen_printer *printer, const struct gen_node *span) {
    return formatted(printer, span, "0, $0 + $1", false);
}

static const char *place_text(const struct gen_printer *printer, const struct gen_node *node) {
    struct text text = {.pool = printer->text.pool};
    const struct gen_node *whole = node->children[0];
    if (node->kind == GEN_ELEMENT) {
        text_add(&text, "%s[%s]", gen_operand_text(printer, whole),
                 gen_expression_text(printer, node->children[1]));
    } else if (node->kind == GEN_MEMBER) {
        bool arrow = whole->kind == GEN_POINTEE;
        text_add(&text, "%s%sm%" PRIu64,
                 gen_operand_text(printer, arrow ? whole->children[0] : whole), arrow ? "->" : ".",
                 node->value);
    } else if (node->kind == GEN_POINTEE) {
        text_add(&text, "%s%s", node->type->class == CLASS_ARRAY ? "" : "*",
                 gen_operand_text(printer, whole));
    } else if (node->kind == GEN_SPAN) {
        text_add(&text, "vload%u(%s)", node->type->lanes, gen_span_text(printer, node));
    } else {
        text_add(&text, "%s.s", gen_operand_text(printer, whole));
        for (unsigned i = 0; i < node->type->lanes; i++)
            text_add(&text, "%" PRIx64, node->value >> 4 * i & 15);
    }
    return text_string(&text);
}

static const char *input_text(struct pool *pool, const struct gen_node *node) {
    const char *buffer = gen_buffer_name(pool, ROLE_INPUT, node->type->scalar);
    const char *index = pool_printf(pool, "id * %d + %" PRIu64, GEN_INPUTS_PER_ITEM, node->value);
    return node->type->lanes == 1
               ? pool_printf(pool, "%s[%s]", buffer, index)
               : pool_printf(pool, "vload%u(0, %s + %s)", node->type->lanes, buffer, index);
}

const char *gen_expression_text(const struct gen_printer *printer, const struct gen_node *node) {
    struct pool *pool = printer->text.pool;
    switch (node->kind) {
    case GEN_NAMED:
        return gen_symbol_name(printer, node->symbol, false);
    case GEN_CONSTANT: {
        const char *lane = literal(pool, node->type->scalar, node->value);
        return node->type->lanes == 1
                   ? lane
                   : pool_printf(pool, "(%s)(%s)", gen_type_name(printer, node->type), lane);
    }
    case GEN_INPUT:
        return input_text(pool, node);
    case GEN_OPERATION:
        return formatted(printer, node, gen_spellings[node->value].format,
                         gen_spellings[node->value].call);
    case GEN_BUILTIN:
        return formatted(printer, node, node->builtin->format, node->builtin->call);
    case GEN_PACK:
        return pool_printf(pool, "(%s)(%s)", gen_type_name(printer, node->type),
                           gen_children_text(printer, node, 0));
    case GEN_LIST:
        return pool_printf(pool, "{%s}", gen_children_text(printer, node, 0));
    case GEN_ADDRESS:
        return formatted(printer, node,
                         node->children[0]->type->class == CLASS_ARRAY ? "$0" : "&$0", true);
    case GEN_ATOMIC:
        return formatted(printer, node, gen_atomics[node->value].format, false);
    case GEN_COLLECTIVE:
        return formatted(printer, node, gen_collectives[node->value].format, false);
    default:
        return place_text(printer, node);
    }
}
