#include "tools/upgrade/upgrade.h"

#include "base/text.h"
#include "engine/journal.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "os/self.h"
#include "tools/upgrade/hook.h"
#include "tools/upgrade/runs.h"

#include <errno.h>

/* An install that takes the machine down each time must not keep it rebooting. */
enum { MOST_INSTALL_TRIES = 2 };

/* Each step returns the one to go on with, or its own to stop there. */
typedef enum upgrade_step step_taker(struct upgrade *upgrade);

static enum upgrade_step run_before(struct upgrade *upgrade) {
    puts("== running on the driver in use");
    /* The remedy may have changed the options or the driver, so an unfit run is made anew. */
    if (upgrade->waiting)
        folder_remove(upgrade_run_folder(upgrade, UPGRADE_BEFORE));
    upgrade->waiting = false;
    const struct run *run = upgrade_save(upgrade) ? upgrade_run(upgrade) : NULL;
    if (interrupt_signal())
        return UPGRADE_BEFORE;
    const char *unfit = run ? upgrade_unfit_reason(upgrade->pool, run) : NULL;
    if (unfit)
        printf("problem: nothing is installed, since the first run cannot be compared with: %s\n",
               unfit);
    upgrade->waiting = unfit;
    return run && !unfit ? UPGRADE_INSTALL : UPGRADE_BEFORE;
}

static enum upgrade_step fail(struct upgrade *upgrade, const char *failure) {
    upgrade->failure = failure;
    return UPGRADE_COMPARE;
}

static enum upgrade_step install(struct upgrade *upgrade) {
    const string_list *command = &upgrade->params->install;
    if (!command->count) {
        if (upgrade->waiting)
            return UPGRADE_REBOOT;
        puts("== install the new driver now, and reboot if it needs that");
        upgrade->waiting = true;
        return UPGRADE_INSTALL;
    }
    if (upgrade->tries >= MOST_INSTALL_TRIES)
        return fail(upgrade, "the install command was cut short twice");
    puts("== installing the new driver");
    const char *fault = hook_run(upgrade, command);
    if (!fault)
        return UPGRADE_REBOOT;
    if (interrupt_signal() || upgrade->diag->errors)
        return UPGRADE_INSTALL;
    return fail(upgrade, pool_printf(upgrade->pool, "the install command %s", fault));
}

/* Serves both reboots. */
static enum upgrade_step reboot_host(struct upgrade *upgrade) {
    const string_list *command = &upgrade->params->reboot;
    bool rebooted = upgrade->boot && !text_equal(upgrade->boot, host_boot_id(upgrade->pool));
    if (!command->count || rebooted)
        return upgrade->step + 1;
    if (upgrade->waiting) {
        puts("== the machine has not rebooted yet");
        return upgrade->step;
    }
    puts("== rebooting");
    const char *fault = hook_run(upgrade, command);
    if (fault)
        printf("problem: the reboot command %s\n", fault);
    upgrade->waiting = !fault;
    return upgrade->step;
}

static enum upgrade_step run_after(struct upgrade *upgrade) {
    puts("== running on the new driver");
    const struct run *run = upgrade_run(upgrade);
    if (run)
        return interrupt_signal() ? UPGRADE_AFTER : UPGRADE_COMPARE;
    /* The install may have removed what --driver names, and that calls for a roll-back too. */
    const char *cause = text_join(upgrade->pool, &upgrade->diag->messages, "; ");
    *upgrade->diag = (struct diag){.pool = upgrade->diag->pool};
    return fail(upgrade, pool_printf(upgrade->pool, "the second run could not start: %s", cause));
}

static bool calls_for_rollback(const struct upgrade *upgrade) {
    bool failed = upgrade->failure || upgrade->exit_code == EXIT_REGRESSION;
    bool unclear = upgrade->exit_code == EXIT_NO_VERDICT;
    return failed || upgrade->params->rollback_when == ROLLBACK_ALWAYS ||
           (unclear && upgrade->params->rollback_when == ROLLBACK_NOT_PASSED);
}

static enum upgrade_step compare(struct upgrade *upgrade) {
    puts("== the verdict");
    upgrade->exit_code = upgrade_conclude(upgrade);
    if (upgrade->exit_code == EXIT_BAD_INPUT)
        return UPGRADE_COMPARE;
    if (!calls_for_rollback(upgrade))
        return UPGRADE_DONE;
    if (upgrade->params->rollback.count)
        return UPGRADE_ROLLBACK;
    upgrade_amend(upgrade, "nothing was rolled back: there is no --rollback command", false);
    return UPGRADE_DONE;
}

static enum upgrade_step roll_back(struct upgrade *upgrade) {
    const string_list *command = &upgrade->params->rollback;
    puts("== rolling back");
    const char *fault = command->count ? hook_run(upgrade, command) : NULL;
    if (!fault)
        return UPGRADE_REBOOT_BACK;
    upgrade_amend(upgrade, pool_printf(upgrade->pool, "the roll-back command %s", fault), false);
    return UPGRADE_ROLLBACK;
}

