#include "engine/supervise/environment.h"

#include "base/text.h"
#include "engine/supervise/oclgrind.h"
#include "os/install.h"
#include "os/self.h"

#include <stdlib.h>

static const char *const cache_variables[] = {"POCL_CACHE_DIR",
                                              "CUDA_CACHE_PATH",
                                              "MESA_SHADER_CACHE_DIR",
                                              "NEO_CACHE_DIR",
                                              "cl_cache_dir",
                                              "AMD_COMGR_CACHE_DIR",
                                              NULL};

static const char *const driver_prefixes[] = {
    "POCL_", "CL_CONFIG_", "CUDA_", "OCLGRIND_",
    /* Mesa. */
    "RUSTICL_", "MESA_", "LP_", "GALLIUM_", "CLOVER_",
    "ACO_DEBUG=", "CLC_DEBUG=", "INTEL_DEBUG=", "INTEL_SIMD_DEBUG=", "NIR_DEBUG=",
    /* Intel's GPU runtime. */
    "NEO", "IGC_", "ZE_", "ZEX_", "ZET_", "ONEAPI_PVC_", "OverrideDefaultFP64Settings=",
    /* ROCm. */
    "AMD_", "ROC_", "ROCR_", "HSA_", "GPU_", "DEBUG_CLR_",
    "CL_KHR_FP64=", "DISABLE_DEFERRED_ALLOC=", "MEMOBJ_BASE_ADDR_ALIGN=", "OCL_SET_SVM_SIZE=",
    "OCL_STUB_PROGRAMS=", "OPENCL_VERSION=", "REMOTE_ALLOC=", NULL};

static void unset(string_list *variables, const char *entry) {
    size_t length = strcspn(entry, "="), kept = 0;
    LIST_EACH (variable, *variables)
        if (strncmp(*variable, entry, length) != 0 || (*variable)[length] != '=')
            variables->items[kept++] = *variable;
    variables->count = kept;
}

static void set(struct pool *pool, string_list *variables, const char *entry) {
    unset(variables, entry);
    LIST_PUSH(pool, *variables, entry);
}

/* Folders given for this driver come before its prefix's, and inherited ones after. */
static const char *library_path(struct pool *pool, const struct driver *driver) {
    static const char name[] = "LD_LIBRARY_PATH=";
    const char *first = "", *last = getenv("LD_LIBRARY_PATH");
    LIST_EACH (entry, driver->environment) {
        if (text_starts_with(*entry, name)) {
            first = *entry + strlen(name);
            last = NULL;
        }
    }
    return pool_printf(pool, "%s%s%s%s%s", first, *first ? ":" : "", driver->search_path,
                       last && *last ? ":" : "", last ? last : "");
}

/* Another C library must not reach the programs that a worker starts, as a variable would. */
const char *const *driver_worker_command(struct pool *pool, const struct driver *driver) {
    string_list words = {0};
    if (driver->linker) {
        LIST_PUSH(pool, words, driver->linker);
        LIST_PUSH(pool, words, "--library-path");
        LIST_PUSH(pool, words, library_path(pool, driver));
    }
    LIST_PUSH(pool, words, install_worker(pool));
    LIST_PUSH(pool, words, NULL);
    return words.items;
}

char *const *driver_environment(struct pool *pool, const struct driver *driver,
                                const struct launch_options *options) {
    string_list variables = {0};
    string_list own = self_environment(pool);
    LIST_EACH (entry, own)
        if (!text_starts_with(*entry, "CLGATE_UPLOAD_") && !text_starts_with(*entry, "AWS_"))
            LIST_PUSH(pool, variables, *entry);
    set(pool, &variables, pool_printf(pool, "TMPDIR=%s", driver->scratch));
    set(pool, &variables, pool_printf(pool, "CLGATE_RUN_SCRATCH=%s", driver->scratch));
    set(pool, &variables, pool_printf(pool, "CLGATE_WORKING_FOLDER=%s", driver->working_folder));
    /* A run fails on what Oclgrind writes to standard error. */
    if (oclgrind_is_library(driver->library)) {
        set(pool, &variables, "OCLGRIND_DATA_RACES=1");
        unset(&variables, "OCLGRIND_LOG");
        unset(&variables, "OCLGRIND_MAX_ERRORS");
    }
    LIST_EACH (entry, driver->environment)
        set(pool, &variables, *entry);
    if (driver->prefix && *driver->search_path && !driver->linker)
        set(pool, &variables, pool_printf(pool, "LD_LIBRARY_PATH=%s", library_path(pool, driver)));
    for (const char *const *name = cache_variables; *name; name++)
        set(pool, &variables,
            pool_printf(pool, "%s=%s", *name, options->cache ? options->cache : driver->cache));
    if (options->preload)
        set(pool, &variables, pool_printf(pool, "CLGATE_PRELOAD=%s", options->preload));
    /* The Khronos loader adds OCL_ICD_FILENAMES to the folder; CUDA's needs the last slash. */
    unset(&variables, "OCL_ICD_FILENAMES");
    unset(&variables, "OPENCL_VENDOR_PATH");
    set(pool, &variables,
        pool_printf(pool, "OCL_ICD_VENDORS=%s/",
                    options->all_drivers ? driver->all_vendors : driver->vendors));
    LIST_PUSH(pool, variables, NULL);
    return (char *const *)variables.items;
}

char *const *driver_program_environment(struct pool *pool, const struct driver *driver,
                                        const string_list *changes) {
    string_list variables = self_environment(pool);
    LIST_EACH (entry, driver->environment)
        set(pool, &variables, *entry);
    if (driver->prefix && *driver->search_path && !driver->linker)
        set(pool, &variables, pool_printf(pool, "LD_LIBRARY_PATH=%s", library_path(pool, driver)));
    unset(&variables, "OCL_ICD_FILENAMES");
    unset(&variables, "OPENCL_VENDOR_PATH");
    LIST_EACH (entry, *changes)
        set(pool, &variables, *entry);
    LIST_PUSH(pool, variables, NULL);
    return (char *const *)variables.items;
}

/* Settings are shown in reports, and a prefix such as AMD_ also covers a CI job's credentials. */
static bool looks_secret(const char *entry) {
    static const char *const words[] = {"TOKEN", "SECRET", "PASSW", "_KEY", "CREDENTIAL", NULL};
    for (const char *const *word = words; *word; word++) {
        const char *found = strcasestr(entry, *word);
        if (found && found < entry + strcspn(entry, "="))
            return true;
    }
    return false;
}

const char *driver_variable(const string_list *environment, const char *name) {
    const char *value = getenv(name);
    LIST_EACH (entry, *environment)
        if (text_starts_with(*entry, name) && (*entry)[strlen(name)] == '=')
            value = *entry + strlen(name) + 1;
    return value;
}

string_list driver_settings(struct pool *pool, const struct driver *driver) {
    string_list variables = {0};
    string_list own = self_environment(pool);
    LIST_EACH (entry, own)
        for (const char *const *prefix = driver_prefixes; *prefix; prefix++)
            if (text_starts_with(*entry, *prefix) && !looks_secret(*entry))
                set(pool, &variables, *entry);
    LIST_EACH (entry, driver->environment)
        set(pool, &variables, *entry);
    for (const char *const *name = cache_variables; *name; name++)
        unset(&variables, *name);
    text_sort(&variables);
    return variables;
}
