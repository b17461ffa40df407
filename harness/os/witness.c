#include "os/witness.h"

#include "base/text.h"
#include "os/files.h"
#include "os/library.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <unistd.h>

__asm__(".pushsection .rodata\n"
        "witness_image: .incbin \"" WITNESS_LIBRARY "\"\n"
        "witness_image_end:\n"
        ".popsection");
extern const char witness_image[] __attribute__((visibility("hidden")));
extern const char witness_image_end[] __attribute__((visibility("hidden")));

/* Unlike file_replace, it does not wait for the disk before each sample of a timed case. */
static bool write_file(const char *path, const char *bytes, size_t size) {
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return false;
    bool whole = file_write_all(file, bytes, size);
    return close(file) == 0 && whole;
}

static bool write_text(struct pool *pool, const char *folder, const char *name, const char *text) {
    return write_file(path_join(pool, folder, name), text, strlen(text));
}

static void close_file(void *file) {
    close(*(const int *)file);
}

/* Returns its path, or NULL. No library loads from a folder that is mounted noexec. */
static const char *place_library(struct pool *pool, const char *vendors) {
    size_t size = (size_t)(witness_image_end - witness_image);
    struct statvfs mount;
    if (statvfs(vendors, &mount) != 0 || !(mount.f_flag & ST_NOEXEC)) {
        const char *path = path_join(pool, vendors, ".witness.so");
        return write_file(path, witness_image, size) ? path : NULL;
    }
    int file = memfd_create("clgate-witness", MFD_CLOEXEC);
    if (file < 0)
        return NULL;
    pool_defer(pool, close_file, pool_copy(pool, &file, sizeof file));
    return file_write_all(file, witness_image, size)
               ? pool_printf(pool, "/proc/%d/fd/%d", (int)getpid(), file)
               : NULL;
}

/* The file that the worker itself got by that name. */
static const char *loaded_file(struct pool *pool, const char *name) {
    const char *file = library_loaded_path(name);
    return file ? path_absolute(pool, file) : name;
}

/* With the same names, made in the same order, so that platforms keep their indices. Returns the
 * library of the first, which is the driver under test; or NULL. */
static const char *copy_vendors(struct pool *pool, const char *vendors) {
    const char *own = getenv("OCL_ICD_VENDORS"), *driver = NULL;
    string_list files = folder_list(pool, own ? own : "");
    errno = ENOENT;
    LIST_EACH (file, files) {
        const char *library = file_read_value(pool, *file);
        if (!library ||
            !write_text(pool, vendors, path_name(*file), pool_printf(pool, "%s\n", library)))
            return NULL;
        driver = driver ? driver : library;
    }
    return driver;
}

const char *witness_post(struct pool *pool, const char *vendors) {
    const char *driver = folder_make(vendors) ? copy_vendors(pool, vendors) : NULL;
    const char *library = driver ? place_library(pool, vendors) : NULL;
    /* Loaders read hidden files too, and a script that lists the folder finds only drivers. */
    bool posted = library &&
                  write_text(pool, vendors, ".witness.icd", pool_printf(pool, "%s\n", library)) &&
                  write_text(pool, vendors, WITNESS_DRIVER_FILE,
                             pool_printf(pool, "%s\n%s", driver, loaded_file(pool, driver)));
    return posted ? path_join(pool, vendors, WITNESS_MARK_FILE) : NULL;
}
