/* Between structs and JSON, by a table of each struct's fields. The table is the only place that
 * spells a key, and it serves both ways. */
#pragma once

#include "base/json.h"
#include "base/map.h"
#include "base/values.h"

enum layout_kind {
    LAYOUT_TEXT,
    LAYOUT_FLAG,
    LAYOUT_COUNT,
    LAYOUT_NUMBER,
    /* An enum, written as one of `names`. */
    LAYOUT_CHOICE,
    LAYOUT_STRUCT,
    /* A json_t, as it is. */
    LAYOUT_JSON,
    /* These hold values of `inner`. A table is a list whose items start with their name, written
     * as an object. */
    LAYOUT_MAYBE,
    LAYOUT_POINTER,
    LAYOUT_LIST,
    LAYOUT_TABLE,
};

struct layout {
    enum layout_kind kind;
    size_t size;
    const struct layout *inner;
    const struct layout_field *fields;
    size_t field_count;
    const char *const *names;
};

/* A field that is zero, false or absent is written only if it is `always`. One with no key is a
 * struct whose own fields lie among the others. */
struct layout_field {
    const char *key;
    size_t offset;
    const struct layout *layout;
    bool always;
};

extern const struct layout text_layout, flag_layout, count_layout, number_layout, maybe_flag_layout,
    maybe_count_layout, maybe_number_layout, texts_layout, counts_layout, numbers_layout,
    text_table_layout, count_table_layout, json_layout;

/* clang-format off */
#define LAYOUT_OF(value) _Generic((value),                                                         \
    const char *: &text_layout, bool: &flag_layout, size_t: &count_layout, double: &number_layout, \
    struct maybe_flag: &maybe_flag_layout, struct maybe_count: &maybe_count_layout,                \
    struct maybe_number: &maybe_number_layout, string_list: &texts_layout,                         \
    count_list: &counts_layout, number_list: &numbers_layout, text_table: &text_table_layout,      \
    count_table: &count_table_layout, json_t *: &json_layout)

/* Fields of `struct type`. A member's type picks its layout, unless one is given. */
#define FIELD_AS(type, member, key, always)                                                        \
    {key, offsetof(struct type, member), LAYOUT_OF(((struct type *)0)->member), always}
#define FIELD(type, member) FIELD_AS(type, member, #member, false)
#define FIELD_ALWAYS(type, member) FIELD_AS(type, member, #member, true)
#define FIELD_OF(type, member, layout) {#member, offsetof(struct type, member), layout, false}
#define FIELD_ALWAYS_OF(type, member, layout) {#member, offsetof(struct type, member), layout, true}
#define FIELDS_OF(type, member, layout) {NULL, offsetof(struct type, member), layout, false}

#define STRUCT_LAYOUT(type, list)                                                                  \
    {LAYOUT_STRUCT, sizeof(struct type), .fields = (list), .field_count = COUNT_OF(list)}
#define CHOICE_OF(list) (&(const struct layout){LAYOUT_CHOICE, sizeof(int), .names = (list)})
#define MAYBE_CHOICE_OF(list) (&(const struct layout){LAYOUT_MAYBE, .inner = CHOICE_OF(list)})
#define POINTER_TO(of) (&(const struct layout){LAYOUT_POINTER, .inner = &(of)})
#define LIST_OF(of) (&(const struct layout){LAYOUT_LIST, .inner = &(of)})
#define TABLE_OF(of) (&(const struct layout){LAYOUT_TABLE, .inner = &(of)})
/* clang-format on */

struct decoder {
    struct pool *pool;
    /* Optional: the texts kept so far, so that each is kept once. */
    struct map *shared;
    /* The JSON outlives the value, so texts are not copied. */
    bool borrows;
};

/* A new value; NULL for NULL. */
json_t *codec_encode(const struct layout *layout, const void *value);
/* Into a zeroed value. What is absent or of another type stays zero, and other keys are ignored. */
void codec_decode(struct decoder decoder, const struct layout *layout, const json_t *json,
                  void *value);
/* Likewise into a new struct; NULL unless `json` is an object. */
void *codec_decode_new(struct decoder decoder, const struct layout *layout, const json_t *json);
/* Accepts NULL. */
const char *codec_keep_text(struct decoder decoder, const char *text);

/* Of structs, by what would be written. Both accept NULL. */
void *codec_copy(struct pool *pool, const struct layout *layout, const void *value);
bool codec_equal(const struct layout *layout, const void *a, const void *b);
