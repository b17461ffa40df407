#include "base/install.h"

#include "base/files.h"

#include <stdlib.h>

static const char *program_folder(struct pool *pool) {
    return path_folder(pool, path_absolute(pool, "/proc/self/exe"));
}

const char *install_worker(struct pool *pool) {
    return path_join(pool, program_folder(pool), "clgate-worker");
}

const char *install_data(struct pool *pool, const char *name) {
    const char *root = getenv("CLGATE_DATA");
    if (!root || !*root) {
        /* A checkout that was copied with its build folder uses its own files. */
        root = path_folder(pool, program_folder(pool));
        if (!path_is_folder(path_join(pool, root, "cases")) ||
            !path_is_folder(path_join(pool, root, "kernels")))
            root = CLGATE_SOURCE_DIR;
    }
    return path_absolute(pool, path_join(pool, root, name));
}
