/* Each step costs the driver a build, so the edits that remove most come first. An edit need not
 * keep the kernel valid: the interpreter turns down the others, which costs no step. */
#include "checks/probes/generated/shrink.h"

#include "base/hash.h"
#include "base/map.h"
#include "checks/probes/generated/edit.h"
#include "checks/probes/generated/interpret.h"
#include "checks/probes/generated/print.h"

struct shrinker {
    struct pool *pool;
    struct gen_kernel best;
    /* Of the best kernel. An edit names its node by the position in here. */
    gen_node_list nodes;
    const bool *values;
    bool stopped;
    struct map tried;
    shrink_oracle *oracle;
    void *context;
};

static void take_kernel(struct shrinker *shrinker, const struct gen_kernel *kernel) {
    shrinker->best = *kernel;
    shrinker->nodes = gen_flatten(shrinker->pool, kernel->body);
    shrinker->values = gen_find_values(shrinker->pool, kernel->body, shrinker->nodes.count);
}

static bool is_worth_a_build(struct shrinker *shrinker, struct pool *scratch,
                             const struct gen_kernel *kernel) {
    uint64_t hash = hash_text(kernel->shapes[0].groups << 8 | kernel->shapes[0].group_size,
                              gen_print_source(scratch, kernel, ""));
    const char *key = hash_hex(shrinker->pool, hash);
    if (map_get(&shrinker->tried, key))
        return false;
    map_put(shrinker->pool, &shrinker->tried, key, shrinker);
    struct gen_outputs outputs = gen_interpret(scratch, kernel);
    bool checks_something = false;
    for (size_t i = 0; i < outputs.parameters.count; i++)
        checks_something = checks_something || outputs.expected[i];
    return checks_something && !outputs.fault;
}

static bool try_kernel(struct shrinker *shrinker, struct gen_kernel kernel) {
    if (shrinker->stopped || !gen_compiles(shrinker->pool, &kernel))
        return false;
    struct pool *scratch = pool_new();
    const struct gen_node *untidy = kernel.body;
    kernel.body = gen_without_dead_variables(scratch, untidy);
    enum shrink_answer answer = is_worth_a_build(shrinker, scratch, &kernel)
                                    ? shrinker->oracle(shrinker->context, &kernel)
                                    : SHRINK_FAULT_LOST;
    pool_free(scratch);
    shrinker->stopped = answer == SHRINK_STOP;
    if (answer != SHRINK_STILL_FAILS)
        return false;
    kernel.body = gen_without_dead_variables(shrinker->pool, untidy);
    take_kernel(shrinker, &kernel);
    return true;
}

static bool try_body(struct shrinker *shrinker, const struct gen_node *body) {
    struct gen_kernel kernel = shrinker->best;
    kernel.body = body;
    return try_kernel(shrinker, kernel);
}

static bool try_replacing(struct shrinker *shrinker, size_t position,
                          const struct gen_node *const *replacements, size_t count) {
    gen_node_list list = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(shrinker->pool, list, replacements[i]);
    return try_body(shrinker, gen_replace(shrinker->pool, shrinker->best.body, position, &list));
}

static bool try_node(struct shrinker *shrinker, size_t position, const struct gen_node *node) {
    return try_replacing(shrinker, position, &node, 1);
}

static bool is_output(const struct gen_node *node) {
    return node->kind == GEN_OUTPUT;
}

static bool is_other_statement(const struct gen_node *node) {
    return node->kind > GEN_DECLARE && node->kind != GEN_OUTPUT;
}

/* Tries to drop each of `parts` runs of the top-level statements of a sort, the last run first. */
static bool drop_one_run(struct shrinker *shrinker, bool (*is_sort)(const struct gen_node *),
                         size_t parts) {
    const struct gen_node *body = shrinker->best.body;
    size_t count = 0;
    for (size_t i = 0; i < body->count; i++)
        count += is_sort(body->children[i]);
    for (size_t part = count >= 2 * parts ? parts : 0; part--;) {
        gen_node_list rest = {0};
        for (size_t i = 0, seen = 0; i < body->count; i++)
            if (!is_sort(body->children[i]) || seen++ * parts / count != part)
                LIST_PUSH(shrinker->pool, rest, body->children[i]);
        if (try_body(shrinker, gen_block(shrinker->pool, 0, &rest)))
            return true;
    }
    return false;
}

static void drop_runs(struct shrinker *shrinker, bool (*is_sort)(const struct gen_node *)) {
    for (size_t parts = 2; parts <= 4;)
        parts = drop_one_run(shrinker, is_sort, parts) ? parts : 2 * parts;
}

static bool drop_output(struct shrinker *shrinker, size_t position, const struct gen_node *node) {
    return is_output(node) && try_replacing(shrinker, position, NULL, 0);
}

static bool drop_statement(struct shrinker *shrinker, size_t position,
                           const struct gen_node *node) {
    if (node->kind == GEN_DECLARE && node->symbol->space != SPACE_PRIVATE)
        return try_body(shrinker, gen_without_variable(shrinker->pool, shrinker->best.body,
                                                       node->symbol->index));
    return node->kind > GEN_DECLARE && try_replacing(shrinker, position, NULL, 0);
}

/* If an assigned value is wrong already, nothing after it is needed. */
static bool output_early(struct shrinker *shrinker, size_t position, const struct gen_node *node) {
    if (node->kind != GEN_ASSIGN || node->children[1]->type->class != CLASS_NUMBER ||
        !node->children[1]->count)
        return false;
    struct pool *pool = shrinker->pool;
    const struct gen_node *output = GEN_NODE(pool, GEN_OUTPUT, NULL, 0, node->children[1]);
    const struct gen_node *body =
        gen_replace(pool, shrinker->best.body, position, &(gen_node_list){&output, .count = 1});
    return try_body(shrinker, gen_without_outputs(pool, body, output));
}

