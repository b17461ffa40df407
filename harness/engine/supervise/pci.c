#include "engine/supervise/pci.h"

#include "base/text.h"
#include "os/card.h"
#include "os/files.h"
#include "os/host.h"

#include <errno.h>
#include <unistd.h>

static const struct maker {
    const char *pci_id, *name;
    /* Patterns for the libraries of the drivers that can serve its cards. */
    const char *libraries[4];
    /* A node that compute needs, besides the card's render node. */
    const char *node;
    const char *packages;
} makers[] = {
    {"0x10de", "NVIDIA", {"*nvidia*"}, "/dev/nvidiactl", "nvidia-opencl-icd"},
    {"0x1002",
     "AMD",
     {"*amdocl*", "*Rusticl*", "*MesaOpenCL*"},
     "/dev/kfd",
     "rocm-opencl-icd or mesa-opencl-icd"},
    {"0x8086", "Intel", {"*igdrcl*", "*Rusticl*"}, NULL, "intel-opencl-icd"},
};

static bool is_served(const struct discovery *discovery, const char *address,
                      const struct maker *maker) {
    LIST_EACH (device, discovery->devices) {
        const char *pci = device->info->pci;
        const char *vendor = text_or(device->info->vendor, "");
        /* A driver that gives no address gets the benefit of the doubt. */
        if (pci ? text_equal(pci, address)
                : text_equal(device->info->type, "gpu") &&
                      (strcasecmp(vendor, maker->name) == 0 || text_equal(vendor, "mesa")))
            return true;
    }
    return false;
}

static void check_node(struct text *causes, const char *node) {
    if (access(host_path(causes->pool, node), R_OK | W_OK) == 0)
        return;
    if (errno == ENOENT)
        text_add_item(causes, "; ", "%s does not exist (in a container, pass the device in)", node);
    else
        text_add_item(causes, "; ", "no permission to open %s (join the group that owns it)", node);
}

static void check_drivers(struct text *causes, const struct discovery *discovery,
                          const struct maker *maker) {
    bool installed = false;
    LIST_EACH (status, discovery->drivers) {
        for (const char *const *pattern = maker->libraries; *pattern; pattern++) {
            if (!text_matches(*pattern, path_name(status->driver->library)))
                continue;
            installed = true;
            text_add_item(causes, "; ", "%s: %s", status->driver->named_by,
                          status->trouble ? status->trouble : "it does not list this card");
        }
    }
    if (!installed)
        text_add_item(causes, "; ", "no ICD file names a driver for it (install %s)",
                      maker->packages);
}

static const char *explain(struct pool *pool, const struct discovery *discovery, const char *folder,
                           const struct maker *maker) {
    struct text causes = {.pool = pool};
    if (!card_driver(pool, folder))
        text_add(&causes, "no kernel driver is bound to it");
    if (maker->node)
        check_node(&causes, maker->node);
    string_list nodes = folder_list(pool, path_join(pool, folder, "drm"));
    LIST_EACH (node, nodes)
        if (text_starts_with(path_name(*node), "renderD") && !text_equal(maker->name, "NVIDIA"))
            check_node(&causes, pool_printf(pool, "/dev/dri/%s", path_name(*node)));
    check_drivers(&causes, discovery, maker);
    return pool_printf(pool, "the %s GPU at %s has no OpenCL device: %s", maker->name,
                       path_name(folder), text_string(&causes));
}

/* AMD's compute cards are processing accelerators, and so is Intel's NPU, which is no GPU. NULL too
 * for the chips that ATI made for servers' consoles, and for a virtual function that waits for a
 * guest. */
static const struct maker *maker_of_gpu(struct pool *pool, const char *folder) {
    const char *class = card_value(pool, folder, "class");
    const char *vendor = card_value(pool, folder, "vendor");
    const char *model = card_value(pool, folder, "device");
    bool amd = text_equal(vendor, "0x1002");
    if (!class || !(text_starts_with(class, "0x03") || (amd && text_starts_with(class, "0x12"))) ||
        (amd && model && text_has_word("0x4752 0x5159 0x515e 0x5969", model)) ||
        (path_is_folder(path_join(pool, folder, "physfn")) && !card_driver(pool, folder)))
        return NULL;
    for (const struct maker *maker = makers; maker < makers + COUNT_OF(makers); maker++)
        if (text_equal(vendor, maker->pci_id))
            return maker;
    return NULL;
}

static bool is_for_pass_through(const char *driver) {
    return driver && (strstr(driver, "vfio") || text_has_word("pci-stub pciback gim", driver));
}

/* Intel's always has this address, and only AMD's have a second voltage, the north bridge's. */
static bool is_integrated(struct pool *pool, const char *folder) {
    const struct maker *maker = maker_of_gpu(pool, folder);
    if (maker && text_equal(maker->name, "Intel"))
        return text_equal(path_name(folder), "0000:00:02.0");
    return text_equal(card_driver(pool, folder), "amdgpu") &&
           folder_find(pool, folder, "hwmon/hwmon*/in1_label").count;
}

/* Beside a card that is tested, a processor's own graphics are there for the screen; and one of the
 * same maker is hidden by a container or a scheduler, since its driver is at work. */
static bool is_excused_by_another(struct pool *pool, const struct discovery *discovery,
                                  const char *folder, const struct maker *maker) {
    LIST_EACH (device, discovery->devices) {
        const char *pci = device->info->pci;
        const char *other = pci ? card_folder(pool, pci) : NULL;
        if (!text_equal(device->info->type, "gpu") || (other && is_integrated(pool, other)))
            continue;
        bool same_maker = strcasecmp(text_or(device->info->vendor, ""), maker->name) == 0 ||
                          (other && maker_of_gpu(pool, other) == maker);
        if (is_integrated(pool, folder) || (same_maker && card_driver(pool, folder)))
            return true;
    }
    return false;
}

unserved_gpus pci_unserved_gpus(struct pool *pool, const struct discovery *discovery) {
    unserved_gpus gpus = {0};
    string_list folders = card_folders(pool);
    LIST_EACH (folder, folders) {
        const struct maker *maker = maker_of_gpu(pool, *folder);
        if (maker && !is_for_pass_through(card_driver(pool, *folder)) &&
            !is_served(discovery, path_name(*folder), maker))
            LIST_PUSH(
                pool, gpus,
                (struct unserved_gpu){explain(pool, discovery, *folder, maker),
                                      !is_excused_by_another(pool, discovery, *folder, maker)});
    }
    return gpus;
}
