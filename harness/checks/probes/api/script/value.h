/* The values that scripts compute with. */
#pragma once

#include "base/pool.h"

#include <stdint.h>

enum value_kind { VALUE_NUMBER, VALUE_HANDLE, VALUE_ARRAY, VALUE_TEXT };

struct value {
    enum value_kind kind;
    /* The number, or else the address. */
    int64_t bits;
    /* Of an array or a text: its elements, and the bytes of each. A text's NUL is not counted. */
    size_t count, width;
};

static inline struct value value_number(int64_t number) {
    return (struct value){.kind = VALUE_NUMBER, .bits = number};
}

static inline struct value value_handle(const void *handle) {
    return (struct value){.kind = VALUE_HANDLE, .bits = (intptr_t)handle};
}

static inline void *value_pointer(struct value value) {
    return (void *)(intptr_t)value.bits;
}

static inline size_t value_bytes(struct value value) {
    return value.count * value.width;
}

/* Borrows the text. */
struct value value_text(const char *text);
/* Zeroed, with room after it that absorbs a driver's small overrun. */
struct value value_array(struct pool *pool, size_t count, size_t width);
/* Elements narrower than 8 bytes are unsigned. */
int64_t value_element(struct value array, size_t index);
void value_set_element(struct value array, size_t index, int64_t number);
/* Two texts or two arrays by their contents, anything else by number or address. */
bool value_equal(struct value a, struct value b);
const char *value_describe(struct pool *pool, struct value value);
/* How `got` differs from `wanted`, to end a message. */
const char *value_difference(struct pool *pool, struct value got, struct value wanted);
