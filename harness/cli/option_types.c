/* How each type of option value is read. */
#include "cli/option_types.h"

#include "base/text.h"
#include "model/terms.h"
#include "os/files.h"

void read_as_text(struct reader *reader, const struct node *node, void *field) {
    const char *text = *(const char **)field = read_text(reader, node, NULL);
    if (text && !*text)
        read_error(reader, node, "the value is empty");
}

/* A path in the settings file is relative to that file. */
static const char *rebased(struct reader *reader, const struct node *node, const char *path) {
    if (!path || !*path || !node->line)
        return path;
    const char *beside = path_join(reader->pool, path_folder(reader->pool, reader->file), path);
    bool library_name = !strchr(path, '/') && strstr(path, ".so") && !path_is_file(beside);
    return library_name ? path : beside;
}

void read_as_path(struct reader *reader, const struct node *node, void *field) {
    read_as_text(reader, node, field);
    *(const char **)field = rebased(reader, node, *(const char **)field);
}

void read_as_optional_path(struct reader *reader, const struct node *node, void *field) {
    *(const char **)field = rebased(reader, node, read_text(reader, node, NULL));
}

void read_as_texts(struct reader *reader, const struct node *node, void *field) {
    *(string_list *)field = read_texts(reader, node);
}

void read_as_paths(struct reader *reader, const struct node *node, void *field) {
    read_as_texts(reader, node, field);
    LIST_EACH (path, *(string_list *)field)
        *path = rebased(reader, node, *path);
}

/* A list is a program and its arguments; text is a shell line. */
void read_as_command(struct reader *reader, const struct node *node, void *field) {
    string_list command = {0};
    if (node->kind == NODE_SCALAR) {
        LIST_PUSH(reader->pool, command, "/bin/sh");
        LIST_PUSH(reader->pool, command, "-c");
        LIST_PUSH(reader->pool, command, read_text(reader, node, ""));
    }
    *(string_list *)field = command.count ? command : read_texts(reader, node);
}

void read_as_variables(struct reader *reader, const struct node *node, void *field) {
    string_list entries = {0};
    for (size_t i = 0; node->kind == NODE_MAP && i < node->count; i++)
        LIST_PUSH(reader->pool, entries,
                  pool_printf(reader->pool, "%s=%s", node_key(node, i)->text,
                              read_text(reader, node_value(node, i), "")));
    if (node->kind != NODE_MAP)
        entries = read_texts(reader, node);
    LIST_EACH (entry, entries)
        if (!strchr(*entry, '=') || **entry == '=')
            read_error(reader, node, "expected NAME=VALUE, found '%s'", *entry);
    *(string_list *)field = entries;
}

void read_as_required(struct reader *reader, const struct node *node, void *field) {
    required_devices required = {0};
    node_list entries = read_list(reader, node);
    LIST_EACH (entry, entries) {
        struct text selector = {.pool = reader->pool};
        const char *const *keys = NAMES("count", "vendor", "family", "type", "name", "pci");
        if ((*entry)->kind == NODE_MAP)
            read_map(reader, *entry, "a required device", keys);
        else
            text_add(&selector, "%s", read_text(reader, *entry, "?"));
        for (keys++; *keys; keys++)
            if (node_get(*entry, *keys))
                text_add_item(&selector, ",", "%s",
                              read_text(reader, node_get(*entry, *keys), "?"));
        if (!selector.length)
            read_error(reader, *entry,
                       "a required device needs a vendor, family, type, name or pci");
        LIST_PUSH(
            reader->pool, required,
            (struct required_device){text_string(&selector),
                                     read_uint(reader, node_get(*entry, "count"), 1, 1024, 1)});
    }
    *(required_devices *)field = required;
}

void read_as_flag(struct reader *reader, const struct node *node, void *field) {
    *(bool *)field = read_bool(reader, node, false);
}

void read_as_tier(struct reader *reader, const struct node *node, void *field) {
    *(int *)field = read_choice(reader, node, tier_names, -1);
}

void read_as_shard(struct reader *reader, const struct node *node, void *field) {
    const char *text = read_text(reader, node, "1/1");
    string_list parts = text_split(reader->pool, text, "/");
    uint64_t index = 0, count = 0;
    if (parts.count != 2 || !parse_uint(parts.items[0], &index) ||
        !parse_uint(parts.items[1], &count) || index < 1 || index > count || count > UINT32_MAX)
        read_error(reader, node, "expected I/N with I from 1 to N, found '%s'", text);
    struct selection *selection = field;
    selection->shard = index;
    selection->shards = count;
}

void read_as_seed(struct reader *reader, const struct node *node, void *field) {
    *(size_t *)field = read_uint(reader, node, 0, INT64_MAX, 0);
}

void read_as_count(struct reader *reader, const struct node *node, void *field) {
    *(size_t *)field = read_uint(reader, node, 1, 1000000, 1);
}

void read_as_jobs(struct reader *reader, const struct node *node, void *field) {
    *(size_t *)field = read_uint(reader, node, 1, 256, 1);
}

void read_as_retries(struct reader *reader, const struct node *node, void *field) {
    *(size_t *)field = read_uint(reader, node, 0, 100, 0);
}

void read_as_seconds(struct reader *reader, const struct node *node, void *field) {
    *(double *)field = read_quantity(reader, node, UNIT_SECONDS, 1);
    if (*(double *)field <= 0)
        read_error(reader, node, "the time must be above zero");
}

void read_as_percent(struct reader *reader, const struct node *node, void *field) {
    *(double *)field = read_quantity(reader, node, UNIT_NONE, 0);
    if (node->kind == NODE_SCALAR && !text_ends_with(node->text, "%"))
        read_error(reader, node, "write the limit with its sign, such as 10%%");
}

void read_as_limit(struct reader *reader, const struct node *node, void *field) {
    struct maybe_number *limit = field;
    read_as_percent(reader, node, &limit->value);
    limit->given = true;
}
