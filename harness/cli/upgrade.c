/* The command `upgrade`. */
#include "cli/command.h"

#include "tools/upgrade/upgrade.h"

static enum exit_code command_upgrade(struct invocation *call) {
    struct options *options = &call->options;
    if (!options->plan.folder.out)
        diag_error(call->diag, NULL, 0, 0,
                   "upgrade needs --out DIR, a folder that outlasts a reboot");
    /* It would hold back the upload, and let the install go ahead. */
    else if (options->upload.dry_run)
        diag_error(call->diag, NULL, 0, 0,
                   "upgrade has no --dry-run: nothing was run or installed");
    struct upgrade *upgrade =
        call->diag->errors ? NULL : upgrade_begin(call->pool, call->diag, &options->plan.folder);
    if (!upgrade)
        return EXIT_BAD_INPUT;
    if (upgrade->step != UPGRADE_DONE) {
        /* What is not given again comes from its state. */
        if (upgrade_exists(call->pool, upgrade->folder))
            options_inherit(call->pool, call->diag, options, &upgrade->options);
        else
            upgrade->cases = options->operands;
        upgrade->options = options_to_inherit(call->pool, options);
        send_check_plan(call->pool, call->diag, &options->upload);
    }
    struct run_plan plan = command_plan(call, &upgrade->cases, TIER_NIGHTLY);
    struct upgrade_params params = options->upgrade;
    params.plan = &plan;
    params.upload = &options->upload;
    return upgrade_continue(upgrade, &params);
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
