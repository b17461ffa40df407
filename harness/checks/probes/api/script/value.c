#include "checks/probes/api/script/value.h"

#include "base/text.h"
#include "model/data/scalar.h"

#include <inttypes.h>

enum { SLACK_BYTES = 256, ARRAY_ALIGNMENT = 128, ELEMENTS_SHOWN = 8 };

struct value value_text(const char *text) {
    return (struct value){VALUE_TEXT, (intptr_t)text, strlen(text), 1};
}

struct value value_array(struct pool *pool, size_t count, size_t width) {
    void *bytes = pool_alloc_aligned(pool, count * width + SLACK_BYTES, ARRAY_ALIGNMENT);
    return (struct value){VALUE_ARRAY, (intptr_t)bytes, count, width};
}

static const struct scalar_type *element_type(struct value array) {
    if (array.width == sizeof(uint64_t))
        return SCALAR(ULONG);
    return array.width == sizeof(uint32_t) ? SCALAR(UINT) : SCALAR(UCHAR);
}

int64_t value_element(struct value array, size_t index) {
    const char *element = (const char *)value_pointer(array) + index * array.width;
    return (int64_t)scalar_load(element_type(array), element, 0);
}

void value_set_element(struct value array, size_t index, int64_t number) {
    char *element = (char *)value_pointer(array) + index * array.width;
    scalar_store(element_type(array), element, 0, (uint64_t)number);
}

static size_t first_difference(struct value a, struct value b) {
    size_t index = 0;
    while (index < a.count && value_element(a, index) == value_element(b, index))
        index++;
    return index;
}

bool value_equal(struct value a, struct value b) {
    if (a.kind < VALUE_ARRAY || b.kind < VALUE_ARRAY)
        return a.bits == b.bits;
    return a.count == b.count && first_difference(a, b) == a.count;
}

const char *value_describe(struct pool *pool, struct value value) {
    if (value.kind == VALUE_NUMBER)
        return pool_printf(pool, "%" PRId64, value.bits);
    if (value.kind == VALUE_HANDLE)
        return value.bits ? "an object" : "NULL";
    if (value.kind == VALUE_TEXT)
        return pool_printf(pool, "\"%.200s\"", (const char *)value_pointer(value));
    struct text items = {.pool = pool};
    for (size_t i = 0; i < value.count && i < ELEMENTS_SHOWN; i++)
        text_add_item(&items, ", ", "%" PRId64, value_element(value, i));
    return pool_printf(pool, "[%s%s]", text_string(&items),
                       value.count > ELEMENTS_SHOWN ? ", ..." : "");
}

const char *value_difference(struct pool *pool, struct value got, struct value wanted) {
    if (got.kind != VALUE_ARRAY || wanted.kind != VALUE_ARRAY || got.count != wanted.count ||
        value_equal(got, wanted))
        return pool_printf(pool, "the left is %s and the right is %s", value_describe(pool, got),
                           value_describe(pool, wanted));
    size_t index = first_difference(got, wanted);
    return pool_printf(pool, "element %zu is %" PRId64 ", not %" PRId64, index,
                       value_element(got, index), value_element(wanted, index));
}
