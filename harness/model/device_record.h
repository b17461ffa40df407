/* Questions about device records: what to call one, and whether two show the same driver. */
#pragma once

#include "base/json.h"

/* Its name, after its board's where it has one. */
const char *device_title(struct pool *pool, const json_t *info);
/* Its kernel module comes with the OS kernel, and has no version of its own. */
bool device_driver_is_in_tree(const json_t *info);

/* Its identity without firmware and OS kernel. */
const char *device_runtime_identity(const json_t *info);
/* The same files, versions and variables. Either may be NULL. */
bool device_identity_is_same(const json_t *a, const json_t *b);
/* Whether an upgrade has changed nothing. This takes in any OS kernel and a CPU's microcode, and
 * leaves out variables, which a reboot may change without any upgrade. */
bool device_install_is_same(const json_t *a, const json_t *b);
/* The entries of "firmware_versions" that `other` has too, with another value; NULL for none. */
const char *device_own_firmware(struct pool *pool, const json_t *info, const json_t *other);

/* Whether `stored` is this device, under the key that it had while its PCI domain was taken as 0.
 */
bool device_was_stored_as(const json_t *info, const json_t *stored);
/* Whether `stored` is this device, under either key. */
bool device_is_stored(const json_t *info, const json_t *stored);
/* Gives `stored` the key and address that the device has now. */
void device_update_stored(const json_t *info, json_t *stored);
