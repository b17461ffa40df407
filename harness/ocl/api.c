#include "ocl/api.h"

#include <dlfcn.h>
#include <string.h>

static const char *const call_names[OCL_CALL_COUNT] = {NULL,
#define X(name) #name,
                                                       OCL_ENTRY_POINTS(X)
#undef X
};

static struct ocl_api api;
static bool found[OCL_CALL_COUNT];
static struct ocl_hooks hooks;

const struct ocl_api *ocl_enter(enum ocl_call call) {
    atomic_store_explicit(hooks.last_call, (int)call, memory_order_relaxed);
    if (!found[call])
        hooks.missing_entry_point(call_names[call]);
    return &api;
}

static void bind(void *loader, enum ocl_call call, void *slot) {
    void *address = dlsym(loader, call_names[call]);
    found[call] = address;
    memcpy(slot, &address, sizeof address);
}

const char *ocl_load(const struct ocl_hooks *given) {
    hooks = *given;
    /* Global, as it is for an application that links the loader. */
    void *loader = dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_GLOBAL);
    if (!loader)
        return dlerror();
#define X(name) bind(loader, OCL_CALL_##name, &api.name);
    OCL_ENTRY_POINTS(X)
#undef X
    return NULL;
}

const char *ocl_call_name(int call) {
    return call > 0 && call < OCL_CALL_COUNT ? call_names[call] : NULL;
}

const char *ocl_last_call(void) {
    return ocl_call_name(atomic_load_explicit(hooks.last_call, memory_order_relaxed));
}
