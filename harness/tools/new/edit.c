#include "tools/new/edit.h"

#include "base/text.h"
#include "opencl/source/c_text.h"

#include <stdlib.h>

static const char *line_end(const char *at) {
    return at + strcspn(at, "\r\n");
}

static const char *next_line(const char *at) {
    at += strcspn(at, "\n");
    return at + (*at != '\0');
}

/* A column counts characters, not bytes. */
static const char *place_of(const struct editor *editor, const struct node *node) {
    const char *at = editor->text;
    for (unsigned line = 1; line < node->line; line++)
        at = next_line(at);
    for (unsigned column = 1; column < node->column && *at; column++)
        for (at++; (*at & 0xc0) == 0x80;)
            at++;
    return at;
}

/* NULL for a mapping that is written a line an entry. */
static const char *opening_brace(const struct editor *editor, const struct node *map) {
    const char *at = place_of(editor, map);
    at = c_skip_blanks(at + (*at == '&' ? strcspn(at, " \n") : 0));
    return *at == '{' ? at : NULL;
}

static const char *separator(const struct editor *editor, const struct node *map,
                             const struct node *key) {
    if (opening_brace(editor, map))
        return ", ";
    return pool_printf(editor->pool, "%s%*s", *line_end(editor->text) == '\r' ? "\r\n" : "\n",
                       key->column - 1, "");
}

static void add_edit(struct editor *editor, const char *at, size_t length, const char *text) {
    size_t start = (size_t)(at - editor->text);
    LIST_PUSH(editor->pool, editor->edits, (struct edit){start, start + length, text});
}

static const char *end_of_entries(const struct editor *editor, const struct node *map,
                                  const struct node *key) {
    const char *brace = opening_brace(editor, map);
    const char *end = brace ? c_closing(brace) : line_end(place_of(editor, key));
    while (brace && strchr(" ,\r\n", end[-1]))
        end--;
    for (const char *line = next_line(end); !brace && *line; line = next_line(line)) {
        size_t indent = strspn(line, " ");
        if (strchr("#\r\n", line[indent]))
            continue;
        if (indent + 1 < key->column)
            break;
        end = line_end(line);
    }
    return end;
}

void edit_append(struct editor *editor, const struct node *map, const struct node *key,
                 const string_list *entries) {
    const char *between = separator(editor, map, key);
    add_edit(editor, end_of_entries(editor, map, key), 0,
             pool_printf(editor->pool, "%s%s", between, text_join(editor->pool, entries, between)));
}

void edit_insert(struct editor *editor, const struct node *map, const struct node *key,
                 const char *entry) {
    add_edit(editor, place_of(editor, key), 0,
             pool_printf(editor->pool, "%s%s", entry, separator(editor, map, key)));
}

void edit_replace(struct editor *editor, const struct node *value, const char *text) {
    const char *at = place_of(editor, value);
    size_t length = strnlen(at, value->count);
    if (*at == '\'' || *at == '"') {
        char escape = *at == '"' ? '\\' : '\'';
        for (length = 1; at[length] && at[length + 1]; length++) {
            if (at[length] == escape && (escape == '\\' || at[length + 1] == escape))
                length++;
            else if (at[length] == *at)
                break;
        }
        length += at[length] != '\0';
    }
    add_edit(editor, at, length, text);
}

void edit_comment_out(struct editor *editor, const struct node *entry, const char *note) {
    struct pool *pool = editor->pool;
    const char *start = place_of(editor, &(struct node){.line = entry->line}), *end = start;
    struct text comment = {.pool = pool};
    string_list lines = text_split(pool, text_printable(pool, note, strlen(note)), "\n");
    LIST_EACH (line, lines)
        text_add(&comment, "## %s\n", *line);
    for (; end != line_end(end); end = next_line(end))
        text_add(&comment, "#%.*s", (int)(next_line(end) - end), end);
    add_edit(editor, start, (size_t)(end - start), text_string(&comment));
}

static int by_start(const void *a, const void *b) {
    size_t first = ((const struct edit *)a)->start, second = ((const struct edit *)b)->start;
    return (first > second) - (first < second);
}

const char *edit_result(struct editor *editor) {
    struct text result = {.pool = editor->pool};
    size_t copied = 0;
    if (editor->edits.count)
        qsort(editor->edits.items, editor->edits.count, sizeof(struct edit), by_start);
    LIST_EACH (edit, editor->edits) {
        text_append(&result, editor->text + copied,
                    edit->start > copied ? edit->start - copied : 0);
        text_add(&result, "%s", edit->text);
        copied = edit->end;
    }
    text_add(&result, "%s", editor->text + copied);
    return text_string(&result);
}
