#include "engine/supervise/discover.h"

#include "base/hash.h"
#include "base/text.h"
#include "engine/supervise/prefix.h"
#include "engine/supervise/worker.h"
#include "model/driver.h"
#include "model/family.h"
#include "os/amd_cards.h"
#include "os/card.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/host.h"

/* A former key is the key wherever it is absent. */
static bool key_is_taken(const struct discovery *discovery, bool former, const char *key) {
    LIST_EACH (device, discovery->devices)
        if (text_equal(text_or(former ? device->info->former_key : NULL, device->info->key), key))
            return true;
    return false;
}

static const char *free_key(struct pool *pool, const struct discovery *discovery,
                            const struct device_info *info, bool former, const char *pci) {
    const char *kind = pool_printf(pool, "%s/%s", info->family, text_or(info->type, ""));
    const char *key = pool_printf(pool, "%s/%s", kind, pci ? pci : "0");
    for (size_t ordinal = 1; key_is_taken(discovery, former, key); ordinal++)
        key = pool_printf(pool, "%s/%s%s%zu", kind, pci ? pci : "", pci ? "-" : "", ordinal);
    return key;
}

/* An address that may be another card's is left out, or `recovery` could reset that one. */
static void name_device(struct pool *pool, const struct discovery *discovery,
                        struct device_info *info, struct amd_place place) {
    if (place.address)
        info->former_key = free_key(pool, discovery, info, true, info->pci);
    info->key = free_key(pool, discovery, info, false, text_or(place.address, info->pci));
    info->pci = place.ambiguous ? NULL : text_or(place.card, info->pci);
    info->pci_lacks_domain = false;
}

static void add_card(struct pool *pool, struct device_info *info) {
    struct card_software card = card_describe(pool, info->pci);
    info->kernel_module = card.module;
    info->kernel_module_build = card.module_build;
    info->firmware = card.firmware;
    info->firmware_versions = card.firmware_versions;
}

static void add_devices(struct pool *pool, struct discovery *discovery, const struct driver *driver,
                        const struct answer *answer) {
    const struct amd_filters filters = {
        driver_variable(&driver->environment, "ROCR_VISIBLE_DEVICES"),
        driver_variable(&driver->environment, "GPU_DEVICE_ORDINAL")};
    string_list addresses = {0};
    LIST_EACH (info, answer->devices)
        LIST_PUSH(pool, addresses, info->pci);
    for (size_t i = 0; i < answer->devices.count; i++) {
        struct device_info *info = &answer->devices.items[i];
        struct family family = family_of_platform(pool, text_or(info->platform, ""));
        info->family = family.name;
        info->vendor = family.vendor;
        name_device(pool, discovery, info,
                    info->pci_lacks_domain ? amd_cards_place(pool, filters, &addresses, i)
                                           : (struct amd_place){0});
        info->library = driver->library;
        info->index = (struct maybe_count){discovery->devices.count, true};
        info->index_in_driver = (struct maybe_count){i, true};
        if (info->pci)
            add_card(pool, info);
        LIST_PUSH(pool, discovery->devices, (struct found_device){.driver = driver, .info = info});
    }
}

static const struct answer *answer_of(const struct exchange *exchange) {
    static const struct answer none;
    return exchange->answer ? exchange->answer : &none;
}

static const char *no_device_reason(struct pool *pool, const struct answer *answer,
                                    const char *family) {
    if (answer->load_error)
        return pool_printf(pool, "the library does not load: %s", answer->load_error);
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
        const struct exchange *exchange =
            worker_ask(worker, pool,
                       &(struct request){REQUEST_DEVICES, .library = (*driver)->library}, timeout);
        const struct answer *answer = answer_of(exchange);
        worker_stop(worker);
        if (!exchange->done)
            break;
        /* One library can go by several names: a path, a link, a name for the linker to find. */
        const char *file = text_or(answer->library_file, path_absolute(pool, (*driver)->library));
        if (text_list_has(&files, file))
            continue;
        LIST_PUSH(pool, files, file);
        struct driver_status status = {.driver = *driver};
        string_list platforms = answer->platforms;
        if (platforms.count)
            status.family = family_of_platform(pool, platforms.items[0]).name;
        /* A vendor's own libOpenCL, found ahead of the ICD loader, offers its platform to all. */
        bool impostor = platforms.count && !answer->library_file;
        if (!impostor)
            add_devices(pool, &discovery, *driver, answer);
        status.fatal = impostor || exchange_outcome(exchange)->status != STATUS_PASS;
        if (impostor)
            status.trouble = pool_printf(pool,
                                         "the wrong driver was loaded: '%s' in place of %s; check "
                                         "that libOpenCL.so.1 is an ICD loader",
                                         platforms.items[0], (*driver)->library);
        else if (status.fatal)
            status.trouble = exchange_outcome(exchange)->message;
        else if (!answer->devices.count)
            status.trouble = no_device_reason(pool, answer, status.family);
        LIST_PUSH(pool, discovery.drivers, status);
    }
    return discovery;
}

