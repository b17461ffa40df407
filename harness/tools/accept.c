#include "tools/accept.h"

#include "base/text.h"
#include "engine/journal.h"
#include "judge/acceptance.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/lock.h"

#include <errno.h>

typedef LIST(struct acceptance *) acceptance_list;

struct accepting {
    struct pool *pool;
    struct diag *diag;
    const struct accept_params *params;
};

static const char *folder_of(const struct accepting *accepting) {
    return accepting->params->baselines ? accepting->params->baselines : "baselines";
}

/* Two at once would each write back what they had read, and one's results would be lost.  */
static void wait_for_other_accepts(const struct accepting *accepting) {
    const char *folder = folder_of(accepting);
    struct lock *lock = !accepting->params->dry_run && folder_make(folder)
                            ? lock_open(accepting->pool, folder)
                            : NULL;
    if (lock)
        lock_wait(lock, LOCK_ALONE);
}

static struct acceptance *acceptance_for(const struct accepting *accepting, acceptance_list *all,
                                         const char *machine, const struct device *device) {
    const char *path =
        recording_path_to_write(accepting->pool, folder_of(accepting), machine, device->info);
    LIST_EACH (acceptance, *all)
        if (text_equal((*acceptance)->draft->path, path))
            return *acceptance;
    struct acceptance acceptance = {draft_open(accepting->pool, accepting->diag, path, machine),
                                    &accepting->params->filters, accepting->params->reason,
                                    .said.pool = accepting->pool};
    LIST_PUSH(accepting->pool, *all, pool_copy(accepting->pool, &acceptance, sizeof acceptance));
    return all->items[all->count - 1];
}

static bool is_chosen(const struct accept_params *params, const struct finding *finding) {
    return selection_has_device(&params->devices, finding->device->info) &&
           (selection_matches_name(&params->filters, finding->name) ||
            selection_matches_name(&params->filters, finding->case_name));
}

static void accept_run(const struct accepting *accepting, acceptance_list *all,
                       const struct run *run) {
    const char *machine = text_or(run->sides[SIDE_NEW].info.machine, "");
    const struct judgement *judgement = judge_run(accepting->pool, run);
    const struct device *device = NULL;
    struct acceptance *acceptance = NULL;
    size_t left_out = 0;
    LIST_EACH (finding, judgement->findings) {
        if (!is_chosen(accepting->params, finding))
            continue;
        if (finding->status == STATUS_ERROR) {
            left_out++;
            continue;
        }
        if (finding->device != device) {
            device = finding->device;
            acceptance = acceptance_for(accepting, all, machine, device);
            if (side_device(&run->sides[SIDE_NEW], device->key))
                draft_take_driver(acceptance->draft, accepting->diag, device->info);
            acceptance_take_device(acceptance, judgement, device);
        }
        if (acceptance)
            acceptance_take(acceptance, run, finding);
    }
    if (left_out)
        printf("left out: %zu case%s that did not run to a result\n", left_out,
               text_plural(left_out));
}

/* What an accept that was killed had begun to write. */
static void remove_leftovers(struct pool *pool, const char *path) {
    string_list found = folder_find(pool, path_folder(pool, path),
                                    pool_printf(pool, ".%s.[0-9]*", path_name(path)));
    LIST_EACH (leftover, found)
        remove(*leftover);
}

/* So that a rollback to its driver finds it. */
static bool keep_replaced(const struct accepting *accepting, const struct draft *draft) {
    size_t size = 0;
    const char *text = file_read(accepting->pool, draft->path, SIZE_MAX / 4, &size);
    bool kept = text && file_replace(draft->keep_at, text, size);
    if (kept)
        printf("kept the recording of the driver before as %s\n", draft->keep_at);
    else
        diag_error(accepting->diag, draft->keep_at, 0, 0, "cannot write: %s", strerror(errno));
    return kept;
}

static bool write_draft(const struct accepting *accepting, const struct acceptance *acceptance) {
    const struct draft *draft = acceptance->draft;
    recorded_results results = draft_results(draft);
    const char *text = recording_text(accepting->pool, draft->machine, draft->device, results);
    bool unchanged = text_equal(text, file_read(accepting->pool, draft->path, SIZE_MAX / 4, NULL));
    printf("accepting %zu result%s for %s on '%s', driver %s\n%s", acceptance->accepted,
           text_plural(acceptance->accepted), draft->device->key, draft->machine,
           text_or(draft->device->driver_version, "unknown"), text_string(&acceptance->said));
    if (acceptance->unreviewed)
        printf("  %zu failure%s will show as unreviewed; --reason TEXT explains them\n",
               acceptance->unreviewed, text_plural(acceptance->unreviewed));
    if (unchanged || accepting->params->dry_run) {
        printf("%s %s\n", unchanged ? "unchanged:" : "would write", draft->path);
        return true;
    }
    if (draft->keep_at && !keep_replaced(accepting, draft))
        return false;
    remove_leftovers(accepting->pool, draft->path);
    bool ok = results.count ? file_replace(draft->path, text, strlen(text))
                            : !remove(draft->path) || errno == ENOENT;
    if (ok)
        printf("%s %s\n", results.count ? "wrote" : "removed", draft->path);
    else
        diag_error(accepting->diag, draft->path, 0, 0, "cannot write: %s", strerror(errno));
    if (ok && draft->restored_from && driver_is_same(draft->recorded_device, draft->device))
        remove(draft->restored_from);
    return ok;
}

enum exit_code accept_runs(struct pool *pool, struct diag *diag,
                           const struct accept_params *params) {
    const struct accepting *accepting = &(struct accepting){pool, diag, params};
    acceptance_list all = {0};
    if (params->baselines && !*params->baselines)
        diag_error(diag, "--baselines", 0, 0, "accept needs a folder to write to");
    LIST(const struct run *) runs = {0};
    LIST_EACH (folder, params->runs)
        LIST_PUSH(pool, runs, journal_read(pool, diag, *folder));
    if (diag->errors)
        return EXIT_BAD_INPUT;
    for (size_t i = 0; i < runs.count; i++) {
        const struct run *run = runs.items[i];
        if (run->taint)
            diag_error(diag, params->runs.items[i], 0, 0,
                       "nothing is accepted, since this run is tainted: %s; %s", run->taint,
                       run->taint_lasts ? "make a new run"
                                        : "--resume runs what that spoilt again");
    }
    if (diag->errors)
        return EXIT_NO_VERDICT;
    wait_for_other_accepts(accepting);
    disk_survive_size_limit();
    LIST_EACH (run, runs)
        accept_run(accepting, &all, *run);
    if (diag->errors)
        return EXIT_BAD_INPUT;
    if (!all.count) {
        fputs("clgate: nothing to accept: no result matches the selection\n", stderr);
        return EXIT_NO_VERDICT;
    }
    bool written = true;
    LIST_EACH (acceptance, all)
        written = write_draft(accepting, *acceptance) && written;
    return written ? EXIT_NOTHING_WORSE : EXIT_NOT_DELIVERED;
}
