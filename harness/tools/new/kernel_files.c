#include "tools/new/kernel_files.h"

#include "base/text.h"
#include "os/files.h"
#include "tools/new/bench.h"

#include <errno.h>

struct kernel_file_search {
    struct pool *pool;
    kernel_file_list files;
    struct map paths, labels;
};

/* `shown` is the part of the path that tells it from the others. */
static void add_kernel_file(struct kernel_file_search *search, const char *path,
                            const char *shown) {
    struct pool *pool = search->pool;
    const char *absolute = path_absolute(pool, path);
    if (map_get(&search->paths, absolute))
        return;
    const char *plain =
        pool_printf(pool, "%.*s%s", (int)(path_name(shown) - shown), shown, path_stem(pool, shown));
    const char *label = plain;
    for (unsigned number = 2; map_get(&search->labels, label); number++)
        label = pool_printf(pool, "%s-%u", plain, number);
    map_put(pool, &search->paths, absolute, search);
    map_put(pool, &search->labels, label, search);
    LIST_PUSH(pool, search->files, (struct kernel_file){path, label});
}

static void add_kernel_folder(struct kernel_file_search *search, struct diag *diag,
                              const char *folder) {
    string_list paths = {0};
    if (!folder_walk(search->pool, folder, &paths)) {
        diag_error(diag, folder, 0, 0, "cannot read all of it: %s", strerror(errno));
        return;
    }
    bool any = false;
    LIST_EACH (path, paths) {
        if (!text_matches("*.[cC][lL]", *path) && !text_ends_with(*path, ".ocl"))
            continue;
        const char *below = *path + strlen(folder);
        add_kernel_file(search, *path, below + strspn(below, "/"));
        any = true;
    }
    if (!any)
        diag_error(diag, folder, 0, 0, "the folder holds no .cl or .ocl file");
}

kernel_file_list kernel_files_find(struct pool *pool, struct diag *diag, const string_list *given) {
    struct kernel_file_search search = {.pool = pool};
    LIST_EACH (path, *given) {
        if (path_is_folder(*path))
            add_kernel_folder(&search, diag, *path);
        else if (!path_is_file(*path))
            diag_error(diag, *path, 0, 0, "no such file or folder");
        else if (path_is_yaml(*path))
            diag_error(diag, *path, 0, 0, "a case file is recorded by itself, with --record");
        else
            add_kernel_file(&search, *path, path_name(*path));
    }
    return search.files;
}
