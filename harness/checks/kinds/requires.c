#include "checks/kinds/requires.h"

#include "base/text.h"

static unsigned read_version(struct reader *reader, const struct node *node) {
    const char *const *known = NAMES("1.0", "1.1", "1.2", "2.0", "2.1", "2.2", "3.0", "3.1");
    const char *text = read_text(reader, node, NULL);
    if (text && text_index(known, text) < 0)
        read_error(reader, node, "'%s' is no OpenCL version; write one from 1.0 to 3.1, as 1.2",
                   text);
    return text ? ocl_parse_version(text) : 0;
}

/* Any name may be some vendor's own, but not one that is a single slip from these. */
static const char *const common_names[] = {"cl_khr_fp64",
                                           "cl_khr_fp16",
                                           "cl_khr_3d_image_writes",
                                           "cl_khr_subgroups",
                                           "cl_khr_int64_base_atomics",
                                           "cl_khr_int64_extended_atomics",
                                           "cl_khr_depth_images",
                                           "__opencl_c_fp64",
                                           "__opencl_c_int64",
                                           "__opencl_c_images",
                                           "__opencl_c_3d_image_writes",
                                           "__opencl_c_read_write_images",
                                           "__opencl_c_generic_address_space",
                                           "__opencl_c_pipes",
                                           "__opencl_c_subgroups",
                                           NULL};

/* A misspelt name would skip the case on every device. */
static void check_name(struct reader *reader, const struct node *node, const char *prefix) {
    const char *name = node->text;
    if (!text_starts_with(name, prefix) || strpbrk(name, " ,")) {
        read_error(reader, node, "expected one name that starts with '%s', found '%s'", prefix,
                   name);
        return;
    }
    if (text_index(common_names, name) >= 0)
        return;
    for (const char *const *common = common_names; *common; common++)
        if (text_distance(*common, name) <= 1)
            read_error(reader, node, "unknown name '%s'; did you mean '%s'?", name, *common);
}

static string_list read_names(struct reader *reader, const struct node *node, const char *prefix) {
    node_list items = read_list(reader, node);
    LIST_EACH (item, items)
        if (node_is(*item, NODE_SCALAR))
            check_name(reader, *item, prefix);
    return read_texts(reader, node);
}

static void read_images(struct reader *reader, const struct node *node,
                        struct requirements *needs) {
    enum { NO_IMAGES, IMAGE_3D_WRITES = 4 };
    if (node_is(node, NODE_SCALAR) && parse_bool(node->text, &needs->images))
        return;
    node_list items = read_list(reader, node);
    LIST_EACH (item, items) {
        int need =
            read_choice(reader, *item, NAMES("false", "true", "2d", "3d", "3d_writes"), NO_IMAGES);
        needs->images = needs->images || need != NO_IMAGES;
        if (need == IMAGE_3D_WRITES)
            LIST_PUSH(reader->pool, needs->extensions, "cl_khr_3d_image_writes");
    }
}

/* AMD's devices without images still list the extensions to them. */
static bool name_images(const string_list *names) {
    LIST_EACH (name, *names)
        if (strstr(*name, "_image"))
            return true;
    return false;
}

static void read_limits(struct reader *reader, const struct node *node,
                        struct requirements *needs) {
    if (!node)
        return;
    string_list names = {0};
    for (const struct ocl_limit *limit = ocl_limits; limit->name; limit++) {
        LIST_PUSH(reader->pool, names, limit->name);
        const struct node *value = node_get(node, limit->name);
        if (value)
            LIST_PUSH(reader->pool, needs->limits,
                      (struct required_limit){limit, read_bytes(reader, value, 0)});
    }
    LIST_PUSH(reader->pool, names, NULL);
    read_map(reader, node, "limits", names.items);
}

struct requirements requires_read(struct reader *reader, const struct node *node) {
    struct requirements needs = {0};
    if (!read_map(reader, node, "requires",
                  NAMES("extensions", "opencl", "opencl_c", "features", "images", "limits")))
        return needs;
    needs.opencl = read_version(reader, node_get(node, "opencl"));
    needs.opencl_c = read_version(reader, node_get(node, "opencl_c"));
    needs.extensions = read_names(reader, node_get(node, "extensions"), "cl");
    needs.features = read_names(reader, node_get(node, "features"), "__opencl_c_");
    read_images(reader, node_get(node, "images"), &needs);
    needs.images = needs.images || name_images(&needs.extensions) || name_images(&needs.features);
    read_limits(reader, node_get(node, "limits"), &needs);
    return needs;
}

static void check_version(struct text *missing, const char *what, unsigned needed, unsigned has) {
    if (has < needed)
        text_add_item(missing, ", ", "%s %u.%u (the device has %u.%u)", what, needed / 100,
                      needed / 10 % 10, has / 100, has / 10 % 10);
}

const char *requires_unmet(struct pool *pool, const struct requirements *needs,
                           const struct ocl_device *device) {
    struct text missing = {.pool = pool};
    check_version(&missing, "OpenCL", needs->opencl, device->version);
    check_version(&missing, "OpenCL C", needs->opencl_c, device->c_version);
    if (needs->images && !device->images)
        text_add_item(&missing, ", ", "images");
    LIST_EACH (name, needs->extensions)
        if (!ocl_has_extension(device, *name))
            text_add_item(&missing, ", ", "%s", *name);
    LIST_EACH (name, needs->features)
        if (!ocl_has_feature(device, *name))
            text_add_item(&missing, ", ", "%s", *name);
    LIST_EACH (need, needs->limits) {
        size_t has = ocl_device_number(device->id, need->limit->query);
        if (has < need->minimum)
            text_add_item(&missing, ", ", "%s of %zu (the device has %zu)", need->limit->name,
                          need->minimum, has);
    }
    return missing.data;
}

const char *requires_options(struct pool *pool, const struct requirements *needs,
                             const struct ocl_device *device, const char *options) {
    if ((needs->opencl_c < 200 && !needs->features.count) || strstr(options, "-cl-std="))
        return options;
    return text_trim(pool, pool_printf(pool, "%s %s", ocl_newest_std(device), options));
}
