#include "cli/compare.h"

#include "base/text.h"
#include "model/device_record.h"
#include "os/files.h"

#include <errno.h>

static void update_stored_keys(const struct run *old, const struct run *new) {
    LIST_EACH (stored, old->sides[SIDE_NEW].devices) {
        LIST_EACH (device, new->sides[SIDE_NEW].devices) {
            if (device_was_stored_as((*device)->info, (*stored)->info)) {
                device_update_stored((*device)->info, (*stored)->info);
                (*stored)->key = (*device)->key;
            }
        }
    }
}

static void add_run_as_side(struct journal *journal, enum side_id side, const struct run *run) {
    const struct side *from = &run->sides[SIDE_NEW];
    json_set_text(from->info, "run", json_text(run->info, "id"));
    journal_add_side(journal, side, from);
}

/* Otherwise a failure that the old run might have had too would block as a new one. */
static void add_results_never_reached(struct journal *journal, const struct run *old) {
    LIST_EACH (device, old->sides[SIDE_NEW].devices) {
        LIST_EACH (planned, old->plan) {
            const struct case_progress *progress = device_case(*device, (*planned)->name);
            struct result result = {
                .case_name = (*planned)->name, .hash = (*planned)->hash, .status = STATUS_ERROR};
            if (!progress || !progress->done)
                journal_add(journal, record_from_result(SIDE_OLD, (*device)->key, &result));
        }
    }
}

void compare_copy_saved_cases(struct journal *journal, const char *from) {
    struct pool *pool = journal->run->pool;
    string_list names = folder_saved_cases(pool, from);
    LIST_EACH (name, names)
        if (!file_copy(path_join(pool, from, *name), path_join(pool, journal->folder, *name)))
            journal_note(journal, "cannot copy %s: %s", *name, strerror(errno));
}

static void note_unchanged_drivers(struct journal *journal) {
    const struct side *sides = journal->run->sides;
    LIST_EACH (device, sides[SIDE_NEW].devices) {
        const struct device *old = side_device(&sides[SIDE_OLD], (*device)->key);
        if (old && device_install_is_same(old->info, (*device)->info))
            journal_note(journal,
                         "the driver of %s did not change: both runs used the files of version %s",
                         old->key, json_text_or(old->info, "driver_version", "unknown"));
    }
}

/* Whatever the old run never got to cannot be seen to regress. */
static void check_old_run(struct journal *journal, const struct run *old, const struct run *new) {
    if (!old->finished)
        journal_problem(journal, "the old run did not finish");
    LIST_EACH (problem, old->problems)
        journal_problem(journal, "in the old run: %s", *problem);
    bool shared = false;
    LIST_EACH (planned, new->plan)
        shared = shared || map_get(&old->planned, (*planned)->name);
    if (!shared)
        journal_problem(journal, "the two runs have no case in common");
    if (text_equal(json_text(old->info, "id"), json_text(new->info, "id")))
        journal_note(journal, "the run is compared with itself");
}

struct journal *compare_runs(const struct invocation *call, const char *old_folder,
                             const char *new_folder) {
    struct pool *pool = call->pool;
    const struct run *old = journal_read(pool, call->diag, old_folder);
    const struct run *new = journal_read(pool, call->diag, new_folder);
    string_list folders = inputs_baseline_folders(call);
    const struct baselines *baselines = baselines_load(pool, call->diag, &folders, NULL);
    conclude_check_upload(call);
    const char *id = folder_new_id(pool);
    struct journal *journal = call->diag->errors ? NULL : folder_open(call, id);
    if (!journal)
        return NULL;

    json_t *record = folder_run_record(call, id, "compare", &new->selection);
    json_set_count(record, "gated_metrics", json_count(new->info, "gated_metrics"));
    journal_add(journal, record);
    LIST_EACH (planned, new->plan)
        journal_add(journal, folder_case_record(*planned));
    update_stored_keys(old, new);
    add_run_as_side(journal, SIDE_OLD, old);
    add_run_as_side(journal, SIDE_NEW, new);
    add_results_never_reached(journal, old);
    LIST_EACH (device, new->sides[SIDE_NEW].devices)
        journal_add(journal, inputs_rules(call, baselines, (*device)->info));
    LIST_EACH (problem, new->problems)
        if (text_equal(*problem, new->taint))
            journal_taint(journal, *problem);
        else
            journal_problem(journal, "%s", *problem);
    check_old_run(journal, old, new);
    note_unchanged_drivers(journal);
    compare_copy_saved_cases(journal, new_folder);
    journal_add(journal, json_pack("{sssbsf}", "type", "end", "finished", new->finished,
                                   "duration_s", new->duration));
    return journal;
}

static enum exit_code command_compare(struct invocation *call) {
    const char *const *folders = call->options.operands.items;
    const struct journal *journal = compare_runs(call, folders[0], folders[1]);
    return journal ? conclude(call, journal->run, journal->folder) : EXIT_BAD_INPUT;
}

const struct command compare_command = {"compare",
                                        COMMAND_COMPARE,
                                        command_compare,
                                        "OLD_RUN NEW_RUN",
                                        2,
                                        2,
                                        "judge one finished run against another",
                                        "  clgate compare before after --out decision\n"};
