#include "engine/supervise/discover.h"

#include "base/hash.h"
#include "base/text.h"
#include "engine/supervise/amd_cards.h"
#include "engine/supervise/card.h"
#include "engine/supervise/host.h"
#include "engine/supervise/prefix.h"
#include "engine/supervise/worker.h"
#include "model/device_record.h"
#include "model/family.h"
#include "os/files.h"

#include <sys/stat.h>

/* `field` is "key", or "former_key", which is the key wherever it is absent. */
static bool key_is_taken(const struct discovery *discovery, const char *field, const char *key) {
    LIST_EACH (device, discovery->devices)
        if (text_equal(json_text_or(device->info, field, json_text(device->info, "key")), key))
            return true;
    return false;
}

static const char *free_key(struct pool *pool, const struct discovery *discovery,
                            const json_t *info, const char *field, const char *pci) {
    const char *kind =
        pool_printf(pool, "%s/%s", json_text(info, "family"), json_text_or(info, "type", ""));
    const char *key = pool_printf(pool, "%s/%s", kind, pci ? pci : "0");
    for (size_t ordinal = 1; key_is_taken(discovery, field, key); ordinal++)
        key = pool_printf(pool, "%s/%s%s%zu", kind, pci ? pci : "", pci ? "-" : "", ordinal);
    return key;
}

/* An address that may be another card's is left out, or `recovery` could reset that one. */
static void name_device(struct pool *pool, const struct discovery *discovery, json_t *info,
                        struct amd_place place) {
    const char *said = json_text(info, "pci");
    if (place.address)
        json_set_text(info, "former_key", free_key(pool, discovery, info, "former_key", said));
    json_set_text(info, "key",
                  free_key(pool, discovery, info, "key", place.address ? place.address : said));
    json_set_text(info, "pci", place.card);
    if (place.ambiguous)
        json_object_del(info, "pci");
}

static void add_devices(struct pool *pool, struct discovery *discovery, const struct driver *driver,
                        const json_t *devices) {
    string_list addresses = {0};
    size_t i;
    json_t *info;
    json_array_foreach (devices, i, info)
        LIST_PUSH(pool, addresses, pool_strdup(pool, json_text(info, "pci")));
    json_array_foreach (devices, i, info) {
        struct family family = family_of_platform(pool, json_text_or(info, "platform", ""));
        json_set_text(info, "family", family.name);
        json_set_text(info, "vendor", family.vendor);
        name_device(pool, discovery, info,
                    json_flag(info, "pci_lacks_domain")
                        ? amd_cards_place(pool, driver, &addresses, i)
                        : (struct amd_place){0});
        json_object_del(info, "pci_lacks_domain");
        json_set_text(info, "library", driver->library);
        json_set_count(info, "index", discovery->devices.count);
        json_set_count(info, "index_in_driver", i);
        card_describe(pool, info);
        LIST_PUSH(pool, discovery->devices, (struct found_device){.driver = driver, .info = info});
    }
}

static const char *no_device_reason(struct pool *pool, const json_t *answer, const char *family) {
    if (json_text(answer, "load_error"))
        return pool_printf(pool, "the library does not load: %s", json_text(answer, "load_error"));
    if (!family)
        return "the library loads, but offers no OpenCL platform";
    return text_equal(family, "rusticl")
               ? "its platform has no device; rusticl shows those that RUSTICL_ENABLE names"
               : "its platform has no device";
}

struct discovery discover_devices(struct pool *pool, const driver_list *drivers, double timeout) {
    struct discovery discovery = {0};
    string_list files = {0};
    LIST_EACH (driver, *drivers) {
        struct worker *worker = worker_start(&(struct worker_params){.driver = *driver});
        json_t *request =
            json_pack("{ssso}", "op", "devices", "library", json_from_text((*driver)->library));
        const struct exchange *exchange = worker_ask(worker, pool, request, timeout);
        worker_stop(worker);
        if (!exchange->done)
            break;
        /* One library can go by several names: a path, a link, a name for the linker to find. */
        const char *file =
            json_text_or(exchange->answer, "library_file", path_absolute(pool, (*driver)->library));
        if (text_list_has(&files, file))
            continue;
        LIST_PUSH(pool, files, file);
        struct driver_status status = {.driver = *driver};
        string_list platforms = json_list(pool, exchange->answer, "platforms");
        if (platforms.count)
            status.family = family_of_platform(pool, platforms.items[0]).name;
        /* A vendor's own libOpenCL, found ahead of the ICD loader, offers its platform to all. */
        bool impostor = platforms.count && !json_text(exchange->answer, "library_file");
        const json_t *devices = impostor ? NULL : json_object_get(exchange->answer, "devices");
        add_devices(pool, &discovery, *driver, devices);
        status.fatal = impostor || exchange_outcome(exchange)->status != STATUS_PASS;
        if (impostor)
            status.trouble = pool_printf(pool,
                                         "the wrong driver was loaded: '%s' in place of %s; check "
                                         "that libOpenCL.so.1 is an ICD loader",
                                         platforms.items[0], (*driver)->library);
        else if (status.fatal)
            status.trouble = exchange_outcome(exchange)->message;
        else if (!json_array_size(devices))
            status.trouble = no_device_reason(pool, exchange->answer, status.family);
        LIST_PUSH(pool, discovery.drivers, status);
    }
    return discovery;
}

