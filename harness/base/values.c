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
    text_table changed = {0};
    LIST_EACH (entry, *table)
        LIST_PUSH(
            pool, changed,
            (struct named_text){entry->name, text_equal(entry->name, name) ? text : entry->text});
    if (!text_table_get(table, name))
        LIST_PUSH(pool, changed, (struct named_text){name, text});
    *table = changed;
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