/* Puts one of a branch's, loop's or switch's blocks in its place, or drops a hint or a label. */
static bool unwrap(struct shrinker *shrinker, size_t position, const struct gen_node *node) {
    for (size_t i = 1; i < node->count && node->kind >= GEN_IF; i++) {
        const struct gen_node *block = node->children[i];
        if (block->count && try_replacing(shrinker, position, block->children, block->count))
            return true;
    }
    if (gen_is_loop(node) && node->value) {
        struct gen_node plain = *node;
        plain.value = 0;
        return try_node(shrinker, position, gen_node_new(shrinker->pool, plain));
    }
    for (size_t label = 1; label + 1 < node->count && node->kind == GEN_SWITCH; label++) {
        gen_node_list rest = {0};
        for (size_t i = 0; i < node->count; i++)
            if (i != label)
                LIST_PUSH(shrinker->pool, rest, node->children[i]);
        if (try_node(shrinker, position, gen_with_children(shrinker->pool, node, &rest)))
            return true;
    }
    return false;
}

/* Tries the nearest parts of `whole` that have the type, or with NULL are any number. What an
 * atomic holds stays in it, since a ticket's value is open. */
static bool hoist(struct shrinker *shrinker, size_t position, const struct gen_node *whole,
                  const struct gen_type *type) {
    for (size_t i = 0; i < whole->count && whole->kind != GEN_ATOMIC; i++) {
        const struct gen_node *part = whole->children[i];
        if (part->kind == GEN_CONSTANT || part->type->class != CLASS_NUMBER)
            continue;
        if (!type || part->type == type ? try_node(shrinker, position, part)
                                        : hoist(shrinker, position, part, type))
            return true;
    }
    return false;
}

/* A leaf that is simpler than the node, or NULL. */
static const struct gen_node *simpler_leaf(struct shrinker *shrinker, const struct gen_node *node) {
    if (node->kind == GEN_PACK && node->count > 1)
        return GEN_NODE(shrinker->pool, GEN_PACK, node->type, 0, node->children[0]);
    bool is_variable = node->kind == GEN_NAMED && node->symbol->index >= NAME_A;
    if (node->kind == GEN_SWIZZLE || (shrinker->best.edge_inputs && (node->count || is_variable)))
        return gen_leaf(shrinker->pool, GEN_INPUT, node->type, 0);
    if (node->kind == GEN_INPUT)
        return gen_leaf(shrinker->pool, GEN_CONSTANT, node->type,
                        scalar_from_value(node->type->scalar, 3));
    return NULL;
}

static bool simplify_expression(struct shrinker *shrinker, size_t position,
                                const struct gen_node *node) {
    if (!shrinker->values[position])
        return false;
    /* A node's first child follows it. */
    bool any_type = is_output(shrinker->nodes.items[position - 1]);
    if (hoist(shrinker, position, node, any_type ? NULL : node->type))
        return true;
    const struct gen_node *leaf = any_type ? NULL : simpler_leaf(shrinker, node);
    return leaf && try_node(shrinker, position, leaf);
}

/* From the end, since what a statement needs comes before it; but a statement before its parts. */
static bool run_pass(struct shrinker *shrinker,
                     bool (*edit)(struct shrinker *, size_t, const struct gen_node *)) {
    bool progress = false;
    struct pool *pool = shrinker->pool;
    /* Counted from the end, a top-level statement keeps its number when earlier ones go. */
    for (size_t done = 0, offset = 0; done < shrinker->best.body->count && !shrinker->stopped;) {
        const struct gen_node *body = shrinker->best.body;
        size_t end = shrinker->nodes.count;
        for (size_t i = 0; i < done; i++)
            end -= gen_flatten(pool, body->children[body->count - 1 - i]).count;
        size_t start = end - gen_flatten(pool, body->children[body->count - 1 - done]).count;
        while (start + offset < end && !shrinker->stopped &&
               !edit(shrinker, start + offset, shrinker->nodes.items[start + offset]))
            offset++;
        if (shrinker->best.body == body) {
            done++;
            offset = 0;
        } else {
            progress = true;
        }
    }
    return progress;
}

static bool shrink_launch(struct shrinker *shrinker) {
    struct gen_kernel smaller = shrinker->best;
    smaller.attribute = NULL;
    smaller.restricts = false;
    bool progress =
        (shrinker->best.attribute || shrinker->best.restricts) && try_kernel(shrinker, smaller);
    smaller = shrinker->best;
    smaller.shapes[0].groups = 1;
    progress |= shrinker->best.shapes[0].groups > 1 && try_kernel(shrinker, smaller);
    for (unsigned size = 4; size < shrinker->best.shapes[0].group_size; size *= 4) {
        smaller = shrinker->best;
        smaller.shapes[0].group_size = size;
        progress |= try_kernel(shrinker, smaller);
    }
    return progress;
}

struct gen_kernel gen_shrink(struct pool *pool, const struct gen_kernel *kernel,
                             shrink_oracle *oracle, void *context) {
    struct shrinker shrinker = {.pool = pool, .oracle = oracle, .context = context};
    take_kernel(&shrinker, kernel);
    drop_runs(&shrinker, is_output);
    for (bool progress = true; progress && !shrinker.stopped;) {
        progress = run_pass(&shrinker, drop_output);
        drop_runs(&shrinker, is_other_statement);
        progress |= shrink_launch(&shrinker);
        progress |= run_pass(&shrinker, drop_statement);
        progress |= run_pass(&shrinker, unwrap);
        progress |= run_pass(&shrinker, output_early);
        progress |= run_pass(&shrinker, simplify_expression);
    }
    return shrinker.best;
}
