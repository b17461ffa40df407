#include "tools/capture/recorders.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "engine/supervise/environment.h"
#include "opencl/clcap/stream.h"
#include "os/files.h"
#include "os/library.h"

__asm__(".pushsection .rodata\n"
        "recorder_image: .incbin \"" RECORDER_LIBRARY "\"\n"
        "recorder_image_end:\n"
        ".popsection");
extern const char recorder_image[] __attribute__((visibility("hidden")));
extern const char recorder_image_end[] __attribute__((visibility("hidden")));

static bool write_text(const char *path, const char *text) {
    return file_replace(path, text, strlen(text));
}

/* Each driver gets a copy of the library, and so a recorder with a state of its own. */
static bool post(struct pool *pool, const struct recorder_site *site, size_t index) {
    const char *library = pool_printf(pool, "%s/librecorder-%zu.so", site->folder, index);
    const char *setup =
        pool_printf(pool, "%s\n%s\n%zu\n%zu\n%zu\n", site->drivers->items[index]->library,
                    site->spool, site->params->most_bytes, site->params->launches.last,
                    site->device ? site->device->info->index_in_driver.value + 1 : 0);
    return file_replace(library, recorder_image, (size_t)(recorder_image_end - recorder_image)) &&
           write_text(pool_printf(pool, "%s" RECORDER_SETUP_SUFFIX, library), setup) &&
           write_text(pool_printf(pool, "%s/vendors/%03zu.icd", site->folder, index),
                      pool_printf(pool, "%s\n", library));
}

/* A program that has loaded the system's older copy of one of these cannot load the driver. */
static void add_preloads(struct pool *pool, const struct driver *driver, string_list *changes) {
    struct text preloads = {.pool = pool};
    for (const char *const *name = NAMES("libstdc++.so.6", "libtbb.so.12"); driver->prefix && *name;
         name++) {
        const char *path = pool_printf(pool, "%s/lib/%s", driver->prefix, *name);
        if (!driver->linker && path_is_file(path) && library_supersedes_system(pool, path, *name))
            text_add(&preloads, "%s:", path);
    }
    if (preloads.length)
        LIST_PUSH(pool, *changes,
                  pool_printf(pool, "LD_PRELOAD=%s%s", preloads.data,
                              text_or(driver_variable(&driver->environment, "LD_PRELOAD"), "")));
}

char *const *recorders_post(struct pool *pool, const struct recorder_site *site) {
    const struct driver *driver = site->device ? site->device->driver : site->drivers->items[0];
    const char *cache = path_join(pool, site->folder, "cache");
    for (size_t i = 0; i < site->drivers->count; i++)
        if ((!site->device || site->drivers->items[i] == driver) && !post(pool, site, i))
            return NULL;
    string_list changes = {0};
    LIST_PUSH(pool, changes, pool_printf(pool, "OCL_ICD_VENDORS=%s/vendors/", site->folder));
    /* With nothing cached it builds its source, and the user's cache is not touched. */
    if (!site->params->keep_cache)
        LIST_PUSH(pool, changes, pool_printf(pool, "XDG_CACHE_HOME=%s", cache));
    add_preloads(pool, driver, &changes);
    return folder_make(cache) && folder_make(site->spool)
               ? driver_program_environment(pool, driver, &changes)
               : NULL;
}
