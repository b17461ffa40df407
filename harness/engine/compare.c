/* Joins two finished runs into one that has them as its sides. */
#include "engine/engine.h"

#include "base/text.h"
#include "engine/inputs.h"
#include "engine/run_folder.h"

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
    struct side from = run->sides[SIDE_NEW];
    from.info.run = from.described ? run->info.id : NULL;
    journal_add_side(journal, side, &from);
}

/* Otherwise a failure that the old run might have had too would block as a new one. */
static void add_results_never_reached(struct journal *journal, const struct run *old) {
    LIST_EACH (device, old->sides[SIDE_NEW].devices) {
        LIST_EACH (planned, old->plan) {
            const struct case_progress *progress = device_case(*device, (*planned)->name);
            struct result result = {
                .case_name = (*planned)->name, .hash = (*planned)->hash, .status = STATUS_ERROR};
            if (!progress || !progress->done)
                journal_add_result(journal, SIDE_OLD, (*device)->key, &result);
        }
    }
}

static void note_unchanged_drivers(struct journal *journal) {
    const struct side *sides = journal->run->sides;
    LIST_EACH (device, sides[SIDE_NEW].devices) {
        const struct device *old = side_device(&sides[SIDE_OLD], (*device)->key);
        if (old && !(driver_changes(old->info, (*device)->info) & DRIVER_INSTALL_CHANGED))
            journal_note(journal,
                         "the driver of %s did not change: both runs used the files of version %s",
                         old->key, text_or(old->info->driver_version, "unknown"));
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
    if (text_equal(old->info.id, new->info.id))
        journal_note(journal, "the run is compared with itself");
    if (old->info.started && new->info.started && strcmp(old->info.started, new->info.started) > 0)
        journal_note(journal,
                     "the old run is the later one: it began at %s, and the new run at %s; if "
                     "that is a slip, swap them",
                     old->info.started, new->info.started);
}

struct journal *engine_compare(struct pool *pool, struct diag *diag, const struct run_plan *plan,
                               const char *old_folder, const char *new_folder) {

    const struct run *old = journal_read(pool, diag, old_folder);
    const struct run *new = journal_read(pool, diag, new_folder);
    const struct baselines *baselines = inputs_load_baselines(pool, diag, &plan->judging, NULL);
    const char *id = run_new_id(pool);
    struct journal *journal = diag->errors ? NULL : run_folder_open(pool, diag, &plan->folder, id);
    if (!journal)
        return NULL;

    run_folder_begin(journal, plan,
                     (struct run_info){.id = id,
                                       .mode = MODE_COMPARE,
                                       .selection = new->info.selection,
                                       .partly_run = new->info.partly_run,
                                       .gated_metrics = {new->info.gated_metrics.value, true}});
    LIST_EACH (planned, new->plan)
        journal_add(journal, &(struct record){RECORD_CASE, .planned = *planned});
    update_stored_keys(old, new);
    add_run_as_side(journal, SIDE_OLD, old);
    add_run_as_side(journal, SIDE_NEW, new);
    add_results_never_reached(journal, old);
    LIST_EACH (device, new->sides[SIDE_NEW].devices)
        run_folder_add_rules(journal, &plan->judging, baselines, (*device)->info);
    LIST_EACH (problem, new->problems)
        if (text_equal(*problem, new->taint))
            journal_taint(journal, *problem);
        else
            journal_problem(journal, "%s", *problem);
    check_old_run(journal, old, new);
    note_unchanged_drivers(journal);
    run_folder_copy_saved_cases(journal, new_folder);
    journal_end(journal, new->finished, new->duration);
    return journal;
}
