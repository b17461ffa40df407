#include "tools/waive/settings_edit.h"

#include "base/text.h"

#define KEY "waivers"

/* A list of one is written as its item. */
static json_t *entry_of(struct pool *pool, const struct waiver *waiver) {
    json_t *whole = json_owned(pool, codec_encode(&waiver_layout, waiver)), *value;
    json_t *entry = json_owned(pool, json_object());
    const char *key;
    json_object_foreach (whole, key, value)
        json_object_set(entry, key, json_array_size(value) == 1 ? json_array_get(value, 0) : value);
    json_object_del(entry, "at");
    return entry;
}

/* Values are written as JSON, so that no reader takes a text for a number, a tag or a comment. */
const char *settings_waiver_text(struct pool *pool, const struct waiver *waiver, int indent,
                                 const char *line_end) {
    enum { LONGEST_LIST = 80 };
    struct text lines = {.pool = pool};
    json_t *entry = entry_of(pool, waiver), *value;
    const char *key;
    json_object_foreach (entry, key, value) {
        text_add(&lines, "%*s%c %s:", indent, "", lines.length ? ' ' : '-', key);
        struct text items = {.pool = pool}, tall = {.pool = pool};
        for (size_t i = 0; i < json_array_size(value); i++) {
            const char *item = json_line(pool, json_array_get(value, i));
            text_add_item(&items, ", ", "%s", item);
            text_add(&tall, "%s%*s- %s", line_end, indent + 4, "", item);
        }
        if (!json_is_array(value))
            text_add(&lines, " %s%s", json_line(pool, value), line_end);
        else if (items.length <= LONGEST_LIST)
            text_add(&lines, " [%s]%s", text_string(&items), line_end);
        else
            text_add(&lines, "%s%s", tall.data, line_end);
    }
    return lines.data;
}

struct settings_text {
    struct pool *pool;
    const char *text, *line_end;
    /* Where each line starts, and then where the text ends. */
    count_list starts;
    node_list documents;
    const struct waiver *waiver;
};

static struct settings_text take_apart(struct pool *pool, const char *text) {
    const char *first = text + strcspn(text, "\r\n");
    struct settings_text settings = {
        pool, text,
        *first != '\r'     ? "\n"
        : first[1] == '\n' ? "\r\n"
                           : "\r",
        .documents = node_parse_text(pool, &(struct diag){.pool = pool}, "", text)};
    for (const char *at = text; *at;) {
        LIST_PUSH(pool, settings.starts, (size_t)(at - text));
        at += strcspn(at, "\r\n");
        at += text_starts_with(at, "\r\n") ? 2 : *at != 0;
    }
    LIST_PUSH(pool, settings.starts, strlen(text));
    return settings;
}

/* Lines count from 1. Any past the last is the end of the text. */
static size_t line_start(const struct settings_text *settings, size_t line) {
    size_t count = settings->starts.count;
    return settings->starts.items[(line < count ? line : count) - 1];
}

static size_t offset_of(const struct settings_text *settings, const struct node *node) {
    size_t at = line_start(settings, node->line);
    for (size_t column = 1; column < node->column && settings->text[at]; column++)
        for (at++; (settings->text[at] & 0xc0) == 0x80;)
            at++;
    return at;
}

static const char *spliced(const struct settings_text *settings, size_t at, size_t removed,
                           const char *added) {
    return pool_printf(settings->pool, "%.*s%s%s", (int)at, settings->text, added,
                       settings->text + at + removed);
}

/* `at` starts a line, or ends a text whose last line may be open. */
static const char *with_lines(const struct settings_text *settings, size_t at, const char *heading,
                              int indent) {
    struct pool *pool = settings->pool;
    bool open = at && !strchr("\r\n", settings->text[at - 1]);
    return spliced(
        settings, at, 0,
        pool_printf(pool, "%s%s%s%s", open ? settings->line_end : "", heading,
                    *heading ? settings->line_end : "",
                    settings_waiver_text(pool, settings->waiver, indent, settings->line_end)));
}

/* Where a value of the last document ends. The comments before the next key are that key's. */
static size_t end_of_value(const struct settings_text *settings, const struct node *root,
                           size_t pair) {
    size_t line = pair + 1 < root->count ? node_key(root, pair + 1)->line : settings->starts.count;
    for (; line > node_key(root, pair)->line + 1; line--) {
        const char *start = settings->text + line_start(settings, line - 1);
        if (!strchr("#\r\n", start[strspn(start, " \t")]) && !text_starts_with(start, "...") &&
            !text_starts_with(start, "---"))
            break;
    }
    return line_start(settings, line);
}

