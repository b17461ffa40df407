#include "engine/suite/origin.h"

#include "base/text.h"
#include "engine/suite/suite.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/install.h"

static bool holds(struct pool *pool, const char *folder, const char *name) {
    return path_exists(path_join(pool, folder, name));
}

static bool is_project(struct pool *pool, const char *folder) {
    return holds(pool, folder, "clgate.yaml") || holds(pool, folder, "clgate.yml") ||
           holds(pool, folder, "baselines/");
}

/* A repository is a project too, unless the working folder is one, or is about to become one:
 * `accept` makes baselines/ there, and that must not rename the cases that it records. */
static const char *marked_project(struct pool *pool, const char *path, const char *working) {
    for (const char *folder = path;; folder = path_folder(pool, folder)) {
        if (is_project(pool, folder))
            return folder;
        if (holds(pool, folder, ".git") && !is_project(pool, working)) {
            bool working_is_nearer = path_below(working, path) && !path_below(working, folder);
            return working_is_nearer ? NULL : folder;
        }
        if (text_equal(folder, "/"))
            return NULL;
    }
}

static const char *joined(struct pool *pool, const char *top, const char *rest) {
    return *rest ? pool_printf(pool, "%s/%s", top, rest) : top;
}

struct origin origin_find(struct pool *pool, const char *path) {
    const char *working = path_absolute(pool, "."), *absolute = path_absolute(pool, path);
    const char *shipped = path_below(install_data(pool, "cases"), absolute);
    if (shipped)
        return (struct origin){.text = joined(pool, "@suite", shipped)};
    /* A link in a project may lead out of it. */
    const char *link =
        path_join(pool, path_absolute(pool, path_folder(pool, path)), path_name(path));
    const char *project = marked_project(pool, absolute, working);
    if (!project && *path_name(path) && *path_name(path) != '.' && !text_equal(link, absolute)) {
        project = marked_project(pool, path_folder(pool, link), working);
        absolute = project ? link : absolute;
    }
    struct origin origin = {.project = project, .marked = project, .text = absolute};
    if (!project && path_below(working, absolute))
        origin.project = working;
    if (origin.project)
        origin.text = joined(pool, ".", path_below(origin.project, absolute));
    return origin;
}

struct origin origin_below(struct pool *pool, const char *named, const char *path) {
    struct origin origin = origin_find(pool, named), own = origin_find(pool, path);
    /* A folder above the project or the shipped suite may have been named. */
    if (text_starts_with(own.text, "@suite") || (own.project && !origin.project))
        return own;
    const char *rest = text_equal(named, ".") ? path : path_below(named, path);
    origin.text = joined(pool, origin.text, rest);
    return origin;
}

const char *suite_origin(struct pool *pool, const char *path) {
    struct origin origin = origin_find(pool, path);
    if (!origin.project || text_equal(origin.project, path_absolute(pool, ".")))
        return origin.text;
    return joined(pool, origin.project, origin.text);
}
