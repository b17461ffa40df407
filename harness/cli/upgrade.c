/* The command `upgrade`: run, install, reboot, run, compare, and roll back. Each step is saved as
 * it is entered, and can be taken again after a kill. */
#include "cli/upgrade_runs.h"

#include "base/text.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "tools/upgrade/hook.h"

#include <errno.h>
#include <unistd.h>

/* An install that takes the machine down each time must not keep it rebooting. */
enum { MOST_INSTALL_TRIES = 2 };

/* Each step returns the one to go on with, or its own to stop there. */
typedef enum upgrade_step step_taker(struct invocation *call, struct upgrade *upgrade);

static enum upgrade_step run_before(struct invocation *call, struct upgrade *upgrade) {
    puts("== running on the driver in use");
    /* The remedy may have changed the options or the driver, so an unfit run is made anew. */
    if (upgrade->waiting)
        folder_remove(upgrade_run_folder(upgrade, UPGRADE_BEFORE));
    upgrade->waiting = false;
    const struct run *run = upgrade_save(upgrade, call->diag) ? upgrade_run(call, upgrade) : NULL;
    if (interrupt_signal())
        return UPGRADE_BEFORE;
    const char *unfit = run ? upgrade_unfit_reason(call->pool, run) : NULL;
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

static enum upgrade_step install(struct invocation *call, struct upgrade *upgrade) {
    const string_list *command = &call->options.fleet.install;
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
    const char *fault = hook_run(upgrade, call->diag, command);
    if (!fault)
        return UPGRADE_REBOOT;
    if (interrupt_signal() || call->diag->errors)
        return UPGRADE_INSTALL;
    return fail(upgrade, pool_printf(call->pool, "the install command %s", fault));
}

/* Serves both reboots. */
static enum upgrade_step reboot_host(struct invocation *call, struct upgrade *upgrade) {
    const string_list *command = &call->options.fleet.reboot;
    bool rebooted = upgrade->boot && !text_equal(upgrade->boot, hook_boot_id(call->pool));
    if (!command->count || rebooted)
        return upgrade->step + 1;
    if (upgrade->waiting) {
        puts("== the machine has not rebooted yet");
        return upgrade->step;
    }
    puts("== rebooting");
    const char *fault = hook_run(upgrade, call->diag, command);
    if (fault)
        printf("problem: the reboot command %s\n", fault);
    upgrade->waiting = !fault;
    return upgrade->step;
}

static enum upgrade_step run_after(struct invocation *call, struct upgrade *upgrade) {
    puts("== running on the new driver");
    const struct run *run = upgrade_run(call, upgrade);
    if (run)
        return interrupt_signal() ? UPGRADE_AFTER : UPGRADE_COMPARE;
    /* The install may have removed what --driver names, and that calls for a roll-back too. */
    const char *cause = text_join(call->pool, &call->diag->messages, "; ");
    *call->diag = (struct diag){.pool = call->pool};
    return fail(upgrade, pool_printf(call->pool, "the second run could not start: %s", cause));
}

static bool calls_for_rollback(const struct fleet_options *options, const struct upgrade *upgrade) {
    bool failed = upgrade->failure || upgrade->exit_code == EXIT_REGRESSION;
    bool unclear = upgrade->exit_code == EXIT_NO_VERDICT;
    return failed || options->rollback_when == ROLLBACK_ALWAYS ||
           (unclear && options->rollback_when == ROLLBACK_NOT_PASSED);
}

static enum upgrade_step compare(struct invocation *call, struct upgrade *upgrade) {
    puts("== the verdict");
    upgrade->exit_code = upgrade_conclude(call, upgrade);
    if (upgrade->exit_code == EXIT_BAD_INPUT)
        return UPGRADE_COMPARE;
    if (!calls_for_rollback(&call->options.fleet, upgrade))
        return UPGRADE_DONE;
    if (call->options.fleet.rollback.count)
        return UPGRADE_ROLLBACK;
    upgrade_amend(call, upgrade, "nothing was rolled back: there is no --rollback command", false);
    return UPGRADE_DONE;
}

static enum upgrade_step roll_back(struct invocation *call, struct upgrade *upgrade) {
    const string_list *command = &call->options.fleet.rollback;
    puts("== rolling back");
    const char *fault = command->count ? hook_run(upgrade, call->diag, command) : NULL;
    if (!fault)
        return UPGRADE_REBOOT_BACK;
    upgrade_amend(call, upgrade, pool_printf(call->pool, "the roll-back command %s", fault), false);
    return UPGRADE_ROLLBACK;
}

static enum upgrade_step verify(struct invocation *call, struct upgrade *upgrade) {
    string_list strange = upgrade_devices_not_restored(call, upgrade);
    if (interrupt_signal() || call->diag->errors)
        return UPGRADE_VERIFY;
    if (!strange.count) {
        upgrade_amend(call, upgrade, "rolled back: the old driver is in use again", false);
        return UPGRADE_DONE;
    }
    upgrade_amend(call, upgrade,
                  pool_printf(call->pool, "after the roll-back, the old driver is not in use on %s",
                              text_join(call->pool, &strange, ", ")),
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

static void take_steps(struct invocation *call, struct upgrade *upgrade) {
    if (hook_is_running(upgrade)) {
        printf("== the %s command is still running, as process %zu\n",
               upgrade_step_names[upgrade->step], upgrade->hook_pid);
        return;
    }
    upgrade->hook_pid = 0;
    while (upgrade->step != UPGRADE_DONE && !interrupt_signal()) {
        enum upgrade_step next = steps[upgrade->step](call, upgrade);
        if (next == upgrade->step) {
            upgrade_save(upgrade, call->diag);
            return;
        }
        if (!upgrade_enter(upgrade, call->diag, next))
            return;
    }
}

static enum exit_code exit_code_of(const struct invocation *call, const struct upgrade *upgrade) {
    if (upgrade->step == UPGRADE_DONE)
        return (enum exit_code)upgrade->exit_code;
    printf("the upgrade is not finished; continue it with: %s upgrade --resume --out %s\n",
           text_shell_quote(call->pool, call->program),
           text_shell_quote(call->pool, upgrade->folder));
    return upgrade->step > UPGRADE_COMPARE && upgrade->exit_code == EXIT_REGRESSION
               ? EXIT_REGRESSION
               : EXIT_NO_VERDICT;
}

/* What is not given again comes from the state; a service resumes it in another folder. */
static void inherit(struct invocation *call, const struct upgrade *upgrade) {
    if (chdir(upgrade->began_in) != 0) {
        diag_error(call->diag, upgrade->began_in, 0, 0,
                   "cannot return to the folder in which the upgrade began: %s", strerror(errno));
        return;
    }
    json_object_update_missing(call->options.given, upgrade->options);
    call->options =
        upgrade_options_for(call, call->options.given, &upgrade->cases, COMMAND_UPGRADE);
}

static void check_input(const struct invocation *call) {
    conclude_check_upload(call);
    if (call->options.fleet.reboot.count && !hook_boot_id(call->pool))
        diag_error(call->diag, NULL, 0, 0,
                   "--reboot needs /proc/sys/kernel/random/boot_id, to tell that it happened");
}

static struct upgrade *open_upgrade(struct invocation *call) {
    const struct options *options = &call->options;
    if (!options->out) {
        diag_error(call->diag, NULL, 0, 0,
                   "upgrade needs --out DIR, a folder that outlasts a reboot");
        return NULL;
    }
    /* It would hold back the upload, and let the install go ahead. */
    if (options->dry_run) {
        diag_error(call->diag, NULL, 0, 0,
                   "upgrade has no --dry-run: nothing was run or installed");
        return NULL;
    }
    bool exists = upgrade_exists(call->pool, options->out);
    if (exists ? !options->resume : journal_exists(options->out)) {
        diag_error(call->diag, options->out, 0, 0, "the folder already holds %s",
                   exists ? "an upgrade; choose another --out, or add --resume"
                          : "a run; choose another --out");
        return NULL;
    }
    struct upgrade *upgrade = upgrade_open(call->pool, call->diag, options->out);
    if (!upgrade || upgrade->step == UPGRADE_DONE)
        return upgrade;
    if (exists) {
        inherit(call, upgrade);
    } else {
        upgrade->began_in = path_absolute(call->pool, ".");
        upgrade->cases = options->operands;
    }
    upgrade->options = json_owned(call->pool, options_to_inherit(options));
    check_input(call);
    return call->diag->errors ? NULL : upgrade;
}

static enum exit_code command_upgrade(struct invocation *call) {
    struct upgrade *upgrade = open_upgrade(call);
    if (!upgrade)
        return EXIT_BAD_INPUT;
    if (upgrade->step == UPGRADE_DONE)
        printf("this upgrade is over; its report is %s/report.html\n", upgrade->folder);
    bool fresh = !upgrade_exists(call->pool, upgrade->folder);
    /* So that its lines keep their place among those of the hooks and of progress. */
    setvbuf(stdout, NULL, _IOLBF, 0);
    interrupt_catch();
    if (!upgrade_save(upgrade, call->diag))
        return EXIT_BAD_INPUT;
    take_steps(call, upgrade);
    if (!call->diag->errors || upgrade->step != UPGRADE_BEFORE)
        return exit_code_of(call, upgrade);
    if (fresh)
        upgrade_forget(upgrade);
    return EXIT_BAD_INPUT;
}

const struct command upgrade_command = {
    "upgrade",
    COMMAND_UPGRADE,
    command_upgrade,
    "--out DIR [CASES...]",
    0,
    SIZE_MAX,
    "run, install a driver in place, reboot, run again, and roll back if it is worse",
    "  clgate upgrade --out ~/upgrade --install ./install-new.sh \\\n"
    "      --reboot 'systemctl reboot' --rollback ./install-old.sh\n"
    "  clgate upgrade --out ~/upgrade --resume      # after each reboot\n"};
