#include "checks/probes/generated/repair.h"

#include "checks/probes/generated/interpret.h"

static const struct gen_node *with_fallbacks(struct pool *pool, const struct gen_node *node,
                                             const gen_node_list *undefined) {
    LIST_EACH (listed, *undefined)
        if (*listed == node)
            return with_fallbacks(pool, node->fallback, undefined);
    gen_node_list children = {0};
    bool changed = false;
    for (size_t i = 0; i < node->count; i++) {
        LIST_PUSH(pool, children, with_fallbacks(pool, node->children[i], undefined));
        changed = changed || children.items[i] != node->children[i];
    }
    return changed ? gen_with_children(pool, node, &children) : node;
}

/* A repair changes the values after it, so it goes on until every shape in a row needs none. */
void gen_repair(struct pool *pool, struct gen_kernel *kernel) {
    for (size_t shape = 0, sound = 0; sound < kernel->shape_count;) {
        struct pool *scratch = pool_new();
        struct gen_kernel single = gen_in_shape(kernel, shape);
        gen_node_list undefined = gen_interpret(scratch, &single).undefined;
        if (undefined.count) {
            kernel->body = with_fallbacks(pool, kernel->body, &undefined);
            sound = 0;
        } else {
            sound++;
            shape = (shape + 1) % kernel->shape_count;
        }
        pool_free(scratch);
    }
}
