#include "engine/supervise/prefix.h"

#include "base/text.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/library.h"

#include <errno.h>
#include <stdlib.h>

/* Intel's packages put the compiler under usr/local, and ROCm's put everything under opt. */
static const char *const BASES[] = {"", "usr/local/", "usr/", "opt/rocm*/"};
static const char *const LIBRARY_FOLDERS[] = {"lib/*-linux-gnu", "lib64", "lib"};
static const char *const DRIVER_FOLDERS[] = {"", "intel-opencl/", "opencl/"};

static const char *const DRIVERS[] = {"libamdocl64.so", "libigdrcl.so", "libnvidia-opencl.so.1",
                                      "libRusticlOpenCL.so.1"};

static const char *const C_LIBRARY[] = {
    "ld-linux*",      "libc.so*",    "libm.so*",   "libmvec.so*",   "libdl.so*", "librt.so*",
    "libpthread.so*", "libutil.so*", "libanl.so*", "libresolv.so*", "libnss_*",  NULL};
/* They must be the same on both sides of a gate. */
static const char *const OF_THE_WORKER[] = {"libOpenCL.*",
                                            "libyaml-0.so*",
                                            "libjansson.*",
                                            "libxxhash.*",
                                            "libexpat.so*",
                                            "libutf8proc.*",
                                            "libmpfr.*",
                                            "libgmp.so*",
                                            "libsleef.so*",
                                            "libopenblas*",
                                            NULL};

static bool is_among(const char *const *patterns, const char *library) {
    for (; *patterns; patterns++)
        if (text_matches(*patterns, path_name(library)))
            return true;
    return false;
}

bool prefix_never_supplies(const char *library) {
    return is_among(C_LIBRARY, library) || is_among(OF_THE_WORKER, library);
}

/* The folder above the last "lib" or "lib64" of a library's folder, or NULL. */
static const char *above_libraries(struct pool *pool, const char *folder) {
    enum { DEEPEST = 3 };
    for (int depth = 0; depth < DEEPEST; depth++, folder = path_folder(pool, folder))
        if (text_equal(path_name(folder), "lib") || text_equal(path_name(folder), "lib64"))
            return path_folder(pool, folder);
    return NULL;
}

const char *prefix_around(struct pool *pool, const char *path) {
    const char *folder = path_absolute(pool, path_is_folder(path) ? path : path_folder(pool, path));
    const char *prefix = NULL;
    if (text_ends_with(folder, "/OpenCL/vendors"))
        prefix = path_folder(pool, path_folder(pool, path_folder(pool, folder)));
    else if (path_is_file(path) && !text_ends_with(path, ".icd"))
        prefix = above_libraries(pool, folder);
    if (!prefix)
        return NULL;
    prefix = text_without_ending(pool, text_without_ending(pool, prefix, "/usr/local"), "/usr");
    return strlen(prefix) > 1 ? prefix : NULL;
}

/* Each once, whatever links lead to it, and none that lies outside. */
static void add_folder(struct pool *pool, string_list *folders, const char *prefix,
                       const char *path) {
    const char *real = path_absolute(pool, path);
    if (path_is_folder(real) && path_below(prefix, real) && !text_list_has(folders, real))
        LIST_PUSH(pool, *folders, real);
}

static string_list library_folders(struct pool *pool, const char *prefix) {
    string_list folders = {0};
    for (size_t base = 0; base < COUNT_OF(BASES); base++) {
        for (size_t i = 0; i < COUNT_OF(LIBRARY_FOLDERS); i++) {
            string_list found = folder_find(
                pool, prefix, pool_printf(pool, "%s%s", BASES[base], LIBRARY_FOLDERS[i]));
            LIST_EACH (path, found)
                add_folder(pool, &folders, prefix, *path);
        }
    }
    return folders;
}

