#include "tools/waive/waive.h"

#include "base/text.h"
#include "base/yaml/limits.h"
#include "engine/journal.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/kept_file.h"
#include "os/lock.h"
#include "tools/waive/narrow.h"
#include "tools/waive/settings_edit.h"

#include <errno.h>

/* Wherever it was written. NULL when there is none. */
static const struct waiver *equal_in(const waiver_list *waivers, struct waiver sought) {
    LIST_EACH (waiver, *waivers) {
        sought.at = waiver->at;
        if (codec_equal(&waiver_layout, waiver, &sought))
            return waiver;
    }
    return NULL;
}

/* Two at once would each write back what they had read, and one's waiver would be lost. */
static void wait_for_others(struct pool *pool, const char *settings) {
    struct lock *lock = lock_open(pool, path_folder(pool, path_absolute(pool, settings)));
    if (lock)
        lock_wait(lock, LOCK_ALONE);
}

/* Gives each its place. Returns what to tell the user, or NULL after an error. */
static const char *write_settings(struct pool *pool, struct diag *diag,
                                  const struct waive_params *params, const waiver_list *waivers) {
    const char *path = params->settings;
    wait_for_others(pool, path);
    const char *before = path_exists(path) ? file_read_text(pool, path, MAX_FILE_BYTES, NULL) : "";
    const char *text = before;
    if (!text) {
        diag_error(diag, path, 0, 0, "cannot read: %s", strerror(errno));
        return NULL;
    }
    struct text said = {.pool = pool};
    LIST_EACH (waiver, *waivers) {
        const struct waiver *written = equal_in(&params->waivers, *waiver);
        if (written) {
            waiver->at = written->at;
            text_add(&said, "%s has this waiver already\n", written->at);
            continue;
        }
        const char *entry = settings_waiver_text(pool, waiver, 2, "\n");
        struct edited_settings edited = settings_add_waiver(pool, text, waiver);
        if (!edited.text) {
            diag_error(diag, path, 0, 0,
                       "cannot add to this file without changing it; add under 'waivers':\n%s",
                       entry);
            return NULL;
        }
        text = edited.text;
        waiver->at = pool_printf(pool, "%s:%u", path_name(path), edited.line);
        text_add(&said, "added to %s:\n%s", path, entry);
    }
    if (text == before || kept_file_replace(path, text))
        return said.data;
    diag_error(diag, path, 0, 0, "cannot write: %s", strerror(errno));
    return NULL;
}

enum exit_code waive_in_run(struct pool *pool, struct diag *diag,
                            const struct waive_params *params) {
    /* Opening it to write would make a folder that is not there. */
    struct run *run = journal_read(pool, diag, params->run);
    struct journal *journal = run ? journal_open(pool, diag, params->run, true) : NULL;
    if (!journal)
        return EXIT_BAD_INPUT;
    waiver_list waivers = waivers_for(pool, diag, judge_run(pool, journal->run), params);
    disk_survive_size_limit();
    const char *said = waivers.count ? write_settings(pool, diag, params, &waivers) : NULL;
    if (!said)
        return EXIT_BAD_INPUT;
    puts(said);
    LIST_EACH (waiver, waivers)
        if (!equal_in(&journal->run->info.waivers, *waiver))
            journal_add(journal, &(struct record){RECORD_WAIVER, .waiver = waiver});
    journal_sync(journal);
    if (journal->error)
        diag_error(diag, params->run, 0, 0, "cannot write the journal: %s",
                   strerror(journal->error));
    run = journal->error ? NULL : journal_read(pool, diag, params->run);
    return run ? conclude(diag, run, params->run, stdout, NULL) : EXIT_NOT_DELIVERED;
}
