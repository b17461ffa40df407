#include "cli/upgrade_runs.h"

#include "base/text.h"
#include "cli/compare.h"
#include "cli/option_table.h"
#include "model/device_record.h"
#include "os/files.h"
#include "output/report/report.h"
#include "output/report/wording.h"

#include <fcntl.h>
#include <unistd.h>

struct options upgrade_options_for(const struct invocation *call, const json_t *given,
                                   const string_list *cases, enum command_id command) {
    struct pool *pool = call->pool;
    string_list words = {0};
    for (const struct option *option = option_table_all(pool); option->type; option++) {
        if (!option->name || !(option->commands & (unsigned)command))
            continue;
        string_list values = json_list(pool, given, option->name);
        LIST_EACH (value, values)
            LIST_PUSH(pool, words, pool_printf(pool, "--%s=%s", option->name, *value));
    }
    LIST_PUSH(pool, words, "--");
    LIST_EACH (path, *cases)
        LIST_PUSH(pool, words, *path);
    return options_read(pool, call->diag, command, (char *const *)words.items, words.count);
}

/* `pool` holds the run's locks and temporary folders. The host may have a new name after a reboot,
 * so the first run's label stays. */
static struct invocation call_for_run(struct pool *pool, const struct invocation *call,
                                      const struct upgrade *upgrade) {
    struct invocation inner = {.pool = pool, .diag = call->diag, .program = call->program};
    json_t *given = json_owned(pool, options_to_inherit(&call->options));
    inner.options = upgrade_options_for(&inner, given, &upgrade->cases, COMMAND_RUN);
    struct options *options = &inner.options;
    options->tier = options->tier < 0 ? TIER_NIGHTLY : options->tier;
    /* The old driver cannot be measured again. */
    options->samples = options->samples < 0 ? SLOWDOWN_THOROUGH : options->samples;
    options->out = upgrade_run_folder(upgrade, upgrade->step);
    options->resume = true;
    /* As a shard, it takes its timings with no other shard at work on this host. */
    if (!options->shard.count)
        options->shard = (struct shard){1, 1};
    const struct run *before =
        upgrade->step == UPGRADE_BEFORE
            ? NULL
            : journal_read(pool, call->diag, upgrade_run_folder(upgrade, UPGRADE_BEFORE));
    if (before)
        options->machine = json_text_or(before->sides[SIDE_NEW].info, "machine", options->machine);
    return inner;
}

