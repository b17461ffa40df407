#include "os/gpus.h"

#include "base/text.h"
#include "os/card.h"
#include "os/files.h"
#include "os/host.h"

#include <errno.h>
#include <unistd.h>

static const struct gpu_maker makers[] = {
    {"0x10de", "NVIDIA", {"*nvidia*"}, "/dev/nvidiactl", "nvidia-opencl-icd"},
    {"0x1002",
     "AMD",
     {"*amdocl*", "*Rusticl*", "*MesaOpenCL*"},
     "/dev/kfd",
     "rocm-opencl-icd or mesa-opencl-icd"},
    {"0x8086", "Intel", {"*igdrcl*", "*Rusticl*"}, NULL, "intel-opencl-icd"},
};

static void check_node(struct text *causes, const char *node) {
    if (access(host_path(causes->pool, node), R_OK | W_OK) == 0)
        return;
    if (errno == ENOENT)
        text_add_item(causes, "; ", "%s does not exist (in a container, pass the device in)", node);
    else
        text_add_item(causes, "; ", "no permission to open %s (join the group that owns it)", node);
}

/* AMD's compute cards are processing accelerators, and so is Intel's NPU, which is no GPU. NULL too
 * for the chips that ATI made for servers' consoles, and for a virtual function that waits for a
 * guest. */
static const struct gpu_maker *maker_of_gpu(struct pool *pool, const char *folder) {
    const char *class = card_value(pool, folder, "class");
    const char *vendor = card_value(pool, folder, "vendor");
    const char *model = card_value(pool, folder, "device");
    bool amd = text_equal(vendor, "0x1002");
    if (!class || !(text_starts_with(class, "0x03") || (amd && text_starts_with(class, "0x12"))) ||
        (amd && model && text_has_word("0x4752 0x5159 0x515e 0x5969", model)) ||
        (path_is_folder(path_join(pool, folder, "physfn")) && !card_driver(pool, folder)))
        return NULL;
    for (const struct gpu_maker *maker = makers; maker < makers + COUNT_OF(makers); maker++)
        if (text_equal(vendor, maker->pci_id))
            return maker;
    return NULL;
}

static bool is_for_pass_through(const char *driver) {
    return driver && (strstr(driver, "vfio") || text_has_word("pci-stub pciback gim", driver));
}

/* Intel's always has this address, and only AMD's have a second voltage, the north bridge's. */
static bool is_integrated(struct pool *pool, const char *folder) {
    const struct gpu_maker *maker = maker_of_gpu(pool, folder);
    if (maker && text_equal(maker->name, "Intel"))
        return text_equal(path_name(folder), "0000:00:02.0");
    return text_equal(card_driver(pool, folder), "amdgpu") &&
           folder_find(pool, folder, "hwmon/hwmon*/in1_label").count;
}

struct gpu gpu_at(struct pool *pool, const char *address) {
    const char *folder = card_folder(pool, address);
    return (struct gpu){address, maker_of_gpu(pool, folder), card_driver(pool, folder),
                        is_integrated(pool, folder)};
}

gpu_list gpus_list(struct pool *pool) {
    gpu_list gpus = {0};
    string_list folders = card_folders(pool);
    LIST_EACH (folder, folders)
        if (maker_of_gpu(pool, *folder) && !is_for_pass_through(card_driver(pool, *folder)))
            LIST_PUSH(pool, gpus, gpu_at(pool, path_name(*folder)));
    return gpus;
}

const char *gpu_obstacles(struct pool *pool, const struct gpu *gpu) {
    struct text causes = {.pool = pool};
    if (!gpu->has_kernel_driver)
        text_add(&causes, "no kernel driver is bound to it");
    if (gpu->maker->node)
        check_node(&causes, gpu->maker->node);
    string_list nodes = folder_list(pool, path_join(pool, card_folder(pool, gpu->address), "drm"));
    LIST_EACH (node, nodes)
        if (text_starts_with(path_name(*node), "renderD") &&
            !text_equal(gpu->maker->name, "NVIDIA"))
            check_node(&causes, pool_printf(pool, "/dev/dri/%s", path_name(*node)));
    return text_string(&causes);
}
