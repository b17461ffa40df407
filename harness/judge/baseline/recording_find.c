#include "judge/baseline/recording.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "model/device.h"
#include "os/files.h"

const char *recording_path(struct pool *pool, const char *folder, const char *machine,
                           const struct device_info *device) {
    return path_join(
        pool, folder,
        pool_printf(pool, "%s/recorded/%s/%s.yaml", text_slug(pool, text_or(device->vendor, "")),
                    text_slug(pool, machine), text_slug(pool, text_or(device->key, ""))));
}

struct stored_search {
    const struct device_info *device;
    bool found;
};

static void look_for_device(void *context, struct device_info *recorded) {
    struct stored_search *search = context;
    search->found = device_is_stored(search->device, recorded);
}

const char *recording_path_to_write(struct pool *pool, const char *folder, const char *machine,
                                    const struct device_info *device) {
    const char *usual = recording_path(pool, folder, machine, device), *path = usual;
    if (!device->former_key)
        return usual;
    string_list files = folder_find(pool, path_folder(pool, usual), "*.yaml");
    LIST_EACH (file, files) {
        struct stored_search search = {.device = device};
        /* A damaged file at the usual place is for `accept` to report. */
        bool whole =
            recording_read(&(struct diag){.pool = pool}, *file,
                           &(struct recording_visitor){look_for_device, .context = &search});
        if (search.found || (!whole && text_equal(*file, usual)))
            return *file;
    }
    for (size_t number = 2; path_is_file(path); number++)
        path = pool_printf(pool, "%s_%zu.yaml", text_without_ending(pool, usual, ".yaml"), number);
    return path;
}

string_list recordings_find(struct pool *pool, const string_list *folders, const char *machine) {
    string_list found = {0}, places = {0};
    const char *pattern =
        pool_printf(pool, "*/recorded/%s/*", machine ? text_slug(pool, machine) : "*");
    for (size_t i = folders->count; i--;) {
        string_list files = {0};
        folder_walk(pool, folders->items[i], &files);
        LIST_EACH (file, files) {
            const char *place = path_below(folders->items[i], *file);
            place = place ? place : *file;
            if (path_is_yaml(place) && text_matches(pattern, place) &&
                !text_list_has(&places, place)) {
                LIST_PUSH(pool, places, place);
                LIST_PUSH(pool, found, *file);
            }
        }
    }
    return found;
}

/* By name and not by folder: in a checkout the user's lie beside them, and they get copied. */
bool recording_label_is_shipped(const char *machine) {
    return text_index(NAMES("epyc-milan-2core", "h200-xeon-16core"), machine) >= 0;
}

struct likeness {
    const struct device_info *device;
    bool alike;
};

/* A key holds the PCI address, which another host of the same kind may not share. */
static void compare_device(void *context, struct device_info *recorded) {
    struct likeness *likeness = context;
    const struct device_info *device = likeness->device;
    likeness->alike =
        text_equal(recorded->key, device->key) ||
        (text_equal(recorded->family, device->family) && text_equal(recorded->type, device->type) &&
         text_equal(recorded->name, device->name));
}

static bool is_of_device(struct pool *pool, const char *path, const struct device_info *device) {
    if (text_equal(path_name(path), path_name(recording_path(pool, "", "", device))))
        return true;
    const char *kind =
        pool_printf(pool, "%s/%s", text_or(device->family, ""), text_or(device->type, ""));
    struct likeness likeness = {.device = device};
    if (text_starts_with(path_name(path), text_slug(pool, kind)))
        recording_read(&(struct diag){.pool = pool}, path,
                       &(struct recording_visitor){compare_device, .context = &likeness});
    return likeness.alike;
}

string_list recordings_other_labels(struct pool *pool, const string_list *folders,
                                    const char *machine, const struct device_info *device) {
    string_list labels = {0};
    LIST_EACH (folder, *folders)
        if (path_is_file(recording_path(pool, *folder, machine, device)))
            return labels;
    string_list paths = recordings_find(pool, folders, NULL);
    LIST_EACH (path, paths) {
        const char *label = path_name(path_folder(pool, *path));
        if (!text_equal(label, text_slug(pool, machine)) && !recording_label_is_shipped(label) &&
            !text_list_has(&labels, label) && is_of_device(pool, *path, device))
            LIST_PUSH(pool, labels, label);
    }
    return labels;
}
