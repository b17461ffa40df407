/* Each step costs the driver a build, so the edits that remove most come first. An edit need not
 * keep the kernel valid: the interpreter turns down the others, which costs no step. */
#include "checks/probes/generated/shrink.h"

#include "base/map.h"
#include "base/text.h"
#include "checks/probes/generated/print.h"

struct shrinker {
    struct pool *pool;
    struct gen_kernel best;
    /* Of the best kernel. An edit names its node by the position in here. */
    gen_node_list nodes;
    bool stopped;
    struct map tried;
    shrink_oracle *oracle;
    void *context;
};

/* What may appear at a point of the kernel. */
struct shrink_scope {
    unsigned counters;
    bool in_loop, in_switch;
};

static bool compiles(const struct gen_node *node, struct shrink_scope scope) {
    if (node->kind == GEN_NAMED && node->value >= NAME_I && node->value <= NAME_K)
        return scope.counters >> (node->value - NAME_I) & 1;
    if (node->kind == GEN_BREAK || node->kind == GEN_CONTINUE)
        return scope.in_loop || (scope.in_switch && node->kind == GEN_BREAK);
    if (gen_is_loop(node)) {
        scope.counters |= 1U << (node->value - NAME_I);
        scope.in_loop = true;
    }
    scope.in_switch |= node->kind == GEN_SWITCH;
    for (size_t i = 0; i < node->count; i++)
        if (!compiles(node->children[i], scope))
            return false;
    return true;
}

static const struct gen_node *with_children(struct pool *pool, const struct gen_node *node,
                                            const gen_node_list *children) {
    return gen_node_new(pool, (struct gen_node){node->kind, node->type, node->value,
                                                children->count, children->items});
}

struct shrink_edit {
    /* Of the node to replace, and of the next one that the walk comes to. */
    size_t position, seen;
    const struct gen_node *const *replacements;
    size_t count;
};

static void apply_edit(struct pool *pool, const struct gen_node *node, struct shrink_edit *edit,
                       gen_node_list *siblings) {
    size_t position = edit->seen++;
    if (position == edit->position) {
        for (size_t i = 0; i < edit->count; i++)
            LIST_PUSH(pool, *siblings, edit->replacements[i]);
        return;
    }
    if (position < edit->position) {
        gen_node_list children = {0};
        for (size_t i = 0; i < node->count; i++)
            apply_edit(pool, node->children[i], edit, &children);
        node = with_children(pool, node, &children);
    }
    LIST_PUSH(pool, *siblings, node);
}

/* The variable or array that a statement sets, or NAME_COUNT. */
static enum gen_name name_set_by(const struct gen_node *statement) {
    if (statement->kind == GEN_DECLARE)
        return (enum gen_name)statement->value;
    if (statement->kind != GEN_ASSIGN)
        return NAME_COUNT;
    const struct gen_node *target = statement->children[0];
    return (enum gen_name)(target->kind == GEN_SWIZZLE ? target->children[0] : target)->value;
}

/* Without the statements that set `name`. */
static const struct gen_node *without_variable(struct pool *pool, const struct gen_node *node,
                                               enum gen_name name) {
    if (node->kind < GEN_BLOCK)
        return node;
    gen_node_list children = {0};
    for (size_t i = 0; i < node->count; i++)
        if (name_set_by(node->children[i]) != name)
            LIST_PUSH(pool, children, without_variable(pool, node->children[i], name));
    return with_children(pool, node, &children);
}

/* A compiler drops a private variable that feeds only itself before any fault can depend on it.
 * Stores to local memory may stay, so a local array goes only once nothing mentions it. */
static const struct gen_node *without_dead_variables(struct pool *pool,
                                                     const struct gen_node *body) {
    for (enum gen_name name = NAME_A; name < NAME_COUNT; name++) {
        bool declared = false;
        for (size_t i = 0; i < body->count; i++)
            declared = declared || name_set_by(body->children[i]) == name;
        const struct gen_node *rest = declared ? without_variable(pool, body, name) : NULL;
        if (rest && !gen_count_uses(name > NAME_P ? body : rest, name))
            return without_dead_variables(pool, rest);
    }
    return body;
}

static bool try_kernel(struct shrinker *shrinker, struct gen_kernel kernel) {
    struct pool *pool = shrinker->pool;
    if (shrinker->stopped || !compiles(kernel.body, (struct shrink_scope){0}))
        return false;
    kernel.body = without_dead_variables(pool, kernel.body);
    char *key = pool_printf(pool, "%u %u %s", kernel.groups, kernel.group_size,
                            gen_print_source(pool, &kernel, ""));
    if (map_get(&shrinker->tried, key))
        return false;
    map_put(pool, &shrinker->tried, key, key);
    struct gen_outputs outputs = gen_interpret(pool, &kernel);
    if (outputs.fault || outputs.uint_count + outputs.double_count == 0)
        return false;
    enum shrink_answer answer = shrinker->oracle(shrinker->context, &kernel, &outputs);
    shrinker->stopped = answer == SHRINK_STOP;
    if (answer != SHRINK_STILL_FAILS)
        return false;
    shrinker->best = kernel;
    shrinker->nodes = gen_flatten(pool, kernel.body);
    return true;
}

