/* Asks each driver, in a worker of its own, for its devices. */
#pragma once

#include "base/json.h"
#include "supervise/driver.h"

struct found_device {
    const struct driver *driver;
    /* The device record: "key", "index", "vendor", "family", "name" and more. */
    json_t *info;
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
/* Adds "libraries", "environment" and the "identity" that sums them up to a device's record. */
void discover_identity(struct pool *pool, const struct found_device *device, double timeout);
/* For each GPU on the PCI bus that has no OpenCL device, the likely cause. */
string_list discover_explain_gpus(struct pool *pool, const struct discovery *discovery);
