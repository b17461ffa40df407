#include "checks/probes/generated/tree.h"

struct gen_kernel gen_in_shape(const struct gen_kernel *kernel, size_t shape) {
    struct gen_kernel single = *kernel;
    single.shapes[0] = kernel->shapes[shape];
    single.shape_count = 1;
    return single;
}

uint32_t gen_argument(const struct gen_kernel *kernel, enum gen_name name) {
    if (name <= NAME_N)
        return kernel->shapes[0].group_size;
    return name == NAME_X ? kernel->x : name == NAME_Y ? kernel->y : kernel->length;
}

const struct gen_node *gen_node_new(struct pool *pool, struct gen_node node) {
    if (node.count)
        node.children = pool_copy(pool, node.children, node.count * sizeof *node.children);
    return pool_copy(pool, &node, sizeof node);
}

const struct gen_node *gen_leaf(struct pool *pool, enum gen_kind kind, const struct gen_type *type,
                                uint64_t value) {
    return gen_node_new(pool, (struct gen_node){.kind = kind, .type = type, .value = value});
}

const struct gen_node *gen_name_node(struct pool *pool, const struct gen_symbol *symbol) {
    return gen_node_new(pool, (struct gen_node){GEN_NAMED, symbol->type, .symbol = symbol});
}

const struct gen_node *gen_with_children(struct pool *pool, const struct gen_node *node,
                                         const gen_node_list *children) {
    struct gen_node copy = *node;
    copy.count = children->count;
    copy.children = children->items;
    return gen_node_new(pool, copy);
}

const struct gen_node *gen_block(struct pool *pool, uint64_t label,
                                 const gen_node_list *statements) {
    return gen_with_children(pool, &(struct gen_node){GEN_BLOCK, .value = label}, statements);
}

static void flatten(struct pool *pool, const struct gen_node *node, gen_node_list *nodes) {
    LIST_PUSH(pool, *nodes, node);
    for (size_t i = 0; i < node->count; i++)
        flatten(pool, node->children[i], nodes);
}

gen_node_list gen_flatten(struct pool *pool, const struct gen_node *root) {
    gen_node_list nodes = {0};
    flatten(pool, root, &nodes);
    return nodes;
}

size_t gen_count_uses(const struct gen_node *node, size_t symbol) {
    size_t uses =
        (node->kind == GEN_NAMED || node->kind == GEN_CALL) && node->symbol->index == symbol;
    for (size_t i = 0; i < node->count; i++)
        uses += gen_count_uses(node->children[i], symbol);
    return uses;
}

/* Adds up the outputs that come before `wanted`. Returns whether it was reached. */
static bool count_outputs(const struct gen_node *node, const struct scalar_type *scalar,
                          const struct gen_node *wanted, size_t *place) {
    if (node == wanted)
        return true;
    if (node->kind == GEN_OUTPUT && node->children[0]->type->scalar == scalar)
        *place += node->children[0]->type->lanes;
    for (size_t i = 0; i < node->count && (node->kind == GEN_BLOCK || node->kind >= GEN_IF); i++)
        if (count_outputs(node->children[i], scalar, wanted, place))
            return true;
    return false;
}

size_t gen_output_place(const struct gen_kernel *kernel, const struct scalar_type *scalar,
                        const struct gen_node *output) {
    size_t place = 0;
    count_outputs(kernel->body, scalar, output, &place);
    return place;
}