static bool try_replacing(struct shrinker *shrinker, size_t position,
                          const struct gen_node *const *replacements, size_t count) {
    gen_node_list root = {0};
    apply_edit(shrinker->pool, shrinker->best.body,
               &(struct shrink_edit){position, 0, replacements, count}, &root);
    struct gen_kernel kernel = shrinker->best;
    LIST_EACH (body, root)
        kernel.body = *body;
    return try_kernel(shrinker, kernel);
}

static bool drop_output(struct shrinker *shrinker, size_t position, const struct gen_node *node) {
    return node->kind == GEN_OUTPUT && try_replacing(shrinker, position, NULL, 0);
}

static bool drop_statement(struct shrinker *shrinker, size_t position,
                           const struct gen_node *node) {
    return node->kind > GEN_DECLARE && try_replacing(shrinker, position, NULL, 0);
}

/* Puts one of a branch's, loop's or switch's blocks in its place, or drops a label. */
static bool unwrap(struct shrinker *shrinker, size_t position, const struct gen_node *node) {
    for (size_t i = 1; i < node->count && node->kind >= GEN_IF; i++) {
        const struct gen_node *block = node->children[i];
        if (block->count && try_replacing(shrinker, position, block->children, block->count))
            return true;
    }
    for (size_t label = 1; label + 1 < node->count && node->kind == GEN_SWITCH; label++) {
        gen_node_list rest = {0};
        for (size_t i = 0; i < node->count; i++)
            if (i != label)
                LIST_PUSH(shrinker->pool, rest, node->children[i]);
        const struct gen_node *fewer = with_children(shrinker->pool, node, &rest);
        if (try_replacing(shrinker, position, &fewer, 1))
            return true;
    }
    return false;
}

static bool simplify_expression(struct shrinker *shrinker, size_t position,
                                const struct gen_node *node) {
    /* A node's first child follows it, so this is an assignment's target. */
    if (node->kind >= GEN_BLOCK || shrinker->nodes.items[position - 1]->kind == GEN_ASSIGN)
        return false;
    for (size_t i = 0; i < node->count; i++)
        if (node->children[i]->type == node->type &&
            try_replacing(shrinker, position, &node->children[i], 1))
            return true;
    const struct gen_node *simpler = NULL;
    if (node->kind == GEN_PACK && node->count > 1)
        simpler = GEN_NODE(shrinker->pool, GEN_PACK, GEN_VECTOR, 0, node->children[0]);
    else if (node->type == GEN_UINT && (node->kind == GEN_INPUT || node->kind == GEN_SWIZZLE))
        simpler = gen_leaf(shrinker->pool, GEN_NAMED, GEN_UINT, NAME_ID);
    return simpler && try_replacing(shrinker, position, &simpler, 1);
}

/* From the end, since what a statement needs comes before it; but a statement before its parts. */
static bool run_pass(struct shrinker *shrinker,
                     bool (*edit)(struct shrinker *, size_t, const struct gen_node *)) {
    bool progress = false;
    struct pool *pool = shrinker->pool;
    /* Counted from the end, a top-level statement keeps its number when earlier ones go. */
    for (size_t done = 0; done < shrinker->best.body->count && !shrinker->stopped;) {
        const struct gen_node *body = shrinker->best.body;
        size_t end = shrinker->nodes.count;
        for (size_t i = 0; i < done; i++)
            end -= gen_flatten(pool, body->children[body->count - 1 - i]).count;
        size_t at = end - gen_flatten(pool, body->children[body->count - 1 - done]).count;
        while (at < end && !shrinker->stopped && !edit(shrinker, at, shrinker->nodes.items[at]))
            at++;
        if (shrinker->best.body == body)
            done++;
        else
            progress = true;
    }
    return progress;
}

static bool shrink_launch(struct shrinker *shrinker) {
    struct gen_kernel smaller = shrinker->best;
    smaller.groups = 1;
    bool progress = shrinker->best.groups > 1 && try_kernel(shrinker, smaller);
    for (unsigned size = 4; size < shrinker->best.group_size; size *= 4) {
        smaller = shrinker->best;
        smaller.group_size = size;
        progress |= try_kernel(shrinker, smaller);
    }
    return progress;
}

struct gen_kernel gen_shrink(struct pool *pool, const struct gen_kernel *kernel,
                             shrink_oracle *oracle, void *context) {
    struct shrinker shrinker = {.pool = pool,
                                .best = *kernel,
                                .nodes = gen_flatten(pool, kernel->body),
                                .oracle = oracle,
                                .context = context};
    for (bool progress = true; progress && !shrinker.stopped;) {
        progress = run_pass(&shrinker, drop_output);
        progress |= run_pass(&shrinker, drop_statement);
        progress |= run_pass(&shrinker, unwrap);
        progress |= shrink_launch(&shrinker);
        progress |= run_pass(&shrinker, simplify_expression);
    }
    return shrinker.best;
}
