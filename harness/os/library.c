#include "os/library.h"

#include "base/text.h"
#include "os/files.h"

#include <dlfcn.h>
#include <gnu/libc-version.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void *library_open(const char *name, bool global) {
    return dlopen(name, RTLD_NOW | (global ? RTLD_GLOBAL : RTLD_LOCAL));
}

void library_close(const char *name) {
    void *library = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    /* Finding it has opened it once more. */
    for (int i = 0; library && i < 2; i++)
        dlclose(library);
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

const char *library_holding(const void *address) {
    Dl_info info;
    return dladdr(address, &info) ? info.dli_fname : NULL;
}

bool library_unprotect(void *start, size_t bytes) {
    size_t into_page = (uintptr_t)start % (size_t)sysconf(_SC_PAGESIZE);
    return mprotect((char *)start - into_page, into_page + bytes, PROT_READ | PROT_WRITE) == 0;
}

bool library_supersedes_system(struct pool *pool, const char *file, const char *name) {
    static const char *const folders[] = {"/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu",
                                          "/usr/lib64", "/usr/lib"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *system = path_absolute(pool, path_join(pool, folders[i], name));
        if (path_is_file(system))
            return strverscmp(path_name(path_absolute(pool, file)), path_name(system)) > 0;
    }
    return false;
}

const char *library_newer_than_system(struct pool *pool, const char *name) {
    const char *loaded = library_loaded_path(name);
    return loaded && library_supersedes_system(pool, loaded, name) ? path_absolute(pool, loaded)
                                                                   : NULL;
}

string_list library_list_loaded(struct pool *pool) {
    string_list libraries = {0};
    const char *maps = file_read(pool, "/proc/self/maps", 64 << 20, NULL);
    string_list lines = text_split(pool, maps ? maps : "", "\n");
    LIST_EACH (line, lines) {
        const char *path = strchr(*line, '/');
        if (path && strstr(path_name(path), ".so") && !text_list_has(&libraries, path))
            LIST_PUSH(pool, libraries, path);
    }
    return libraries;
}

long library_c_release(void) {
    return strtol(gnu_get_libc_version() + strlen("2."), NULL, 10);
}