static uint64_t stamp_of(const char *path) {
    struct stat status = {0};
    stat(path, &status);
    uint64_t parts[] = {status.st_ino, (uint64_t)status.st_size, (uint64_t)status.st_mtim.tv_sec,
                        (uint64_t)status.st_mtim.tv_nsec};
    return hash_bytes(0, parts, sizeof parts);
}

static void watch_file(struct pool *pool, struct found_device *device, const char *path) {
    if (path_is_file(path) && !path_below(device->driver->scratch, path))
        LIST_PUSH(pool, device->files, (struct driver_file){path, stamp_of(path)});
}

const char *discover_changed_file(const struct found_device *device) {
    LIST_EACH (file, device->files)
        if (stamp_of(file->path) != file->stamp)
            return file->path;
    return NULL;
}

/* A driver that dies of the questions offers none of it. */
static void add_abilities(struct pool *pool, json_t *info, const struct exchange *exchange) {
    const json_t *answer = exchange->answer;
    if (!exchange->done || exchange_outcome(exchange)->status == STATUS_ERROR)
        return;
    json_object_set_new(info, "abilities", json_array());
    json_object_set_new(info, "image_formats", json_object());
    json_object_set(info, "abilities", json_object_get(answer, "abilities"));
    json_object_set(info, "image_formats", json_object_get(answer, "image_formats"));
    json_object_update(json_object_get(info, "limits"), json_object_get(answer, "more_limits"));
    json_set_flag(info, "host_memory", json_flag(answer, "host_memory"));
    json_set_count(info, "host_cores", json_count(host_describe(pool), "cores"));
}

static void list_outside_libraries(struct pool *pool, const struct found_device *device) {
    string_list outside = {0};
    const char *prefix = device->driver->prefix;
    if (!prefix)
        return;
    LIST_EACH (file, device->files) {
        const char *path = path_absolute(pool, file->path);
        if (!path_below(prefix, path) && !prefix_never_supplies(path) &&
            !text_list_has(&outside, path))
            LIST_PUSH(pool, outside, path);
    }
    json_object_set_new(device->info, "outside_libraries", json_from_list(&outside));
}

/* A card's firmware is part of its driver, and so is an OS kernel that has the module in its tree.
 */
static void set_identity(struct pool *pool, json_t *info, uint64_t of_runtime) {
    uint64_t identity = of_runtime;
    const json_t *firmware = json_object_get(info, "firmware_versions");
    if (firmware && json_text(info, "pci"))
        identity = hash_text(identity, json_line(pool, firmware));
    if (device_driver_is_in_tree(info))
        identity = hash_text(hash_text(hash_text(identity, json_text_or(info, "os_kernel", "")),
                                       json_text_or(info, "os_kernel_build", "")),
                             json_text(info, "kernel_module_build"));
    json_set_text(info, "identity", hash_hex(pool, identity));
    if (identity != of_runtime)
        json_set_text(info, "runtime_identity", hash_hex(pool, of_runtime));
}

void discover_identity(struct pool *pool, struct found_device *device, double timeout) {
    struct worker *worker = worker_start(&(struct worker_params){
        .driver = device->driver, .device = device->info, .open_timeout = timeout});
    const struct exchange *exchange =
        worker_ask(worker, pool, json_pack("{ss}", "op", "identify"), timeout);
    if (exchange->answer)
        add_abilities(pool, device->info,
                      worker_ask(worker, pool, json_pack("{ss}", "op", "abilities"), timeout));
    worker_stop(worker);
    string_list paths = json_list(pool, exchange->answer, "libraries");
    if (!paths.count)
        LIST_PUSH(pool, paths, device->driver->library);
    text_sort(&paths);
    /* It may be a link, which an upgrade points elsewhere. */
    watch_file(pool, device, device->driver->library);
    json_t *libraries = json_object();
    uint64_t identity = 0;
    LIST_EACH (path, paths) {
        uint64_t hash = 0;
        /* A compiled kernel can be a library too. */
        if (path_below(device->driver->cache, *path) || !hash_file(&hash, *path))
            continue;
        json_set_text(libraries, text_printable(pool, path_name(*path), strlen(path_name(*path))),
                      hash_hex(pool, hash));
        identity += hash;
        watch_file(pool, device, *path);
    }
    string_list settings = driver_settings(pool, device->driver);
    identity = hash_text(identity, text_join(pool, &settings, "\n"));
    static const char *const versions[] = {"driver_version", "kernel_module", "firmware"};
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        identity = hash_text(identity, json_text_or(device->info, versions[i], ""));
    json_object_set_new(device->info, "libraries", libraries);
    json_object_set_new(device->info, "environment", json_from_list(&settings));
    list_outside_libraries(pool, device);
    host_describe_system(pool, device->info);
    set_identity(pool, device->info, identity);
}