static enum upgrade_step verify(struct upgrade *upgrade) {
    string_list strange = upgrade_devices_not_restored(upgrade);
    if (interrupt_signal() || upgrade->diag->errors)
        return UPGRADE_VERIFY;
    if (!strange.count) {
        upgrade_amend(upgrade, "rolled back: the old driver is in use again", false);
        return UPGRADE_DONE;
    }
    upgrade_amend(upgrade,
                  pool_printf(upgrade->pool,
                              "after the roll-back, the old driver is not in use on %s",
                              text_join(upgrade->pool, &strange, ", ")),
                  true);
    if (upgrade->exit_code != EXIT_REGRESSION)
        upgrade->exit_code = EXIT_NO_VERDICT;
    return UPGRADE_DONE;
}

static step_taker *const steps[] = {
    [UPGRADE_BEFORE] = run_before,       [UPGRADE_INSTALL] = install,
    [UPGRADE_REBOOT] = reboot_host,      [UPGRADE_AFTER] = run_after,
    [UPGRADE_COMPARE] = compare,         [UPGRADE_ROLLBACK] = roll_back,
    [UPGRADE_REBOOT_BACK] = reboot_host, [UPGRADE_VERIFY] = verify};

static void take_steps(struct upgrade *upgrade) {
    if (hook_is_running(upgrade)) {
        printf("== the %s command is still running, as process %zu\n",
               upgrade_step_names[upgrade->step], upgrade->hook_pid);
        return;
    }
    upgrade->hook_pid = 0;
    while (upgrade->step != UPGRADE_DONE && !interrupt_signal()) {
        enum upgrade_step next = steps[upgrade->step](upgrade);
        if (next == upgrade->step) {
            upgrade_save(upgrade);
            return;
        }
        if (!upgrade_enter(upgrade, next))
            return;
    }
}

static enum exit_code outcome_of(const struct upgrade *upgrade) {
    if (upgrade->step == UPGRADE_DONE)
        return (enum exit_code)upgrade->exit_code;
    printf("the upgrade is not finished; continue it with: %s upgrade --resume --out %s\n",
           text_shell_quote(upgrade->pool, upgrade->params->plan->folder.program),
           text_shell_quote(upgrade->pool, upgrade->folder));
    return upgrade->step > UPGRADE_COMPARE && upgrade->exit_code == EXIT_REGRESSION
               ? EXIT_REGRESSION
               : EXIT_NO_VERDICT;
}

struct upgrade *upgrade_begin(struct pool *pool, struct diag *diag,
                              const struct folder_plan *plan) {
    bool exists = upgrade_exists(pool, plan->out);
    if (exists ? !plan->resume : journal_exists(plan->out)) {
        diag_error(diag, plan->out, 0, 0, "the folder already holds %s",
                   exists ? "an upgrade; choose another --out, or add --resume"
                          : "a run; choose another --out");
        return NULL;
    }
    struct upgrade *upgrade = upgrade_open(pool, diag, plan->out);
    if (!upgrade || upgrade->step == UPGRADE_DONE)
        return upgrade;
    /* A service resumes it in another folder. */
    if (!exists)
        upgrade->began_in = path_absolute(pool, ".");
    else if (!self_enter_folder(upgrade->began_in))
        diag_error(diag, upgrade->began_in, 0, 0,
                   "cannot return to the folder in which the upgrade began: %s", strerror(errno));
    return diag->errors ? NULL : upgrade;
}

enum exit_code upgrade_continue(struct upgrade *upgrade, const struct upgrade_params *params) {
    upgrade->params = params;
    if (upgrade->step != UPGRADE_DONE && params->reboot.count && !host_boot_id(upgrade->pool))
        diag_error(upgrade->diag, NULL, 0, 0,
                   "--reboot needs /proc/sys/kernel/random/boot_id, to tell that it happened");
    if (upgrade->diag->errors)
        return EXIT_BAD_INPUT;
    if (upgrade->step == UPGRADE_DONE)
        printf("this upgrade is over; its report is %s/report.html\n", upgrade->folder);
    bool fresh = !upgrade_exists(upgrade->pool, upgrade->folder);
    /* So that its lines keep their place among those of the hooks and of progress. */
    setvbuf(stdout, NULL, _IOLBF, 0);
    interrupt_catch();
    if (!upgrade_save(upgrade))
        return EXIT_BAD_INPUT;
    take_steps(upgrade);
    if (!upgrade->diag->errors || upgrade->step != UPGRADE_BEFORE)
        return outcome_of(upgrade);
    if (fresh)
        upgrade_forget(upgrade);
    return EXIT_BAD_INPUT;
}
