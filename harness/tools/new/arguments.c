#include "tools/new/arguments.h"

#include "base/text.h"
#include "model/data/scalar.h"

#include <math.h>
#include <stdlib.h>

static const char *const image_types[] = {"image1d_t",       "image2d_t",       "image3d_t",
                                          "image1d_array_t", "image2d_array_t", NULL};

const char *arguments_unsupported(const parameter_list *arguments) {
    for (size_t i = 0; i < arguments->count; i++) {
        const struct kernel_parameter *argument = &arguments->items[i];
        const char *type = text_or(argument->type, "");
        if (text_equal(argument->space, "pipe"))
            return "pipe";
        if (text_equal(type, "queue_t") ||
            (text_matches("image[123]d*_t", type) && text_index(image_types, type) < 0))
            return type;
    }
    return NULL;
}

static size_t items_of(const struct new_extents *extents) {
    size_t items = 1;
    for (size_t i = 0; i < extents->dimensions; i++)
        if (__builtin_mul_overflow(items, extents->sizes[i], &items))
            return SIZE_MAX;
    return items;
}

/* A side of the data; work-items in one dimension are taken to cover a square. */
static size_t side_of(const struct drafting *drafting, size_t axis) {
    const struct new_extents *global = &drafting->global;
    if (axis >= global->dimensions && axis > 1)
        return 1;
    return global->dimensions > 1 ? global->sizes[axis] : (size_t)sqrt((double)global->sizes[0]);
}

static bool matches_any(const char *patterns, const char *name, struct pool *pool) {
    string_list list = text_split(pool, patterns, " ");
    LIST_EACH (pattern, list)
        if (text_matches(*pattern, name))
            return true;
    return false;
}

static size_t guess_integer(const struct drafting *drafting, const char *label) {
    static const char *const sides[] = {"w nx *width *cols *columns *stride *pitch ld?",
                                        "h ny *height *rows", "nz *depth"};
    struct pool *pool = drafting->bench->pool;
    const char *name = text_slug(pool, strrchr(label, '.') ? strrchr(label, '.') + 1 : label);
    for (size_t axis = 0; axis < COUNT_OF(sides); axis++)
        if (matches_any(sides[axis], name, pool))
            return side_of(drafting, axis);
    if (matches_any("*offset* *start* *first*", name, pool))
        return 0;
    if (drafting->global.dimensions > 1 && matches_any("m n k size dim", name, pool))
        return (size_t)fmin((double)side_of(drafting, 0), (double)side_of(drafting, 1));
    return matches_any("n count size len length total *elements *elems *items", name, pool)
               ? items_of(&drafting->global)
               : 1;
}

static const char *value_for(struct drafting *drafting, const char *label, const char *type_name,
                             size_t length) {
    struct pool *pool = drafting->bench->pool;
    const char *prefix = pool_printf(pool, "%s=", label), *value = NULL;
    LIST_EACH (given, drafting->bench->options->values) {
        if (text_starts_with(*given, prefix)) {
            value = *given + strlen(prefix);
            map_put(pool, &drafting->values_used, *given, drafting);
        }
    }
    if (value && strchr(value, ','))
        return *value == '[' ? value : pool_printf(pool, "[%s]", value);
    struct vector_type type;
    vector_type_parse(type_name, &type);
    if (value)
        value = yaml_value(pool, value);
    else if (type.scalar->class == SCALAR_FLOAT)
        value = "0.5";
    else
        value = pool_printf(pool, "%.0Lf",
                            fminl(guess_integer(drafting, label), scalar_highest(type.scalar)));
    return type.width * length > 1 ? pool_printf(pool, "{fill: %s}", value) : value;
}

/* Integers may well be indices, so they stay below the length of a buffer. */
static const char *random_data(struct drafting *drafting, const char *type_name) {
    struct vector_type type;
    vector_type_parse(type_name, &type);
    long double highest = type.scalar->class == SCALAR_FLOAT
                              ? 1
                              : fminl(items_of(&drafting->global) - 1, scalar_highest(type.scalar));
    return pool_printf(drafting->bench->pool, "{random: {min: 0, max: %.0Lf, seed: %u}}", highest,
                       ++drafting->seed);
}

struct place {
    const char *label;
    int indent;
    bool by_value;
    /* How many of it the arrays around it make. */
    size_t copies;
};

static void write_fields(struct drafting *drafting, const struct shape *shape, struct place place);

static void write_field(struct drafting *drafting, const struct shape *field, struct place place) {
    struct pool *pool = drafting->bench->pool;
    struct text *text = &drafting->text;
    const char *name = yaml_value(pool, field->name);
    place.label = pool_printf(pool, "%s.%s", place.label, field->name);
    place.copies *= field->length;
    if (!field->type && field->members.count) {
        text_add(text, "%*s- name: %s\n", place.indent, "", name);
        place.indent += 2;
        text_add(text, "%*stype: struct\n%*soffset: %zu\n", place.indent, "", place.indent, "",
                 field->offset);
        if (field->length > 1)
            text_add(text, "%*slength: %zu\n", place.indent, "", field->length);
        write_fields(drafting, field, place);
        return;
    }
    size_t length = field->length * (field->type ? 1 : field->size);
    text_add(text, "%*s- {name: %s, type: %s, offset: %zu, ", place.indent, "", name,
             field->type ? field->type : "uchar", field->offset);
    if (length > 1)
        text_add(text, "length: %zu, ", length);
    drafting->doubles |= field->type && text_starts_with(field->type, "double");
    text_add(text, "%s: %s}%s\n", place.by_value ? "value" : "data",
             !field->type     ? "{fill: 0}"
             : place.by_value ? value_for(drafting, place.label, field->type, place.copies)
                              : random_data(drafting, field->type),
             field->type ? "" : "  # raw bytes: what they hold is not known");
}