const char *prefix_unpacked_copy(struct pool *pool, const char *prefix, const char *library) {
    const char *own = pool_printf(pool, "%s/%s", prefix, library + (*library == '/'));
    return path_is_file(own) ? own : NULL;
}

const char *prefix_namesake(struct pool *pool, const char *prefix, const char *library) {
    string_list folders = library_folders(pool, prefix);
    LIST_EACH (folder, folders) {
        for (size_t i = 0; i < COUNT_OF(DRIVER_FOLDERS); i++) {
            const char *own =
                pool_printf(pool, "%s/%s%s", *folder, DRIVER_FOLDERS[i], path_name(library));
            if (path_is_file(own))
                return own;
        }
    }
    return NULL;
}

string_list prefix_drivers(struct pool *pool, const char *prefix) {
    string_list found = {0};
    for (size_t i = 0; i < COUNT_OF(DRIVERS); i++) {
        const char *own = prefix_namesake(pool, prefix, DRIVERS[i]);
        if (own)
            LIST_PUSH(pool, found, own);
    }
    return found;
}

/* glibc names each of its symbol versions in the file. */
static bool is_newer_than_ours(const char *c_library) {
    static const char version[] = "GLIBC_2.";
    struct pool *pool = pool_new();
    long ours = library_c_release();
    size_t size = 0;
    const char *start = file_read(pool, c_library, 64 << 20, &size), *at = start;
    while (at && (at = memmem(at, size - (size_t)(at - start), version, strlen(version))) &&
           strtol(at + strlen(version), NULL, 10) <= ours)
        at++;
    pool_free(pool);
    return at;
}

const char *prefix_linker(struct pool *pool, const char *prefix) {
    const char *c_library = prefix_namesake(pool, prefix, "libc.so.6");
    if (!c_library || !is_newer_than_ours(c_library))
        return NULL;
    string_list linkers = folder_find(pool, path_folder(pool, c_library), "ld-linux*");
    return linkers.count ? linkers.items[0] : NULL;
}

/* What is there already stays: a folder that is itself mirrored, or leads to one. */
static bool link_entries(const char *real, const char *mirror, bool with_c_library) {
    struct pool *pool = pool_new();
    string_list entries = folder_list(pool, real);
    int error = 0;
    LIST_EACH (entry, entries)
        if (!error && !is_among(OF_THE_WORKER, *entry) &&
            (with_c_library || !is_among(C_LIBRARY, *entry)) &&
            !link_make(*entry, path_join(pool, mirror, path_name(*entry))))
            error = errno;
    pool_free(pool);
    errno = error;
    return !error;
}

/* The folders above are mirrored too, since libraries find their data from where they lie. */
static bool link_up_to(struct pool *pool, const char *prefix, const char *folder, const char *root,
                       bool with_c_library) {
    for (; path_below(prefix, folder); folder = path_folder(pool, folder)) {
        if (!link_entries(folder, path_join(pool, root, path_below(prefix, folder)),
                          with_c_library))
            return false;
        if (text_equal(folder, prefix))
            break;
    }
    return true;
}

const char *prefix_search_path(struct pool *pool, const char *prefix, const char *library,
                               const char *root, bool with_c_library) {
    /* Conda's libraries find each other by RPATH, which wins over any variable. The rest of such a
     * prefix is half a system, whose libraries would break the programs that a case starts. */
    if (path_is_folder(path_join(pool, prefix, "conda-meta")))
        return "";
    string_list folders = library_folders(pool, prefix);
    if (strchr(library, '/'))
        add_folder(pool, &folders, prefix, path_folder(pool, library));
    struct text path = {.pool = pool};
    LIST_EACH (folder, folders) {
        const char *mirror = path_join(pool, root, path_below(prefix, *folder));
        if (!folder_make(mirror))
            return NULL;
        text_add_item(&path, ":", "%s", mirror);
    }
    LIST_EACH (folder, folders)
        if (!link_up_to(pool, prefix, *folder, root, with_c_library))
            return NULL;
    return text_string(&path);
}
