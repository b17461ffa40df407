#include "output/upload/spool.h"

#include "base/text.h"
#include "os/append_file.h"
#include "os/clock.h"
#include "os/files.h"

#include <errno.h>

#define VETTED_FILE ".vetted"

string_list spool_waiting(struct pool *pool, const char *spool) {
    string_list ids = folder_list(pool, spool);
    LIST_EACH (id, ids)
        *id = path_name(*id);
    return ids;
}

bool spool_claim(struct pool *pool, const char *spool, const char *id, double patience,
                 struct spool_slot *slot) {
    *slot = (struct spool_slot){.folder = path_join(pool, spool, id),
                                .lock_path = pool_printf(pool, "%s/.%s", spool, id),
                                .pool = pool_new()};
    if (folder_make(spool))
        slot->lock = append_file_open(slot->pool, slot->lock_path);
    if (!slot->lock) {
        spool_release(slot);
        return false;
    }
    /* A file system without locks still spools. */
    double until = clock_now() + patience;
    while (!append_file_claim(slot->lock)) {
        if (clock_now() >= until) {
            spool_release(slot);
            errno = EBUSY;
            return false;
        }
        clock_sleep(0.02);
    }
    return true;
}

/* Through a hidden folder, so that a kill never leaves part of a run waiting. */
static void empty(struct pool *pool, const struct spool_slot *slot) {
    const char *gone = pool_printf(pool, "%s.gone", slot->lock_path);
    folder_remove(gone);
    rename(slot->folder, gone);
    folder_remove(gone);
}

bool spool_fill(struct pool *pool, const struct spool_slot *slot, const char *from,
                const string_list *names) {
    const char *draft = pool_printf(pool, "%s.draft", slot->lock_path);
    folder_remove(draft);
    bool ok = file_replace(path_join(pool, draft, VETTED_FILE), "", 0);
    LIST_EACH (name, *names)
        ok = ok && file_copy(path_join(pool, from, *name), path_join(pool, draft, *name));
    if (ok)
        empty(pool, slot);
    ok = ok && rename(draft, slot->folder) == 0;
    int error = errno;
    folder_remove(draft);
    errno = error;
    return ok;
}

bool spool_is_vetted(struct pool *pool, const struct spool_slot *slot) {
    return path_is_file(path_join(pool, slot->folder, VETTED_FILE));
}

bool spool_has_receipt(struct pool *pool, const struct spool_slot *slot, const char *receipt) {
    return receipt && text_equal(file_read_value(pool, slot->lock_path), receipt);
}

void spool_settle(struct pool *pool, const struct spool_slot *slot, const char *receipt) {
    if (receipt && append_file_cut(slot->lock, 0) &&
        append_file_write(slot->lock, receipt, strlen(receipt)))
        append_file_sync(slot->lock);
    empty(pool, slot);
    if (!receipt)
        remove(slot->lock_path);
}

void spool_release(const struct spool_slot *slot) {
    int error = errno;
    pool_free(slot->pool);
    errno = error;
}