/* First in a collection between brackets or braces. */
static const char *within_flow(const struct settings_text *settings,
                               const struct node *collection) {
    struct pool *pool = settings->pool;
    const char *entry = json_line(pool, entry_of(pool, settings->waiver));
    if (collection->kind == NODE_MAP)
        entry = pool_printf(pool, "\"" KEY "\": [%s]", entry);
    return spliced(settings, offset_of(settings, collection) + 1, 0,
                   pool_printf(pool, "%s%s", entry, collection->count ? ", " : ""));
}

static const char *in_list(const struct settings_text *settings, const struct node *root,
                           size_t pair) {
    const struct node *list = node_value(root, pair);
    size_t at = offset_of(settings, list), end = end_of_value(settings, root, pair);
    bool block_root = settings->text[offset_of(settings, root)] != '{';
    if (block_root && (node_is_null(list) || text_starts_with(settings->text + at, "[]"))) {
        size_t written = list->kind == NODE_LIST ? strlen("[]") : list->count;
        struct settings_text longer = *settings;
        longer.text = with_lines(settings, end, "", root->column + 1);
        bool spaced = written && settings->text[at - 1] == ' ';
        return spliced(&longer, at - spaced, written + spaced, "");
    }
    return settings->text[at] == '[' ? within_flow(settings, list)
                                     : with_lines(settings, end, "", list->column - 1);
}

static const char *in_last_document(const struct settings_text *settings) {
    size_t end = strlen(settings->text), count = settings->documents.count;
    const struct node *root = count ? settings->documents.items[count - 1] : NULL;
    if (!node_is(root, NODE_MAP))
        return with_lines(settings, end, KEY ":", 2);
    for (size_t pair = 0; pair < root->count; pair++)
        if (text_equal(node_key(root, pair)->text, KEY))
            return in_list(settings, root, pair);
    if (settings->text[offset_of(settings, root)] == '{')
        return within_flow(settings, root);
    return with_lines(settings, end,
                      pool_printf(settings->pool, "%*s" KEY ":", root->column - 1, ""),
                      root->column + 1);
}

static const char *in_new_document(const struct settings_text *settings) {
    return with_lines(settings, strlen(settings->text),
                      pool_printf(settings->pool, "---%s" KEY ":", settings->line_end), 2);
}

/* What a text says: each waiver, and the rest of each document. `line` gets that of `sought`. */
static string_list meaning_of(struct pool *pool, const char *text, const char *sought,
                              unsigned *line) {
    struct reader reader = {pool, &(struct diag){.pool = pool}, ""};
    node_list documents = node_parse_text(pool, reader.diag, "", text);
    string_list parts = {0};
    LIST_EACH (document, documents) {
        const struct node *list = node_get(*document, KEY);
        const struct node *rest = list ? node_with(pool, *document, KEY, NULL) : *document;
        if (rest->count)
            LIST_PUSH(pool, parts, node_emit(pool, rest));
        node_list entries = node_is_null(list) ? (node_list){0} : read_list(&reader, list);
        LIST_EACH (entry, entries) {
            LIST_PUSH(pool, parts, node_emit(pool, *entry));
            *line = text_equal(parts.items[parts.count - 1], sought) ? (*entry)->line : *line;
        }
    }
    LIST_EXTEND(pool, parts, reader.diag->messages);
    return parts;
}

static const char *sorted_text(struct pool *pool, string_list parts) {
    text_sort(&parts);
    return text_join(pool, &parts, "---\n");
}

/* YAML has too many forms to foresee, so each edit is read back before it is trusted. */
struct edited_settings settings_add_waiver(struct pool *pool, const char *text,
                                           const struct waiver *waiver) {
    struct settings_text settings = take_apart(pool, text);
    settings.waiver = waiver;
    node_list alone = node_parse_text(pool, &(struct diag){.pool = pool}, "",
                                      json_line(pool, entry_of(pool, waiver)));
    if (!alone.count)
        return (struct edited_settings){0};
    const char *entry = node_emit(pool, alone.items[0]);
    unsigned line = 0;
    string_list wanted = meaning_of(pool, text, entry, &line);
    LIST_PUSH(pool, wanted, entry);
    const char *edits[] = {in_last_document(&settings), in_new_document(&settings)};
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        if (text_equal(sorted_text(pool, meaning_of(pool, edits[i], entry, &line)),
                       sorted_text(pool, wanted)))
            return (struct edited_settings){edits[i], line};
    return (struct edited_settings){0};
}
