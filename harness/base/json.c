#include "base/json.h"

#include "base/text.h"

#include <math.h>

static void release(void *value) {
    json_decref(value);
}

json_t *json_owned(struct pool *pool, json_t *value) {
    if (value)
        pool_defer(pool, release, value);
    return value;
}

json_t *json_from_text(const char *text) {
    const char *end = text;
    while (*end >= ' ' && *end <= '~')
        end++;
    if (!*end)
        return json_string_nocheck(text);
    struct pool *scratch = pool_new();
    json_t *value = json_string(text_printable(scratch, text, strlen(text)));
    pool_free(scratch);
    return value;
}

json_t *json_from_list(const string_list *list) {
    json_t *array = json_array();
    LIST_EACH (item, *list)
        json_array_append_new(array, json_from_text(*item));
    return array;
}

static int append_chunk(const char *bytes, size_t size, void *text) {
    text_append(text, bytes, size);
    return 0;
}

const char *json_line(struct pool *pool, const json_t *value) {
    struct text line = {.pool = pool};
    json_dump_callback(value, append_chunk, &line,
                       JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(14));
    return text_string(&line);
}

void json_set_text(json_t *object, const char *key, const char *text) {
    if (text)
        json_object_set_new(object, key, json_from_text(text));
}

void json_set_number(json_t *object, const char *key, double number) {
    if (isfinite(number))
        json_object_set_new(object, key, json_real(number));
}

void json_set_count(json_t *object, const char *key, size_t count) {
    json_object_set_new(object, key, json_integer((json_int_t)count));
}

void json_set_flag(json_t *object, const char *key, bool flag) {
    if (flag)
        json_object_set_new(object, key, json_true());
}

const char *json_text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

const char *json_text_or(const json_t *object, const char *key, const char *fallback) {
    const char *text = json_text(object, key);
    return text ? text : fallback;
}

double json_number_or(const json_t *object, const char *key, double fallback) {
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : fallback;
}

size_t json_count(const json_t *object, const char *key) {
    return (size_t)json_integer_value(json_object_get(object, key));
}

bool json_flag(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}
