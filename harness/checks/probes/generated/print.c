#include "checks/probes/generated/print.h"

#include "checks/probes/generated/builtin.h"
#include "checks/probes/generated/cooperation.h"
#include "checks/probes/generated/hint.h"
#include "checks/probes/generated/parameters.h"
#include "checks/probes/generated/print_expression.h"

#include <inttypes.h>

static bool holds_doubles(const struct gen_type *type) {
    bool found = type->scalar == SCALAR(DOUBLE) || (type->element && holds_doubles(type->element));
    for (size_t i = 0; type->class >= CLASS_STRUCT && i < type->length; i++)
        found = found || holds_doubles(type->members[i]);
    return found;
}

/* Of an expression, or of what a statement declares; or else NULL. */
static const struct gen_type *type_in(const struct gen_node *node) {
    return node->symbol ? node->symbol->type : node->type;
}

bool gen_needs_doubles(struct pool *pool, const struct gen_kernel *kernel) {
    gen_node_list nodes = gen_flatten(pool, kernel->body);
    LIST_EACH (node, nodes)
        if (type_in(*node) && holds_doubles(type_in(*node)))
            return true;
    return false;
}

static void print_declaration(struct gen_printer *printer, const struct gen_node *node) {
    const struct gen_symbol *symbol = node->symbol;
    const char *space = symbol->space == SPACE_LOCAL      ? "local "
                        : symbol->space == SPACE_CONSTANT ? "constant "
                                                          : "";
    text_add(&printer->text, "%s%s%s%s%s;", text_or(symbol->prefix, ""), space,
             gen_declarator(printer, symbol->type, gen_symbol_name(printer, symbol, false)),
             node->count ? " = " : "", gen_children_text(printer, node, 0));
}

static void print_assignment(struct gen_printer *printer, const struct gen_node *node) {
    const struct gen_node *target = node->children[0], *value = node->children[1];
    const char *place = gen_expression_text(printer, target);
    if (target->kind == GEN_SPAN)
        text_add(&printer->text, "vstore%u(%s, %s);", target->type->lanes,
                 gen_expression_text(printer, value), gen_span_text(printer, target));
    else if (value->kind == GEN_BUILTIN && text_matches("$0 [+^-] $1", value->builtin->format) &&
             text_equal(place, gen_expression_text(printer, value->children[0])))
        text_add(&printer->text, "%s %c= %s;", place, value->builtin->format[strlen("$0 ")],
                 gen_expression_text(printer, value->children[1]));
    else
        text_add(&printer->text, "%s = %s;", place, gen_expression_text(printer, value));
}

static void print_output(struct gen_printer *printer, const struct gen_node *node) {
    struct text *text = &printer->text;
    const struct gen_type *type = node->children[0]->type;
    const char *buffer = gen_buffer_name(text->pool, ROLE_OUTPUT, type->scalar);
    const char *value = gen_children_text(printer, node, 0);
    size_t stride = gen_output_place(printer->kernel, type->scalar, NULL);
    const char *index = stride == 1
                            ? "id"
                            : pool_printf(text->pool, "id * %zu + %zu", stride,
                                          gen_output_place(printer->kernel, type->scalar, node));
    if (type->lanes > 1)
        text_add(text, "vstore%u(%s, 0, %s + %s);", type->lanes, value, buffer, index);
    else
        text_add(text, "%s[%s] = %s;", buffer, index, value);
}

static void print_statement(struct gen_printer *printer, const struct gen_node *node, int depth);

static void new_line(struct gen_printer *printer, int depth) {
    text_add(&printer->text, "\n%*s", 2 * depth, "");
}

static bool stands_outside(const struct gen_node *node) {
    return node->kind == GEN_HELPER ||
           (node->kind == GEN_DECLARE && node->symbol->space >= SPACE_GLOBAL);
}

static void print_lines(struct gen_printer *printer, const struct gen_node *block, int depth) {
    for (size_t i = 0; i < block->count; i++) {
        if (stands_outside(block->children[i]))
            continue;
        new_line(printer, depth);
        print_statement(printer, block->children[i], depth);
    }
}

