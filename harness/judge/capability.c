#include "judge/capability.h"

#include "base/text.h"
#include "model/image_uses.h"

#include <stdlib.h>

/* The share of a limit that must be left. */
static const double LEAST_SHARE = 0.9;

struct device_pair {
    struct pool *pool;
    const struct device_info *old, *now;
    bool side_by_side;
    loss_list losses;
};

const char *const loss_sort_names[] = {"extension",    "feature", "ability",
                                       "image-format", "limit",   NULL};

static const char *name_of(struct pool *pool, enum loss_sort sort, const char *entry) {
    return pool_printf(pool, "capability/%s/%s", loss_sort_names[sort], entry);
}

static void add_loss(struct device_pair *pair, enum loss_sort sort, const char *entry,
                     const char *message) {
    const char *name = name_of(pair->pool, sort, entry);
    LIST_PUSH(pair->pool, pair->losses, (struct loss){name, message, sort, entry});
}

static void compare_names(struct device_pair *pair, enum loss_sort sort, const string_list *was,
                          const string_list *is) {
    /* A driver may list a name twice. */
    string_list lost = {0};
    LIST_EACH (name, *was) {
        if (!LIST_IS_GIVEN(*is) || text_list_has(is, *name) || text_list_has(&lost, *name))
            continue;
        add_loss(pair, sort, *name,
                 pool_printf(pair->pool, "the device no longer offers the %s %s",
                             loss_sort_names[sort], *name));
        LIST_PUSH(pair->pool, lost, *name);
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

static void compare_formats(struct device_pair *pair) {
    const text_table *formats = &pair->now->image_formats;
    /* Without images, the lost feature says it all. */
    if (!LIST_IS_GIVEN(*formats) || !pair->now->images.value)
        return;
    LIST_EACH (format, pair->old->image_formats) {
        unsigned long lost =
            strtoul(format->text, NULL, 16) &
            ~strtoul(text_or(text_table_get(formats, format->name), "0"), NULL, 16);
        if (lost)
            add_loss(pair, LOSS_IMAGE_FORMAT, format->name,
                     pool_printf(pair->pool, "the device no longer offers the image format %s (%s)",
                                 format->name, uses_in_words(pair->pool, lost)));
    }
}

static size_t limit_of(const struct device_info *device, const char *name) {
    return count_table_get(&device->limits, name).value;
}

/* A device that shares the host's memory sizes these by what the host has free. */
static bool follows_host(const struct device_pair *pair, const char *name) {
    static const char *const memories[] = {"global_mem_size", "max_mem_alloc_size", NULL};
    static const char *const pocl_derived[] = {"image2d_max_width", "image2d_max_height", NULL};
    const struct device_info *old = pair->old, *now = pair->now;
    if (pair->side_by_side)
        return false;
    bool on_cpu = text_equal(now->type, "cpu");
    if (text_equal(name, "max_compute_units"))
        return on_cpu && (!old->host_cores || now->host_cores < old->host_cores);
    if (!on_cpu && !now->host_memory)
        return false;
    size_t largest = limit_of(old, "max_mem_alloc_size");
    bool derived = text_equal(name, "image_max_buffer_size") || limit_of(old, name) == largest ||
                   (text_equal(now->family, "pocl") && text_index(pocl_derived, name) >= 0);
    return text_index(memories, name) >= 0 ||
           (derived && limit_of(now, "max_mem_alloc_size") < largest);
}

static void compare_limits(struct device_pair *pair) {
    LIST_EACH (was, pair->old->limits) {
        struct maybe_count is = count_table_get(&pair->now->limits, was->name);
        bool of_images = strstr(was->name, "image") || text_equal(was->name, "max_samplers");
        if (!is.given || (double)is.value >= (double)was->count * LEAST_SHARE ||
            follows_host(pair, was->name) || (of_images && !pair->now->images.value))
            continue;
        add_loss(pair, LOSS_LIMIT, was->name,
                 pool_printf(pair->pool, "the device's %s fell from %zu to %zu", was->name,
                             was->count, is.value));
    }
}

loss_list capability_losses(struct pool *pool, const struct device_info *old,
                            const struct device_info *now, bool side_by_side) {
    struct device_pair pair = {pool, old, now, side_by_side, {0}};
    compare_names(&pair, LOSS_EXTENSION, &old->extensions, &now->extensions);
    compare_names(&pair, LOSS_FEATURE, &old->features, &now->features);
    compare_names(&pair, LOSS_ABILITY, &old->abilities, &now->abilities);
    compare_formats(&pair);
    compare_limits(&pair);
    return pair.losses;
}

string_list capability_names(struct pool *pool, const struct device_info *info, bool by_degree) {
    const string_list *lists[] = {&info->extensions, &info->features, &info->abilities};
    string_list names = {0};
    LIST_PUSH(pool, names, FINDING_OF_DEVICE);
    for (enum loss_sort sort = 0; sort < COUNT_OF(lists); sort++)
        LIST_EACH (entry, *lists[sort])
            LIST_PUSH(pool, names, name_of(pool, sort, *entry));
    if (!by_degree)
        return names;
    LIST_EACH (format, info->image_formats)
        LIST_PUSH(pool, names, name_of(pool, LOSS_IMAGE_FORMAT, format->name));
    LIST_EACH (limit, info->limits)
        LIST_PUSH(pool, names, name_of(pool, LOSS_LIMIT, limit->name));
    return names;
}

void capability_restore(struct pool *pool, struct device_info *now, const struct device_info *old,
                        const struct loss *loss) {
    string_list *lists[] = {&now->extensions, &now->features, &now->abilities};
    if (loss->sort == LOSS_LIMIT)
        count_table_set(pool, &now->limits, loss->entry, limit_of(old, loss->entry));
    else if (loss->sort == LOSS_IMAGE_FORMAT)
        text_table_set(pool, &now->image_formats, loss->entry,
                       text_table_get(&old->image_formats, loss->entry));
    else
        LIST_PUSH(pool, *lists[loss->sort], loss->entry);
}
