#include "os/install.h"

#include "os/files.h"

#include <stdlib.h>

static const char *program_folder(struct pool *pool) {
    return path_folder(pool, path_absolute(pool, "/proc/self/exe"));
}

const char *install_worker(struct pool *pool) {
    return path_join(pool, program_folder(pool), "clgate-worker");
}

static bool holds_suite(struct pool *pool, const char *folder) {
    return path_is_folder(path_join(pool, folder, "cases")) &&
           path_is_folder(path_join(pool, folder, "kernels"));
}

/* An install prefix, or a checkout that was copied with its build folder, uses its own files. */
static const char *data_root(struct pool *pool) {
    const char *chosen = getenv("CLGATE_DATA");
    if (chosen && *chosen)
        return chosen;
    const char *above = path_folder(pool, program_folder(pool));
    const char *installed = path_join(pool, above, "share/clgate");
    if (holds_suite(pool, installed))
        return installed;
    return holds_suite(pool, above) ? above : CLGATE_SOURCE_DIR;
}

const char *install_data(struct pool *pool, const char *name) {
    return path_absolute(pool, path_join(pool, data_root(pool), name));
}
