#include "model/device_record.h"

#include "base/text.h"
#include "base/yaml/read.h"

const char *device_title(struct pool *pool, const json_t *info) {
    const char *name = json_text_or(info, "name", "unnamed"),
               *board = json_text(info, "board_name");
    return board && !text_equal(board, name) ? pool_printf(pool, "%s (%s)", board, name) : name;
}

bool device_driver_is_in_tree(const json_t *info) {
    return json_text(info, "kernel_module_build");
}

/* A record of format 1 may have only the identity of the runtime, which it calls its identity. */
const char *device_runtime_identity(const json_t *info) {
    return json_text_or(info, "runtime_identity", json_text(info, "identity"));
}

bool device_identity_is_same(const json_t *a, const json_t *b) {
    const char *identity = json_text(a, "identity");
    if (!identity || !json_text(a, "runtime_identity") == !json_text(b, "runtime_identity"))
        return identity && text_equal(identity, json_text(b, "identity"));
    bool in_tree = device_driver_is_in_tree(a) || device_driver_is_in_tree(b);
    return text_equal(device_runtime_identity(a), device_runtime_identity(b)) &&
           (!in_tree || text_equal(json_text(a, "os_kernel"), json_text(b, "os_kernel")));
}

bool device_install_is_same(const json_t *a, const json_t *b) {
    for (const char *const *key = NAMES("libraries", "driver_version", "kernel_module", "firmware");
         *key; key++) {
        const json_t *was = json_object_get(a, *key), *is = json_object_get(b, *key);
        if (was != is && !json_equal(was, is))
            return false;
    }
    /* A stored run may lack these. */
    for (const char *const *key =
             NAMES("os_kernel", "os_kernel_build", "kernel_module_build", "firmware_versions");
         *key; key++) {
        const json_t *was = json_object_get(a, *key), *is = json_object_get(b, *key);
        if (was && is && !json_equal(was, is))
            return false;
    }
    return true;
}

const char *device_own_firmware(struct pool *pool, const json_t *info, const json_t *other) {
    struct text own = {.pool = pool};
    const json_t *others = json_object_get(other, "firmware_versions");
    const char *name;
    json_t *version;
    json_object_foreach (json_object_get(info, "firmware_versions"), name, version) {
        const json_t *theirs = json_object_get(others, name);
        if (theirs && json_is_string(version) && !json_equal(version, theirs))
            text_add_item(&own, ", ", "%s %s", name, json_string_value(version));
    }
    return own.data;
}

bool device_was_stored_as(const json_t *info, const json_t *stored) {
    const char *former = json_text(info, "former_key");
    return former && !json_text(stored, "former_key") &&
           text_equal(former, json_text(stored, "key"));
}

bool device_is_stored(const json_t *info, const json_t *stored) {
    return json_text(info, "former_key") && !json_text(stored, "former_key")
               ? device_was_stored_as(info, stored)
               : text_equal(json_text(info, "key"), json_text(stored, "key"));
}

void device_update_stored(const json_t *info, json_t *stored) {
    for (const char *const *key = NAMES("key", "former_key", "pci"); *key; key++)
        json_set_text(stored, *key, json_text(info, *key));
}
