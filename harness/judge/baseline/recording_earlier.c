#include "judge/baseline/recording_earlier.h"

#include "base/text.h"
#include "os/files.h"

static const char *folder_for(struct pool *pool, const char *path) {
    const char *machine = path_folder(pool, path);
    return pool_printf(pool, "%s/earlier/%s/%s", path_folder(pool, path_folder(pool, machine)),
                       path_name(machine), text_without_ending(pool, path_name(path), ".yaml"));
}

static const char *version_slug(struct pool *pool, const struct device_info *driver) {
    return text_slug(pool, text_or(driver->driver_version, "unknown"));
}

const char *recording_earlier_path(struct pool *pool, const char *path,
                                   const struct device_info *driver) {
    return pool_printf(pool, "%s/%s-%s.yaml", folder_for(pool, path), version_slug(pool, driver),
                       text_slug(pool, text_or(driver->identity, "unknown")));
}

bool recording_has_earlier(const char *path) {
    struct pool *pool = pool_new();
    bool any = folder_list(pool, folder_for(pool, path)).count;
    pool_free(pool);
    return any;
}

struct driver_search {
    const struct device_info *driver;
    bool found;
};

static void compare_driver(void *context, struct device_info *recorded) {
    struct driver_search *search = context;
    search->found = driver_is_same(recorded, search->driver);
}

/* Not by the file's name alone: an older release may have given the same driver another identity.
 */
const char *recording_find_earlier(struct pool *pool, const char *path,
                                   const struct device_info *driver) {
    string_list files = folder_list(pool, folder_for(pool, path));
    const char *own = recording_earlier_path(pool, path, driver);
    LIST_EACH (file, files) {
        struct driver_search search = {driver, text_equal(*file, own)};
        if (!search.found && text_starts_with(path_name(*file), version_slug(pool, driver)))
            recording_read(&(struct diag){.pool = pool}, *file,
                           &(struct recording_visitor){compare_driver, .context = &search});
        if (search.found)
            return *file;
    }
    return NULL;
}

string_list recordings_find_all_earlier(struct pool *pool, const string_list *folders) {
    string_list found = {0};
    LIST_EACH (folder, *folders) {
        string_list files = folder_find(pool, *folder, "*/earlier/*/*/*.yaml");
        LIST_EXTEND(pool, found, files);
    }
    return found;
}