/* A lone simple statement stays on the line of its `if` or `for`. */
static void print_body(struct gen_printer *printer, const struct gen_node *block, int depth) {
    enum gen_kind first = block->count ? block->children[0]->kind : GEN_BLOCK;
    if (block->count == 1 && (first < GEN_IF || first > GEN_SWITCH)) {
        print_statement(printer, block->children[0], depth);
        return;
    }
    text_add(&printer->text, "{");
    print_lines(printer, block, depth + 1);
    if (block->count)
        new_line(printer, depth);
    text_add(&printer->text, "}");
}

static void print_if(struct gen_printer *printer, const struct gen_node *node, int depth) {
    text_add(&printer->text, "if (%s) ", gen_expression_text(printer, node->children[0]));
    print_body(printer, node->children[1], depth);
    if (!node->children[2]->count)
        return;
    if (text_ends_with(text_string(&printer->text), "}"))
        text_add(&printer->text, " ");
    else
        new_line(printer, depth);
    text_add(&printer->text, "else ");
    print_body(printer, node->children[2], depth);
}

static void print_loop(struct gen_printer *printer, const struct gen_node *node, int depth) {
    struct text *text = &printer->text;
    const char *counter = node->symbol->name;
    if (node->value) {
        text_add(text, "%s", gen_hints[node->value].text);
        new_line(printer, depth);
    }
    text_add(text, "for (%s = ", gen_declarator(printer, node->symbol->type, counter));
    if (node->kind == GEN_LOOP_DOWN)
        text_add(text, "%s; %s > 0; %s--) ", gen_expression_text(printer, node->children[0]),
                 counter, counter);
    else
        text_add(text, "0; %s < %s; %s%s) ", counter, gen_operand_text(printer, node->children[0]),
                 counter,
                 node->symbol->step ? pool_printf(text->pool, " += %u", node->symbol->step) : "++");
    print_body(printer, node->children[1], depth);
}

static void print_switch(struct gen_printer *printer, const struct gen_node *node, int depth) {
    text_add(&printer->text, "switch (%s) {", gen_expression_text(printer, node->children[0]));
    for (size_t i = 1; i < node->count; i++) {
        new_line(printer, depth);
        if (i + 1 < node->count)
            text_add(&printer->text, "case %" PRIu64 ":", node->children[i]->value);
        else
            text_add(&printer->text, "default:%s", node->children[i]->count ? "" : ";");
        print_lines(printer, node->children[i], depth + 1);
    }
    new_line(printer, depth);
    text_add(&printer->text, "}");
}

static void print_statement(struct gen_printer *printer, const struct gen_node *node, int depth) {
    static const char *const exits[] = {"break;", "continue;", "return;"};
    struct text *text = &printer->text;
    if (node->kind == GEN_DECLARE)
        print_declaration(printer, node);
    else if (node->kind == GEN_ASSIGN)
        print_assignment(printer, node);
    else if (node->kind == GEN_CALL)
        text_add(text, "%s = %s(%s);", gen_expression_text(printer, node->children[0]),
                 gen_symbol_name(printer, node->symbol, true), gen_children_text(printer, node, 1));
    else if (node->kind == GEN_DISCARD)
        text_add(text, "%s;", gen_children_text(printer, node, 0));
    else if (node->kind == GEN_OUTPUT)
        print_output(printer, node);
    else if (node->kind == GEN_IF)
        print_if(printer, node, depth);
    else if (gen_is_loop(node))
        print_loop(printer, node, depth);
    else if (node->kind == GEN_SWITCH)
        print_switch(printer, node, depth);
    else if (node->kind == GEN_BARRIER)
        text_add(text, "barrier(CLK_LOCAL_MEM_FENCE%s);",
                 node->value ? " | CLK_GLOBAL_MEM_FENCE" : "");
    else
        text_add(text, "%s", exits[node->kind - GEN_BREAK]);
}

