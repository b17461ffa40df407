/* Builds node trees from libyaml's events. */
#include "base/yaml/node.h"

#include "base/text.h"
#include "base/yaml/limits.h"
#include "base/yaml/syntax.h"

#include <yaml.h>

enum { SHARED_TEXT_BYTES = 12 };

struct yaml_anchor {
    const struct node *node;
    size_t weight;
    /* Levels below the node. */
    int height;
};

struct node_builder {
    yaml_parser_t parser;
    struct pool *pool, *scratch;
    struct diag *diag;
    /* `text` is NULL when the input streams from the file. */
    const char *file, *text;
    FILE *stream;
    node_text_reader *read_again;
    size_t bytes_read;
    struct map anchors, short_texts;
    /* The children of every open collection. */
    node_list stack;
    /* Nodes there would be if aliases were copies, and those owed to aliases. */
    size_t weight, aliased;
    /* The deepest level within the node being built, aliases included. */
    int deepest;
    bool failed;
};

static void fail(struct node_builder *builder, yaml_mark_t mark, const char *cause) {
    diag_error(builder->diag, builder->file, (unsigned)mark.line + 1, (unsigned)mark.column + 1,
               "%s", cause);
    builder->failed = true;
}

static bool next_event(struct node_builder *builder, yaml_event_t *event) {
    yaml_parser_t *parser = &builder->parser;
    if (builder->failed)
        return false;
    if (yaml_parser_parse(parser, event))
        return true;
    builder->failed = true;
    if (builder->bytes_read > MAX_FILE_BYTES) {
        diag_error(builder->diag, builder->file, 0, 0, PAST_MAX_FILE_BYTES);
        return false;
    }
    const char *input =
        builder->text ? builder->text : builder->read_again(builder->scratch, builder->file);
    syntax_error_report(builder->diag, builder->file, parser, input ? input : "");
    return false;
}

/* Keys, type names and small numbers recur in every case, so they are stored once. */
static const char *keep_text(struct node_builder *builder, const char *text, size_t length) {
    if (length > SHARED_TEXT_BYTES)
        return pool_strndup(builder->pool, text, length);
    char *kept = map_get(&builder->short_texts, text);
    if (!kept) {
        kept = pool_strndup(builder->pool, text, length);
        map_put(builder->scratch, &builder->short_texts, kept, kept);
    }
    return kept;
}

static bool is_merge_key(const struct node *key) {
    return !key->quoted && text_equal(key->text, "<<");
}

static void check_keys(struct node_builder *builder, const struct node *map) {
    enum { FEW_KEYS = 16 };
    struct map seen = {0};
    for (size_t i = 0; i < map->count; i++) {
        const struct node *key = node_key(map, i), *first = NULL;
        if (key->kind != NODE_SCALAR) {
            fail(builder, (yaml_mark_t){.line = key->line - 1, .column = key->column - 1U},
                 "a key must be text; quote a value that starts with '{' or '['");
            return;
        }
        if (map->count > FEW_KEYS) {
            first = map_get(&seen, key->text);
            map_put(builder->scratch, &seen, key->text, (void *)key);
        }
        for (size_t j = 0; map->count <= FEW_KEYS && j < i && !first; j++)
            if (text_equal(node_key(map, j)->text, key->text))
                first = node_key(map, j);
        if (first)
            diag_error(builder->diag, builder->file, key->line, key->column,
                       "duplicate key '%s' (first on line %u)", key->text, first->line);
    }
}

static void add_new_pairs(struct pool *scratch, const struct node *from, struct map *seen,
                          node_list *pairs) {
    for (size_t i = 0; i < from->count; i++) {
        const struct node *key = node_key(from, i);
        if (is_merge_key(key) || map_get(seen, key->text))
            continue;
        map_put(scratch, seen, key->text, (void *)key);
        LIST_PUSH(scratch, *pairs, key);
        LIST_PUSH(scratch, *pairs, node_value(from, i));
    }
}

