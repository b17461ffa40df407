#include "worker/gpu_settings.h"

#include "os/library.h"

/* From NVML's reference. Its functions return 0 on success. */
enum { NVIDIA_VENDOR_ID = 0x10de, NVML_CLOCK_GRAPHICS = 0, NVML_CLOCK_MEMORY = 2 };
/* Slowed by the hardware, by either thermal limit, or by the power brake. Idling and the ordinary
 * power cap are left out: a healthy card meets both all the time. */
static const unsigned long long NVML_THROTTLED = 0x08 | 0x20 | 0x40 | 0x80;

static void read_clock(struct pool *pool, text_table *settings, const char *name, void *nvml,
                       void *card, int clock) {
    int (*get)(void *, int, unsigned *) = library_symbol(nvml, "nvmlDeviceGetApplicationsClock");
    unsigned megahertz = 0;
    if (get && get(card, clock, &megahertz) == 0)
        text_table_set(pool, settings, name, pool_printf(pool, "%u", megahertz));
}

static void read_card(struct pool *pool, text_table *settings, void *nvml, void *card) {
    read_clock(pool, settings, "gpu_max_mhz", nvml, card, NVML_CLOCK_GRAPHICS);
    read_clock(pool, settings, "gpu_memory_mhz", nvml, card, NVML_CLOCK_MEMORY);
    int (*get_limit)(void *, unsigned *) = library_symbol(nvml, "nvmlDeviceGetEnforcedPowerLimit");
    unsigned milliwatts = 0;
    if (get_limit && get_limit(card, &milliwatts) == 0)
        text_table_set(pool, settings, "gpu_power_limit_w",
                       pool_printf(pool, "%u", milliwatts / 1000));
    int (*get_reasons)(void *, unsigned long long *) =
        library_symbol(nvml, "nvmlDeviceGetCurrentClocksThrottleReasons");
    unsigned long long reasons = 0;
    if (get_reasons && get_reasons(card, &reasons) == 0)
        text_table_set(pool, settings, "gpu_throttled", reasons & NVML_THROTTLED ? "yes" : "no");
}

text_table gpu_settings(struct pool *pool, const struct ocl_device *device) {
    text_table settings = {0};
    const char *pci = ocl_device_pci(pool, device);
    if (!pci || ocl_device_number(device->id, CL_DEVICE_VENDOR_ID) != NVIDIA_VENDOR_ID)
        return settings;
    void *nvml = library_open("libnvidia-ml.so.1", false), *card = NULL;
    if (!nvml)
        return settings;
    int (*start)(void) = library_symbol(nvml, "nvmlInit_v2");
    int (*find)(const char *, void **) = library_symbol(nvml, "nvmlDeviceGetHandleByPciBusId_v2");
    if (start && find && start() == 0 && find(pci, &card) == 0)
        read_card(pool, &settings, nvml, card);
    return settings;
}
