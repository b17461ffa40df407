/* What the operating system says of a graphics card, by its PCI address. */
#pragma once

#include "base/values.h"

/* The folders of all PCI devices, each named by its address. */
string_list card_folders(struct pool *pool);
const char *card_folder(struct pool *pool, const char *pci);
/* A file of that folder, or NULL. */
const char *card_value(struct pool *pool, const char *folder, const char *name);
/* The kernel driver that is bound to it, or NULL. */
const char *card_driver(struct pool *pool, const char *folder);

/* What is not readable is NULL. `module_build` is set if the kernel module has no version of its
 * own, as in the OS kernel's tree. */
struct card_software {
    const char *module, *module_build, *firmware;
    text_table firmware_versions;
};

struct card_software card_describe(struct pool *pool, const char *pci);
/* Adds the clocks, power limits and partitions that are set, to the settings of a timing. */
void card_read_settings(struct pool *pool, const char *pci, text_table *settings);
