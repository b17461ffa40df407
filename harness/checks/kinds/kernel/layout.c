#include "checks/kinds/kernel/layout.h"

#include "base/units.h"

enum { MAX_STRUCT_BYTES = 1 << 20 };

struct struct_layout {
    struct_field_list fields;
    size_t size, alignment;
};

static struct struct_layout read_struct(struct reader *reader, const struct node *node,
                                        const char *label, const char *const *value_keys);

/* One element of a field, as if it were alone. */
static struct struct_layout read_element(struct reader *reader, const struct node *node,
                                         const char *label, const char *const *value_keys) {
    const struct node *type = read_required(reader, node, "type");
    bool nested = argument_type_is_struct(type);
    string_list keys = {0};
    for (const char *const *key = NAMES("name", "type", "length", "offset"); *key; key++)
        LIST_PUSH(reader->pool, keys, *key);
    for (const char *const *key = nested ? NAMES(STRUCT_KEYS) : value_keys; *key; key++)
        LIST_PUSH(reader->pool, keys, *key);
    LIST_PUSH(reader->pool, keys, NULL);
    read_map(reader, node, "a field", keys.items);
    if (nested)
        return read_struct(reader, node, label, value_keys);
    struct struct_layout element = {.size = 1, .alignment = 1};
    struct struct_field field = {.node = node, .column.label = label};
    if (!argument_read_type(reader, type, &field.column.type))
        return element;
    LIST_PUSH(reader->pool, field.offsets, 0);
    LIST_PUSH(reader->pool, element.fields, field);
    element.size = element.alignment = vector_bytes(field.column.type);
    return element;
}

static void add_field(struct reader *reader, const struct node *node, struct struct_layout element,
                      struct struct_layout *layout) {
    size_t length = read_uint(reader, node_get(node, "length"), 1, MAX_STRUCT_BYTES, 1);
    size_t start = read_uint(reader, node_get(node, "offset"), 0, MAX_STRUCT_BYTES,
                             round_up(layout->size, element.alignment));
    if (start < layout->size) {
        read_error(reader, node_get(node, "offset"), "the fields before it end at %zu",
                   layout->size);
        return;
    }
    if (start + length * element.size > MAX_STRUCT_BYTES) {
        read_error(reader, node, "past the limit of 1 MiB for a struct");
        return;
    }
    LIST_EACH (inner, element.fields) {
        struct struct_field field = {.node = inner->node, .column = inner->column};
        for (size_t i = 0; i < length; i++)
            LIST_EACH (offset, inner->offsets)
                LIST_PUSH(reader->pool, field.offsets, start + i * element.size + *offset);
        LIST_PUSH(reader->pool, layout->fields, field);
    }
    layout->size = start + length * element.size;
    layout->alignment =
        element.alignment > layout->alignment ? element.alignment : layout->alignment;
}

static struct struct_layout read_struct(struct reader *reader, const struct node *node,
                                        const char *label, const char *const *value_keys) {
    struct struct_layout layout = {.alignment = 1};
    bool packed = read_bool(reader, node_get(node, "packed"), false);
    node_list fields = read_list(reader, read_required(reader, node, "fields"));
    if (!fields.count && node_get(node, "fields"))
        read_error(reader, node_get(node, "fields"), "a struct needs at least one field");
    for (size_t i = 0; i < fields.count; i++) {
        if (!read_map(reader, fields.items[i], "a field", NULL))
            continue;
        const char *name = read_text(reader, node_get(fields.items[i], "name"),
                                     pool_printf(reader->pool, "field%zu", i));
        struct struct_layout element = read_element(
            reader, fields.items[i], pool_printf(reader->pool, "%s.%s", label, name), value_keys);
        element.alignment = packed ? 1 : element.alignment;
        add_field(reader, fields.items[i], element, &layout);
    }
    size_t size =
        read_bytes(reader, node_get(node, "size"), round_up(layout.size, layout.alignment));
    if (size < layout.size)
        read_error(reader, node_get(node, "size"), "the fields take %zu bytes", layout.size);
    else if (size > MAX_STRUCT_BYTES)
        read_error(reader, node, "past the limit of 1 MiB for a struct");
    else
        layout.size = size;
    return layout;
}

bool layout_read(struct reader *reader, const struct node *node, struct kernel_argument *argument) {
    size_t errors = reader->diag->errors;
    struct struct_layout layout =
        read_struct(reader, node, argument->label,
                    argument->kind == ARG_SCALAR ? NAMES("value") : NAMES(CONTENT_KEYS));
    if (reader->diag->errors != errors)
        return false;
    argument->fields = layout.fields;
    argument->type = (struct vector_type){SCALAR(UCHAR), layout.size, layout.size};
    return true;
}
