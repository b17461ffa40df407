/* Building and matching strings. Results belong to the pool given. */
#pragma once

#include "base/pool.h"

#include <string.h>

/* Start with `struct text text = {.pool = pool};`. */
struct text {
    struct pool *pool;
    char *data;
    size_t length, capacity;
};

void text_append(struct text *text, const char *bytes, size_t length);
void text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2);
/* Like text_add, with `separator` first unless the text is empty. */
void text_add_item(struct text *text, const char *separator, const char *format, ...)
    PRINTF_LIKE(3);
NEVER_NULL const char *text_string(const struct text *text);

/* NULL equals only NULL. */
static inline bool text_equal(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}
static inline const char *text_or(const char *text, const char *fallback) {
    return text ? text : fallback;
}
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
/* The text itself if it ends otherwise. */
const char *text_without_ending(struct pool *pool, const char *text, const char *ending);
/* Whether a space-separated list holds `word`. */
bool text_has_word(const char *words, const char *word);
/* A shell pattern whose `*` also matches `/`. */
bool text_matches(const char *pattern, const char *text);
/* Index in a NULL-terminated list, or -1. */
int text_index(const char *const *names, const char *name);
/* Edits from one word to the other, ignoring case; a swap of neighbours counts once. */
size_t text_distance(const char *a, const char *b);
/* The entry of a NULL-terminated list that `word` is probably a misspelling of, or NULL. */
const char *text_closest(const char *const *names, const char *word);
/* "; did you mean 'x'?", or else the whole list, to end a message about an unknown word. */
const char *text_suggestion(struct pool *pool, const char *const *names, const char *word);

string_list text_split(struct pool *pool, const char *text, const char *separators);
const char *text_join(struct pool *pool, const string_list *parts, const char *separator);
void text_sort(string_list *list);
bool text_list_has(const string_list *list, const char *text);
/* A copy of the items that ends with NULL. */
const char *const *text_list_terminated(struct pool *pool, const string_list *list);
char *text_trim(struct pool *pool, const char *text);
/* Lower-case letters, digits, '.', '_' and '-' only: safe as one path component. */
const char *text_slug(struct pool *pool, const char *text);
const char *text_shell_quote(struct pool *pool, const char *text);
/* Valid UTF-8 with no control character but tab and newline; other bytes become \xNN. */
const char *text_printable(struct pool *pool, const char *bytes, size_t length);
/* The columns that it takes in a terminal. Each byte of ASCII, or of no character, takes one. */
size_t text_width(const char *bytes, size_t length);
/* "s" unless `count` is 1. */
const char *text_plural(size_t count);
