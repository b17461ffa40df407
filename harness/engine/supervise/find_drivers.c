#include "engine/supervise/find_drivers.h"

#include "base/hash.h"
#include "base/text.h"
#include "engine/supervise/environment.h"
#include "engine/supervise/prefix.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/stand_in_folder.h"

#include <errno.h>

static void add_library(struct pool *pool, driver_list *drivers, const char *library,
                        const char *named_by, const char *prefix) {
    LIST_EACH (known, *drivers)
        if (text_equal((*known)->library, library))
            return;
    struct driver driver = {.library = library, .named_by = named_by, .prefix = prefix};
    LIST_PUSH(pool, *drivers, pool_copy(pool, &driver, sizeof driver));
}

/* `prefix` may be NULL. Within one, the file means the prefix's own copy. */
static void add_icd_file(struct pool *pool, driver_list *drivers, const char *path,
                         const char *prefix) {
    const char *content = file_read_value(pool, path);
    string_list lines = text_split(pool, content ? content : "", "\r\n");
    if (!lines.count)
        return;
    const char *library = text_trim(pool, lines.items[0]);
    const char *own = prefix ? prefix_unpacked_copy(pool, prefix, library) : NULL;
    if (prefix && !own && !strchr(library, '/'))
        own = prefix_namesake(pool, prefix, library);
    add_library(pool, drivers, own ? own : library, path, prefix);
}

static void add_vendors(struct pool *pool, driver_list *drivers, const char *folder,
                        const char *prefix) {
    string_list entries = folder_list(pool, folder);
    LIST_EACH (entry, entries)
        if (text_ends_with(*entry, ".icd"))
            add_icd_file(pool, drivers, *entry, prefix);
}

/* ROCm's has no ICD file: its package writes one to the system's folder. */
static void add_prefix(struct pool *pool, driver_list *drivers, const char *location) {
    const char *prefix = path_absolute(pool, location);
    const char *own = text_equal(prefix, "/") ? NULL : prefix;
    add_vendors(pool, drivers, path_join(pool, location, "etc/OpenCL/vendors"), own);
    if (!drivers->count)
        add_vendors(pool, drivers, path_join(pool, location, "share/OpenCL/vendors"), own);
    string_list libraries = drivers->count ? (string_list){0} : prefix_drivers(pool, prefix);
    LIST_EACH (library, libraries)
        add_library(pool, drivers, *library, location, own);
}

/* `prefix` is the one around it, or NULL. */
static void add_location(struct pool *pool, driver_list *drivers, const char *location,
                         const char *prefix) {
    if (path_is_folder(location)) {
        add_vendors(pool, drivers, location, prefix);
        if (!drivers->count)
            add_prefix(pool, drivers, location);
    } else if (text_ends_with(location, ".icd")) {
        add_icd_file(pool, drivers, location, prefix);
    } else if (path_is_file(location)) {
        add_library(pool, drivers, path_absolute(pool, location), location, prefix);
    } else if (!strchr(location, '/') && strstr(location, ".so")) {
        add_library(pool, drivers, location, location, NULL);
    }
}

/* To a loader, an empty one is unset. */
static const char *variable(const string_list *environment, const char *name) {
    const char *value = driver_variable(environment, name);
    return value && *value ? value : NULL;
}

/* What ocl-icd and the Khronos loader would load between them. */
static driver_list system_drivers(struct pool *pool, const string_list *environment) {
    driver_list drivers = {0};
    const char *folder = variable(environment, "OPENCL_VENDOR_PATH");
    const char *vendors = variable(environment, "OCL_ICD_VENDORS");
    const char *names = variable(environment, "OCL_ICD_FILENAMES");
    folder = folder ? folder : "/etc/OpenCL/vendors";
    if (vendors && !strchr(vendors, '/') && path_is_file(path_join(pool, folder, vendors)))
        vendors = path_join(pool, folder, vendors);
    add_location(pool, &drivers, vendors ? vendors : folder, NULL);
    string_list libraries = text_split(pool, names ? names : "", ":");
    LIST_EACH (library, libraries)
        add_library(pool, &drivers, *library, "OCL_ICD_FILENAMES", NULL);
    return drivers;
}

