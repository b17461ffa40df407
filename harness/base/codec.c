#include "base/codec.h"

#include "base/text.h"

const struct layout text_layout = {LAYOUT_TEXT, .size = sizeof(const char *)},
                    flag_layout = {LAYOUT_FLAG, .size = sizeof(bool)},
                    count_layout = {LAYOUT_COUNT, .size = sizeof(size_t)},
                    number_layout = {LAYOUT_NUMBER, .size = sizeof(double)},
                    maybe_flag_layout = {LAYOUT_MAYBE, .inner = &flag_layout},
                    maybe_count_layout = {LAYOUT_MAYBE, .inner = &count_layout},
                    maybe_number_layout = {LAYOUT_MAYBE, .inner = &number_layout},
                    texts_layout = {LAYOUT_LIST, sizeof(string_list), .inner = &text_layout},
                    counts_layout = {LAYOUT_LIST, sizeof(count_list), .inner = &count_layout},
                    numbers_layout = {LAYOUT_LIST, sizeof(number_list), .inner = &number_layout},
                    text_table_layout = {LAYOUT_TABLE, sizeof(text_table), .inner = &text_layout},
                    count_table_layout = {LAYOUT_TABLE, sizeof(count_table),
                                          .inner = &count_layout},
                    json_layout = {LAYOUT_JSON, .size = sizeof(json_t *)};

/* Any LIST, moved in and out with memcpy. */
typedef LIST(char) raw_list;

/* In an item of a table, a value that is no struct comes after the name. */
static size_t value_offset(const struct layout *list) {
    return list->kind == LAYOUT_TABLE && list->inner->kind != LAYOUT_STRUCT ? sizeof(const char *)
                                                                            : 0;
}

static const void *pointer_at(const void *place) {
    const void *pointer;
    memcpy(&pointer, place, sizeof pointer);
    return pointer;
}

static json_t *encode(const struct layout *layout, const void *value, bool always);

static json_t *encode_list(const struct layout *layout, const void *value) {
    raw_list list;
    memcpy(&list, value, sizeof list);
    size_t offset = value_offset(layout);
    json_t *json = layout->kind == LAYOUT_TABLE ? json_object() : json_array();
    for (size_t i = 0; i < list.count; i++) {
        const char *item = list.items + i * (offset + layout->inner->size);
        json_t *encoded = encode(layout->inner, item + offset, true);
        if (layout->kind == LAYOUT_TABLE)
            json_object_set_new(json, pointer_at(item), encoded);
        else
            json_array_append_new(json, encoded);
    }
    return json;
}

static json_t *encode_struct(const struct layout *layout, const char *value) {
    json_t *json = json_object();
    for (const struct layout_field *field = layout->fields;
         field < layout->fields + layout->field_count; field++) {
        json_t *member = encode(field->layout, value + field->offset, field->always);
        if (member && field->key)
            json_object_set_nocheck(json, field->key, member);
        else if (member)
            json_object_update(json, member);
        json_decref(member);
    }
    return json;
}

static json_t *encode(const struct layout *layout, const void *value, bool always) {
    switch (layout->kind) {
    case LAYOUT_TEXT:
        return pointer_at(value) ? json_from_text(pointer_at(value)) : NULL;
    case LAYOUT_FLAG:
        return always || *(const bool *)value ? json_boolean(*(const bool *)value) : NULL;
    case LAYOUT_COUNT:
        return always || *(const size_t *)value ? json_integer((json_int_t) * (const size_t *)value)
                                                : NULL;
    case LAYOUT_NUMBER:
        return always || *(const double *)value != 0 ? json_real(*(const double *)value) : NULL;
    case LAYOUT_CHOICE:
        return json_string(layout->names[*(const unsigned *)value]);
    case LAYOUT_STRUCT:
        return encode_struct(layout, value);
    case LAYOUT_JSON:
        return json_incref(*(json_t *const *)value);
    case LAYOUT_MAYBE:
        return ((const bool *)value)[layout->inner->size] ? encode(layout->inner, value, true)
                                                          : NULL;
    case LAYOUT_POINTER:
        return codec_encode(layout->inner, pointer_at(value));
    case LAYOUT_LIST:
    case LAYOUT_TABLE:
        return always || pointer_at(value) ? encode_list(layout, value) : NULL;
    }
    return NULL;
}

json_t *codec_encode(const struct layout *layout, const void *value) {
    return value ? encode(layout, value, true) : NULL;
}

