#include "base/values.h"

#include "base/text.h"

const char *text_table_get(const text_table *table, const char *name) {
    LIST_EACH (entry, *table)
        if (text_equal(entry->name, name))
            return entry->text;
    return NULL;
}

void text_table_set(struct pool *pool, text_table *table, const char *name, const char *text) {
    if (!text)
        return;
    size_t place = 0;
    while (place < table->count && !text_equal(table->items[place].name, name))
        place++;
    size_t count = table->count + (place == table->count);
    struct named_text *items = POOL_ARRAY(pool, struct named_text, count);
    for (size_t i = 0; i < count; i++)
        items[i] = i == place ? (struct named_text){name, text} : table->items[i];
    *table = (text_table){items, count, count};
}

void text_table_remove(struct pool *pool, text_table *table, const char *name) {
    text_table rest = {0};
    LIST_EACH (entry, *table)
        if (!text_equal(entry->name, name))
            LIST_PUSH(pool, rest, *entry);
    *table = rest;
}

bool text_table_equal(const text_table *a, const text_table *b) {
    LIST_EACH (entry, *a)
        if (!text_equal(entry->text, text_table_get(b, entry->name)))
            return false;
    return a->count == b->count;
}

struct maybe_count count_table_get(const count_table *table, const char *name) {
    LIST_EACH (entry, *table)
        if (text_equal(entry->name, name))
            return (struct maybe_count){entry->count, true};
    return (struct maybe_count){0};
}

void count_table_set(struct pool *pool, count_table *table, const char *name, size_t count) {
    LIST_EACH (entry, *table) {
        if (text_equal(entry->name, name)) {
            entry->count = count;
            return;
        }
    }
    LIST_PUSH(pool, *table, (struct named_count){name, count});
}
