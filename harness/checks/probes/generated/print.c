#include "checks/probes/generated/print.h"

#include "base/text.h"
#include "checks/probes/generated/operators.h"

#include <inttypes.h>

static const char *const parameter_declarations[PARAMETER_COUNT] = {"global uint *out",
                                                                    "global double *dout",
                                                                    "global const uint *in",
                                                                    "global const double *din",
                                                                    "uint n",
                                                                    "uint x",
                                                                    "uint y"};

static const char *const names[NAME_COUNT] = {"me", "id", "group", NULL, "n", "x", "y",
                                              "i",  "j",  "k",     "a",  "b", "c", "v",
                                              "w",  "d",  "e",     "f",  "p", "l", "m"};

struct gen_printer {
    const struct gen_kernel *kernel;
    struct text text;
};

static bool has_node(const struct gen_node *node, enum gen_kind kind, enum gen_type type) {
    bool found = node->kind == kind && node->type == type;
    for (size_t i = 0; i < node->count && !found; i++)
        found = has_node(node->children[i], kind, type);
    return found;
}

bool gen_has_parameter(const struct gen_kernel *kernel, enum gen_parameter parameter) {
    if (parameter <= PARAMETER_DOUBLE_OUT)
        return gen_output_place(kernel, parameter == PARAMETER_DOUBLE_OUT, NULL);
    if (parameter <= PARAMETER_DOUBLE_IN)
        return has_node(kernel->body, GEN_INPUT, parameter == PARAMETER_IN ? GEN_UINT : GEN_DOUBLE);
    return gen_count_uses(kernel->body, NAME_N + (parameter - PARAMETER_N));
}

uint32_t gen_scalar_argument(const struct gen_kernel *kernel, enum gen_parameter parameter) {
    if (parameter == PARAMETER_N)
        return kernel->group_size;
    return parameter == PARAMETER_X ? kernel->x : kernel->y;
}

bool gen_needs_doubles(const struct gen_kernel *kernel) {
    return gen_has_parameter(kernel, PARAMETER_DOUBLE_OUT) ||
           has_node(kernel->body, GEN_DECLARE, GEN_DOUBLE);
}

static void print_expression(struct gen_printer *printer, const struct gen_node *node);

static void print_operand(struct gen_printer *printer, const struct gen_node *node) {
    bool bare =
        node->kind == GEN_OPERATION ? gen_spellings[node->value].call : node->kind != GEN_PACK;
    text_add(&printer->text, "%s", bare ? "" : "(");
    print_expression(printer, node);
    text_add(&printer->text, "%s", bare ? "" : ")");
}

static void print_children(struct gen_printer *printer, const struct gen_node *node) {
    for (size_t i = 0; i < node->count; i++) {
        text_add(&printer->text, "%s", i ? ", " : "");
        print_expression(printer, node->children[i]);
    }
}

static void print_operation(struct gen_printer *printer, const struct gen_node *node) {
    const struct gen_spelling *spelling = &gen_spellings[node->value];
    for (const char *at = spelling->format; *at; at++) {
        if (*at == '$')
            (spelling->call ? print_expression : print_operand)(printer,
                                                                node->children[*++at - '0']);
        else
            text_append(&printer->text, at, 1);
    }
}

static void print_expression(struct gen_printer *printer, const struct gen_node *node) {
    struct text *text = &printer->text;
    const struct gen_kernel *kernel = printer->kernel;
    switch (node->kind) {
    case GEN_CONSTANT:
        text_add(text, node->value > 256 ? "%#" PRIx64 "u" : "%" PRIu64 "u", node->value);
        break;
    case GEN_NAMED:
        if (node->value == NAME_SIZE)
            text_add(text, "%uu", kernel->group_size);
        else
            text_add(text, "%s", names[node->value]);
        break;
    case GEN_INPUT:
        text_add(text, "%s[id * %d + %" PRIu64 "]", node->type == GEN_DOUBLE ? "din" : "in",
                 GEN_INPUTS_PER_ITEM, node->value);
        break;
    case GEN_ELEMENT:
        text_add(text, "%s[", names[node->value]);
        print_children(printer, node);
        text_add(text, "]");
        break;
    case GEN_PACK:
        text_add(text, "(uint%u)(", kernel->lanes);
        print_children(printer, node);
        text_add(text, ")");
        break;
    case GEN_SWIZZLE:
        print_operand(printer, node->children[0]);
        text_add(text, ".s");
        for (unsigned i = 0; i < (node->type == GEN_VECTOR ? kernel->lanes : 1); i++)
            text_add(text, "%" PRIx64, node->value >> 4 * i & 15);
        break;
    default:
        print_operation(printer, node);
    }
}

