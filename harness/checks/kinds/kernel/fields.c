#include "checks/kinds/kernel/fields.h"

#include "base/text.h"
#include "opencl/trace.h"

enum { MAX_STRUCT_BYTES = 1 << 20 };

struct layout {
    field_list fields;
    size_t size, alignment;
};

static size_t round_up(size_t size, size_t alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

static size_t vector_bytes(struct vector_type type) {
    return type.stride * type.scalar->size;
}

static struct layout read_struct(struct reader *reader, const struct node *node, const char *label,
                                 const char *const *value_keys);

/* One element of a field, as if it were alone. */
static struct layout read_element(struct reader *reader, const struct node *node, const char *label,
                                  const char *const *value_keys) {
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
    struct layout element = {.size = 1, .alignment = 1};
    struct field field = {.node = node, .column.label = label};
    if (!argument_read_type(reader, type, &field.column.type))
        return element;
    LIST_PUSH(reader->pool, field.offsets, 0);
    LIST_PUSH(reader->pool, element.fields, field);
    element.size = element.alignment = vector_bytes(field.column.type);
    return element;
}

static void add_field(struct reader *reader, const struct node *node, struct layout element,
                      struct layout *layout) {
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
        struct field field = {.node = inner->node, .column = inner->column};
        for (size_t i = 0; i < length; i++)
            LIST_EACH (offset, inner->offsets)
                LIST_PUSH(reader->pool, field.offsets, start + i * element.size + *offset);
        LIST_PUSH(reader->pool, layout->fields, field);
    }
    layout->size = start + length * element.size;
    layout->alignment =
        element.alignment > layout->alignment ? element.alignment : layout->alignment;
}

static struct layout read_struct(struct reader *reader, const struct node *node, const char *label,
                                 const char *const *value_keys) {
    struct layout layout = {.alignment = 1};
    bool packed = read_bool(reader, node_get(node, "packed"), false);
    node_list fields = read_list(reader, read_required(reader, node, "fields"));
    if (!fields.count && node_get(node, "fields"))
        read_error(reader, node_get(node, "fields"), "a struct needs at least one field");
    for (size_t i = 0; i < fields.count; i++) {
        if (!read_map(reader, fields.items[i], "a field", NULL))
            continue;
        const char *name = read_text(reader, node_get(fields.items[i], "name"),
                                     pool_printf(reader->pool, "field%zu", i));
        struct layout element = read_element(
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

bool fields_read_layout(struct reader *reader, const struct node *node, struct argument *argument) {
    size_t errors = reader->diag->errors;
    struct layout layout =
        read_struct(reader, node, argument->label,
                    argument->kind == ARG_SCALAR ? NAMES("value") : NAMES(CONTENT_KEYS));
    if (reader->diag->errors != errors)
        return false;
    argument->fields = layout.fields;
    argument->type = (struct vector_type){SCALAR(UCHAR), layout.size, layout.size};
    return true;
}

enum direction { GATHER, SCATTER };

static void copy_column(const struct argument *argument, const struct field *field,
                        unsigned char *structs, unsigned char *column, enum direction direction) {
    size_t size = vector_bytes(field->column.type);
    for (size_t i = 0; i < argument->count; i++) {
        LIST_EACH (offset, field->offsets) {
            unsigned char *place = structs + i * argument->type.stride + *offset;
            memcpy(direction == SCATTER ? place : column, direction == SCATTER ? column : place,
                   size);
            column += size;
        }
    }
}

unsigned char *fields_gather(struct pool *pool, const struct argument *argument,
                             const struct field *field, unsigned char *structs) {
    unsigned char *column = pool_alloc(pool, argument_bytes(&field->column), 1);
    copy_column(argument, field, structs, column, GATHER);
    return column;
}

bool fields_prepare(struct job *job, struct binding *binding) {
    const struct argument *argument = binding->argument;
    binding->columns = POOL_ARRAY(job->pool, struct binding, argument->fields.count);
    for (size_t i = 0; i < argument->fields.count; i++) {
        const struct field *field = &argument->fields.items[i];
        struct binding *column = &binding->columns[i];
        column->argument = &field->column;
        if (binding->expected && !field->column.expect.kind)
            column->expected = fields_gather(job->pool, argument, field, binding->expected);
        if (!binding_prepare_contents(job, column))
            return false;
        bool from_whole = argument->data.kind && !field->column.data.kind;
        copy_column(argument, field, binding->initial, column->initial,
                    from_whole ? GATHER : SCATTER);
    }
    return true;
}

/* A trace knows only the memory that the driver wrote, so it is told of the field where that lies:
 * as an array of its type that starts `phase` bytes in, with all other places ignored. */
static void trace_field(struct pool *pool, const struct binding *binding, size_t index,
                        size_t phase) {
    const struct argument *argument = binding->argument;
    const struct field *field = &argument->fields.items[index];
    const struct binding *column = &binding->columns[index];
    struct vector_type type = field->column.type;
    size_t size = type.scalar->size, count = (argument_bytes(argument) - phase) / size;
    bool *ignored = memset(POOL_ARRAY(pool, bool, count), true, count), any = false;
    for (size_t lane = 0; lane < field->column.count * type.stride; lane++) {
        size_t vector = lane / type.stride, each = field->offsets.count;
        size_t at = vector / each * argument->type.stride + field->offsets.items[vector % each] +
                    lane % type.stride * size;
        if (at % size == phase) {
            ignored[at / size] = column->ignored && column->ignored[lane];
            any = true;
        }
    }
    if (!any)
        return;
    unsigned char *expected = pool_copy(pool, binding->actual, argument_bytes(argument));
    copy_column(argument, field, expected, column->expected, SCATTER);
    trace_expect(field->column.label,
                 &(struct comparison){type.scalar, expected + phase, binding->actual + phase, count,
                                      field->column.tolerance, ignored});
}

bool fields_compare(struct job *job, const struct binding *binding) {
    const struct argument *argument = binding->argument;
    bool right = true;
    for (size_t i = 0; i < argument->fields.count; i++) {
        const struct binding *column = &binding->columns[i];
        size_t phases = trace_is_recording() ? column->argument->type.scalar->size : 0;
        for (size_t phase = 0; column->expected && phase < phases; phase++)
            trace_field(job->pool, binding, i, phase);
        copy_column(argument, &argument->fields.items[i], binding->actual, column->actual, GATHER);
        right = binding_compare(job, column) && right;
    }
    return right;
}