static void watch_file(struct pool *pool, struct found_device *device, const char *path) {
    if (path_is_file(path) && !path_below(device->driver->scratch, path))
        LIST_PUSH(pool, device->files, (struct driver_file){path, file_stamp(path)});
}

const char *discover_changed_file(const struct found_device *device) {
    LIST_EACH (file, device->files)
        if (file_stamp(file->path) != file->stamp)
            return file->path;
    return NULL;
}

/* A driver that dies of the questions offers none of it. */
static void add_abilities(struct pool *pool, struct device_info *info,
                          const struct exchange *exchange) {
    const struct answer *answer = answer_of(exchange);
    if (!exchange->done || exchange_outcome(exchange)->status == STATUS_ERROR)
        return;
    info->abilities = answer->abilities;
    info->image_formats = answer->image_formats;
    LIST_MARK_GIVEN(pool, info->abilities);
    LIST_MARK_GIVEN(pool, info->image_formats);
    LIST_EACH (limit, answer->more_limits)
        count_table_set(pool, &info->limits, limit->name, limit->count);
    info->host_memory = answer->host_memory;
    info->host_cores = host_cores();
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
    LIST_MARK_GIVEN(pool, outside);
    device->info->outside_libraries = outside;
}

static void add_system(struct pool *pool, struct device_info *info) {
    struct host host = host_describe(pool);
    info->os_kernel = host.os_kernel;
    info->os_kernel_build = host.os_kernel_build;
    if (host.microcode && text_equal(info->type, "cpu")) {
        info->firmware_versions = (text_table){0};
        text_table_set(pool, &info->firmware_versions, "microcode", host.microcode);
    }
}

void discover_identity(struct pool *pool, struct found_device *device, double timeout) {
    struct worker *worker = worker_start(&(struct worker_params){
        .driver = device->driver, .device = device->info, .open_timeout = timeout});
    const struct exchange *exchange =
        worker_ask(worker, pool, &(struct request){.op = REQUEST_IDENTIFY}, timeout);
    if (exchange->answer)
        add_abilities(
            pool, device->info,
            worker_ask(worker, pool, &(struct request){.op = REQUEST_ABILITIES}, timeout));
    worker_dismiss(worker);
    string_list paths = answer_of(exchange)->libraries;
    if (!paths.count)
        LIST_PUSH(pool, paths, device->driver->library);
    text_sort(&paths);
    /* It may be a link, which an upgrade points elsewhere. */
    watch_file(pool, device, device->driver->library);
    struct device_info *info = device->info;
    uint64_t libraries = 0;
    LIST_EACH (path, paths) {
        uint64_t hash = 0;
        /* A compiled kernel can be a library too. */
        if (path_below(device->driver->cache, *path) || !hash_file(&hash, *path))
            continue;
        text_table_set(pool, &info->libraries,
                       text_printable(pool, path_name(*path), strlen(path_name(*path))),
                       hash_hex(pool, hash));
        libraries += hash;
        watch_file(pool, device, *path);
    }
    info->environment = driver_settings(pool, device->driver);
    LIST_MARK_GIVEN(pool, info->environment);
    LIST_MARK_GIVEN(pool, info->libraries);
    list_outside_libraries(pool, device);
    add_system(pool, info);
    driver_set_identity(pool, info, libraries);
    workers_await_dismissed();
}
