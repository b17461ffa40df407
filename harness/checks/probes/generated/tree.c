#include "checks/probes/generated/tree.h"

#include "base/rng.h"

const struct gen_node *gen_node_new(struct pool *pool, struct gen_node node) {
    if (node.count)
        node.children = pool_copy(pool, node.children, node.count * sizeof *node.children);
    return pool_copy(pool, &node, sizeof node);
}

const struct gen_node *gen_leaf(struct pool *pool, enum gen_kind kind, enum gen_type type,
                                uint64_t value) {
    return gen_node_new(pool, (struct gen_node){.kind = kind, .type = type, .value = value});
}

const struct gen_node *gen_block(struct pool *pool, uint64_t label,
                                 const gen_node_list *statements) {
    return gen_node_new(
        pool, (struct gen_node){GEN_BLOCK, GEN_UINT, label, statements->count, statements->items});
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

size_t gen_count_uses(const struct gen_node *node, enum gen_name name) {
    size_t uses = (node->kind == GEN_NAMED || node->kind == GEN_ELEMENT) && node->value == name;
    for (size_t i = 0; i < node->count; i++)
        uses += gen_count_uses(node->children[i], name);
    return uses;
}

uint32_t gen_input(const struct gen_kernel *kernel, enum gen_type type, size_t index) {
    struct rng rng = rng_stream(kernel->input_seed, index);
    /* Mostly small, so that comparisons go both ways. */
    uint32_t value = (uint32_t)rng_below(&rng, rng_below(&rng, 4) ? 40 : UINT64_C(1) << 32);
    return type == GEN_DOUBLE ? value % 16 : value;
}

/* Adds up the outputs that come before `wanted`. Returns whether it was reached. */
static bool count_outputs(const struct gen_kernel *kernel, const struct gen_node *node,
                          bool doubles, const struct gen_node *wanted, size_t *place) {
    if (node == wanted)
        return true;
    if (node->kind == GEN_OUTPUT && (node->children[0]->type == GEN_DOUBLE) == doubles)
        *place += node->children[0]->type == GEN_VECTOR ? kernel->lanes : 1;
    for (size_t i = 0; i < node->count && node->kind >= GEN_BLOCK; i++)
        if (count_outputs(kernel, node->children[i], doubles, wanted, place))
            return true;
    return false;
}

size_t gen_output_place(const struct gen_kernel *kernel, bool doubles,
                        const struct gen_node *output) {
    size_t place = 0;
    count_outputs(kernel, kernel->body, doubles, output, &place);
    return place;
}
