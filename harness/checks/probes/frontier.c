#include "checks/probes/frontier.h"

#include "os/clock.h"
#include "os/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct frontier frontier_open(const struct job *job, const char *folder) {
    struct frontier frontier = {job->pool, path_join(job->pool, folder, "frontier"),
                                .deadline = clock_now() + job->explore_seconds};
    const char *saved = file_read_value(job->pool, frontier.path);
    if (saved) {
        char *rest;
        frontier.last_begun = strtoull(saved, &rest, 10);
        frontier.deadline = (double)strtoull(rest, NULL, 10) / 1000;
    }
    return frontier;
}

bool frontier_admits(const struct frontier *frontier, uint64_t seed) {
    if (seed <= frontier->last_begun)
        return true;
    if (clock_now() >= frontier->deadline)
        return false;
    const char *text =
        pool_printf(frontier->pool, "%" PRIu64 " %.0f", seed, frontier->deadline * 1000);
    file_replace(frontier->path, text, strlen(text));
    return true;
}
