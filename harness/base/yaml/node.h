/* A YAML document as a tree that remembers where each value was written. */
#pragma once

#include "base/diag.h"

#include <stdint.h>
#include <stdio.h>

enum node_kind { NODE_SCALAR, NODE_LIST, NODE_MAP };

/* Immutable once built, so aliases and matrix expansions share subtrees. */
struct node {
    uint32_t line;
    uint16_t column;
    uint8_t kind;
    /* For a collection: emit it a line an entry. */
    bool quoted;
    /* Bytes of a scalar, items of a list, or pairs of a map. */
    size_t count;
    union {
        const char *text;
        /* A map's keys and values alternate. */
        const struct node **items;
    };
};

typedef LIST(const struct node *) node_list;

/* The documents that are not empty, with aliases and merge keys resolved. For a file, see
 * os/yaml_file.h. */
node_list node_parse_text(struct pool *pool, struct diag *diag, const char *name, const char *text);
/* A stream's whole text, or NULL; asked for only to explain an error of syntax. */
typedef const char *node_text_reader(struct pool *pool, const char *name);
node_list node_parse_stream(struct pool *pool, struct diag *diag, const char *name, FILE *stream,
                            node_text_reader *read_again);

/* Block-style YAML that parses back to the same tree. */
const char *node_emit(struct pool *pool, const struct node *node);

/* All accept NULL. */
static inline bool node_is(const struct node *node, enum node_kind kind) {
    return node && node->kind == kind;
}
bool node_is_null(const struct node *node);
const struct node *node_get(const struct node *map, const char *key);

static inline const struct node *node_key(const struct node *map, size_t pair) {
    return map->items[2 * pair];
}

static inline const struct node *node_value(const struct node *map, size_t pair) {
    return map->items[2 * pair + 1];
}

/* New nodes take their place in the file from `place`, which may be NULL. Text is borrowed. */
struct node *node_new_scalar(struct pool *pool, const struct node *place, const char *text);
struct node *node_new_collection(struct pool *pool, const struct node *place, enum node_kind kind,
                                 const node_list *items);
/* A copy of `map` with `key` set, or removed when `value` is NULL. `map` may be NULL. */
const struct node *node_with(struct pool *pool, const struct node *map, const char *key,
                             const struct node *value);
const struct node *node_with_text(struct pool *pool, const struct node *map, const char *key,
                                  const char *text);

/* A copy in which `visit` has replaced nodes, from the top down; untouched subtrees are shared.
 * `visit` returns the replacement, or NULL to look inside the node. Keys are not visited. */
typedef const struct node *node_visitor(void *context, const struct node *node);
const struct node *node_rewrite(struct pool *pool, const struct node *node, node_visitor *visit,
                                void *context);
