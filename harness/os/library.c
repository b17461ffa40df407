#include "os/library.h"

#include <dlfcn.h>
#include <link.h>
#include <stddef.h>

void *library_open(const char *name, bool global) {
    return dlopen(name, RTLD_NOW | (global ? RTLD_GLOBAL : RTLD_LOCAL));
}

const char *library_error(void) {
    return dlerror();
}

void *library_symbol(void *library, const char *name) {
    return library ? dlsym(library, name) : NULL;
}

const char *library_loaded_path(const char *name) {
    void *library = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    struct link_map *map = NULL;
    return library && dlinfo(library, RTLD_DI_LINKMAP, &map) == 0 ? map->l_name : NULL;
}