static void print_declaration(struct gen_printer *printer, const struct gen_node *node) {
    struct text *text = &printer->text;
    const char *name = names[node->value];
    if (node->value > NAME_P)
        text_add(text, "local uint %s[%u]", name, printer->kernel->group_size);
    else if (node->value == NAME_P)
        text_add(text, "uint %s[%zu] = {", name, node->count);
    else if (node->type == GEN_VECTOR)
        text_add(text, "uint%u %s = ", printer->kernel->lanes, name);
    else
        text_add(text, "%s %s = ", node->type == GEN_DOUBLE ? "double" : "uint", name);
    print_children(printer, node);
    text_add(text, "%s;", node->value == NAME_P ? "}" : "");
}

static void print_output(struct gen_printer *printer, const struct gen_node *node) {
    struct text *text = &printer->text;
    enum gen_type type = node->children[0]->type;
    size_t stride = gen_output_place(printer->kernel, type == GEN_DOUBLE, NULL);
    const char *index =
        stride == 1 ? "id"
                    : pool_printf(text->pool, "id * %zu + %zu", stride,
                                  gen_output_place(printer->kernel, type == GEN_DOUBLE, node));
    if (type == GEN_VECTOR) {
        text_add(text, "vstore%u(", printer->kernel->lanes);
        print_children(printer, node);
        text_add(text, ", 0, out + %s);", index);
    } else {
        text_add(text, "%s[%s] = ", type == GEN_DOUBLE ? "dout" : "out", index);
        print_children(printer, node);
        text_add(text, ";");
    }
}

static void print_statement(struct gen_printer *printer, const struct gen_node *node, int depth);

static void new_line(struct gen_printer *printer, int depth) {
    text_add(&printer->text, "\n%*s", 2 * depth, "");
}

static void print_lines(struct gen_printer *printer, const struct gen_node *block, int depth) {
    for (size_t i = 0; i < block->count; i++) {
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
    text_add(&printer->text, "if (");
    print_expression(printer, node->children[0]);
    text_add(&printer->text, ") ");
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
    const char *counter = names[node->value];
    if (node->kind == GEN_LOOP_UP) {
        text_add(&printer->text, "for (uint %s = 0; %s < ", counter, counter);
        print_operand(printer, node->children[0]);
        text_add(&printer->text, "; %s++) ", counter);
    } else {
        text_add(&printer->text, "for (uint %s = ", counter);
        print_expression(printer, node->children[0]);
        text_add(&printer->text, "; %s > 0; %s--) ", counter, counter);
    }
    print_body(printer, node->children[1], depth);
}

static void print_switch(struct gen_printer *printer, const struct gen_node *node, int depth) {
    text_add(&printer->text, "switch (");
    print_expression(printer, node->children[0]);
    text_add(&printer->text, ") {");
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
    static const char *const plain[] = {"break;", "continue;", "return;",
                                        "barrier(CLK_LOCAL_MEM_FENCE);"};
    if (node->kind == GEN_DECLARE) {
        print_declaration(printer, node);
    } else if (node->kind == GEN_ASSIGN) {
        print_expression(printer, node->children[0]);
        text_add(&printer->text, " = ");
        print_expression(printer, node->children[1]);
        text_add(&printer->text, ";");
    } else if (node->kind == GEN_OUTPUT) {
        print_output(printer, node);
    } else if (node->kind == GEN_IF) {
        print_if(printer, node, depth);
    } else if (gen_is_loop(node)) {
        print_loop(printer, node, depth);
    } else if (node->kind == GEN_SWITCH) {
        print_switch(printer, node, depth);
    } else {
        text_add(&printer->text, "%s", plain[node->kind - GEN_BREAK]);
    }
}

const char *gen_print_source(struct pool *pool, const struct gen_kernel *kernel, const char *name) {
    struct gen_printer printer = {kernel, {.pool = pool}};
    struct text parameters = {.pool = pool};
    for (enum gen_parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
        if (gen_has_parameter(kernel, parameter))
            text_add_item(&parameters, ", ", "%s", parameter_declarations[parameter]);
    if (gen_needs_doubles(kernel))
        text_add(&printer.text, "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n");
    text_add(&printer.text, "kernel void %s(%s) {\n  uint id = get_global_id(0)%s%s;", name,
             text_string(&parameters),
             gen_count_uses(kernel->body, NAME_ME) ? ", me = get_local_id(0)" : "",
             gen_count_uses(kernel->body, NAME_GROUP) ? ", group = get_group_id(0)" : "");
    print_lines(&printer, kernel->body, 1);
    text_add(&printer.text, "\n}\n");
    return text_string(&printer.text);
}
