#include "checks/kinds/capture/unsteady.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "checks/kinds/capture/names.h"
#include "os/files.h"

#include <errno.h>

/* Each file holds "KERNEL MEMORY SPREAD". */
static const char *folder_of(const struct job *job) {
    return path_join(job->pool, job->scratch, SCRATCH_UNSTEADY);
}

void unsteady_load(struct scoreboard *board) {
    struct pool *pool = board->replay.job->pool;
    string_list files = folder_list(pool, folder_of(board->replay.job));
    LIST_EACH (file, files) {
        string_list words = text_split(pool, text_or(file_read_value(pool, *file), ""), " ");
        struct kernel_score *score =
            words.count == 3 ? map_get(&board->kernels, words.items[0]) : NULL;
        uint64_t memory, spread;
        if (score && parse_uint(words.items[1], &memory) && parse_uint(words.items[2], &spread) &&
            spread > *scores_spread(board, score, memory))
            *scores_spread(board, score, memory) = spread;
    }
}

void unsteady_note(struct scoreboard *board, struct kernel_score *score, size_t memory,
                   size_t spread) {
    struct job *job = board->replay.job;
    size_t *known = scores_spread(board, score, memory);
    if (spread <= 1 || spread < 2 * *known)
        return;
    *known = spread;
    const char *text = pool_printf(job->pool, "%s %zu %zu", score->outline->name, memory, spread);
    const char *path = pool_printf(job->pool, "%s/%zu", folder_of(job),
                                   folder_list(job->pool, folder_of(job)).count);
    if (!file_replace(path, text, strlen(text)))
        replay_stop(&board->replay, "cannot write %s: %s", path, strerror(errno));
}
