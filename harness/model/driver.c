#include "model/driver.h"

#include "base/hash.h"
#include "base/text.h"

bool driver_is_in_tree(const struct device_info *info) {
    return info->kernel_module_build;
}

const char *driver_name(struct pool *pool, const struct device_info *info) {
    return pool_printf(pool, "%s %s", text_or(info->family, "driver"),
                       text_or(info->driver_version, "of unknown version"));
}

void driver_set_identity(struct pool *pool, struct device_info *info, uint64_t libraries) {
    uint64_t runtime = hash_text(libraries, text_join(pool, &info->environment, "\n"));
    const char *versions[] = {info->driver_version, info->kernel_module, info->firmware};
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        runtime = hash_text(runtime, text_or(versions[i], ""));
    uint64_t identity = runtime;
    if (info->firmware_versions.count && info->pci)
        identity = hash_text(
            identity, json_line(pool, json_owned(pool, codec_encode(&text_table_layout,
                                                                    &info->firmware_versions))));
    const char *tree[] = {info->os_kernel, info->os_kernel_build, info->kernel_module_build};
    for (size_t i = 0; i < COUNT_OF(tree) && driver_is_in_tree(info); i++)
        identity = hash_text(identity, text_or(tree[i], ""));
    info->identity = hash_hex(pool, identity);
    info->runtime_identity = identity != runtime ? hash_hex(pool, runtime) : NULL;
}

/* A record of format 1 may have only the identity of the runtime, which it calls its identity. */
const char *driver_runtime_identity(const struct device_info *info) {
    return text_or(info->runtime_identity, info->identity);
}

static bool has_same_identity(const struct device_info *a, const struct device_info *b) {
    if (!a->identity || !a->runtime_identity == !b->runtime_identity)
        return a->identity && text_equal(a->identity, b->identity);
    bool in_tree = driver_is_in_tree(a) || driver_is_in_tree(b);
    return text_equal(driver_runtime_identity(a), driver_runtime_identity(b)) &&
           (!in_tree || text_equal(a->os_kernel, b->os_kernel));
}

/* A stored device may lack either. */
static bool is_known_to_differ(const char *a, const char *b) {
    return a && b && !text_equal(a, b);
}

unsigned driver_changes(const struct device_info *was, const struct device_info *is) {
    bool kernel = is_known_to_differ(was->os_kernel, is->os_kernel) ||
                  is_known_to_differ(was->os_kernel_build, is->os_kernel_build);
    bool firmware = was->firmware_versions.count && is->firmware_versions.count &&
                    !text_table_equal(&was->firmware_versions, &is->firmware_versions);
    unsigned system = kernel || firmware ? DRIVER_SYSTEM_CHANGED : 0;
    if (has_same_identity(was, is))
        return system;
    bool files = !text_table_equal(&was->libraries, &is->libraries) ||
                 !text_equal(was->driver_version, is->driver_version) ||
                 !text_equal(was->kernel_module, is->kernel_module) ||
                 !text_equal(was->firmware, is->firmware) ||
                 is_known_to_differ(was->kernel_module_build, is->kernel_module_build) ||
                 (firmware && is->pci) || (kernel && driver_is_in_tree(is));
    return system | (files ? DRIVER_FILES_CHANGED : DRIVER_VARIABLES_CHANGED);
}

bool driver_is_same(const struct device_info *a, const struct device_info *b) {
    return a && b && !(driver_changes(a, b) & (DRIVER_FILES_CHANGED | DRIVER_VARIABLES_CHANGED));
}

const char *driver_own_firmware(struct pool *pool, const struct device_info *info,
                                const struct device_info *other) {
    struct text own = {.pool = pool};
    LIST_EACH (version, info->firmware_versions)
        if (is_known_to_differ(version->text,
                               text_table_get(&other->firmware_versions, version->name)))
            text_add_item(&own, ", ", "%s %s", version->name, version->text);
    return own.data;
}
