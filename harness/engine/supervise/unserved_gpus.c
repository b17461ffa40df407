#include "engine/supervise/unserved_gpus.h"

#include "base/text.h"
#include "os/files.h"
#include "os/gpus.h"

static bool is_served(const struct discovery *discovery, const char *address,
                      const struct gpu_maker *maker) {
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

static void check_drivers(struct text *causes, const struct discovery *discovery,
                          const struct gpu_maker *maker) {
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

static const char *explain(struct pool *pool, const struct discovery *discovery,
                           const struct gpu *gpu) {
    struct text causes = {.pool = pool};
    text_add(&causes, "%s", gpu_obstacles(pool, gpu));
    check_drivers(&causes, discovery, gpu->maker);
    return pool_printf(pool, "the %s GPU at %s has no OpenCL device: %s", gpu->maker->name,
                       gpu->address, text_string(&causes));
}

/* Beside a card that is tested, a processor's own graphics are there for the screen; and one of the
 * same maker is hidden by a container or a scheduler, since its driver is at work. */
static bool is_excused_by_another(struct pool *pool, const struct discovery *discovery,
                                  const struct gpu *gpu) {
    LIST_EACH (device, discovery->devices) {
        const char *pci = device->info->pci;
        struct gpu other = pci ? gpu_at(pool, pci) : (struct gpu){0};
        if (!text_equal(device->info->type, "gpu") || other.integrated)
            continue;
        bool same_maker = strcasecmp(text_or(device->info->vendor, ""), gpu->maker->name) == 0 ||
                          other.maker == gpu->maker;
        if (gpu->integrated || (same_maker && gpu->has_kernel_driver))
            return true;
    }
    return false;
}

unserved_gpus unserved_gpus_find(struct pool *pool, const struct discovery *discovery) {
    unserved_gpus unserved = {0};
    gpu_list gpus = gpus_list(pool);
    LIST_EACH (gpu, gpus)
        if (!is_served(discovery, gpu->address, gpu->maker))
            LIST_PUSH(pool, unserved,
                      (struct unserved_gpu){explain(pool, discovery, gpu),
                                            !is_excused_by_another(pool, discovery, gpu)});
    return unserved;
}
