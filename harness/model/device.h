/* A device and its driver, as found on the host or as a run or recording stored them. Any text may
 * be NULL, and a stored device may lack whole lists. */
#pragma once

#include "base/codec.h"

struct device_info {
    /* FAMILY/TYPE/PLACE. `former_key` is the key with the PCI domain taken as 0, which is how
     * format 1 may have stored it. */
    const char *key, *former_key;
    const char *vendor, *family, *type, *platform, *name, *board_name, *pci;
    /* Only from a worker, whose driver told no domain. */
    bool pci_lacks_domain;
    /* Among all devices, and among its driver's. */
    struct maybe_count index, index_in_driver;

    const char *library, *opencl_version, *driver_version;
    /* The hash of each library that the driver loads, and the variables that steer it. */
    text_table libraries;
    string_list environment, outside_libraries;
    /* `kernel_module_build` is set for a module with no version of its own. */
    const char *kernel_module, *kernel_module_build, *firmware;
    text_table firmware_versions;
    const char *os_kernel, *os_kernel_build;
    /* See model/driver.h. */
    const char *identity, *runtime_identity;

    string_list extensions, features, abilities;
    struct maybe_flag images;
    /* Each format's uses, as a hexadecimal mask; see model/image_uses.h. */
    text_table image_formats;
    count_table limits;
    /* It shares the host's memory; and the cores that the host had. */
    bool host_memory;
    size_t host_cores;
};

extern const struct layout device_layout;

/* Its name, after its board's where it has one. */
const char *device_title(struct pool *pool, const struct device_info *info);

/* Whether `stored` is this device, under its former key. */
bool device_was_stored_as(const struct device_info *info, const struct device_info *stored);
/* Whether `stored` is this device, under either key. */
bool device_is_stored(const struct device_info *info, const struct device_info *stored);
/* Gives `stored` the key and address that the device has now. */
void device_update_stored(const struct device_info *info, struct device_info *stored);
