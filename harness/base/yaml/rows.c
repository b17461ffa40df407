#include "base/yaml/rows.h"

static const char *const *row_at(const void *table, size_t row_size, size_t index) {
    return (const void *)((const char *)table + index * row_size);
}

const void *read_named_row(struct reader *reader, const struct node *node, const void *table,
                           size_t row_size) {
    string_list names = {0};
    do
        LIST_PUSH(reader->pool, names, *row_at(table, row_size, names.count));
    while (names.items[names.count - 1]);
    return row_at(table, row_size, (size_t)read_choice(reader, node, names.items, 0));
}

named_row_list read_named_rows(struct reader *reader, const struct node *node, const void *table,
                               size_t row_size) {
    named_row_list rows = {0};
    node_list items = read_list(reader, node);
    LIST_EACH (item, items)
        LIST_PUSH(reader->pool, rows, read_named_row(reader, *item, table, row_size));
    while (!node && *row_at(table, row_size, rows.count))
        LIST_PUSH(reader->pool, rows, row_at(table, row_size, rows.count));
    if (!rows.count)
        read_error(reader, node, "an empty list would check nothing");
    return rows;
}