/* A map's own keys win over merged ones, and earlier merged maps over later. */
static void apply_merges(struct node_builder *builder, struct node *map) {
    const struct node *merged = NULL;
    for (size_t i = 0; i < map->count; i++)
        if (is_merge_key(node_key(map, i)))
            merged = node_value(map, i);
    if (!merged)
        return;
    struct pool *scratch = pool_new();
    struct map seen = {0};
    node_list pairs = {0};
    add_new_pairs(scratch, map, &seen, &pairs);
    size_t count = merged->kind == NODE_LIST ? merged->count : 1;
    for (size_t i = 0; i < count; i++) {
        const struct node *source = merged->kind == NODE_LIST ? merged->items[i] : merged;
        if (source->kind == NODE_MAP)
            add_new_pairs(scratch, source, &seen, &pairs);
        else
            diag_error(builder->diag, builder->file, source->line, source->column,
                       "'<<' merges a mapping or a list of mappings");
    }
    map->items = pool_copy(builder->pool, pairs.items, pairs.count * sizeof *pairs.items);
    map->count = pairs.count / 2;
    pool_free(scratch);
}

static bool reach_depth(struct node_builder *builder, yaml_mark_t mark, int depth) {
    if (depth > builder->deepest)
        builder->deepest = depth;
    if (depth > MAX_DEPTH)
        fail(builder, mark, "nested past the limit of 64 levels");
    return !builder->failed;
}

static const struct node *build_node(struct node_builder *builder, yaml_event_t *event, int depth);

static const struct node *build_collection(struct node_builder *builder, struct node *node,
                                           int depth) {
    size_t first = builder->stack.count;
    yaml_event_t event;
    while (next_event(builder, &event)) {
        bool end = event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT;
        const struct node *child = end ? NULL : build_node(builder, &event, depth + 1);
        yaml_event_delete(&event);
        if (!child)
            break;
        LIST_PUSH(builder->scratch, builder->stack, child);
    }
    size_t children = builder->stack.count - first;
    node->items = POOL_ARRAY(builder->pool, const struct node *, children);
    for (size_t i = 0; i < children; i++)
        node->items[i] = builder->stack.items[first + i];
    node->count = node->kind == NODE_MAP ? children / 2 : children;
    builder->stack.count = first;
    if (!builder->failed && node->kind == NODE_MAP)
        check_keys(builder, node);
    if (!builder->failed && node->kind == NODE_MAP)
        apply_merges(builder, node);
    return builder->failed ? NULL : node;
}

static const struct node *follow_alias(struct node_builder *builder, const yaml_event_t *event,
                                       int depth) {
    const char *name = (const char *)event->data.alias.anchor;
    const struct yaml_anchor *anchor = map_get(&builder->anchors, name);
    if (!anchor) {
        fail(builder, event->start_mark,
             pool_printf(builder->scratch,
                         "no anchor '&%s' before this alias; quote a pattern that starts with '*'",
                         name));
        return NULL;
    }
    builder->weight += anchor->weight;
    builder->aliased += anchor->weight;
    if (builder->aliased > MAX_EXPANDED_VALUES)
        fail(builder, event->start_mark, "aliases expand past the limit of 20 million values");
    else
        reach_depth(builder, event->start_mark, depth + anchor->height);
    return builder->failed ? NULL : anchor->node;
}

/* Ignoring a tag such as !include would misread the value. */
static void check_tag(struct node_builder *builder, const struct node *node,
                      const yaml_char_t *tag) {
    static const char standard[] = "tag:yaml.org,2002:";
    static const char *const harmless[] = {"str",  "int", "float", "bool",
                                           "null", "seq", "map",   NULL};
    const char *name = (const char *)tag;
    if (!name || text_equal(name, "!") ||
        (text_starts_with(name, standard) && text_index(harmless, name + strlen(standard)) >= 0))
        return;
    diag_error(builder->diag, builder->file, node->line, node->column,
               "the tag '%s' is not supported; quote a value that starts with '!'", name);
}

