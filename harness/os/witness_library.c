/* The ICD of witness.h. It runs in other programs, so it uses only libc and exports nothing. */
#include "os/witness.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The loader may come to the driver only after this, so the driver is opened here as it would be
 * there. In this program a bare name may lead to another file, which does not count. */
static bool driver_loads(const char *name, const char *file) {
    void *driver = dlopen(name, RTLD_LAZY);
    if (!driver)
        driver = dlopen(file, RTLD_LAZY);
    return driver && driver == dlopen(file, RTLD_LAZY | RTLD_NOLOAD);
}

static bool read_driver(int folder, char *text, size_t size) {
    int file = openat(folder, WITNESS_DRIVER_FILE, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    ssize_t length = read(file, text, size);
    close(file);
    return length > 0;
}

__attribute__((constructor)) static void leave_mark(void) {
    const char *vendors = getenv("OCL_ICD_VENDORS");
    int folder = vendors ? open(vendors, O_PATH | O_DIRECTORY | O_CLOEXEC) : -1;
    if (folder < 0)
        return;
    char text[2 * PATH_MAX] = "", *file = text;
    const char *name = read_driver(folder, text, sizeof text - 1) ? strsep(&file, "\n") : NULL;
    int mark = name && file && driver_loads(name, file)
                   ? openat(folder, WITNESS_MARK_FILE, O_WRONLY | O_CREAT | O_CLOEXEC, 0600)
                   : -1;
    if (mark >= 0)
        close(mark);
    close(folder);
}
