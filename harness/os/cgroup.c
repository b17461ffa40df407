#include "os/cgroup.h"

#include "base/text.h"
#include "os/files.h"
#include "os/host.h"

#include <math.h>
#include <stdlib.h>

/* Each group from `group` up to the root may set one. "max" sets none. */
static double least_limit(struct pool *pool, const char *root, const char *group,
                          const char *name) {
    double least = INFINITY;
    for (char *path = pool_printf(pool, "%s/", group), *slash; (slash = strrchr(path, '/'));) {
        *slash = '\0';
        const char *file = host_path(pool, pool_printf(pool, "%s%s/%s", root, path, name));
        double limit = strtod(text_or(file_read_value(pool, file), ""), NULL);
        least = limit > 0 ? fmin(least, limit) : least;
    }
    return least;
}

double cgroup_memory_limit(struct pool *pool) {
    static const struct {
        const char *mark, *root, *name;
    } versions[] = {{":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes"},
                    {"0::", "/sys/fs/cgroup", "memory.max"}};
    const char *groups = file_read(pool, host_path(pool, "/proc/self/cgroup"), 1 << 16, NULL);
    for (size_t i = 0; groups && i < COUNT_OF(versions); i++) {
        const char *group = strstr(groups, versions[i].mark);
        if (!group)
            continue;
        group += strlen(versions[i].mark);
        return least_limit(pool, versions[i].root, pool_strndup(pool, group, strcspn(group, "\n")),
                           versions[i].name);
    }
    return INFINITY;
}