/* A run's own verdict is against the baselines, and would be taken for the upgrade's. */
static enum exit_code run_into_log(struct invocation *inner, const char *log) {
    fflush(stdout);
    int kept = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    int fd = open(log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (fd >= 0) {
        dup2(fd, STDOUT_FILENO);
        close(fd);
    }
    enum exit_code code = run_command.run(inner);
    fflush(stdout);
    if (kept >= 0) {
        dup2(kept, STDOUT_FILENO);
        close(kept);
    }
    return code;
}

const struct run *upgrade_run(const struct invocation *call, const struct upgrade *upgrade) {
    const char *folder = upgrade_run_folder(upgrade, upgrade->step);
    struct pool *pool = pool_new();
    struct invocation inner = call_for_run(pool, call, upgrade);
    inner.options.delivery.withheld = true;
    bool ran = !call->diag->errors &&
               run_into_log(&inner, pool_printf(pool, "%s.log", folder)) != EXIT_BAD_INPUT;
    pool_free(pool);
    const struct run *run = ran ? journal_read(call->pool, call->diag, folder) : NULL;
    for (size_t i = 0; run && i < run->sides[SIDE_NEW].devices.count; i++) {
        const struct device *device = run->sides[SIDE_NEW].devices.items[i];
        printf("  %s: %s\n", device->key, wording_device(call->pool, device->info));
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
static void check_that_a_driver_changed(const struct invocation *call, struct journal *journal) {
    const struct side *sides = journal->run->sides;
    bool changed = sides[SIDE_OLD].devices.count != sides[SIDE_NEW].devices.count;
    LIST_EACH (device, sides[SIDE_NEW].devices) {
        const struct device *old = side_device(&sides[SIDE_OLD], (*device)->key);
        changed = changed || !old || !device_install_is_same(old->info, (*device)->info);
    }
    if (!changed && !call->options.fleet.same_driver_ok)
        journal_problem(journal, "no driver changed, so the upgrade was not tested; check that it "
                                 "was installed, and whether it needs --reboot");
}

/* A journal with no results, so that pipelines and uploads have a report to show. */
static struct journal *journal_of_failure(const struct invocation *call,
                                          const struct upgrade *upgrade) {
    const struct run *before =
        journal_read(call->pool, call->diag, upgrade_run_folder(upgrade, UPGRADE_BEFORE));
    const char *id = folder_new_id(call->pool);
    struct journal *journal = before ? folder_open(call, id) : NULL;
    if (!journal)
        return NULL;
    journal_add(journal, folder_run_record(call, id, "compare", &before->selection));
    json_t *side = record_new("side", SIDE_NEW, NULL);
    json_set_text(side, "machine", json_text(before->sides[SIDE_NEW].info, "machine"));
    journal_add(journal, side);
    journal_problem(journal, "%s", upgrade->failure);
    journal_add(journal, json_pack("{sssb}", "type", "end", "finished", false));
    return journal;
}

enum exit_code upgrade_conclude(const struct invocation *call, const struct upgrade *upgrade) {
    struct invocation inner = *call;
    inner.pool = pool_new();
    inner.options.out = upgrade->folder;
    inner.options.resume = false;
    /* What a killed clgate left of it is derived from the two runs, which stay. */
    unlink(path_join(inner.pool, upgrade->folder, JOURNAL_FILE));
    struct journal *journal =
        upgrade->failure ? journal_of_failure(&inner, upgrade)
                         : compare_runs(&inner, upgrade_run_folder(upgrade, UPGRADE_BEFORE),
                                        upgrade_run_folder(upgrade, UPGRADE_AFTER));
    enum exit_code code = EXIT_BAD_INPUT;
    if (journal) {
        if (!upgrade->failure)
            check_that_a_driver_changed(call, journal);
        journal_sync(journal);
        code = conclude(&inner, journal->run, journal->folder);
    }
    pool_free(inner.pool);
    return code;
}

string_list upgrade_devices_not_restored(const struct invocation *call,
                                         const struct upgrade *upgrade) {
    struct pool *pool = call->pool;
    const struct run *before =
        journal_read(pool, call->diag, upgrade_run_folder(upgrade, UPGRADE_BEFORE));
    string_list keys = {0};
    if (!before)
        return keys;
    const struct side *side = &before->sides[SIDE_NEW];
    /* A driver that is not there is the answer, not bad input. */
    driver_list drivers = drivers_find(
        pool, &(struct diag){.pool = pool},
        &(struct driver_params){.location = json_text(side->info, "driver"),
                                .environment = json_list(pool, side->info, "environment")});
    struct discovery discovery = discover_devices(pool, &drivers, call->options.timeout);
    LIST_EACH (device, side->devices) {
        bool restored = false;
        LIST_EACH (found, discovery.devices) {
            if (!device_is_stored(found->info, (*device)->info))
                continue;
            discover_identity(pool, found, call->options.timeout);
            restored = device_install_is_same((*device)->info, found->info);
        }
        if (!restored)
            LIST_PUSH(pool, keys, (*device)->key);
    }
    return keys;
}

void upgrade_amend(const struct invocation *call, const struct upgrade *upgrade,
                   const char *message, bool is_problem) {
    printf("%s%s\n", is_problem ? "problem: " : "", message);
    struct pool *pool = pool_new();
    struct journal *journal = journal_open(pool, call->diag, upgrade->folder, true);
    if (journal) {
        (is_problem ? journal_problem : journal_note)(journal, "%s", message);
        reports_write(upgrade->folder, judge_run(pool, journal->run));
    }
    pool_free(pool);
}