static const struct node *build_node(struct node_builder *builder, yaml_event_t *event, int depth) {
    if (event->type == YAML_ALIAS_EVENT)
        return follow_alias(builder, event, depth);
    int deepest_before = builder->deepest;
    builder->deepest = depth;
    if (!reach_depth(builder, event->start_mark, depth))
        return NULL;
    size_t weight_before = builder->weight, column = event->start_mark.column + 1;
    struct node *fresh = POOL_NEW(builder->pool, struct node);
    fresh->line = (uint32_t)event->start_mark.line + 1;
    fresh->column = (uint16_t)(column < UINT16_MAX ? column : UINT16_MAX);
    const struct node *node = fresh;
    const yaml_char_t *label;
    if (event->type == YAML_SCALAR_EVENT) {
        label = event->data.scalar.anchor;
        check_tag(builder, fresh, event->data.scalar.tag);
        fresh->count = strlen((const char *)event->data.scalar.value);
        fresh->text = keep_text(builder, (const char *)event->data.scalar.value, fresh->count);
        builder->weight += limits_weigh_text(fresh->count);
        fresh->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
        if (fresh->count != event->data.scalar.length)
            fail(builder, event->start_mark, "text cannot hold a NUL character");
    } else {
        bool list = event->type == YAML_SEQUENCE_START_EVENT;
        label = list ? event->data.sequence_start.anchor : event->data.mapping_start.anchor;
        check_tag(builder, fresh,
                  list ? event->data.sequence_start.tag : event->data.mapping_start.tag);
        fresh->kind = list ? NODE_LIST : NODE_MAP;
        builder->weight++;
        node = build_collection(builder, fresh, depth);
    }
    if (node && label) {
        struct yaml_anchor anchor = {node, builder->weight - weight_before,
                                     builder->deepest - depth};
        map_put(builder->scratch, &builder->anchors,
                pool_strdup(builder->scratch, (const char *)label),
                pool_copy(builder->scratch, &anchor, sizeof anchor));
    }
    if (deepest_before > builder->deepest)
        builder->deepest = deepest_before;
    return builder->failed ? NULL : node;
}

static node_list build_documents(struct node_builder *builder) {
    node_list documents = {0};
    builder->scratch = pool_new();
    yaml_event_t event;
    for (bool ended = false; !ended && next_event(builder, &event); yaml_event_delete(&event)) {
        ended = event.type == YAML_STREAM_END_EVENT;
        if (ended || event.type == YAML_STREAM_START_EVENT ||
            event.type == YAML_DOCUMENT_START_EVENT || event.type == YAML_DOCUMENT_END_EVENT)
            continue;
        const struct node *root = build_node(builder, &event, 0);
        if (root && !node_is_null(root))
            LIST_PUSH(builder->pool, documents, root);
    }
    yaml_parser_delete(&builder->parser);
    pool_free(builder->scratch);
    return documents;
}

node_list node_parse_text(struct pool *pool, struct diag *diag, const char *name,
                          const char *text) {
    struct node_builder builder = {.pool = pool, .diag = diag, .file = name, .text = text};
    yaml_parser_initialize(&builder.parser);
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)text, strlen(text));
    return build_documents(&builder);
}

/* A pipe has no size to check beforehand. */
static int read_counted(void *context, unsigned char *buffer, size_t size, size_t *got) {
    struct node_builder *builder = context;
    *got = fread(buffer, 1, size, builder->stream);
    builder->bytes_read += *got;
    return !ferror(builder->stream) && builder->bytes_read <= MAX_FILE_BYTES;
}

node_list node_parse_stream(struct pool *pool, struct diag *diag, const char *name, FILE *stream,
                            node_text_reader *read_again) {
    struct node_builder builder = {
        .pool = pool, .diag = diag, .file = name, .stream = stream, .read_again = read_again};
    yaml_parser_initialize(&builder.parser);
    yaml_parser_set_input(&builder.parser, read_counted, &builder);
    return build_documents(&builder);
}
