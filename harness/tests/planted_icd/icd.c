/* Finds the fault that is asked for, and plants it, or those that are to be watched. */
#include "tests/planted_icd/planted.h"
#include "tests/wrap_driver.h"

#include <limits.h>
#include <stdio.h>

cl_icd_dispatch real;

const struct fault *planted_fault(size_t index) {
    const struct fault *tables[] = {
        compiler_faults, optimiser_faults, builtin_faults, spirv_faults,  memory_faults,
        mapping_faults,  pointer_faults,   image_faults,   event_faults,  lifetime_faults,
        thread_faults,   launch_faults,    program_faults, option_faults, cache_faults,
        query_faults,    process_faults,   cost_faults};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++)
        for (const struct fault *fault = tables[i]; fault->name; fault++)
            if (index-- == 0)
                return fault;
    return NULL;
}

static const struct fault *fault_named(const char *name) {
    for (size_t i = 0; planted_fault(i); i++)
        if (strcmp(planted_fault(i)->name, name) == 0)
            return planted_fault(i);
    fprintf(stderr, "PLANTED_FAULT: no fault is called '%s'\n", name);
    exit(EXIT_FAILURE);
}

static const char *wrapped_library(void) {
    return getenv("PLANTED_DRIVER");
}

static void hook_into(const struct fault *fault, cl_icd_dispatch *table) {
    real = *table;
    for (size_t at = 0; at < sizeof *table; at += sizeof(void *)) {
        void *hook;
        memcpy(&hook, (const char *)&fault->hooks + at, sizeof hook);
        if (hook)
            memcpy((char *)table + at, &hook, sizeof hook);
    }
    if (fault->at_start)
        fault->at_start();
}

void planted_watch(const char *name, const char *notes, cl_icd_dispatch *table) {
    take_notes_in(notes);
    hook_into(fault_named(name), table);
    watch_compiler(fault_named(name), table);
}

static void watch_faults_in(const char *folder, cl_icd_dispatch *table) {
    for (size_t i = 0; planted_fault(i); i++) {
        const char *name = planted_fault(i)->name;
        char copy[PATH_MAX], notes[PATH_MAX];
        snprintf(copy, sizeof copy, "%s/%s.so", folder, name);
        snprintf(notes, sizeof notes, "%s/%s.fired", folder, name);
        if (access(copy, F_OK))
            continue;
        void *library = dlopen(copy, RTLD_NOW | RTLD_LOCAL);
        __typeof__(planted_watch) *watch = library ? dlsym(library, "planted_watch") : NULL;
        if (!watch) {
            fprintf(stderr, "PLANTED_WATCH: %s\n", dlerror());
            exit(EXIT_FAILURE);
        }
        watch(name, notes, table);
    }
}

static void patch(cl_icd_dispatch *table) {
    static const struct fault none;
    const char *name = getenv("PLANTED_FAULT"), *watched = getenv("PLANTED_WATCH");
    const struct fault *fault = name && *name ? fault_named(name) : &none;
    /* The real driver's table points here from now on, even after a dlclose. */
    Dl_info self;
    if (dladdr(&real, &self))
        dlopen(self.dli_fname, RTLD_NOW | RTLD_NODELETE);
    /* With no fault too, which shows that the rewriting itself does no harm. */
    plant_in_compiler(fault, table);
    hook_into(fault, table);
    if (watched)
        watch_faults_in(watched, table);
}
