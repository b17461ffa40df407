#include "output/history/print.h"

#include "base/text.h"

const char *print_place(struct pool *pool, const json_t *entry) {
    return pool_printf(pool, "%s %s%s", json_text(entry, "machine"), json_text(entry, "device"),
                       json_flag(entry, "candidate") ? " (candidate)" : "");
}

const char *print_causes(struct pool *pool, const json_t *causes) {
    struct text text = {.pool = pool};
    for (size_t i = 0; i < json_array_size(causes); i++) {
        const json_t *cause = json_array_get(causes, i);
        const char *what = json_text(cause, "what");
        if (text_equal(what, "case"))
            text_add_item(&text, ", ", "the case changed");
        else if (text_equal(what, "driver_files"))
            text_add_item(&text, ", ", "the driver's files changed");
        else
            text_add_item(&text, ", ", "%s %s -> %s",
                          text_equal(what, "os_kernel") ? "OS kernel" : what,
                          json_text(cause, "from"), json_text(cause, "to"));
    }
    return text_string(&text);
}

const char *print_moment(const json_t *entry, const char *key, const char *field) {
    return json_text_or(json_object_get(entry, key), field, "");
}

json_t *print_groups(struct pool *pool, const json_t *entries, const char *key) {
    json_t *groups = json_owned(pool, json_array());
    struct map by_value = {0};
    for (size_t i = 0; i < json_array_size(entries); i++) {
        json_t *entry = json_array_get(entries, i);
        json_t *group = map_get(&by_value, json_text(entry, key));
        if (!group) {
            json_array_append_new(groups, group = json_array());
            map_put(pool, &by_value, json_text(entry, key), group);
        }
        json_array_append(group, entry);
    }
    return groups;
}

int print_widest_place(struct pool *pool, const json_t *entries) {
    size_t widest = 0;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        size_t width = strlen(print_place(pool, json_array_get(entries, i)));
        widest = width > widest ? width : widest;
    }
    return (int)widest;
}

void print_by(const struct screen *screen, const json_t *entries, const char *key,
              void (*line)(const struct screen *, const json_t *entry, int place_width),
              void (*footer)(const struct screen *, const json_t *first)) {
    size_t i, j;
    const json_t *groups = print_groups(screen->pool, entries, key), *group, *entry;
    json_array_foreach (groups, i, group) {
        const json_t *first = json_array_get(group, 0);
        fprintf(screen->out, "%s\n", screen_paint(screen, PAINT_BOLD, json_text(first, key)));
        int width = print_widest_place(screen->pool, group);
        json_array_foreach (group, j, entry)
            line(screen, entry, width);
        if (footer)
            footer(screen, first);
    }
}