static void print_helper(struct gen_printer *printer, const struct gen_node *node) {
    struct text parameters = {.pool = printer->text.pool};
    for (size_t i = 2; i < node->count; i++)
        text_add_item(
            &parameters, ", ", "%s",
            gen_declarator(printer, node->children[i]->type, node->children[i]->symbol->name));
    text_add(
        &printer->text, "%s%s(%s) {", node->symbol->prefix,
        gen_declarator(printer, node->symbol->type, gen_symbol_name(printer, node->symbol, true)),
        text_string(&parameters));
    print_lines(printer, node->children[0], 1);
    text_add(&printer->text, "\n  return %s;\n}\n",
             gen_expression_text(printer, node->children[1]));
}

static void print_record(struct gen_printer *printer, const struct gen_type *record) {
    struct text *text = &printer->text;
    text_add(text, "%s {", gen_type_name(printer, record));
    for (size_t i = 0; i < record->length; i++)
        text_add(text, " %s;",
                 gen_declarator(printer, record->members[i], pool_printf(text->pool, "m%zu", i)));
    text_add(text, " }%s;\n", record->packed ? " __attribute__((packed))" : "");
}

static void print_preamble(struct gen_printer *printer) {
    struct text *text = &printer->text;
    bool contractible = false, sub_groups = false;
    gen_node_list nodes = gen_flatten(text->pool, printer->kernel->body);
    LIST_EACH (each, nodes) {
        const struct gen_node *node = *each;
        contractible |= node->kind == GEN_BUILTIN && gen_is_float(node->type);
        sub_groups |= node->kind == GEN_COLLECTIVE ||
                      (node->kind == GEN_ATOMIC && gen_atomics[node->value].sub_groups);
        if (type_in(node))
            gen_note_records(printer, type_in(node));
    }
    if (gen_needs_doubles(text->pool, printer->kernel))
        text_add(text, "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n");
    if (contractible)
        text_add(text, "#pragma OPENCL FP_CONTRACT OFF\n");
    if (sub_groups)
        text_add(text, "#ifdef cl_khr_subgroups\n"
                       "#pragma OPENCL EXTENSION cl_khr_subgroups : enable\n#endif\n");
    LIST_EACH (record, printer->records)
        print_record(printer, *record);
    LIST_EACH (node, nodes) {
        if ((*node)->kind == GEN_HELPER) {
            print_helper(printer, *node);
        } else if ((*node)->kind == GEN_DECLARE && (*node)->symbol->space == SPACE_CONSTANT) {
            print_declaration(printer, *node);
            text_add(text, "\n");
        }
    }
}

static const char *parameter_text(const struct gen_printer *printer,
                                  const struct gen_parameter *parameter) {
    struct pool *pool = printer->text.pool;
    const struct gen_symbol *variable = parameter->variable;
    if (variable)
        return pool_printf(pool, "%sglobal %s *%s", text_or(variable->prefix, ""),
                           gen_type_name(printer, variable->type->element), variable->name);
    if (parameter->role == ROLE_VALUE)
        return pool_printf(pool, "uint %s", parameter->name);
    return pool_printf(pool, "global %s%s *%s%s", parameter->role == ROLE_INPUT ? "const " : "",
                       parameter->scalar->name, printer->kernel->restricts ? "restrict " : "",
                       parameter->name);
}

const char *gen_print_source(struct pool *pool, const struct gen_kernel *kernel, const char *name) {
    struct pool *scratch = pool_new();
    struct gen_printer printer = {kernel, name, .text = {.pool = scratch}};
    print_preamble(&printer);
    struct text declarations = {.pool = scratch};
    gen_parameter_list parameters = gen_parameters(scratch, kernel);
    LIST_EACH (parameter, parameters)
        text_add_item(&declarations, ", ", "%s", parameter_text(&printer, parameter));
    if (kernel->attribute)
        text_add(&printer.text, "__attribute__((%s))\n", kernel->attribute);
    text_add(&printer.text, "kernel void %s(%s) {\n  uint id = get_global_id(0)%s%s;", name,
             text_string(&declarations),
             gen_count_uses(kernel->body, NAME_ME) ? ", me = get_local_id(0)" : "",
             gen_count_uses(kernel->body, NAME_GROUP) ? ", group = get_group_id(0)" : "");
    print_lines(&printer, kernel->body, 1);
    const char *source = pool_printf(pool, "%s\n}\n", text_string(&printer.text));
    pool_free(scratch);
    return source;
}
