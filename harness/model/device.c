#include "model/device.h"

#include "base/text.h"

static const struct layout_field fields[] = {
    FIELD(device_info, key),
    FIELD(device_info, former_key),
    FIELD(device_info, vendor),
    FIELD(device_info, family),
    FIELD(device_info, type),
    FIELD(device_info, platform),
    FIELD(device_info, name),
    FIELD(device_info, board_name),
    FIELD(device_info, pci),
    FIELD(device_info, pci_lacks_domain),
    FIELD(device_info, index),
    FIELD(device_info, index_in_driver),
    FIELD(device_info, library),
    FIELD(device_info, opencl_version),
    FIELD(device_info, driver_version),
    FIELD(device_info, libraries),
    FIELD(device_info, environment),
    FIELD(device_info, outside_libraries),
    FIELD(device_info, kernel_module),
    FIELD(device_info, kernel_module_build),
    FIELD(device_info, firmware),
    FIELD(device_info, firmware_versions),
    FIELD(device_info, os_kernel),
    FIELD(device_info, os_kernel_build),
    FIELD(device_info, identity),
    FIELD(device_info, runtime_identity),
    FIELD(device_info, extensions),
    FIELD(device_info, features),
    FIELD(device_info, abilities),
    FIELD(device_info, images),
    FIELD(device_info, image_formats),
    FIELD(device_info, limits),
    FIELD(device_info, host_memory),
    FIELD(device_info, host_cores),
};
const struct layout device_layout = STRUCT_LAYOUT(device_info, fields);

const char *device_title(struct pool *pool, const struct device_info *info) {
    const char *name = text_or(info->name, "unnamed"), *board = info->board_name;
    return board && !text_equal(board, name) ? pool_printf(pool, "%s (%s)", board, name) : name;
}

bool device_was_stored_as(const struct device_info *info, const struct device_info *stored) {
    return info->former_key && !stored->former_key && text_equal(info->former_key, stored->key);
}

bool device_is_stored(const struct device_info *info, const struct device_info *stored) {
    bool by_former_key = info->former_key && !stored->former_key;
    return text_equal(by_former_key ? info->former_key : info->key, stored->key);
}

void device_update_stored(const struct device_info *info, struct device_info *stored) {
    stored->key = info->key;
    stored->former_key = info->former_key;
    stored->pci = text_or(info->pci, stored->pci);
}
