#include "worker/describe.h"

#include "base/text.h"
#include "os/files.h"
#include "os/library.h"

static const char *type_name(cl_device_type type) {
    /* A simulator claims every type at once. */
    if (type & CL_DEVICE_TYPE_CPU)
        return "cpu";
    if (type & CL_DEVICE_TYPE_GPU)
        return "gpu";
    return type & CL_DEVICE_TYPE_ACCELERATOR ? "accelerator" : "custom";
}

static json_t *sorted_words(struct pool *pool, const char *words) {
    string_list list = text_split(pool, words, " ");
    text_sort(&list);
    return json_from_list(&list);
}

static json_t *describe_device(struct pool *pool, const struct ocl_device *device) {
    json_t *record = json_object(), *limits = json_object();
    json_set_text(record, "platform", ocl_platform_text(pool, device->platform, CL_PLATFORM_NAME));
    json_set_text(record, "name", ocl_device_text(pool, device->id, CL_DEVICE_NAME));
    json_set_text(record, "type", type_name(device->type));
    json_set_text(record, "board_name", ocl_device_board(pool, device));
    json_set_text(record, "pci", ocl_device_pci(pool, device));
    json_set_flag(record, "pci_lacks_domain",
                  json_text(record, "pci") && !ocl_device_tells_pci_domain(device));
    json_set_text(record, "opencl_version", ocl_device_text(pool, device->id, CL_DEVICE_VERSION));
    json_set_text(record, "driver_version", ocl_device_text(pool, device->id, CL_DRIVER_VERSION));
    json_object_set_new(record, "images", json_boolean(device->images));
    json_object_set_new(record, "extensions", sorted_words(pool, device->extensions));
    json_object_set_new(record, "features", sorted_words(pool, device->features));
    for (const struct ocl_limit *limit = ocl_limits; limit->name; limit++)
        json_set_count(limits, limit->name, ocl_device_number(device->id, limit->query));
    json_object_set_new(record, "limits", limits);
    return record;
}

json_t *describe_devices(struct pool *pool, const struct ocl_platforms *found,
                         const char *library) {
    json_t *platforms = json_array(), *devices = json_array();
    LIST_EACH (platform, found->platforms)
        json_array_append_new(platforms,
                              json_from_text(ocl_platform_text(pool, *platform, CL_PLATFORM_NAME)));
    LIST_EACH (device, found->devices)
        json_array_append_new(devices, describe_device(pool, device));
    json_t *answer = json_pack("{soso}", "platforms", platforms, "devices", devices);
    /* Loaders pass over a library that does not load, without a word. */
    if (!found->platforms.count && library && !library_open(library, false))
        json_set_text(answer, "load_error", library_error());
    /* One library may go by several names; the dynamic linker knows which file it is. */
    const char *loaded = library ? library_loaded_path(library) : NULL;
    if (loaded)
        json_set_text(answer, "library_file", path_absolute(pool, loaded));
    return json_owned(pool, answer);
}
