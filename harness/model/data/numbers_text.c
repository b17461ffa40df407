#include "model/data/numbers_text.h"

#include "base/text.h"
#include "base/yaml/node.h"
#include "model/data/numbers_table.h"

static const char *add_list(struct numbers *numbers, const struct node *node) {
    if (node->kind == NODE_SCALAR)
        return numbers_add(numbers, node->line, node->text);
    if (node->kind == NODE_MAP)
        return pool_printf(numbers->pool,
                           "%s:%u: an object's values have no order; save one list of numbers",
                           numbers->path, node->line);
    const char *fault = NULL;
    for (size_t i = 0; !fault && i < node->count; i++)
        fault = add_list(numbers, node->items[i]);
    return fault;
}

/* JSON is YAML, whose parser keeps each number's line and digits, and takes Python's NaN. */
static const char *read_json(struct numbers *numbers, const char *text) {
    struct pool *scratch = pool_new();
    struct diag diag = {.pool = scratch};
    node_list documents = node_parse_text(scratch, &diag, numbers->path, text);
    const char *fault = diag.errors ? pool_strdup(numbers->pool, diag.messages.items[0]) : NULL;
    for (size_t i = 0; !fault && i < documents.count; i++) {
        const struct node *root = documents.items[i];
        bool wrapped = node_is(root, NODE_MAP) && root->count == 1;
        fault = add_list(numbers, wrapped ? node_value(root, 0) : root);
    }
    pool_free(scratch);
    return fault;
}

const char *numbers_read(struct numbers *numbers, const char *text) {
    char first = text[strspn(text, " \t\r\n")];
    const char *fault =
        first == '[' || first == '{' ? read_json(numbers, text) : table_read(numbers, text);
    if (!fault && !numbers->count)
        return pool_printf(numbers->pool, "%s:1: it holds no numbers", numbers->path);
    return fault;
}
