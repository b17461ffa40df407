#include "base/text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

static void reserve(struct text *text, size_t extra) {
    if (text->data && text->length + extra < text->capacity)
        return;
    text->capacity = text->length * 2 + extra + 32;
    char *larger = pool_alloc_aligned(text->pool, text->capacity, 1);
    if (text->data)
        memcpy(larger, text->data, text->length);
    text->data = larger;
}

void text_append(struct text *text, const char *bytes, size_t length) {
    reserve(text, length);
    memcpy(text->data + text->length, bytes, length);
    text->length += length;
    text->data[text->length] = '\0';
}

static void add_formatted(struct text *text, const char *format, va_list args) {
    va_list again;
    va_copy(again, args);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length <= 0)
        return;
    reserve(text, (size_t)length);
    vsnprintf(text->data + text->length, (size_t)length + 1, format, args);
    text->length += (size_t)length;
}

void text_add(struct text *text, const char *format, ...) {
    va_list args;
    va_start(args, format);
    add_formatted(text, format, args);
    va_end(args);
}

void text_add_item(struct text *text, const char *separator, const char *format, ...) {
    if (text->length)
        text_append(text, separator, strlen(separator));
    va_list args;
    va_start(args, format);
    add_formatted(text, format, args);
    va_end(args);
}

const char *text_string(const struct text *text) {
    return text->data ? text->data : "";
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && strcmp(text + length - tail, suffix) == 0;
}

const char *text_without_ending(struct pool *pool, const char *text, const char *ending) {
    return text_ends_with(text, ending) ? pool_strndup(pool, text, strlen(text) - strlen(ending))
                                        : text;
}

bool text_has_word(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = words; length && (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

bool text_matches(const char *pattern, const char *text) {
    return fnmatch(pattern, text, 0) == 0;
}

int text_index(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (name && *names[i] == *name && strcmp(names[i], name) == 0)
            return i;
    return -1;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

enum { LONGEST_WORD = 48 };

size_t text_distance(const char *a, const char *b) {
    size_t rows = strnlen(a, LONGEST_WORD), columns = strnlen(b, LONGEST_WORD);
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            bool differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            cost[i][j] =
                smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *text_closest(const char *const *names, const char *word) {
    const char *closest = NULL;
    size_t best = strlen(word) / 3 + 2;
    size_t length = strnlen(word, LONGEST_WORD);
    for (; *names; names++) {
        /* Lists can be long, and lengths alone rule out most of one. */
        size_t other = strnlen(*names, LONGEST_WORD);
        if (other >= length + best || length >= other + best)
            continue;
        size_t distance = text_distance(*names, word);
        if (distance < best && distance < strlen(word)) {
            best = distance;
            closest = *names;
        }
    }
    return closest;
}

const char *text_suggestion(struct pool *pool, const char *const *names, const char *word) {
    const char *closest = text_closest(names, word);
    if (closest)
        return pool_printf(pool, "; did you mean '%s'?", closest);
    struct text all = {.pool = pool};
    for (; *names; names++)
        text_add_item(&all, ", ", "%s", *names);
    return all.length ? pool_printf(pool, "; expected one of: %s", all.data) : "";
}

string_list text_split(struct pool *pool, const char *text, const char *separators) {
    string_list parts = {0};
    while (*(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        LIST_PUSH(pool, parts, pool_strndup(pool, text, length));
        text += length;
    }
    return parts;
}

const char *text_join(struct pool *pool, const string_list *parts, const char *separator) {
    struct text joined = {.pool = pool};
    LIST_EACH (part, *parts)
        text_add_item(&joined, separator, "%s", *part);
    return text_string(&joined);
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void text_sort(string_list *list) {
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_strings);
}

bool text_list_has(const string_list *list, const char *text) {
    LIST_EACH (item, *list)
        if (text_equal(*item, text))
            return true;
    return false;
}

const char *const *text_list_terminated(struct pool *pool, const string_list *list) {
    const char **items = POOL_ARRAY(pool, const char *, list->count + 1);
    return list->count ? memcpy(items, list->items, list->count * sizeof *items) : items;
}

char *text_trim(struct pool *pool, const char *text) {
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    return pool_strndup(pool, text, length);
}

const char *text_slug(struct pool *pool, const char *text) {
    char *slug = pool_alloc(pool, strlen(text) + 1, 1);
    size_t length = 0;
    for (; *text; text++) {
        if (isalnum((unsigned char)*text) || *text == '_' || (*text == '.' && length))
            slug[length++] = (char)tolower((unsigned char)*text);
        else if (length && slug[length - 1] != '-')
            slug[length++] = '-';
    }
    if (length && slug[length - 1] == '-')
        slug[--length] = '\0';
    return length ? slug : "unnamed";
}

const char *text_shell_quote(struct pool *pool, const char *text) {
    bool plain = *text;
    for (const char *at = text; *at; at++)
        plain = plain && (isalnum((unsigned char)*at) || strchr("_-./:=,+@", *at));
    if (plain)
        return text;
    struct text quoted = {.pool = pool};
    for (; *text; text++)
        text_append(&quoted, *text == '\'' ? "'\\''" : text, *text == '\'' ? 4 : 1);
    return pool_printf(pool, "'%s'", text_string(&quoted));
}

/* The length of the character at `bytes` if JSON, XML and terminals all take it as text, else 0. */
static size_t printable_length(const unsigned char *bytes, size_t available) {
    if (*bytes < 0x80)
        return isprint(*bytes) || *bytes == '\n' || *bytes == '\t';
    utf8proc_int32_t code = 0;
    utf8proc_ssize_t length = utf8proc_iterate(bytes, (utf8proc_ssize_t)available, &code);
    bool control = code < 0xa0, refused_by_xml = code == 0xfffe || code == 0xffff;
    return length > 0 && !control && !refused_by_xml ? (size_t)length : 0;
}

const char *text_printable(struct pool *pool, const char *bytes, size_t length) {
    struct text clean = {.pool = pool};
    reserve(&clean, length);
    for (size_t at = 0; at < length;) {
        size_t end = at, good = 1;
        for (; end < length && good; end += good)
            good = printable_length((const unsigned char *)bytes + end, length - end);
        text_append(&clean, bytes + at, end - at);
        if (!good)
            text_add(&clean, "\\x%02x", (unsigned char)bytes[end]);
        at = end + !good;
    }
    return text_string(&clean);
}

size_t text_width(const char *bytes, size_t length) {
    size_t columns = 0;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const unsigned char *)bytes + at,
                                                 (utf8proc_ssize_t)(length - at), &code);
        columns += size > 1 ? (size_t)utf8proc_charwidth(code) : 1;
        at += size > 1 ? (size_t)size : 1;
    }
    return columns;
}

const char *text_plural(size_t count) {
    return count == 1 ? "" : "s";
}