const char *codec_keep_text(struct decoder decoder, const char *text) {
    if (decoder.borrows)
        return text;
    char *kept = text && decoder.shared ? map_get(decoder.shared, text) : NULL;
    if (text && !kept) {
        kept = pool_strdup(decoder.pool, text);
        if (decoder.shared)
            map_put(decoder.pool, decoder.shared, kept, kept);
    }
    return kept;
}

static bool fits(const struct layout *layout, const json_t *json) {
    switch (layout->kind) {
    case LAYOUT_TEXT:
        return json_is_string(json);
    case LAYOUT_FLAG:
        return json_is_boolean(json);
    case LAYOUT_COUNT:
        return json_is_integer(json);
    case LAYOUT_NUMBER:
        return json_is_number(json);
    case LAYOUT_CHOICE:
        return text_index(layout->names, json_string_value(json)) >= 0;
    case LAYOUT_JSON:
        return true;
    case LAYOUT_LIST:
        return json_is_array(json);
    case LAYOUT_MAYBE:
        return fits(layout->inner, json);
    default:
        return json_is_object(json);
    }
}

static void decode_list(struct decoder decoder, const struct layout *layout, const json_t *json,
                        void *value) {
    size_t offset = value_offset(layout), size = offset + layout->inner->size;
    size_t most = json_array_size(json) + json_object_size(json);
    raw_list list = {pool_alloc(decoder.pool, most ? most : 1, size), 0, most};
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)json, key, member) {
        if (!fits(layout->inner, member))
            continue;
        char *item = list.items + list.count++ * size;
        const char *name = codec_keep_text(decoder, key);
        memcpy(item, &name, sizeof name);
        codec_decode(decoder, layout->inner, member, item + offset);
    }
    for (size_t i = 0; i < json_array_size(json); i++)
        if (fits(layout->inner, json_array_get(json, i)))
            codec_decode(decoder, layout->inner, json_array_get(json, i),
                         list.items + list.count++ * size);
    memcpy(value, &list, sizeof list);
}

void codec_decode(struct decoder decoder, const struct layout *layout, const json_t *json,
                  void *value) {
    if (!json || !fits(layout, json))
        return;
    switch (layout->kind) {
    case LAYOUT_TEXT:
        *(const char **)value = codec_keep_text(decoder, json_string_value(json));
        break;
    case LAYOUT_FLAG:
        *(bool *)value = json_is_true(json);
        break;
    case LAYOUT_COUNT:
        *(size_t *)value = (size_t)json_integer_value(json);
        break;
    case LAYOUT_NUMBER:
        *(double *)value = json_number_value(json);
        break;
    case LAYOUT_CHOICE:
        *(int *)value = text_index(layout->names, json_string_value(json));
        break;
    case LAYOUT_STRUCT:
        for (const struct layout_field *field = layout->fields;
             field < layout->fields + layout->field_count; field++)
            codec_decode(decoder, field->layout,
                         field->key ? json_object_get(json, field->key) : json,
                         (char *)value + field->offset);
        break;
    case LAYOUT_JSON:
        *(json_t **)value = json_owned(decoder.pool, json_incref((json_t *)json));
        break;
    case LAYOUT_MAYBE:
        codec_decode(decoder, layout->inner, json, value);
        ((bool *)value)[layout->inner->size] = true;
        break;
    case LAYOUT_POINTER:
        memcpy(value, &(void *){codec_decode_new(decoder, layout->inner, json)}, sizeof(void *));
        break;
    case LAYOUT_LIST:
    case LAYOUT_TABLE:
        decode_list(decoder, layout, json, value);
    }
}

void *codec_decode_new(struct decoder decoder, const struct layout *layout, const json_t *json) {
    void *value = json_is_object(json) ? pool_alloc(decoder.pool, 1, layout->size) : NULL;
    if (value)
        codec_decode(decoder, layout, json, value);
    return value;
}

void *codec_copy(struct pool *pool, const struct layout *layout, const void *value) {
    json_t *json = codec_encode(layout, value);
    void *copy = codec_decode_new((struct decoder){.pool = pool}, layout, json);
    json_decref(json);
    return copy;
}

bool codec_equal(const struct layout *layout, const void *a, const void *b) {
    json_t *left = codec_encode(layout, a), *right = codec_encode(layout, b);
    bool equal = left == right || json_equal(left, right);
    json_decref(left);
    json_decref(right);
    return equal;
}
