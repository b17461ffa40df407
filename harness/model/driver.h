/* What "the same driver" means. A driver is its files, with the card's firmware and kernel module,
 * and the variables that steer it. Its identity is a hash of those. */
#pragma once

#include "model/device.h"

#include <stdint.h>

enum driver_change {
    DRIVER_FILES_CHANGED = 1,
    /* Told only where the files are the same. */
    DRIVER_VARIABLES_CHANGED = 2,
    /* Around the driver: the OS kernel, or a CPU's microcode. */
    DRIVER_SYSTEM_CHANGED = 4,
    /* What installing something can change. Variables may also differ after a mere reboot. */
    DRIVER_INSTALL_CHANGED = DRIVER_FILES_CHANGED | DRIVER_SYSTEM_CHANGED,
};

/* A set of enum driver_change. */
unsigned driver_changes(const struct device_info *was, const struct device_info *is);
/* Neither its files nor its variables differ. False if either is NULL. */
bool driver_is_same(const struct device_info *a, const struct device_info *b);

/* Its family and version, such as "pocl 7.1". */
const char *driver_name(struct pool *pool, const struct device_info *info);

/* From the rest of `info`, with `libraries` as the sum of those files' hashes. */
void driver_set_identity(struct pool *pool, struct device_info *info, uint64_t libraries);
/* Its kernel module comes with the OS kernel, which is then part of the driver. */
bool driver_is_in_tree(const struct device_info *info);
/* Its identity without firmware and OS kernel. */
const char *driver_runtime_identity(const struct device_info *info);
/* The firmware versions that `other` has too, with another value; NULL for none. */
const char *driver_own_firmware(struct pool *pool, const struct device_info *info,
                                const struct device_info *other);
