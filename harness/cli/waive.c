/* The command `waive`. */
#include "cli/command.h"

#include "tools/waive/waive.h"

static enum exit_code command_waive(struct invocation *call) {
    const struct options *options = &call->options;
    if (!options->reason || !options->expires) {
        diag_error(call->diag, NULL, 0, 0, "waive needs --reason TEXT and --expires YYYY-MM-DD");
        return EXIT_BAD_INPUT;
    }
    return waive_in_run(call->pool, call->diag,
                        &(struct waive_params){.run = options->operands.items[0],
                                               .name = options->operands.items[1],
                                               .devices = options->plan.selection.devices,
                                               .reason = options->reason,
                                               .expires = options->expires,
                                               .ticket = options->ticket,
                                               .owner = options->owner,
                                               .settings = options_settings_file(options),
                                               .waivers = options->plan.judging.waivers});
}

const struct command waive_command = {
    "waive",
    COMMAND_WAIVE,
    command_waive,
    "RUN CASE --reason TEXT --expires DATE",
    2,
    2,
    "let what a run saw of a case through until a date, and judge it again",
    "  clgate waive tonight app/blur --reason 'reported to the vendor' --expires 2027-03-31 \\\n"
    "      --ticket GPU-412 --owner imaging\n"};
