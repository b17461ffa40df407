#include "output/history/setup.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "model/driver.h"

json_t *setup_new(const json_t *device, const json_t *run) {
    json_t *setup = json_object();
    for (const char *const *key =
             NAMES("name", "board_name", "former_key", "vendor", "family", "type", "pci",
                   "driver_version", "identity", "runtime_identity", "os_kernel", "kernel_module",
                   "firmware");
         *key; key++)
        json_set_text(setup, *key, json_text(device, *key));
    json_object_set(setup, "firmware_versions", json_object_get(device, "firmware_versions"));
    json_object_set(setup, "environment", json_object_get(device, "environment"));
    json_set_text(setup, "clgate", json_text(run, "clgate_version"));
    return setup;
}

void setup_add_conditions(json_t *setup, const json_t *conditions) {
    json_t *settings = json_object_get(conditions, "settings");
    if (!json_is_object(settings))
        return;
    if (!json_object_get(setup, "settings"))
        json_object_set_new(setup, "settings", json_object());
    json_object_update_missing(json_object_get(setup, "settings"), settings);
}

const json_t *setup_after(struct pool *pool, const json_t *setup, const json_t *previous) {
    json_t *settings = json_object_get(previous, "settings");
    if (!settings || json_object_get(setup, "settings"))
        return setup;
    json_t *whole = json_owned(pool, json_copy((json_t *)setup));
    json_object_set(whole, "settings", settings);
    return whole;
}

void setup_add_change(json_t *causes, const char *what, const char *from, const char *to) {
    if (text_equal(from, to))
        return;
    json_t *cause = json_object();
    json_set_text(cause, "what", what);
    json_set_text(cause, "from", from ? from : "none");
    json_set_text(cause, "to", to ? to : "none");
    json_array_append_new(causes, cause);
}

static void compare(json_t *causes, const char *what, const json_t *before, const json_t *after,
                    const char *key) {
    setup_add_change(causes, what, json_text(before, key), json_text(after, key));
}

/* The variables of one setup that the other lacks, or NULL. */
static const char *own_variables(struct pool *pool, const json_t *setup, const json_t *other) {
    string_list own = json_list(pool, setup, "environment");
    string_list others = json_list(pool, other, "environment");
    struct text text = {.pool = pool};
    LIST_EACH (variable, own)
        if (!text_list_has(&others, *variable))
            text_add_item(&text, " ", "%s", *variable);
    return text.data;
}

void setup_list_changes(json_t *causes, const json_t *before, const json_t *after) {
    if (before == after)
        return;
    size_t count = json_array_size(causes);
    compare(causes, "driver", before, after, "driver_version");
    compare(causes, "kernel_module", before, after, "kernel_module");
    compare(causes, "firmware", before, after, "firmware");
    struct pool *pool = pool_new();
    const struct device_info *was = codec_decode_new((struct decoder){.pool = pool}, &device_layout,
                                                     before),
                             *is = codec_decode_new((struct decoder){.pool = pool}, &device_layout,
                                                    after);
    setup_add_change(causes, "firmware", driver_own_firmware(pool, was, is),
                     driver_own_firmware(pool, is, was));
    setup_add_change(causes, "environment", own_variables(pool, before, after),
                     own_variables(pool, after, before));

    /* The identity covers all of those, so it is news only when they are the same. */
    if (json_array_size(causes) == count) {
        setup_add_change(causes, "driver_files", driver_runtime_identity(was),
                         driver_runtime_identity(is));
        compare(causes, "device_name", before, after, "name");
    }
    pool_free(pool);
    compare(causes, "os_kernel", before, after, "os_kernel");
    json_t *old_settings = json_object_get(before, "settings"), *value;
    const char *key;
    json_object_foreach (json_object_get(after, "settings"), key, value)
        if (json_object_get(old_settings, key))
            setup_add_change(causes, key, json_text(old_settings, key), json_string_value(value));
    compare(causes, "clgate", before, after, "clgate");
}
