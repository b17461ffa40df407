#include "opencl/c/writer.h"

#include <inttypes.h>
#include <math.h>

enum { ARRAY_LINE_LENGTH = 96, LONGEST_INLINE = 48 };

void c_say(struct c_writer *writer, enum c_part part, const char *format, ...) {
    va_list args;
    va_start(args, format);
    LIST_PUSH(
        writer->pool, writer->lines,
        (struct c_line){pool_vprintf(writer->pool, format, args), part, .place = writer->place});
    va_end(args);
}

void c_set_up(struct c_writer *writer, const char *statement) {
    if (!text_list_has(&writer->setup, statement))
        LIST_PUSH(writer->pool, writer->setup, statement);
}

const char *c_refuse(struct c_writer *writer, const char *why) {
    writer->obstacle = writer->obstacle ? writer->obstacle : why;
    return "NULL";
}

const char *c_new_name(struct c_writer *writer, const char *stem) {
    size_t *count = map_get(&writer->counters, stem);
    if (!count) {
        count = POOL_NEW(writer->pool, size_t);
        map_put(writer->pool, &writer->counters, stem, count);
    }
    return pool_printf(writer->pool, "%s%zu", stem, ++*count);
}

const char *c_id_key(struct c_writer *writer, size_t id) {
    return pool_printf(writer->pool, "%zu", id);
}

const char *c_name(struct c_writer *writer, size_t id, const char *name) {
    map_put(writer->pool, &writer->names, c_id_key(writer, id), (void *)name);
    return name;
}

/* `TYPE NAME REST;`, unless its like exists. */
static const char *define(struct c_writer *writer, const char *type, const char *stem,
                          const char *rest) {
    struct pool *pool = writer->pool;
    const char *key = pool_printf(pool, "%s%s", type, rest), *name = map_get(&writer->defined, key);
    if (name)
        return name;
    name = c_new_name(writer, stem);
    map_put(pool, &writer->defined, key, (void *)name);
    LIST_PUSH(pool, writer->definitions,
              (struct c_definition){name, pool_printf(pool, "static %s %s%s;", type, name, rest)});
    return name;
}

const char *c_text_literal(struct c_writer *writer, const char *text) {
    bool is_source = strstr(text, "kernel ");
    const char *literal = c_string(writer->pool, text, true);
    if (!is_source && !strchr(literal, '\n'))
        return literal;
    return define(writer, "char", is_source ? "source" : "text",
                  pool_printf(writer->pool, "[] =\n    %s", literal));
}

const char *c_array(struct c_writer *writer, const char *type, const char *stem,
                    const string_list *items) {
    struct text rest = {.pool = writer->pool};
    size_t column = ARRAY_LINE_LENGTH;
    text_add(&rest, "[%zu] = {", items->count);
    LIST_EACH (item, *items) {
        size_t length = strlen(*item) + 2;
        bool full = column + length > ARRAY_LINE_LENGTH || **item == '{';
        text_add(&rest, "%s%s,", full ? "\n    " : " ", *item);
        column = (full ? 0 : column) + length;
    }
    text_add(&rest, "\n}");
    return define(writer, pool_printf(writer->pool, "const %s", type), stem, text_string(&rest));
}

/* C has no literals for halves, nor for any NaN but one. */
static bool has_literals(const struct scalar_type *type, const void *data, size_t count) {
    for (size_t i = 0; type->class == SCALAR_FLOAT && i < count; i++) {
        uint64_t bits = scalar_load(type, data, i);
        if (isnan(scalar_value(type, bits)) && bits != scalar_from_value(type, NAN))
            return false;
    }
    return type != SCALAR(HALF);
}

static const struct scalar_type *unsigned_type(size_t size) {
    const struct scalar_type *type = scalar_types;
    while (type->size != size || type->class != SCALAR_UNSIGNED)
        type++;
    return type;
}

const char *c_data_literal(struct c_writer *writer, struct ocl_operand data) {
    struct pool *pool = writer->pool;
    if (!data.size)
        return "\"\"";
    /* It may be at any address. */
    const void *values = pool_copy(pool, data.bytes, data.size);
    const struct scalar_type *type = data.type && data.size % data.type->size ? NULL : data.type;
    bool as_bits = !type || !has_literals(type, values, data.size / type->size);
    if (as_bits)
        type = unsigned_type(type ? type->size : data.size % sizeof(cl_uint) ? 1 : sizeof(cl_uint));
    string_list items = {0};
    for (size_t i = 0; i < data.size / type->size; i++) {
        uint64_t bits = scalar_load(type, values, i);
        LIST_PUSH(pool, items,
                  as_bits ? pool_printf(pool, "%#" PRIx64, bits)
                          : c_number(pool, type, scalar_value(type, bits)));
    }
    const char *joined = items.count < LONGEST_INLINE ? text_join(pool, &items, ", ") : NULL;
    if (joined && strlen(joined) <= LONGEST_INLINE)
        return pool_printf(pool, "(cl_%s[]){%s}", type->name, joined);
    return c_array(writer, pool_printf(pool, "cl_%s", type->name),
                   data.text ? pool_printf(pool, "%s_", c_identifier(pool, data.text)) : "data",
                   &items);
}
