#include "tools/why/expectations.h"

#include "checks/kinds/kernel/argument_read.h"
#include "checks/kinds/kernel/outputs.h"
#include "os/files.h"
#include "tools/why/variants.h"

#include <float.h>

/* A buffer, an image, or one field of a buffer of structs. */
struct case_output {
    const struct node *node;
    const struct kernel_argument *values, *whole;
    /* In the order in which a worker saves them. */
    size_t number;
};

struct output_rewriter {
    struct reader reader;
    const struct node *(*rewrite)(struct output_rewriter *, const struct case_output *);
    size_t outputs, checked;
    bool uses_floats;
    const char *folder;
};

static bool is_checked_output(const struct case_output *output) {
    return output->values->expect.kind || output->whole->expect.kind;
}

static const struct node *swap_node(void *context, const struct node *node) {
    const struct node *const *pair = context;
    return node == pair[0] ? pair[1] : NULL;
}

static const struct node *rewrite_argument(struct output_rewriter *rewriter,
                                           const struct node *node) {
    if (!node_get(node, "buffer") && !node_get(node, "image"))
        return node;
    struct kernel_argument whole = argument_read(&rewriter->reader, node, 0);
    if (!whole.fields.count)
        return rewriter->rewrite(rewriter,
                                 &(struct case_output){node, &whole, &whole, rewriter->outputs++});
    LIST_EACH (field, whole.fields) {
        struct case_output output = {field->node, &field->column, &whole, rewriter->outputs++};
        const struct node *pair[] = {field->node, rewriter->rewrite(rewriter, &output)};
        node = node_rewrite(rewriter->reader.pool, node, swap_node, pair);
    }
    return rewriter->folder ? node_with(rewriter->reader.pool, node, "expect", NULL) : node;
}

static const struct node *
rewrite_each(struct output_rewriter *rewriter, const struct node *map, const char *key,
             const struct node *(*rewrite)(struct output_rewriter *, const struct node *)) {
    struct pool *pool = rewriter->reader.pool;
    node_list items = read_list(&rewriter->reader, node_get(map, key)), rewritten = {0};
    LIST_EACH (item, items)
        LIST_PUSH(pool, rewritten, rewrite(rewriter, *item));
    return items.count
               ? node_with(pool, map, key, node_new_collection(pool, NULL, NODE_LIST, &rewritten))
               : map;
}

static const struct node *rewrite_arguments(struct output_rewriter *rewriter,
                                            const struct node *map) {
    return rewrite_each(rewriter, map, "args", rewrite_argument);
}

static const struct node *rewrite_outputs(struct pool *pool, struct output_rewriter *rewriter,
                                          const struct node *body) {
    struct diag ignored = {.pool = pool};
    rewriter->reader = (struct reader){pool, &ignored, NULL};
    rewriter->outputs = 0;
    body = rewrite_each(rewriter, rewrite_arguments(rewriter, body), "launches", rewrite_arguments);
    rewriter->reader.diag = NULL;
    return body;
}

static double typical_expected(const struct kernel_argument *values) {
    struct pool *pool = pool_new();
    void *expected = pool_alloc(pool, argument_bytes(values), 1);
    struct binding zeros = {values, .initial = pool_alloc(pool, argument_bytes(values), 1)};
    source_generate(&values->expect, 0, values->count, expected, NULL);
    double typical = outputs_typical_value(pool, &zeros, expected);
    pool_free(pool);
    return typical;
}

static const struct node *with_bound(struct pool *pool, const struct node *node, const char *key,
                                     double bound, double least) {
    return least > bound ? node_with_text(pool, node, key, pool_printf(pool, "%.1e", least)) : node;
}

static const struct node *loosen(struct output_rewriter *rewriter,
                                 const struct case_output *output) {
    struct pool *pool = rewriter->reader.pool;
    const struct node *node = output->node;
    struct tolerance given = output->values->tolerance;
    double share = outputs_share(output->values->type.scalar);
    if (!is_checked_output(output))
        return node;
    if (share == 0)
        return with_bound(pool, node, "abs", given.absolute, rewriter->uses_floats);
    /* Denormals may be flushed; and an expected zero has no scale of its own. */
    double typical = typical_expected(output->values);
    double absolute = typical > 0 ? fmax(share * typical, 2 * FLT_MIN) : share * share;
    return with_bound(pool, with_bound(pool, node, "rel", given.relative, share), "abs",
                      given.absolute, absolute);
}

const struct node *expectations_loosened(struct pool *pool, const struct node *body) {
    struct output_rewriter rewriter = {.rewrite = loosen,
                                       .uses_floats = variant_traits(pool, body).floats};
    return rewrite_outputs(pool, &rewriter, body);
}

static const struct node *count_checked(struct output_rewriter *rewriter,
                                        const struct case_output *output) {
    rewriter->checked += is_checked_output(output);
    return output->node;
}

static bool is_taken(const struct output_rewriter *rewriter, const struct case_output *output) {
    return is_checked_output(output) ||
           (!rewriter->checked && output->whole->image.access != CL_MEM_READ_ONLY);
}

/* An output without data starts as what cannot pass, even where no kernel is meant to write it. */
static const struct node *give_data(struct output_rewriter *rewriter,
                                    const struct case_output *output) {
    struct pool *pool = rewriter->reader.pool;
    const struct node *node = output->node;
    if (!is_taken(rewriter, output) || output->values->data.kind || output->whole->data.kind)
        return node;
    if (output->whole->kind == ARG_IMAGE && !node_get(node, "access"))
        node = node_with_text(pool, node, "access", "read_write");
    return node_with(pool, node, "data", node_with_text(pool, NULL, "fill", "85"));
}

static const struct node *expect_saved(struct output_rewriter *rewriter,
                                       const struct case_output *output) {
    struct pool *pool = rewriter->reader.pool;
    if (!is_taken(rewriter, output))
        return output->node;
    const struct node *file = node_with_text(
        pool, NULL, "file", pool_printf(pool, "%s/%zu", rewriter->folder, output->number));
    return node_with(pool, output->node, "expect", node_with_text(pool, file, "format", "raw"));
}

const struct node *expectations_simulated(const struct simulator *simulator, struct pool *pool,
                                          const struct attempt *attempt) {
    struct output_rewriter rewriter = {.rewrite = count_checked};
    rewrite_outputs(pool, &rewriter, attempt->body);
    rewriter.rewrite = give_data;
    const struct node *body = rewrite_outputs(pool, &rewriter, attempt->body);
    struct attempt saving = *attempt;
    /* Or it would save only what it expects. */
    saving.body = node_with(pool, body, "recorded", NULL);
    saving.seed = node_get(body, "recorded") ? 0 : attempt->seed;
    saving.save_in = folder_temporary(pool);
    const struct outcome *saved = saving.save_in ? simulator_run(simulator, pool, &saving) : NULL;
    /* It skips a case that has no output to save. */
    if (!saved || saved->status != (rewriter.outputs ? STATUS_PASS : STATUS_SKIP))
        return NULL;
    if (node_get(body, "expect_stdout"))
        body = node_with_text(pool, body, "expect_stdout",
                              text_or(text_table_get(&saved->evidence, EVIDENCE_STDOUT), ""));
    rewriter.rewrite = expect_saved;
    rewriter.folder = saving.save_in;
    return expectations_loosened(pool, rewrite_outputs(pool, &rewriter, body));
}