static void write_fields(struct drafting *drafting, const struct shape *shape, struct place place) {
    text_add(&drafting->text, "%*ssize: %zu\n%*sfields:\n", place.indent, "", shape->size,
             place.indent, "");
    place.indent += 2;
    LIST_EACH (member, shape->members)
        if ((*member)->length)
            write_field(drafting, *member, place);
    if (!shape->members.count)
        write_field(drafting, &(struct shape){.name = "bytes", .length = 1, .size = shape->size},
                    place);
}

static void write_image(struct drafting *drafting, const struct kernel_parameter *argument,
                        size_t kind) {
    static const struct {
        const char *name;
        size_t dimensions;
    } kinds[] = {{"1d", 1}, {"2d", 2}, {"3d", 3}, {"1d_array", 2}, {"2d_array", 3}};
    const char *access = argument->access;
    const char *call = text_equal(access, "write_only") ? "write_image" : "read_image";
    struct pool *pool = drafting->bench->pool;
    bool is_unsigned = strstr(drafting->code, pool_printf(pool, "%sui", call));
    bool is_signed = strstr(drafting->code, pool_printf(pool, "%si", call));
    struct text size = {.pool = pool};
    for (size_t axis = 0; axis < kinds[kind].dimensions; axis++)
        text_add_item(&size, ", ", "%.0f", fmax((double)side_of(drafting, axis), 2));
    text_add(&drafting->text,
             "        image: %s\n        size: [%s]\n        order: RGBA\n"
             "        channel: %s\n        access: %s\n        data: %s\n",
             kinds[kind].name, text_string(&size),
             is_unsigned ? "UNSIGNED_INT8"
             : is_signed ? "SIGNED_INT8"
                         : "FLOAT",
             access,
             random_data(drafting, is_unsigned ? "uchar"
                                   : is_signed ? "char"
                                               : "float"));
}

/* Of a pointer to arrays, such as "float[3][4]*": the elements in one. Otherwise 1. */
static size_t array_length(const char *declared) {
    size_t length = 1;
    for (const char *at = declared; (at = strchr(at, '[')); at++)
        if (__builtin_mul_overflow(length, strtoull(at + 1, NULL, 10), &length))
            return SIZE_MAX;
    return length;
}

/* Drivers leave the qualifiers in the names of arrays. */
static const char *element_type(struct pool *pool, const char *declared) {
    string_list words =
        text_split(pool, pool_strndup(pool, declared, strcspn(declared, "*[(")), " ");
    struct text type = {.pool = pool};
    LIST_EACH (word, words)
        if (!text_has_word("const volatile __global __constant __local", *word))
            text_add_item(&type, " ", "%s", *word);
    return text_string(&type);
}

static const struct shape *shape_named(struct drafting *drafting, const char *declared) {
    struct pool *pool = drafting->bench->pool;
    const char *type = element_type(pool, declared);
    type = text_equal(type, "void") ? "uchar" : type;
    struct vector_type known;
    if (text_starts_with(type, "atomic_") && vector_type_parse(type + strlen("atomic_"), &known))
        type = known.scalar->name;
    if (!map_get(&drafting->shapes, type))
        map_put(pool, &drafting->shapes, type,
                (void *)shape_of_type(drafting->bench, drafting->program, type, &drafting->fault));
    return map_get(&drafting->shapes, type);
}

static bool write_memory(struct drafting *drafting, const struct kernel_parameter *argument) {
    enum { INDENT = 8 };
    struct text *text = &drafting->text;
    const char *name = argument->name, *space = argument->space;
    const struct shape *shape = shape_named(drafting, argument->type);
    if (!shape)
        return false;
    const char *type = shape->type ? shape->type : "struct";
    bool by_value = text_equal(space, "private");
    drafting->doubles |= text_starts_with(type, "double");
    if (text_equal(space, "local")) {
        text_add(text, "        local: %zu  # bytes: one element for each work-item of a group\n",
                 items_of(&drafting->local) * array_length(argument->type) * shape->size);
        return true;
    }
    text_add(text, "        %s: %s\n", by_value ? "scalar" : "buffer", type);
    if (!by_value)
        text_add(text, "        count: %.0Lf\n",
                 (long double)items_of(&drafting->global) * array_length(argument->type));
    if (!shape->type)
        write_fields(drafting, shape, (struct place){name, INDENT, by_value, 1});
    else if (by_value)
        text_add(text, "        value: %s\n", value_for(drafting, name, type, 1));
    else
        text_add(text, "        data: %s\n", random_data(drafting, type));
    return true;
}

bool arguments_write(struct drafting *drafting, const parameter_list *arguments) {
    struct text *text = &drafting->text;
    text_add(text, "    args:%s\n", arguments->count ? "" : " []");
    for (size_t i = 0; i < arguments->count; i++) {
        const struct kernel_parameter *argument = &arguments->items[i];
        const char *type = argument->type, *space = argument->space;
        int image = text_index(image_types, type);
        const char *qualifier = image >= 0 ? argument->access : space;
        bool plain = text_equal(qualifier, "private");
        text_add(text, "      - name: %s  # %s%s%s%s\n",
                 yaml_value(drafting->bench->pool, argument->name), plain ? "" : qualifier,
                 plain ? "" : " ",
                 argument->is_const && text_equal(space, "global") && !text_has_word(type, "const")
                     ? "const "
                     : "",
                 type);
        if (image >= 0)
            write_image(drafting, argument, (size_t)image);
        else if (text_equal(type, "sampler_t"))
            text_add(text, "        sampler: {normalized: false, addressing: clamp_to_edge, "
                           "filter: nearest}\n");
        else if (!write_memory(drafting, argument))
            return false;
    }
    return true;
}
