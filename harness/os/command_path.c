#include "os/command_path.h"

#include "base/text.h"
#include "os/files.h"

#include <stdlib.h>
#include <unistd.h>

const char *command_path(struct pool *pool, const char *name) {
    string_list folders = text_split(pool, text_or(getenv("PATH"), ""), ":");
    LIST_EACH (folder, folders) {
        const char *path = path_join(pool, *folder, name);
        if (path_is_file(path) && access(path, X_OK) == 0)
            return path_absolute(pool, path);
    }
    return NULL;
}
