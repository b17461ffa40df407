#include "os/card.h"

#include "base/hash.h"
#include "base/text.h"
#include "os/files.h"
#include "os/host.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

string_list card_folders(struct pool *pool) {
    return folder_list(pool, host_path(pool, "/sys/bus/pci/devices"));
}

const char *card_folder(struct pool *pool, const char *pci) {
    return host_path(pool, pool_printf(pool, "/sys/bus/pci/devices/%s", pci));
}

const char *card_value(struct pool *pool, const char *folder, const char *name) {
    return file_read_value(pool, path_join(pool, folder, name));
}

const char *card_driver(struct pool *pool, const char *folder) {
    const char *driver = path_join(pool, folder, "driver");
    char *target = pool_alloc(pool, PATH_MAX, 1);
    if (readlink(driver, target, PATH_MAX - 1) > 0)
        return path_name(target);
    return path_is_folder(driver) ? path_name(driver) : NULL;
}

static void describe_module(struct pool *pool, const char *folder, const char *driver,
                            struct card_software *card) {
    const char *version = card_value(pool, folder, "driver/module/version");
    if (!version) {
        version = card_value(pool, folder, "driver/module/srcversion");
        uint64_t build = 0;
        bool noted =
            hash_file(&build, path_join(pool, folder, "driver/module/notes/.note.gnu.build-id"));
        card->module_build = noted ? hash_hex(pool, build) : "unknown";
    }
    card->module = version && *version ? pool_printf(pool, "%s %s", driver, version) : driver;
}

/* Only root can ask Intel's drivers what they loaded, so the files that they load stand for it. */
static const char *intel_firmware(struct pool *pool) {
    uint64_t all = 0;
    const char *const patterns[] = {"i915/*_[gh]uc*", "xe/*_[gh]uc*", "updates/*/*_[gh]uc*"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        string_list files = folder_find(pool, host_path(pool, "/lib/firmware"), patterns[i]);
        LIST_EACH (file, files)
            hash_file(&all, *file);
    }
    return all ? hash_hex(pool, all) : NULL;
}

static void describe_firmware(struct pool *pool, const char *folder, const char *driver,
                              struct card_software *card) {

    string_list files = folder_list(pool, path_join(pool, folder, "fw_version"));
    LIST_EACH (file, files)
        text_table_set(pool, &card->firmware_versions,
                       text_without_ending(pool, path_name(*file), "_fw_version"),
                       file_read_value(pool, *file));
    if (text_equal(driver, "xe") || text_equal(driver, "i915"))
        text_table_set(pool, &card->firmware_versions, "files", intel_firmware(pool));
}

struct card_software card_describe(struct pool *pool, const char *pci) {
    struct card_software card = {0};
    const char *folder = card_folder(pool, pci), *driver = card_driver(pool, folder);
    if (driver)
        describe_module(pool, folder, driver, &card);
    describe_firmware(pool, folder, driver, &card);
    const char *bios = card_value(pool, folder, "vbios_version");
    const char *nvidia = pool_printf(pool, "/proc/driver/nvidia/gpus/%s/information", pci);
    card.firmware = bios ? bios : host_field(pool, host_path(pool, nvidia), "Video BIOS");
    return card;
}

static const char *as_it_is(struct pool *pool, const char *value) {
    (void)pool;
    return value;
}

/* The files count microwatts. */
static const char *in_watts(struct pool *pool, const char *value) {
    return pool_printf(pool, "%.0f", strtod(value, NULL) / 1e6);
}

/* amdgpu's table on one line, less the ranges that could be set. */
static const char *overdrive_table(struct pool *pool, const char *value) {
    string_list words = text_split(pool, value, " \t\n");
    struct text table = {.pool = pool};
    bool in_ranges = false;
    LIST_EACH (word, words) {
        in_ranges = text_starts_with(*word, "OD_") ? text_equal(*word, "OD_RANGE:") : in_ranges;
        if (!in_ranges)
            text_add_item(&table, " ", "%s", *word);
    }
    return table.data;
}

/* Only what somebody sets: the clock of the moment moves all the time. */
static const struct card_setting {
    const char *name, *files;
    const char *(*tidy)(struct pool *pool, const char *value);
} known_settings[] = {
    /* amdgpu */
    {"gpu_performance_level", "power_dpm_force_performance_level", as_it_is},
    {"gpu_overdrive", "pp_od_clk_voltage", overdrive_table},
    {"gpu_power_limit_w", "hwmon/hwmon*/power1_cap", in_watts},
    {"gpu_compute_partition", "current_compute_partition", as_it_is},
    {"gpu_memory_partition", "current_memory_partition", as_it_is},
    /* i915 */
    {"gpu_max_mhz", "drm/card*/gt_max_freq_mhz", as_it_is},
    {"gpu_min_mhz", "drm/card*/gt_min_freq_mhz", as_it_is},
    /* xe, which has a value for each part of each tile */
    {"gpu_max_mhz", "tile*/gt*/freq0/max_freq", as_it_is},
    {"gpu_min_mhz", "tile*/gt*/freq0/min_freq", as_it_is},
    {"gpu_compute_partition", "tile*/gt*/ccs_mode", as_it_is},
    /* both of Intel's */
    {"gpu_sustained_power_w", "hwmon/hwmon*/power[12]_max", in_watts},
};

/* As for NVIDIA, the ordinary power limits are left out: a healthy card meets them all the time. */
static const char *throttled(struct pool *pool, const char *folder) {
    const char *const patterns[] = {"tile*/gt*/freq0/throttle/reason_*",
                                    "drm/card*/gt/gt*/throttle_reason_*"};
    const char *answer = NULL;
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        string_list files = folder_find(pool, folder, patterns[i]);
        LIST_EACH (file, files) {
            if (!strstr(path_name(*file), "thermal") && !strstr(path_name(*file), "prochot"))
                continue;
            if (text_equal(file_read_value(pool, *file), "1"))
                return "yes";
            answer = "no";
        }
    }
    return answer;
}

void card_read_settings(struct pool *pool, const char *pci, text_table *settings) {
    const char *folder = card_folder(pool, pci);
    for (size_t i = 0; i < COUNT_OF(known_settings); i++) {
        string_list files = folder_find(pool, folder, known_settings[i].files);
        struct text values = {.pool = pool};
        LIST_EACH (file, files) {
            const char *value = file_read_value(pool, *file);
            value = value && *value ? known_settings[i].tidy(pool, value) : NULL;
            if (value)
                text_add_item(&values, "+", "%s", value);
        }
        text_table_set(pool, settings, known_settings[i].name, values.data);
    }
    text_table_set(pool, settings, "gpu_throttled", throttled(pool, folder));
}
