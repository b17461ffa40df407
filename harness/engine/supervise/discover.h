/* Asks each driver, in a worker of its own, for its devices. */
#pragma once

#include "base/json.h"
#include "engine/supervise/find_drivers.h"
#include "model/device.h"

#include <stdint.h>

struct driver_file {
    const char *path;
    /* Of its inode, size and time. */
    uint64_t stamp;
};

struct found_device {
    const struct driver *driver;
    struct device_info *info;
    /* What its identity was taken from. */
    LIST(struct driver_file) files;
};

struct driver_status {
    const struct driver *driver;
    /* The family of its first platform; NULL when it has none. */
    const char *family;
    /* Why it gave no device; NULL when it gave some. */
    const char *trouble;
    /* It crashed or hung, so it may hold a device that nobody has seen. */
    bool fatal;
};

struct discovery {
    LIST(struct found_device) devices;
    LIST(struct driver_status) drivers;
};

struct discovery discover_devices(struct pool *pool, const driver_list *drivers, double timeout);
/* Adds what makes up its driver's identity, and what it offers. */
void discover_identity(struct pool *pool, struct found_device *device, double timeout);
/* One of those libraries that has been changed or removed since, or NULL. */
const char *discover_changed_file(const struct found_device *device);
