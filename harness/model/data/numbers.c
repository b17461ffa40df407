#include "model/data/numbers.h"

#include "base/text.h"

#include <stdlib.h>

bool numbers_is_number(const char *word) {
    char *end;
    (void)strtod(word, &end);
    return end > word && !*end;
}

const char *numbers_add(struct numbers *numbers, unsigned line, const char *word) {
    enum { SHOWN_BYTES = 60 };
    const struct scalar_type *type = numbers->type.scalar;
    uint64_t bits = 0;
    const char *fault = scalar_parse(type, word, &bits);
    if (!*word)
        return pool_printf(numbers->pool, "%s:%u: a value is missing", numbers->path, line);
    if (fault)
        return pool_printf(numbers->pool, "%s:%u: '%s' does not fit %s: it %s", numbers->path, line,
                           text_printable(numbers->pool, word, strnlen(word, SHOWN_BYTES)),
                           type->name, fault);
    numbers->values = pool_reserve(numbers->pool, numbers->values, numbers->count,
                                   &numbers->capacity, type->size);
    scalar_store(type, numbers->values, numbers->count++, bits);
    return NULL;
}
