/* The commands that take finished runs: accept, compare and report. */
#include "cli/command.h"

#include "engine/engine.h"
#include "tools/accept.h"

static enum exit_code command_accept(struct invocation *call) {
    const struct options *options = &call->options;
    return accept_runs(call->pool, call->diag,
                       &(struct accept_params){.runs = options->operands,
                                               .baselines = options->plan.judging.baselines,
                                               .filters = options->plan.selection.filters,
                                               .devices = options->plan.selection.devices,
                                               .reason = options->reason,
                                               .dry_run = options->upload.dry_run});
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

static enum exit_code command_compare(struct invocation *call) {
    const char *const *folders = call->options.operands.items;
    send_check_plan(call->pool, call->diag, &call->options.upload);
    return command_conclude(
        call, engine_compare(call->pool, call->diag, &call->options.plan, folders[0], folders[1]));
}

const struct command compare_command = {"compare",
                                        COMMAND_COMPARE,
                                        command_compare,
                                        "OLD_RUN NEW_RUN",
                                        2,
                                        2,
                                        "judge one finished run against another",
                                        "  clgate compare before after --out decision\n"};

static enum exit_code command_report(struct invocation *call) {
    const string_list *folders = &call->options.operands;
    const struct run **runs = POOL_ARRAY(call->pool, const struct run *, folders->count);
    for (size_t i = 0; i < folders->count; i++)
        runs[i] = journal_read(call->pool, call->diag, folders->items[i]);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    /* The codes of a verdict are more urgent the lower they are. */
    enum exit_code worst = EXIT_NOTHING_WORSE;
    for (size_t i = 0; i < folders->count; i++) {
        enum exit_code code = conclude(call->diag, runs[i], folders->items[i], stdout, NULL);
        worst = code && (!worst || code < worst) ? code : worst;
    }
    return worst;
}

const struct command report_command = {
    "report",
    COMMAND_REPORT,
    command_report,
    "RUN...",
    1,
    SIZE_MAX,
    "write a run's reports again from its journal, and print its verdict",
    "  clgate report tonight\n"};
