/* Changes a YAML file's text in place, so that its comments and layout stay. */
#pragma once

#include "base/yaml/node.h"

struct edit {
    size_t start, end;
    const char *text;
};

struct editor {
    struct pool *pool;
    const char *text;
    LIST(struct edit) edits;
};

/* Adds entries such as "ulp: 2" at the end of the mapping that has `key`, which is a node. */
void edit_append(struct editor *editor, const struct node *map, const struct node *key,
                 const string_list *entries);
/* Adds one entry in front of `key`. */
void edit_insert(struct editor *editor, const struct node *map, const struct node *key,
                 const char *entry);
/* Replaces a value that is written on one line. */
void edit_replace(struct editor *editor, const struct node *value, const char *text);
/* Turns a list's entry, up to the next empty line, into a comment below `note`. */
void edit_comment_out(struct editor *editor, const struct node *entry, const char *note);
const char *edit_result(struct editor *editor);
