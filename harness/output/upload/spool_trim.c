/* Keeps the whole spool within its limits, destinations that are no longer used included. */
#include "output/upload/spool.h"

#include "base/text.h"
#include "base/units.h"
#include "os/files.h"
#include "output/report/results.h"

#include <stdlib.h>

enum { MOST_RUNS = 100, RECEIPT_SECONDS = 90 * 24 * 3600, HASH_DIGITS = 16 };

struct waiting_run {
    const char *spool, *id;
    size_t bytes;
    /* Its destination has MOST_RUNS newer ones. */
    bool surplus;
};
typedef LIST(struct waiting_run) waiting_list;

static size_t bytes_below(struct pool *pool, const char *folder) {
    string_list paths = {0};
    folder_walk(pool, folder, &paths);
    size_t bytes = 0;
    LIST_EACH (path, paths)
        bytes += file_size(*path);
    return bytes;
}

static void add_waiting(struct pool *pool, const char *spool, waiting_list *runs) {
    string_list ids = spool_waiting(pool, spool);
    for (size_t i = 0; i < ids.count; i++) {
        const char *folder = path_join(pool, spool, ids.items[i]);
        if (path_is_file(path_join(pool, folder, RESULTS_FILE)))
            LIST_PUSH(pool, *runs,
                      (struct waiting_run){spool, ids.items[i], bytes_below(pool, folder),
                                           ids.count - i > MOST_RUNS});
    }
}

/* What a kill left of filling or emptying a slot, and receipts that are long past. */
static void remove_litter(struct pool *pool, const char *spool) {
    string_list hidden = folder_find(pool, spool, ".*");
    LIST_EACH (path, hidden) {
        const char *name = path_name(*path);
        bool half_done = text_ends_with(name + 1, ".draft") || text_ends_with(name + 1, ".gone");
        bool expired = file_age(*path) > RECEIPT_SECONDS;
        size_t length = half_done ? (size_t)(strrchr(name, '.') - name) : strlen(name);
        struct spool_slot slot;
        if ((!half_done && !expired) ||
            !spool_claim(pool, spool, pool_strndup(pool, name + 1, length - 1), 0, &slot))
            continue;
        if (half_done || !path_is_folder(slot.folder))
            folder_remove(*path);
        spool_release(&slot);
    }
}

/* Ids begin with the time. */
static int compare_newest_first(const void *left, const void *right) {
    return strcmp(((const struct waiting_run *)right)->id, ((const struct waiting_run *)left)->id);
}

static void drop(struct pool *pool, const struct waiting_run *run, const char *why,
                 string_list *dropped) {
    struct spool_slot slot;
    if (!spool_claim(pool, run->spool, run->id, 0, &slot))
        return;
    if (path_is_folder(slot.folder)) {
        spool_settle(pool, &slot, NULL);
        LIST_PUSH(pool, *dropped, pool_printf(pool, "%s: %s", slot.folder, why));
    }
    spool_release(&slot);
}

void spool_trim(struct pool *pool, const char *root, size_t limit, string_list *dropped) {
    waiting_list runs = {0};
    string_list spools = folder_list(pool, root);
    LIST_EACH (spool, spools) {
        const char *name = path_name(*spool);
        if (strlen(name) != HASH_DIGITS || strspn(name, "0123456789abcdef") != HASH_DIGITS)
            continue;
        remove_litter(pool, *spool);
        add_waiting(pool, *spool, &runs);
    }
    if (runs.count)
        qsort(runs.items, runs.count, sizeof *runs.items, compare_newest_first);
    const char *too_many = pool_printf(pool, "at most %d runs wait for one target", MOST_RUNS);
    const char *too_large = pool_printf(pool, "the spool holds at most %s (--spool-limit)",
                                        quantity_format(pool, (double)limit, UNIT_BYTES));
    size_t total = 0;
    LIST_EACH (run, runs) {
        /* One that could never fit costs no other its place. */
        total += run->surplus || run->bytes > limit ? 0 : run->bytes;
        if (run->surplus || run->bytes > limit || total > limit)
            drop(pool, run, run->surplus ? too_many : too_large, dropped);
    }
}
