/* Reads names that choose rows of a table. */
#pragma once

#include "base/yaml/read.h"

/* A table is an array of structs that start with their name, and ends with a NULL name. */
typedef LIST(const void *) named_row_list;

const void *read_named_row(struct reader *reader, const struct node *node, const void *table,
                           size_t row_size);
/* An absent node selects every row. */
named_row_list read_named_rows(struct reader *reader, const struct node *node, const void *table,
                               size_t row_size);
#define READ_ROW(reader, node, table) read_named_row(reader, node, table, sizeof *(table))
#define READ_ROWS(reader, node, table) read_named_rows(reader, node, table, sizeof *(table))
