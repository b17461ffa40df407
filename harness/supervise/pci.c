/* Explains GPUs that the PCI bus has and OpenCL does not. */
#include "supervise/discover.h"

#include "base/files.h"
#include "base/text.h"
#include "supervise/host.h"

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
        const char *pci = json_text(device->info, "pci");
        const char *vendor = json_text_or(device->info, "vendor", "");
        /* A driver that gives no address gets the benefit of the doubt. */
        if (pci ? text_equal(pci, address)
                : text_equal(json_text(device->info, "type"), "gpu") &&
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
    if (!path_is_folder(path_join(pool, folder, "driver")))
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

string_list discover_explain_gpus(struct pool *pool, const struct discovery *discovery) {
    string_list explanations = {0};
    string_list cards = folder_list(pool, host_path(pool, "/sys/bus/pci/devices"));
    LIST_EACH (card, cards) {
        const char *class = file_read_value(pool, path_join(pool, *card, "class"));
        const char *vendor = file_read_value(pool, path_join(pool, *card, "vendor"));
        /* Display controllers, and processing accelerators. */
        if (!class || (!text_starts_with(class, "0x03") && !text_starts_with(class, "0x12")))
            continue;
        for (const struct maker *maker = makers; maker < makers + COUNT_OF(makers); maker++)
            if (text_equal(vendor, maker->pci_id) && !is_served(discovery, path_name(*card), maker))
                LIST_PUSH(pool, explanations, explain(pool, discovery, *card, maker));
    }
    return explanations;
}
