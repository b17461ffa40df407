#include "base/yaml/node.h"

#include "base/text.h"

bool node_is_null(const struct node *node) {
    static const char *const spellings[] = {"", "~", "null", "Null", "NULL", NULL};
    return node_is(node, NODE_SCALAR) && !node->quoted && text_index(spellings, node->text) >= 0;
}

const struct node *node_get(const struct node *map, const char *key) {
    for (size_t i = 0; node_is(map, NODE_MAP) && i < map->count; i++)
        if (*node_key(map, i)->text == *key && strcmp(node_key(map, i)->text, key) == 0)
            return node_value(map, i);
    return NULL;
}

static struct node *new_node(struct pool *pool, const struct node *place, enum node_kind kind) {
    struct node *node = POOL_NEW(pool, struct node);
    node->kind = (uint8_t)kind;
    node->line = place ? place->line : 0;
    node->column = place ? place->column : 0;
    return node;
}

struct node *node_new_scalar(struct pool *pool, const struct node *place, const char *text) {
    struct node *node = new_node(pool, place, NODE_SCALAR);
    node->text = text;
    node->count = strlen(text);
    node->quoted = node_is_null(node);
    return node;
}

struct node *node_new_collection(struct pool *pool, const struct node *place, enum node_kind kind,
                                 const node_list *items) {
    struct node *node = new_node(pool, place, kind);
    node->items = items->items;
    node->count = kind == NODE_MAP ? items->count / 2 : items->count;
    return node;
}

const struct node *node_with(struct pool *pool, const struct node *map, const char *key,
                             const struct node *value) {
    size_t pairs = map ? map->count : 0;
    node_list items = {.items = POOL_ARRAY(pool, const struct node *, 2 * pairs + 2)};
    bool found = false;
    for (size_t i = 0; i < pairs; i++) {
        bool same = text_equal(node_key(map, i)->text, key);
        found = found || same;
        if (same && !value)
            continue;
        items.items[items.count++] = node_key(map, i);
        items.items[items.count++] = same ? value : node_value(map, i);
    }
    if (!found && value) {
        items.items[items.count++] = node_new_scalar(pool, value, key);
        items.items[items.count++] = value;
    }
    return node_new_collection(pool, map, NODE_MAP, &items);
}

const struct node *node_with_text(struct pool *pool, const struct node *map, const char *key,
                                  const char *text) {
    return node_with(pool, map, key, text ? node_new_scalar(pool, map, text) : NULL);
}

const struct node *node_rewrite(struct pool *pool, const struct node *node, node_visitor *visit,
                                void *context) {
    const struct node *replacement = visit(context, node);
    if (replacement || node->kind == NODE_SCALAR)
        return replacement ? replacement : node;
    size_t stride = node->kind == NODE_MAP ? 2 : 1, total = node->count * stride;
    struct node *copy = NULL;
    for (size_t i = stride - 1; i < total; i += stride) {
        const struct node *child = node_rewrite(pool, node->items[i], visit, context);
        if (child == node->items[i])
            continue;
        if (!copy) {
            copy = pool_copy(pool, node, sizeof *node);
            copy->items = pool_copy(pool, node->items, total * sizeof *node->items);
        }
        copy->items[i] = child;
    }
    return copy ? copy : node;
}
