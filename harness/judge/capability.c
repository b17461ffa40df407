#include "judge/capability.h"

#include "base/text.h"
#include "model/image_uses.h"

#include <stdlib.h>

/* The share of a limit that must be left. */
static const double LEAST_SHARE = 0.9;

struct comparing {
    struct pool *pool;
    const json_t *old, *now;
    bool side_by_side;
    loss_list losses;
};

static void add_loss(struct comparing *comparing, const char *sort, const char *field,
                     const char *entry, const char *message) {
    const char *name = pool_printf(comparing->pool, "capability/%s/%s", sort, entry);
    LIST_PUSH(comparing->pool, comparing->losses, (struct loss){name, message, field, entry});
}

static void compare_names(struct comparing *comparing, const char *field, const char *sort) {
    struct pool *pool = comparing->pool;
    if (!json_object_get(comparing->now, field))
        return;
    string_list was = json_list(pool, comparing->old, field);
    string_list is = json_list(pool, comparing->now, field);
    LIST_EACH (name, was) {
        if (text_list_has(&is, *name))
            continue;
        add_loss(comparing, sort, field, *name,
                 pool_printf(pool, "the device no longer offers the %s %s", sort, *name));
        /* A driver may list a name twice. */
        LIST_PUSH(pool, is, *name);
    }
}

static const char *uses_in_words(struct pool *pool, unsigned long uses) {
    static const char *const accesses[] = {IMAGE_ACCESS_NAMES}, *const types[] = {IMAGE_TYPE_NAMES};
    struct text words = {.pool = pool};
    for (unsigned access = 0; access < IMAGE_ACCESS_COUNT; access++) {
        struct text listed = {.pool = pool};
        for (unsigned type = 0; type < IMAGE_TYPE_COUNT; type++)
            if (uses & image_use_bit(access, type))
                text_add_item(&listed, ", ", "%s", types[type]);
        if (listed.length)
            text_add_item(&words, "; ", "%s: %s", accesses[access], listed.data);
    }
    return text_string(&words);
}

static void compare_formats(struct comparing *comparing) {
    const json_t *formats = json_object_get(comparing->now, "image_formats");
    json_t *old_formats = formats ? json_object_get(comparing->old, "image_formats") : NULL, *uses;
    /* Without images, the lost feature says it all. */
    if (!json_flag(comparing->now, "images"))
        return;
    const char *name;
    json_object_foreach (old_formats, name, uses) {
        unsigned long lost = strtoul(json_text_or(old_formats, name, "0"), NULL, 16) &
                             ~strtoul(json_text_or(formats, name, "0"), NULL, 16);
        if (lost)
            add_loss(comparing, "image-format", "image_formats", name,
                     pool_printf(comparing->pool,
                                 "the device no longer offers the image format %s (%s)", name,
                                 uses_in_words(comparing->pool, lost)));
    }
}

static size_t limit_of(const json_t *device, const char *name) {
    return json_count(json_object_get(device, "limits"), name);
}

/* A device that shares the host's memory sizes these by what the host has free. */
static bool follows_host(const struct comparing *comparing, const char *name) {
    static const char *const memories[] = {"global_mem_size", "max_mem_alloc_size", NULL};
    static const char *const pocl_derived[] = {"image2d_max_width", "image2d_max_height", NULL};
    const json_t *old = comparing->old, *now = comparing->now;
    if (comparing->side_by_side)
        return false;
    bool on_cpu = text_equal(json_text(now, "type"), "cpu");
    if (text_equal(name, "max_compute_units"))
        return on_cpu && (!json_count(old, "host_cores") ||
                          json_count(now, "host_cores") < json_count(old, "host_cores"));
    if (!on_cpu && !json_flag(now, "host_memory"))
        return false;
    size_t largest = limit_of(old, "max_mem_alloc_size");
    bool derived =
        text_equal(name, "image_max_buffer_size") || limit_of(old, name) == largest ||
        (text_equal(json_text(now, "family"), "pocl") && text_index(pocl_derived, name) >= 0);
    return text_index(memories, name) >= 0 ||
           (derived && limit_of(now, "max_mem_alloc_size") < largest);
}

static void compare_limits(struct comparing *comparing) {
    struct pool *pool = comparing->pool;
    const char *name;
    json_t *limit;
    json_object_foreach (json_object_get(comparing->old, "limits"), name, limit) {
        size_t was = limit_of(comparing->old, name), is = limit_of(comparing->now, name);
        bool of_images = strstr(name, "image") || text_equal(name, "max_samplers");
        if (!json_object_get(json_object_get(comparing->now, "limits"), name) ||
            (double)is >= (double)was * LEAST_SHARE || follows_host(comparing, name) ||
            (of_images && !json_flag(comparing->now, "images")))
            continue;
        add_loss(comparing, "limit", "limits", name,
                 pool_printf(pool, "the device's %s fell from %zu to %zu", name, was, is));
    }
}

loss_list capability_losses(struct pool *pool, const json_t *old, const json_t *now,
                            bool side_by_side) {
    struct comparing comparing = {pool, old, now, side_by_side, {0}};
    compare_names(&comparing, "extensions", "extension");
    compare_names(&comparing, "features", "feature");
    compare_names(&comparing, "abilities", "ability");
    compare_formats(&comparing);
    compare_limits(&comparing);
    return comparing.losses;
}