static bool write_icd(struct pool *pool, const char *folder, size_t number, const char *library) {
    const char *line = pool_printf(pool, "%s\n", library);
    return file_replace(pool_printf(pool, "%s/%03zu.icd", folder, number), line, strlen(line));
}

/* "libpocl" of "/usr/lib/libpocl.so.2". */
static const char *library_stem(struct pool *pool, const char *library) {
    return pool_strndup(pool, path_name(library), strcspn(path_name(library), "."));
}

static bool make_folders(struct pool *pool, struct driver *driver, const driver_list *system,
                         const char *lasting_cache) {
    const char *root = folder_temporary(pool);
    if (!root)
        return false;
    driver->vendors = path_join(pool, root, "vendors");
    driver->all_vendors = path_join(pool, root, "all-vendors");
    driver->scratch = path_join(pool, root, "scratch");
    /* A variable can change the code that a driver makes, unknown to the driver's own cache. */
    string_list settings = driver_settings(pool, driver);
    uint64_t which = hash_text(hash_text(0, driver->library), text_join(pool, &settings, "\n"));
    driver->cache = lasting_cache
                        ? path_join(pool, path_absolute(pool, lasting_cache), hash_hex(pool, which))
                        : path_join(pool, root, "cache");
    driver->working_folder = stand_in_folder_make(pool, path_join(pool, root, "work"));
    driver->search_path = "";
    if (driver->prefix) {
        driver->linker = prefix_linker(pool, driver->prefix);
        driver->search_path = prefix_search_path(pool, driver->prefix, driver->library,
                                                 path_join(pool, root, "prefix"), driver->linker);
    }
    bool ok = driver->working_folder && driver->search_path && folder_make(driver->scratch) &&
              folder_make(driver->cache) && write_icd(pool, driver->vendors, 0, driver->library) &&
              write_icd(pool, driver->all_vendors, 0, driver->library);
    /* The driver takes the place of the system's own version of it. */
    for (size_t i = 0; ok && i < system->count; i++)
        if (!text_equal(library_stem(pool, system->items[i]->library),
                        library_stem(pool, driver->library)))
            ok = write_icd(pool, driver->all_vendors, i + 1, system->items[i]->library);
    return ok;
}

/* The ICD file of a prefix that was copied still names the original, as its libraries may. */
static void check_own_library(struct pool *pool, struct diag *diag, const struct driver *driver) {
    const char *named = path_absolute(pool, driver->library);
    const char *own =
        driver->prefix && *driver->library == '/' && !path_below(driver->prefix, named)
            ? prefix_namesake(pool, driver->prefix, driver->library)
            : NULL;
    if (own && !text_equal(path_absolute(pool, own), named))
        diag_error(diag, driver->named_by, 1, 1,
                   "this would load the wrong driver: it names %s, and not the prefix's own %s; "
                   "correct it, or give that library as the driver",
                   driver->library, own);
}

driver_list drivers_find(struct pool *pool, struct diag *diag, const struct driver_params *params) {
    driver_list system = system_drivers(pool, &params->environment), drivers = system;
    if (params->location) {
        drivers = (driver_list){0};
        add_location(pool, &drivers, params->location, prefix_around(pool, params->location));
        if (!drivers.count)
            diag_error(diag, params->location, 0, 0,
                       "%s; a driver is an .icd file, a vendors folder, a library or an install "
                       "prefix",
                       !path_is_readable(params->location) ? strerror(errno) : "no driver there");
        LIST_EACH (driver, drivers)
            check_own_library(pool, diag, *driver);
    }
    LIST_EACH (driver, drivers) {
        (*driver)->environment = params->environment;
        if (!make_folders(pool, *driver, &system, params->cache))
            diag_error(diag, NULL, 0, 0, "cannot make a temporary or cache folder: %s",
                       strerror(errno));
    }
    return drivers;
}
