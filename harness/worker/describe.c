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

static string_list sorted_words(struct pool *pool, const char *words) {
    string_list list = text_split(pool, words, " ");
    text_sort(&list);
    LIST_MARK_GIVEN(pool, list);
    return list;
}

static struct device_info describe_device(struct pool *pool, const struct ocl_device *device) {
    struct device_info info = {.type = type_name(device->type),
                               .images = {device->images, true},
                               .extensions = sorted_words(pool, device->extensions),
                               .features = sorted_words(pool, device->features)};
    info.platform = ocl_platform_text(pool, device->platform, CL_PLATFORM_NAME);
    info.name = ocl_device_text(pool, device->id, CL_DEVICE_NAME);
    info.board_name = ocl_device_board(pool, device);
    info.pci = ocl_device_pci(pool, device);
    info.pci_lacks_domain = info.pci && !ocl_device_tells_pci_domain(device);
    info.opencl_version = ocl_device_text(pool, device->id, CL_DEVICE_VERSION);
    info.driver_version = ocl_device_text(pool, device->id, CL_DRIVER_VERSION);
    for (const struct ocl_limit *limit = ocl_limits; limit->name; limit++)
        count_table_set(pool, &info.limits, limit->name,
                        ocl_device_number(device->id, limit->query));
    return info;
}

struct answer describe_devices(struct pool *pool, const struct ocl_platforms *found,
                               const char *library) {
    struct answer answer = {0};
    LIST_EACH (platform, found->platforms)
        LIST_PUSH(pool, answer.platforms, ocl_platform_text(pool, *platform, CL_PLATFORM_NAME));
    LIST_EACH (device, found->devices)
        LIST_PUSH(pool, answer.devices, describe_device(pool, device));
    /* Loaders pass over a library that does not load, without a word. */
    if (!found->platforms.count && library && !library_open(library, false))
        answer.load_error = pool_strdup(pool, library_error());
    /* One library may go by several names; the dynamic linker knows which file it is. */
    const char *loaded = library ? library_loaded_path(library) : NULL;
    if (loaded)
        answer.library_file = path_absolute(pool, loaded);
    return answer;
}
