#include "checks/probes/generated/edit.h"

struct tree_edit {
    /* Of the node to replace, and of the next one that the walk comes to. */
    size_t position, seen;
    const gen_node_list *replacements;
};

static void apply_edit(struct pool *pool, const struct gen_node *node, struct tree_edit *edit,
                       gen_node_list *siblings) {
    size_t position = edit->seen++;
    if (position == edit->position) {
        LIST_EXTEND(pool, *siblings, *edit->replacements);
        return;
    }
    if (position < edit->position && node->count) {
        gen_node_list children = {0};
        for (size_t i = 0; i < node->count; i++)
            apply_edit(pool, node->children[i], edit, &children);
        node = gen_with_children(pool, node, &children);
    }
    LIST_PUSH(pool, *siblings, node);
}

const struct gen_node *gen_replace(struct pool *pool, const struct gen_node *body, size_t position,
                                   const gen_node_list *replacements) {
    gen_node_list root = {0};
    apply_edit(pool, body, &(struct tree_edit){position, 0, replacements}, &root);
    return root.count ? root.items[0] : body;
}

typedef bool statement_test(const struct gen_node *statement, const void *context);

static const struct gen_node *without(struct pool *pool, const struct gen_node *node,
                                      statement_test *goes, const void *context) {
    if (node->kind != GEN_BLOCK && node->kind != GEN_HELPER && node->kind < GEN_IF)
        return node;
    gen_node_list children = {0};
    for (size_t i = 0; i < node->count; i++)
        if (!goes(node->children[i], context))
            LIST_PUSH(pool, children, without(pool, node->children[i], goes, context));
    return gen_with_children(pool, node, &children);
}

static bool sets_variable(const struct gen_node *statement, const void *symbol) {
    const struct gen_node *target = statement;
    if (statement->kind == GEN_ASSIGN) {
        for (target = statement->children[0]; target->kind != GEN_NAMED;
             target = target->children[0])
            if (target->kind == GEN_POINTEE)
                return false;
    } else if (statement->kind != GEN_DECLARE && statement->kind != GEN_HELPER) {
        return false;
    }
    return target->symbol->index == *(const size_t *)symbol;
}

const struct gen_node *gen_without_variable(struct pool *pool, const struct gen_node *node,
                                            size_t symbol) {
    return without(pool, node, sets_variable, &symbol);
}

static bool is_other_output(const struct gen_node *statement, const void *kept) {
    return statement->kind == GEN_OUTPUT && statement != kept;
}

const struct gen_node *gen_without_outputs(struct pool *pool, const struct gen_node *node,
                                           const struct gen_node *kept) {
    return without(pool, node, is_other_output, kept);
}

/* A compiler drops a private variable that feeds only itself before any fault can depend on it.
 * Stores to other memory may stay, so such a variable goes only once nothing mentions it. */
const struct gen_node *gen_without_dead_variables(struct pool *pool, const struct gen_node *body) {
    for (size_t i = body->count; i--;) {
        const struct gen_node *statement = body->children[i];
        if (statement->kind != GEN_DECLARE && statement->kind != GEN_HELPER)
            continue;
        const struct gen_symbol *symbol = statement->symbol;
        const struct gen_node *rest = gen_without_variable(pool, body, symbol->index);
        if (!gen_count_uses(symbol->space == SPACE_PRIVATE ? rest : body, symbol->index))
            return gen_without_dead_variables(pool, rest);
    }
    return body;
}

/* Whether a child is what its parent writes to, points at or declares. */
static bool is_fixed(const struct gen_node *parent, bool parent_is_value, size_t child) {
    switch (parent->kind) {
    case GEN_ASSIGN:
    case GEN_CALL:
    case GEN_DISCARD:
    case GEN_ADDRESS:
    case GEN_ATOMIC:
        return child == 0;
    case GEN_SWIZZLE:
        return !parent_is_value;
    case GEN_HELPER:
        return child != 1;
    default:
        return false;
    }
}

static void mark_values(const struct gen_node *node, bool is_value, bool **marks) {
    *(*marks)++ = is_value && node->type && node->type->class == CLASS_NUMBER;
    for (size_t i = 0; i < node->count; i++)
        mark_values(node->children[i], !is_fixed(node, is_value, i), marks);
}

const bool *gen_find_values(struct pool *pool, const struct gen_node *body, size_t nodes) {
    bool *marks = POOL_ARRAY(pool, bool, nodes);
    mark_values(body, false, &(bool *){marks});
    return marks;
}

/* What may appear at a point of the kernel. */
struct edit_scope {
    /* By the symbols' indices. */
    bool *declared;
    bool in_loop, in_switch, outside_kernel;
};

static bool may_appear(const struct gen_node *node, const struct edit_scope *scope) {
    switch (node->kind) {
    case GEN_NAMED:
        return node->symbol->index < NAME_I ? !scope->outside_kernel
                                            : scope->declared[node->symbol->index];
    case GEN_CALL:
        return scope->declared[node->symbol->index];
    case GEN_INPUT:
    case GEN_OUTPUT:
        return !scope->outside_kernel;
    case GEN_BREAK:
        return scope->in_loop || scope->in_switch;
    case GEN_CONTINUE:
        return scope->in_loop;
    default:
        return true;
    }
}

static bool compiles(const struct gen_node *node, struct edit_scope scope) {
    if (!may_appear(node, &scope))
        return false;
    if (node->kind == GEN_HELPER || node->kind == GEN_DECLARE || gen_is_loop(node))
        scope.declared[node->symbol->index] = true;
    for (size_t i = 2; node->kind == GEN_HELPER && i < node->count; i++)
        scope.declared[node->children[i]->symbol->index] = true;
    scope.outside_kernel |= node->kind == GEN_HELPER ||
                            (node->kind == GEN_DECLARE && node->symbol->space == SPACE_CONSTANT);
    scope.in_loop |= gen_is_loop(node);
    scope.in_switch |= node->kind == GEN_SWITCH;
    for (size_t i = 0; i < node->count; i++)
        if (!compiles(node->children[i], scope))
            return false;
    if (gen_is_loop(node))
        scope.declared[node->symbol->index] = false;
    return true;
}

bool gen_compiles(struct pool *pool, const struct gen_kernel *kernel) {
    return compiles(kernel->body,
                    (struct edit_scope){.declared = POOL_ARRAY(pool, bool, kernel->symbols)});
}
