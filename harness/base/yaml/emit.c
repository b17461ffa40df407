/* Writes node trees through libyaml's emitter. */
#include "base/yaml/node.h"

#include "base/text.h"

#include <yaml.h>

static int append_output(void *text, unsigned char *bytes, size_t size) {
    text_append(text, (const char *)bytes, size);
    return 1;
}

/* A collection of plain values reads best on one line. */
static bool fits_one_line(const struct node *node) {
    enum { MOST_PAIRS = 6, LONGEST_VALUE = 60 };
    if (node->kind == NODE_MAP && node->count > MOST_PAIRS)
        return false;
    for (size_t i = 0; i < node->count; i++) {
        const struct node *child = node->kind == NODE_MAP ? node_value(node, i) : node->items[i];
        if (child->kind != NODE_SCALAR || child->count > LONGEST_VALUE || strchr(child->text, '\n'))
            return false;
    }
    return true;
}

static void emit_scalar(yaml_emitter_t *emitter, const struct node *node) {
    struct node unquoted = *node;
    unquoted.quoted = false;
    yaml_scalar_style_t style = YAML_ANY_SCALAR_STYLE;
    if (strchr(node->text, '\n'))
        style = YAML_LITERAL_SCALAR_STYLE;
    else if ((node->quoted && node_is_null(&unquoted)) || text_equal(node->text, "<<"))
        style = YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    const char *text = node_is_null(node) ? "null" : node->text;
    yaml_event_t event;
    if (yaml_scalar_event_initialize(&event, NULL, NULL, (yaml_char_t *)text, -1, 1, 1, style))
        yaml_emitter_emit(emitter, &event);
}

static void emit_node(yaml_emitter_t *emitter, const struct node *node) {
    if (node->kind == NODE_SCALAR) {
        emit_scalar(emitter, node);
        return;
    }
    bool map = node->kind == NODE_MAP, flow = !node->quoted && fits_one_line(node);
    yaml_event_t event;
    if (map)
        yaml_mapping_start_event_initialize(
            &event, NULL, NULL, 1, flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
    else
        yaml_sequence_start_event_initialize(
            &event, NULL, NULL, 1, flow ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    yaml_emitter_emit(emitter, &event);
    for (size_t i = 0; i < node->count * (map ? 2 : 1); i++)
        emit_node(emitter, node->items[i]);
    if (map)
        yaml_mapping_end_event_initialize(&event);
    else
        yaml_sequence_end_event_initialize(&event);
    yaml_emitter_emit(emitter, &event);
}

const char *node_emit(struct pool *pool, const struct node *node) {
    struct text output = {.pool = pool};
    yaml_emitter_t emitter;
    yaml_event_t event;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append_output, &output);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING);
    yaml_emitter_emit(&emitter, &event);
    yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1);
    yaml_emitter_emit(&emitter, &event);
    emit_node(&emitter, node);
    yaml_document_end_event_initialize(&event, 1);
    yaml_emitter_emit(&emitter, &event);
    yaml_stream_end_event_initialize(&event);
    yaml_emitter_emit(&emitter, &event);
    yaml_emitter_delete(&emitter);
    return text_string(&output);
}
