#include "tools/upgrade/runs.h"

#include "base/text.h"
#include "engine/engine.h"
#include "engine/run_folder.h"
#include "engine/supervise/discover.h"
#include "os/files.h"
#include "output/report/report.h"
#include "output/report/wording.h"
#include "tools/logged_run.h"

static const struct run *first_run(const struct upgrade *upgrade) {
    return journal_read(upgrade->pool, upgrade->diag, upgrade_run_folder(upgrade, UPGRADE_BEFORE));
}

static struct run_plan plan_of_step(const struct upgrade *upgrade) {
    struct run_plan plan = *upgrade->params->plan;
    /* The old driver cannot be measured again. */
    plan.samples = plan.samples ? plan.samples : SLOWDOWN_THOROUGH;
    plan.folder.out = upgrade_run_folder(upgrade, upgrade->step);
    plan.folder.resume = true;
    /* As a shard, it takes its timings with no other shard at work on this host. */
    if (!plan.selection.shards)
        plan.selection.shard = plan.selection.shards = 1;
    /* The host may have a new name after a reboot, so the first run's label stays. */
    const struct run *before = upgrade->step == UPGRADE_BEFORE ? NULL : first_run(upgrade);
    if (before)
        plan.machine = text_or(before->sides[SIDE_NEW].info.machine, plan.machine);
    return plan;
}

const struct run *upgrade_run(const struct upgrade *upgrade) {
    const char *folder = upgrade_run_folder(upgrade, upgrade->step);
    struct run_plan plan = plan_of_step(upgrade);
    bool ran = run_into_log(upgrade->diag, &plan, pool_printf(upgrade->pool, "%s.log", folder));
    const struct run *run = ran ? journal_read(upgrade->pool, upgrade->diag, folder) : NULL;
    for (size_t i = 0; run && i < run->sides[SIDE_NEW].devices.count; i++) {
        const struct device *device = run->sides[SIDE_NEW].devices.items[i];
        printf("  %s: %s\n", device->key, wording_device(upgrade->pool, device->info));
    }
    return run;
}

const char *upgrade_unfit_reason(struct pool *pool, const struct run *run) {
    if (run->problems.count)
        return run->problems.items[0];
    if (!run->finished)
        return "it did not finish";
    const struct judgement *judgement = judge_run(pool, run);
    LIST_EACH (finding, judgement->findings)
        if (finding->status != STATUS_SKIP && finding->status != STATUS_ERROR)
            return NULL;
    return "every case was skipped, or could not be run";
}

/* An upgrade that changed nothing was not tested. */
static void check_that_a_driver_changed(struct journal *journal) {
    const struct side *sides = journal->run->sides;
    bool changed = sides[SIDE_OLD].devices.count != sides[SIDE_NEW].devices.count;
    LIST_EACH (device, sides[SIDE_NEW].devices) {
        const struct device *old = side_device(&sides[SIDE_OLD], (*device)->key);
        changed = changed || !old ||
                  (driver_changes(old->info, (*device)->info) & DRIVER_INSTALL_CHANGED);
    }
    if (!changed)
        journal_problem(journal, "no driver changed, so the upgrade was not tested; check that it "
                                 "was installed, and whether it needs --reboot");
}

/* A journal with no results, so that pipelines and uploads have a report to show. */
static struct journal *journal_of_failure(struct pool *pool, const struct upgrade *upgrade,
                                          const struct run_plan *plan) {
    const struct run *before = first_run(upgrade);
    const char *id = run_new_id(pool);
    struct journal *journal =
        before ? run_folder_open(pool, upgrade->diag, &plan->folder, id) : NULL;
    if (!journal)
        return NULL;
    struct side_info side = {.machine = before->sides[SIDE_NEW].info.machine};
    run_folder_begin(
        journal, plan,
        (struct run_info){.id = id, .mode = MODE_COMPARE, .selection = before->info.selection});
    journal_add(journal, &(struct record){RECORD_SIDE, SIDE_NEW, .side_info = &side});
    journal_problem(journal, "%s", upgrade->failure);
    journal_end(journal, false, 0);
    return journal;
}

enum exit_code upgrade_conclude(const struct upgrade *upgrade) {
    struct pool *pool = pool_new();
    struct run_plan plan = *upgrade->params->plan;
    plan.folder.out = upgrade->folder;
    plan.folder.resume = false;
    /* What a killed clgate left of it is derived from the two runs, which stay. */
    remove(path_join(pool, upgrade->folder, JOURNAL_FILE));
    struct journal *journal = upgrade->failure
                                  ? journal_of_failure(pool, upgrade, &plan)
                                  : engine_compare(pool, upgrade->diag, &plan,
                                                   upgrade_run_folder(upgrade, UPGRADE_BEFORE),
                                                   upgrade_run_folder(upgrade, UPGRADE_AFTER));
    enum exit_code code = EXIT_BAD_INPUT;
    if (journal) {
        if (!upgrade->failure && !upgrade->params->same_driver_ok)
            check_that_a_driver_changed(journal);
        journal_sync(journal);
        code =
            conclude(upgrade->diag, journal->run, journal->folder, stdout, upgrade->params->upload);
    }
    pool_free(pool);
    return code;
}

string_list upgrade_devices_not_restored(const struct upgrade *upgrade) {
    struct pool *pool = upgrade->pool;
    const struct run *before = first_run(upgrade);
    string_list keys = {0};
    if (!before)
        return keys;
    const struct side *side = &before->sides[SIDE_NEW];
    /* A driver that is not there is the answer, not bad input. */
    driver_list drivers =
        drivers_find(pool, &(struct diag){.pool = pool},
                     &(struct driver_params){.location = side->info.driver,
                                             .environment = side->info.environment});
    struct discovery discovery = discover_devices(pool, &drivers, upgrade->params->plan->timeout);
    LIST_EACH (device, side->devices) {
        bool restored = false;
        LIST_EACH (found, discovery.devices) {
            if (!device_is_stored(found->info, (*device)->info))
                continue;
            discover_identity(pool, found, upgrade->params->plan->timeout);
            restored = !(driver_changes((*device)->info, found->info) & DRIVER_INSTALL_CHANGED);
        }
        if (!restored)
            LIST_PUSH(pool, keys, (*device)->key);
    }
    return keys;
}

void upgrade_amend(const struct upgrade *upgrade, const char *message, bool is_problem) {
    printf("%s%s\n", is_problem ? "problem: " : "", message);
    struct pool *pool = pool_new();
    struct journal *journal = journal_open(pool, upgrade->diag, upgrade->folder, true);
    if (journal) {
        (is_problem ? journal_problem : journal_note)(journal, "%s", message);
        reports_write(upgrade->folder, judge_run(pool, journal->run));
    }
    pool_free(pool);
}
