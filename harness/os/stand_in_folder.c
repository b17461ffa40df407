#include "os/stand_in_folder.h"

#include "base/text.h"
#include "os/disk.h"
#include "os/files.h"

#include <dirent.h>
#include <errno.h>

/* A link for each entry of `real`, except the one that leads on to the current folder. */
static bool link_entries(struct pool *pool, const char *real, const char *stand_in,
                         const char *onward) {
    DIR *entries = opendir(real);
    bool linked = true;
    for (struct dirent *entry; entries && linked && (entry = readdir(entries));) {
        const char *name = entry->d_name;
        /* PoCL would write through a link to the dump that it left on some earlier day. */
        if (!text_equal(name, onward) && !text_starts_with(name, "broken.dot"))
            linked = link_make(path_join(pool, real, name), path_join(pool, stand_in, name));
    }
    int error = errno;
    if (entries)
        closedir(entries);
    errno = error;
    return linked;
}

const char *stand_in_folder_make(struct pool *pool, const char *root) {
    struct pool *scratch = pool_new();
    string_list parts = text_split(scratch, path_absolute(scratch, "."), "/");
    const char *real = "/", *stand_in = root;
    for (size_t i = 0; stand_in && i <= parts.count; i++) {
        const char *onward = i < parts.count ? parts.items[i] : NULL;
        if (!folder_make(stand_in) || !link_entries(scratch, real, stand_in, onward)) {
            stand_in = NULL;
        } else if (onward) {
            real = path_join(scratch, real, onward);
            stand_in = path_join(scratch, stand_in, onward);
        }
    }
    int error = errno;
    stand_in = pool_strdup(pool, stand_in);
    pool_free(scratch);
    errno = error;
    return stand_in;
}
