/* Merges the results of runs into the recordings of their machines. */
#include "cli/command.h"

#include "base/text.h"
#include "judge/acceptance.h"
#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

typedef LIST(struct acceptance *) acceptance_list;

static const char *folder_of(const struct invocation *call) {
    return call->options.baselines ? call->options.baselines : "baselines";
}

/* Two at once would each write back what they had read, and one's results would be lost. The
 * lock ends with the process. */
static void wait_for_other_accepts(const struct invocation *call) {
    int fd = !call->options.dry_run && folder_make(folder_of(call))
                 ? open(folder_of(call), O_RDONLY | O_CLOEXEC)
                 : -1;
    if (fd >= 0)
        flock(fd, LOCK_EX);
}

static struct acceptance *acceptance_for(const struct invocation *call, acceptance_list *all,
                                         const char *machine, const struct device *device) {
    const char *path = recording_path_to_write(call->pool, folder_of(call), machine, device->info);
    LIST_EACH (acceptance, *all)
        if (text_equal((*acceptance)->draft->path, path))
            return *acceptance;
    struct acceptance acceptance = {draft_open(call->pool, call->diag, path, machine),
                                    &call->options.filters, call->options.reason,
                                    .said.pool = call->pool};
    LIST_PUSH(call->pool, *all, pool_copy(call->pool, &acceptance, sizeof acceptance));
    return all->items[all->count - 1];
}

static bool is_chosen(const struct options *options, const struct finding *finding) {
    return selection_has_device(&options->devices, finding->device->info) &&
           (selection_matches_name(&options->filters, finding->name) ||
            selection_matches_name(&options->filters, finding->case_name));
}

static void accept_run(const struct invocation *call, acceptance_list *all, const struct run *run) {
    const char *machine = json_text_or(run->sides[SIDE_NEW].info, "machine", "");
    const struct judgement *judgement = judge_run(call->pool, run);
    const struct device *device = NULL;
    struct acceptance *acceptance = NULL;
    size_t left_out = 0;
    LIST_EACH (finding, judgement->findings) {
        if (!is_chosen(&call->options, finding))
            continue;
        if (finding->status == STATUS_ERROR) {
            left_out++;
            continue;
        }
        if (finding->device != device) {
            device = finding->device;
            acceptance = acceptance_for(call, all, machine, device);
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
        unlink(*leftover);
}

static bool write_draft(const struct invocation *call, const struct acceptance *acceptance) {
    const struct draft *draft = acceptance->draft;
    recorded_results results = draft_results(draft);
    const char *text = recording_text(call->pool, draft->machine, draft->device, results);
    bool unchanged = text_equal(text, file_read(call->pool, draft->path, SIZE_MAX / 4, NULL));
    printf("accepting %zu result%s for %s on '%s', driver %s\n%s", acceptance->accepted,
           text_plural(acceptance->accepted), json_text(draft->device, "key"), draft->machine,
           json_text_or(draft->device, "driver_version", "unknown"),
           text_string(&acceptance->said));
    if (acceptance->unreviewed)
        printf("  %zu failure%s will show as unreviewed; --reason TEXT explains them\n",
               acceptance->unreviewed, text_plural(acceptance->unreviewed));
    if (unchanged || call->options.dry_run) {
        printf("%s %s\n", unchanged ? "unchanged:" : "would write", draft->path);
        return true;
    }
    remove_leftovers(call->pool, draft->path);
    bool ok = results.count ? file_replace(draft->path, text, strlen(text))
                            : !unlink(draft->path) || errno == ENOENT;
    if (ok)
        printf("%s %s\n", results.count ? "wrote" : "removed", draft->path);
    else
        diag_error(call->diag, draft->path, 0, 0, "cannot write: %s", strerror(errno));
    return ok;
}

static enum exit_code command_accept(struct invocation *call) {
    acceptance_list all = {0};
    if (call->options.baselines && !*call->options.baselines)
        diag_error(call->diag, "--baselines", 0, 0, "accept needs a folder to write to");
    LIST(const struct run *) runs = {0};
    LIST_EACH (folder, call->options.operands)
        LIST_PUSH(call->pool, runs, journal_read(call->pool, call->diag, *folder));
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    for (size_t i = 0; i < runs.count; i++) {
        const struct run *run = runs.items[i];
        if (run->taint)
            diag_error(call->diag, call->options.operands.items[i], 0, 0,
                       "nothing is accepted, since this run is tainted: %s; %s", run->taint,
                       run->taint_lasts ? "make a new run"
                                        : "--resume runs what that spoilt again");
    }
    if (call->diag->errors)
        return EXIT_NO_VERDICT;
    wait_for_other_accepts(call);
    /* A limit on file size is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    LIST_EACH (run, runs)
        accept_run(call, &all, *run);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    if (!all.count) {
        fputs("clgate: nothing to accept: no result matches the selection\n", stderr);
        return EXIT_NO_VERDICT;
    }
    bool written = true;
    LIST_EACH (acceptance, all)
        written = write_draft(call, *acceptance) && written;
    return written ? EXIT_NOTHING_WORSE : EXIT_NOT_DELIVERED;
}

const struct command accept_command = {
    "accept",
    COMMAND_ACCEPT,
    command_accept,
    "RUN...",
    1,
    SIZE_MAX,
    "record a run as what later runs on its machine are held to",
    "  clgate accept reports/runs/20261225-020000-3fa9c1\n"
    "  clgate accept tonight --filter 'images/*' --reason 'reported to the vendor'\n"};
